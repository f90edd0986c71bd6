"""Drillbook: exam questions with fresh numbers, exact keys and a grader that names the mistake."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.errors import DrillbookError, InputError, TemplateError
    from generator.marking import check
    from generator.questions.bank import load_bank

__all__ = ["DrillbookError", "InputError", "TemplateError", "check", "load_bank"]

# Loaded on first use, so that `list` and `--help` start quickly.
_HOMES = {
    "DrillbookError": "generator.errors",
    "InputError": "generator.errors",
    "TemplateError": "generator.errors",
    "check": "generator.marking",
    "load_bank": "generator.questions.bank",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
