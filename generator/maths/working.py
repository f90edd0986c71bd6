"""Replay the working behind a number as someone who keeps four significant figures."""

import math
import operator
from collections.abc import Callable, Iterable
from typing import Any

from generator.maths.number import Number

KEPT_FIGURES = 4

_OPERATIONS: dict[str, Callable[..., float]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "pow": math.pow,
    "neg": operator.neg,
}


def to_places(value: float, places: int) -> float:
    # The nudge rounds a half away from zero, as people do, whatever its binary form.
    return round(value * (1 + 1e-12), places)


def to_figures(value: float, figures: int) -> float:
    if not value:
        return value
    return round(value * (1 + 1e-12), figures - 1 - math.floor(math.log10(abs(value))))


def as_read(numbers: Iterable[Number]) -> dict[int, float]:
    """Starting points for `replay`: printed numbers are used as printed, not worked out."""
    return {id(number): _read(number) for number in numbers if number.origin is not None}


def _read(number: Number) -> float:
    value = float(number.value)
    terminates = number.is_rational and 10**12 % number.value.denominator == 0
    return value if terminates else to_figures(value, KEPT_FIGURES)


def replay(number: Number, known: dict[int, float]) -> float:
    """The result of rounding after every operation. `known` is added to; NaN if it breaks down."""
    try:
        return _replay(number, known)
    except (ArithmeticError, ValueError):
        return math.nan


def _replay(target: Number, known: dict[int, float]) -> float:
    # A long sum is a deep chain, so this keeps its own stack.
    pending = [target]
    while pending:
        number = pending[-1]
        origin: Any = number.origin
        if id(number) in known:
            pending.pop()
            continue
        if origin is None or origin[0] in ("pi", "sympy"):
            known[id(number)] = _read(number)
            continue
        left = known.get(id(origin[1]))
        right = known.get(id(origin[-1]))
        if left is None or right is None:
            pending += origin[1:]
            continue
        name = origin[0]
        if name == "round":
            value = to_places(left, int(right))
        elif name == "same":
            value = left
        else:
            operation = _OPERATIONS.get(name) or getattr(math, name)
            # An exponent such as 1/3 is keyed in as it stands.
            right = float(origin[2]) if name == "pow" and origin[2].origin is None else right
            value = operation(left, right) if len(origin) == 3 else operation(left)
            if name in ("add", "sub") and abs(value) < 1e-12 * abs(left):
                value = 0.0
            value = to_figures(value, KEPT_FIGURES)
        known[id(number)] = value
        pending.pop()
    return known[id(target)]
