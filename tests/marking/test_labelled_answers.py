"""Awkward answers with model-written labels. `not-correct` allows wrong or invalid."""

import json
from pathlib import Path

import pytest
from math_core import LatexToMathML

from generator.marking import check

LINES = (Path(__file__).parents[1] / "data" / "answers.jsonl").read_text("utf-8").split("\n")
CASES = [json.loads(line) for line in LINES if line]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["group"])
def test_verdict_agrees_with_label(case):
    verdict = check(case["key"], case["response"], **case["options"])
    allowed = ("wrong", "invalid") if case["expect"] == "not-correct" else (case["expect"],)
    assert verdict.status in allowed, (case["key"], case["response"][:80], verdict)
    if verdict.status == "invalid":
        assert verdict.message
    if verdict.status in ("correct", "wrong"):
        assert verdict.read_as
        LatexToMathML().convert_with_local_state(verdict.read_as, displaystyle=False)
