"""Where the folders that ship beside the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

FORMS_DIR = _ROOT / "forms"
FRONTEND_DIR = _ROOT / "frontend"
MIGRATIONS_DIR = _ROOT / "migrations"
