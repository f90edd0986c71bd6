"""The general functions of the template language. Their docstrings are the authors' reference."""

from collections.abc import Callable
from importlib import import_module
from inspect import isfunction
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

Functions = dict[str, Callable[..., Any]]


def public_functions(module: ModuleType) -> Functions:
    """A module's own functions by template name: `sum_` is `sum`, and `_helper` is left out."""
    return {
        name.rstrip("_"): member
        for name, member in vars(module).items()
        if isfunction(member) and member.__module__ == module.__name__ and name[0] != "_"
    }


def modules_of(package: str) -> list[ModuleType]:
    found = iter_modules(import_module(package).__path__)
    return [import_module(f"{package}.{module.name}") for module in found]
