"""Every key in the bank is confirmed by a route other than the template's own."""

import numpy as np
import pytest
import sympy

from generator import load_bank
from generator.maths.formula import exported
from tests.bank.registry import Values, load_oracles, numeric

BANK = load_bank()
ORACLES = load_oracles()
PROBLEMS = [template_id for template_id in BANK if not BANK.heading(template_id).concept]


def agree(key, expected, rel):
    if isinstance(key, str | bool):
        return key == expected
    if isinstance(key, list):
        return len(key) == len(expected) and all(map(agree, key, expected, [rel] * len(key)))
    if isinstance(key, sympy.Expr):
        # By name, since an oracle's own symbols may carry other assumptions.
        expected = sympy.S(expected)
        names = sorted({symbol.name for symbol in key.free_symbols | expected.free_symbols})
        points = np.random.default_rng(0).uniform(0.1, 0.9, (3, len(names)))

        def at(formula, point):
            values = dict(zip(names, point, strict=True))
            return complex(formula.xreplace({s: values[s.name] for s in formula.free_symbols}))

        return all(np.isclose(at(key, p), at(expected, p), rtol=rel, atol=0) for p in points)
    same_shape = np.shape(key) == np.shape(expected)
    return same_shape and np.allclose(key, expected, rtol=rel, atol=1e-9)


@pytest.mark.parametrize("template_id", sorted(ORACLES))
def test_oracle_agrees(template_id, request):
    function, rel = ORACLES[template_id]
    for seed in range(request.config.getoption("draws")):
        question = BANK[template_id].draw(seed)
        expected = function(Values(question))
        for name, (answer, _) in question.worked.items():
            key = numeric(exported(answer.value))
            assert agree(key, expected[name], rel), (
                f"seed {seed}, {name}: {key} != {expected[name]}"
            )


@pytest.mark.parametrize("template_id", PROBLEMS)
def test_key_has_a_second_route(template_id):
    template = BANK[template_id]
    if any(part.options is None for part in template.parts):
        assert template_id in ORACLES or template.verify
