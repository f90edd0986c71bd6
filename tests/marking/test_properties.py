"""Seeded properties. SymPy does the rewriting and printing, so it is an independent witness."""

import random
from decimal import Decimal

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from math_core import LatexToMathML

from generator.marking import Rules, check, common_slip, judge, parse_key, read_answer

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def respelt(text, old, new):
    return text.translate(dict(zip(map(ord, old), new, strict=True)))


def spellings(value):
    plain, grouped = f"{value:f}", f"{value:,f}"
    digits, exponent = f"{value:e}".split("e")
    top, bottom = value.as_integer_ratio()
    whole, rest = divmod(abs(top), bottom)
    yield from (plain, grouped, f"{value:E}", f"{value.scaleb(2):f}%", f"${grouped}")
    yield from (grouped.replace(",", mark) for mark in ("'", " ", "\u202f", r"\,", "{,}"))
    yield respelt(plain, "-.0123456789", "−．０１２３４５６７８９")
    yield respelt(f"{value:,.7f}", ",.", ".,")
    yield f"{digits} × 10{respelt(exponent, '+-0123456789', '⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹')}"
    yield rf"${digits}\cdot 10^{{{exponent}}}$"
    yield from (f"{top}/{bottom}", rf"\dfrac{{{top}}}{{{bottom}}}", f"={top}/{bottom}")
    yield f"{'-' * (top < 0)}{whole} {rest}/{bottom}"


@seeded
@given(
    st.integers(-(10**10), 10**10),
    st.integers(0, 6),
    st.sampled_from(["%s", " %s\n", "p̂ = %s", "The answer is %s."]),
)
def test_a_value_reads_back_equal_in_every_spelling(digits, places, frame):
    value, neighbour = (Decimal(n).scaleb(-places) for n in (digits, digits + 1))
    for spelling in spellings(value):
        response = frame % spelling
        assert check(f"{value:f}", response, exact=True).status == "correct", response
        assert check(f"{neighbour:f}", response, exact=True).status != "correct", response


X, Y = sp.symbols("x y", real=True)
MU = sp.Symbol("mu", positive=True)
DOMAINS = {"x": "real", "y": "real", "mu": "positive"}


def formula(rng, depth):
    """A formula that is real wherever its denominators are not zero."""
    if depth == 0:
        return rng.choice([X, Y, MU, X, MU, sp.Rational(rng.randint(1, 9), rng.randint(1, 4))])
    a, b = formula(rng, depth - 1), formula(rng, rng.randrange(depth))
    forms = [
        lambda: a + b,
        lambda: a - 2 * b,
        lambda: a * b,
        lambda: a / (b + 11),
        lambda: (a + b) ** 2,
        lambda: sp.exp(rng.choice([X, -Y, MU])) * a,
        lambda: sp.log(MU * (1 + a**2)),
        lambda: sp.sqrt(MU + a**2),
        lambda: sp.Abs(X - rng.randint(1, 500)) * b,
        lambda: sp.sin(X + Y) * a,
        lambda: MU**X + a,
    ]
    return rng.choice(forms)()


@pytest.mark.parametrize("seed", range(30))
def test_a_rewritten_formula_is_correct_and_a_perturbed_one_wrong(seed):
    key = formula(random.Random(seed), 3) + X / 7
    rewritten = (sp.expand(key), sp.together(key), sp.expand_trig(key))
    for form in rewritten:
        for text in (str(form), sp.latex(form), sp.mathematica_code(form)):
            assert check(str(key), text, symbols=DOMAINS).status == "correct", text
    nudges = (MU / 10**12, key / 10**30, sp.Abs(Y - 10**5) + Y - 10**5)
    for nudge in nudges:
        assert check(str(key), str(rewritten[1] + nudge), symbols=DOMAINS).status == "wrong", nudge

    parsed = parse_key(str(key), Rules(symbols=tuple(DOMAINS.items())))
    reading = read_answer(sp.latex(rewritten[1]), parsed)
    assert judge(parsed, read_answer(reading.latex, parsed)).status == "correct"
    assert judge(parsed, read_answer(reading.expression, parsed)).status == "correct"


PIECES = [
    *"0123456789xe.,;+-*/^!%|()[]{}<>=_ \n$'&±√²½°̄",
    *(r"\frac", r"\sqrt", r"\left", r"\right", r"\\", r"\over", r"\hat", r"\text{", r"\binom"),
    *("ln", "log", "sin", "max", "C(", "1e", "000", "pi"),
]
KEYS = [
    parse_key(text, Rules(kind))
    for text, kind in [
        ("exp(1/3)", None),
        ("abs(x)", None),
        ("(1, x)", None),
        ("[[1, 2], [3, 4]]", None),
        ("{1, 2}", None),
        ("A, C", "choices"),
        ("B, A", "matching"),
        ("true", None),
    ]
]


@settings(seeded, max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_arbitrary_text_gets_a_verdict_that_can_be_shown(text):
    for key in KEYS:
        reading = read_answer(text, key)
        verdict = judge(key, reading)
        common_slip(key, reading)
        assert verdict == judge(key, read_answer(text, key))
        assert verdict.message or verdict.status != "invalid"
        assert verdict.read_as.isascii()
        LatexToMathML().convert_with_local_state(verdict.read_as, displaystyle=False)
