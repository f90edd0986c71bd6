"""Random values, for use under `draw`."""

import math
from statistics import NormalDist
from typing import Any, Protocol

from generator.maths.array import Array, check_entries, checked_length
from generator.maths.faults import ExpressionError, Undefined
from generator.maths.number import Number, from_digits, rounded, whole
from generator.maths.values import lift


class Random(Protocol):
    def below(self, count: int) -> int:
        """A whole number from 0 to count - 1, each equally likely."""


def _shaped(one: Any, size: Any) -> Any:
    if size is None:
        return one()
    if type(size) is Array:
        check_entries(math.prod(map(int, size)))
        rows, columns = size
        return Array([_shaped(one, columns) for _ in range(checked_length(rows))])
    return Array([one() for _ in range(checked_length(size))])


def _positions(random: Random, population: int, count: int) -> list[int]:
    """`count` distinct positions in random order, without listing the population."""
    if count > population:
        raise Undefined(f"there are not {count} distinct values to choose from")
    moved: dict[int, int] = {}
    chosen = []
    for taken in range(count):
        position = taken + random.below(population - taken)
        chosen.append(moved.get(position, position))
        moved[position] = moved.get(taken, taken)
    return chosen


def pick(random: Random, *options: Any) -> Any:
    """One of the options, each equally likely. `pick(*values)` picks from a list."""
    if not options:
        raise Undefined("there is nothing to pick from")
    return options[random.below(len(options))]


def _from_grid(random: Random, low: Any, high: Any, step: Any, size: Any, distinct: bool) -> Any:
    if not step.value > 0:
        raise ExpressionError("the step must be above 0")
    count = int((high.value - low.value) // step.value) + 1
    if count < 1:
        raise Undefined("the lower limit is above the upper")
    start, gap, places = low.value, step.value, max(low.places, step.places, 0)
    if distinct and size is not None:
        positions = _positions(random, count, checked_length(size))
        return Array([Number(start + gap * position, places) for position in positions])
    return _shaped(lambda: Number(start + gap * random.below(count), places), size)


_ONE = whole(1)


def integers(
    random: Random, low: Any, high: Any, size: Any = None, step: Any = _ONE, distinct: bool = False
) -> Any:
    """A whole number from `low` to `high`, both included. `size` is a length or [rows, columns]."""
    if not (low.is_integer and step.is_integer):
        raise ExpressionError("integers(…) needs whole numbers: use decimals(low, high, step)")
    return _from_grid(random, whole(int(low)) if low.places else low, high, step, size, distinct)


def decimals(
    random: Random, low: Any, high: Any, step: Any, size: Any = None, distinct: bool = False
) -> Any:
    """One of low, low + step, … up to `high`, printed with the step's decimal places."""
    if not (low.is_rational and step.is_rational):
        raise ExpressionError("decimals(…) needs a rational start and step")
    return _from_grid(random, low, high, step, size, distinct)


def normals(random: Random, mean: Any, deviation: Any, places: Any, size: Any = None) -> Any:
    """A normal value rounded to that many places: noise for data and plots."""

    def one() -> Number:
        z = NormalDist().inv_cdf((random.below(2**32) + 0.5) / 2**32)
        return rounded(lift(mean) + deviation * from_digits(f"{z:.6f}"), int(places))

    return _shaped(one, size)


def sample(random: Random, values: Any, size: Any) -> Array:
    """`size` entries from different positions, in random order."""
    return Array([values[i] for i in _positions(random, len(values), checked_length(size))])


def shuffle(random: Random, values: Any) -> Array:
    """The entries in random order."""
    return sample(random, values, len(values))


def choices(random: Random, values: Any, size: Any) -> Any:
    """`size` entries picked with replacement."""
    return _shaped(lambda: pick(random, *values), size)


def probabilities(random: Random, size: Any, step: Any) -> Array:
    """`size` positive multiples of `step` that add up to 1."""
    units = int(1 / step)
    cuts = sorted(cut + 1 for cut in _positions(random, units - 1, checked_length(size) - 1))
    gaps = (end - start for start, end in zip([0, *cuts], [*cuts, units], strict=True))
    return Array([Number(step.value * gap, step.places) for gap in gaps])
