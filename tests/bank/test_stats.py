"""The statistics functions refuse what they are not defined for."""

import pytest

from generator import TemplateError
from tests.questions.sources import template


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("principal_loadings([[2, 1], [0, 2]])", "symmetric"),
        ("makeham_lives([0.001, 0.00004, 1.1], [5000])", "age"),
    ],
)
def test_a_bad_argument_is_explained(call, cause):
    made = template(f"steps:\n  value: {call}\nparts:\n  p: {{ask: Find it., answer: value}}")
    with pytest.raises(TemplateError, match=cause):
        made.draw()
