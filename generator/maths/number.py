"""Exact real numbers that remember how they were worked out.

A rational is held as itself. Any other number is held as the operation that made it, which is
its exact form, beside 256 bits of its value. The same record lets the working be replayed with
rounding, and turned into SymPy, without evaluating the template again.
"""

from collections.abc import Callable
from math import floor
from typing import Any, TypeAlias

import gmpy2
from gmpy2 import mpfr, mpq
from msgspec import Struct

from generator.maths.faults import ExpressionError, Undefined

MAX_BITS = 100_000
# Far below any tolerance, and far above the error that 256 bits can gather.
SAME = 1e-55
PRECISE = gmpy2.context(precision=256, emax=MAX_BITS, emin=-MAX_BITS, trap_underflow=True)

# An operation's name and then its operands; None for a number that was simply given.
Origin: TypeAlias = tuple[Any, ...] | None
Operand: TypeAlias = "Number | int"

UNPADDED = -1


# Untracked by the collector, which is safe: a number refers only to those made before it.
class Number(Struct, frozen=True, eq=False, gc=False):
    """`places` is the form: 0 for a fraction, else a decimal padded to that many places."""

    value: Any
    places: int = 0
    origin: Origin = None

    @property
    def is_rational(self) -> bool:
        return type(self.value) is mpq

    @property
    def is_integer(self) -> bool:
        return type(self.value) is mpq and self.value.denominator == 1

    def __add__(self, other: Operand) -> "Number":
        if type(other) is not Number:
            return self + whole(other) if isinstance(other, int) else NotImplemented
        a, b, p, q = self.value, other.value, self.places, other.places
        places = p if p == q else max(p, q) or UNPADDED
        if type(a) is mpq is type(b):
            return Number(a + b, places, ("add", self, other))
        if not a or not b:
            return self if a else other
        return _sum(PRECISE.add(a, b), ("add", self, other))

    def __sub__(self, other: Operand) -> "Number":
        if type(other) is not Number:
            return self - whole(other) if isinstance(other, int) else NotImplemented
        a, b, p, q = self.value, other.value, self.places, other.places
        places = p if p == q else max(p, q) or UNPADDED
        if type(a) is mpq is type(b):
            return Number(a - b, places, ("sub", self, other))
        if not a or not b:
            return self if a else -other
        return _sum(PRECISE.sub(a, b), ("sub", self, other))

    def __mul__(self, other: Operand) -> "Number":
        if type(other) is not Number:
            return self * whole(other) if isinstance(other, int) else _not_text(other)
        a, b = self.value, other.value
        if type(a) is mpq is type(b):
            return _bounded(a * b, self, other, "mul")
        if a == 1 or b == 1:
            return other if a == 1 else self
        return _product(PRECISE.mul, self, other, "mul")

    def __truediv__(self, other: Operand) -> "Number":
        if type(other) is not Number:
            return self / whole(other) if isinstance(other, int) else NotImplemented
        a, b = self.value, other.value
        if not b:
            raise Undefined("division by zero")
        if type(a) is mpq is type(b):
            return _bounded(a / b, self, other, "div")
        return self if b == 1 else _product(PRECISE.div, self, other, "div")

    def __pow__(self, other: Operand) -> "Number":
        if type(other) is not Number:
            return self ** whole(other) if isinstance(other, int) else NotImplemented
        return _power(self, other)

    def __floordiv__(self, other: Operand) -> "Number":
        if not isinstance(other, Number | int):
            return NotImplemented
        return whole(floor(mpq((self / other).value)))

    def __mod__(self, other: Operand) -> "Number":
        if not isinstance(other, Number | int):
            return NotImplemented
        return self - (self // other) * other

    def __radd__(self, other: int) -> "Number":
        return whole(other) + self if isinstance(other, int) else NotImplemented

    def __rsub__(self, other: int) -> "Number":
        return whole(other) - self if isinstance(other, int) else NotImplemented

    def __rmul__(self, other: int) -> "Number":
        return whole(other) * self if isinstance(other, int) else _not_text(other)

    def __rtruediv__(self, other: int) -> "Number":
        return whole(other) / self if isinstance(other, int) else NotImplemented

    def __rpow__(self, other: int) -> "Number":
        return whole(other) ** self if isinstance(other, int) else NotImplemented

    def __neg__(self) -> "Number":
        a = self.value
        return Number(-a if type(a) is mpq else PRECISE.minus(a), self.places, ("neg", self))

    def __pos__(self) -> "Number":
        return self

    def __abs__(self) -> "Number":
        return -self if self.value < 0 else self

    def __eq__(self, other: object) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order == 0

    def __ne__(self, other: object) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order != 0

    def __lt__(self, other: Operand) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order < 0

    def __le__(self, other: Operand) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order <= 0

    def __gt__(self, other: Operand) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order > 0

    def __ge__(self, other: Operand) -> bool:
        order = self._order(other)
        return NotImplemented if order is None else order >= 0

    def _order(self, other: object) -> int | None:
        if type(other) is Number:
            b = other.value
        elif isinstance(other, int):
            b = other
        elif isinstance(other, float):
            b = mpq(repr(other))
        else:
            return None
        a = self.value
        if a == b:
            return 0
        if (type(a) is mpfr or type(b) is mpfr) and abs(PRECISE.sub(a, b)) < SAME * abs(a):
            return 0
        return -1 if a < b else 1

    def __hash__(self) -> int:
        return hash(float(self.value))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __float__(self) -> float:
        return float(self.value)

    def __index__(self) -> int:
        a = self.value
        if type(a) is not mpq or a.denominator != 1:
            raise ExpressionError(f"a whole number is needed here, not {float(a):g}")
        return int(a.numerator)

    def __repr__(self) -> str:
        return str(self.value) if self.is_rational else f"{float(self.value)!r}…"


def _not_text(factor: object) -> "Number":
    """Left to itself, Python would repeat the text."""
    if type(factor) is str:
        raise ExpressionError("text cannot be multiplied")
    return NotImplemented  # type: ignore[no-any-return]


def whole(value: int) -> Number:
    return Number(mpq(int(value)))


def from_digits(text: str) -> Number:
    """The exact value of a decimal such as `0.650` or `2e-3`, keeping its places."""
    digits, _, exponent = text.lower().replace("_", "").partition("e")
    before, _, after = digits.partition(".")
    shift = int(exponent or 0) - len(after)
    if abs(shift) > 1000 or len(digits) > 1000:
        raise ExpressionError("this number has too many digits")
    return Number(int(before + after) * mpq(10) ** shift, max(0, -shift))


def scaled_digits(value: Any, places: int) -> int:
    """`value` in units of its last kept place, with halves rounded away from zero."""
    scaled = mpq(value) * (10**places if places >= 0 else mpq(1, 10**-places))
    top, bottom = scaled.numerator, scaled.denominator
    size = int((2 * abs(top) + bottom) // (2 * bottom))
    return -size if top < 0 else size


def rounded(number: Number, places: int, origin: Origin = None) -> Number:
    if abs(places) > 100:
        raise ExpressionError("rounding keeps at most 100 places")
    value = scaled_digits(number.value, places) / mpq(10) ** places
    return Number(value, max(places, 0), origin)


def tabled(value: float, places: Any) -> Number:
    """A float as a printed table gives it, which from then on counts as exact."""
    return rounded(from_digits(f"{value:.12f}"), int(places))


def apply(name: str, number: Number) -> Number:
    """An elementary function of a number, by its MPFR name."""
    origin = (name, number)
    inner = number.origin
    if inner and not number.is_rational and {name, inner[0]} == {"exp", "log"}:
        return Number(inner[1].value, inner[1].places, _kept_origin(inner[1], origin))
    return _settled(
        _precisely(getattr(PRECISE, name), number.value), origin, not number.is_rational
    )


def _kept_origin(result: Number, origin: Origin) -> Origin:
    return origin if result.is_rational else result.origin


def _precisely(function: Callable[..., Any], *operands: Any) -> Any:
    try:
        value = function(*operands)
    except ArithmeticError:
        raise Undefined("a value is too small to work with") from None
    if not gmpy2.is_finite(value):
        raise Undefined("a value is undefined, not real, or too large")
    return value


def _bounded(value: Any, left: Number, right: Number, operation: str) -> Number:
    may_be_long = value.__sizeof__() > MAX_BITS // 8  # quicker than taking it apart
    if may_be_long and value.numerator.bit_length() + value.denominator.bit_length() > MAX_BITS:
        raise Undefined("a value has too many digits")
    return Number(value, UNPADDED if left.places or right.places else 0, (operation, left, right))


def _sum(value: Any, origin: tuple[str, Number, Number]) -> Number:
    a, b = origin[1].value, origin[2].value
    both = type(a) is type(b)
    if not value or (both and abs(value) < SAME * abs(a)):
        return Number(mpq(0), 0, origin)
    return _settled(value, origin, True) if both else Number(value, 0, origin)


def _product(function: Callable[..., Any], left: Number, right: Number, operation: str) -> Number:
    a, b = left.value, right.value
    return _settled(_precisely(function, a, b), (operation, left, right), type(a) is type(b))


def _power(base: Number, exponent: Number) -> Number:
    a, b = base.value, exponent.value
    origin = ("pow", base, exponent)
    if not a and b < 0:
        raise Undefined("division by zero")
    if b == 1:
        return base
    if type(a) is mpq is type(b):
        size = a.numerator.bit_length() + a.denominator.bit_length() - 2
        if size * abs(b) > MAX_BITS:
            raise Undefined("a power has too many digits")
        root = _exact_root(a, b.denominator)
        if root is not None and abs(b) <= MAX_BITS:
            return Number(root**b.numerator, UNPADDED if base.places else 0, origin)
    elif b == 2 and base.origin and base.origin[0] == "pow" and base.origin[2].value == 0.5:
        square = base.origin[1]
        return Number(square.value, square.places, _kept_origin(square, origin))
    value = _precisely(PRECISE.pow, a, b)
    return _settled(value, origin, type(a) is mpfr or type(b) is mpfr)


def _exact_root(value: Any, degree: int) -> Any:
    if degree == 1:
        return value
    if value < 0 or degree > MAX_BITS:
        return None
    top, top_exact = gmpy2.iroot(value.numerator, int(degree))
    bottom, bottom_exact = gmpy2.iroot(value.denominator, int(degree))
    return mpq(top, bottom) if top_exact and bottom_exact else None


def _settled(value: Any, origin: Origin, may_cancel: bool) -> Number:
    """Irrational operands can cancel, as in exp(log 2 + log 3): give such a result as rational."""
    if gmpy2.is_integer(value) and -1e15 < value < 1e15:
        return Number(mpq(value), 0, origin)
    if may_cancel and 1e-6 < (size := abs(float(value))) < 1e9:
        previous, denominator, rest = 0, 1, size % 1
        while denominator < 100_000:
            if rest < 1e-5:
                candidate = mpq(round(float(value) * denominator), denominator)
                if abs(PRECISE.sub(value, candidate)) < SAME * size:
                    return Number(candidate, 0, origin)
                if rest < 1e-12:
                    break
            term, rest = divmod(1 / rest, 1)
            previous, denominator = denominator, int(term) * denominator + previous
    return Number(value, 0, origin)


PI = Number(PRECISE.const_pi(), 0, ("pi",))
HALF = Number(mpq(1, 2))
