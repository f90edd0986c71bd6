"""Oversized answers are refused by counting. benchmarks/marking.py times them."""

import tracemalloc

import pytest

from generator.marking import check


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ("1" * 2001, "2,000 characters"),
        ("½" * 2000, "too long"),
        ("(" * 900 + "1" + ")" * 900, "nested"),
        ("-" * 1999 + "1", "nested"),
        ("√" * 1999 + "2", "nested"),
        ("1^" * 900 + "1", "nested"),
        (r"1\over " * 250 + "1", "nested"),
        ("1=" * 900 + "1", "steps"),
        ("9^9^9", "too large"),
        ("1e-999999999", "too large"),
        ("123456789!", "too large"),
        ("C(10^9, 10^8)", "too large"),
        ("sin(10^100000)", "too large"),
        ("round(1, 10^50)", "too large"),
        ("1 + exp(-100000)", "too large"),
        ("20000!+" * 280 + "1", "too much arithmetic"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_refused_in_little_memory(response, cause):
    tracemalloc.start()
    verdict = check("1", response)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdict.status == "invalid"
    assert cause in verdict.message
    assert peak < 3_000_000


@pytest.mark.parametrize(
    ("key", "response"),
    [
        ("1000", "1+" * 999 + "1"),
        ("1/3", "0." + "3" * 1998),
        ("1", "(" * 30 + "1" + ")" * 30),
        ("20000", "20000!/19999!"),
        ("exp(1)", "(1 + 1e-9)^1e9"),
        ("exp(-900)", "1.364e-391"),
        ("300*x", "x+" * 299 + "x"),
        (str(list(range(300))), ", ".join(f"{n}.0" for n in range(300))),
        (str(set(range(1, 61))), ", ".join(f"{n}.0" for n in range(60, 0, -1))),
    ],
    ids=lambda value: value[:16],
)
def test_large_but_reasonable_answers_are_marked(key, response):
    assert check(key, response).status == "correct"
