"""Where the shipped layouts and question bank are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "question_bank").is_dir() else _PACKAGE.parent

BANK_FOLDER = _ROOT / "question_bank"
LAYOUT_FOLDER = _ROOT / "templates"
