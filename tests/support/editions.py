"""Later versions of the permit form."""

from tests.support.live import TEST_FORMS

MIGRATIONS = """migrations:
  from:
    1.0.0:
      fieldMap:
        - { source: person.name, target: person.fullName, transform: preserve }
        - { source: food.fuel, target: food.fuel, transform: expression, expression: upper($) }
        - source: "staff.helpers[*].helperName"
          target: "staff.helpers[*].assistant"
          transform: preserve
        - source: staff.helpers.hours
          target: staff.helpers.minutes
          transform: expression
          expression: $ * 60
      defaults: { person.stalls: 1 }
binds:"""


def edition(parent, version, *edits):
    text = (TEST_FORMS / "permit" / "definition.yaml").read_text()
    for old, new in (("version: 1.0.0", f"version: {version}"), *edits):
        assert old in text, old
        text = text.replace(old, new)
    folder = parent / "permit"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "definition.yaml").write_text(text)
    return folder


def second_edition(parent, *edits):
    """Renames, removes, tightens, rewords, converts and adds a question."""
    return edition(
        parent,
        "2.0.0",
        ("key: name,", "key: fullName,"),
        ("Your name", "Your full name"),
        ("path: person.name", "path: person.fullName"),
        ("helperName", "assistant"),
        ("key: hours", "key: minutes"),
        ("key: born, type: field, dataType: date", "key: stalls, type: field, dataType: integer"),
        ("Date of birth", "Number of stalls"),
        ("$person.opening > $person.born", "true"),
        ("    context: { born: $person.born }\n", ""),
        ("[0-9]{9}", "[0-9]{10}"),
        ('"123456789"', '"1234567890"'),
        ("Were you ever fined?", "Were you ever fined or warned?"),
        ("binds:", MIGRATIONS),
        *edits,
    )
