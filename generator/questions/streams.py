"""Seeded random streams that give the same numbers in every process."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")

_BATCH = 64


def derive_seed(*parts: int | str) -> int:
    """A seed that depends on these parts alone, so that streams do not disturb each other."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


class Stream:
    """Uses the generator's raw bits, which NumPy keeps the same from release to release."""

    __slots__ = ("_bits", "_words")

    def __init__(self, *parts: int | str) -> None:
        from numpy.random import PCG64

        self._bits = PCG64(derive_seed(*parts))
        self._words: list[int] = []

    def below(self, count: int) -> int:
        if not self._words:
            self._words = self._bits.random_raw(_BATCH).tolist()
        return self._words.pop() * count >> 64

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
