"""Replay the working behind some numbers as a person with a calculator would round it."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from generator.maths.number import Number

KEPT_FIGURES = 4

# The nudge rounds a half away from zero, as people do, whatever its binary form.
_NUDGE = 1 + 1e-12


def to_places(value: float, places: float) -> float:
    return round(value * _NUDGE, int(places))


def to_figures(value: float, figures: int) -> float:
    if not value or not math.isfinite(value):
        return value
    return round(value * _NUDGE, figures - 1 - math.floor(math.log10(abs(value))))


def _add(left: float, right: float) -> float:
    """Decimals that cancel give exactly 0 on a calculator."""
    total = left + right
    return total if abs(total) > 1e-12 * abs(left) else 0.0


_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "add": _add,
    "sub": lambda left, right: _add(left, -right),
    "mul": operator.mul,
    "div": operator.truediv,
    "pow": math.pow,
    "round": to_places,
    "neg": lambda value, _: -value,
    "same": lambda value, _: value,
    **{
        name: lambda value, _, function=getattr(math, name): function(value)  # type: ignore[misc]
        for name in ("exp", "log", "sinh", "cosh", "tanh")
    },
}
_NOT_ROUNDED_AGAIN = ("round", "neg", "same")


class Working:
    """The operations behind `results`, in order, back to numbers that were given or printed."""

    def __init__(self, results: Iterable[Number], printed: Iterable[Number] = ()) -> None:
        self._given: dict[int, Number] = {}
        self._operations: dict[int, tuple[Any, int, int, bool]] = {}
        given, operations = self._given, self._operations
        stops = set(map(id, printed))
        # A long sum is a deep chain, so this keeps its own stack.
        pending = [(number, False) for number in results]
        while pending:
            number, is_ready = pending.pop()
            key = id(number)
            origin: Any = number.origin
            if is_ready:
                name = origin[0]
                rounds = name not in _NOT_ROUNDED_AGAIN
                operations[key] = _OPERATIONS[name], id(origin[1]), id(origin[-1]), rounds
            elif origin is None or key in stops or origin[0] not in _OPERATIONS:
                given[key] = number
            elif key not in operations:
                pending += ((number, True), (origin[1], False), (origin[-1], False))
        self._exact = {key: float(number.value) for key, number in given.items()}
        self._as_read = {key: _as_read(given[key], value) for key, value in self._exact.items()}

    def uses(self, number: Number) -> bool:
        """Whether any operation starts from this one."""
        key = id(number)
        return any(key in (left, right) for _, left, right, _ in self._operations.values())

    def replay(self, rounding: bool, reused: Mapping[int, float]) -> dict[int, float]:
        """Each number's value by `id`, with `reused` in place of some; NaN where it breaks down."""
        values = {**(self._as_read if rounding else self._exact), **reused}
        for key, (operation, left, right, rounds) in self._operations.items():
            if key not in reused:
                try:
                    value = operation(values[left], values[right])
                except (ArithmeticError, ValueError):
                    value = math.nan
                values[key] = to_figures(value, KEPT_FIGURES) if rounding and rounds else value
        return values


def _as_read(number: Number, value: float) -> float:
    """A printed decimal is keyed in whole; 1/3 or ln 2 has to be rounded."""
    terminates = number.is_rational and 10**12 % number.value.denominator == 0
    return value if terminates else to_figures(value, KEPT_FIGURES)
