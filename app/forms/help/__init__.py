"""What a form's References, Ontology and Registry documents say about each of its items."""

from app.forms.help.concepts import Concept, Equivalent, read_concepts
from app.forms.help.references import Audience, Reference, References

__all__ = ["Audience", "Concept", "Equivalent", "Reference", "References", "read_concepts"]
