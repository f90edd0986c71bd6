"""Signs by which a candidate could find the right option without knowing the subject."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from generator.maths.printing import typed
from generator.questions.question import Question

# Chi-square with four degrees of freedom exceeds this once in a thousand.
_UNEVEN = 18.47
_LOPSIDED = 0.8
_FEWEST_TO_JUDGE = 30
_ABSOLUTE = re.compile(
    r"\b(always|never|only|must|cannot|every|all|any|no|necessarily|guarantee[sd]?|regardless)\b",
    re.IGNORECASE,
)
_HEDGED = re.compile(
    r"\b(can|may|might|tends?|often|usually|typically|generally|sometimes)\b", re.IGNORECASE
)


def letter_bias(counts: Sequence[int]) -> Iterator[str]:
    expected = fmean(counts)
    if expected >= 5 and sum((count - expected) ** 2 / expected for count in counts) > _UNEVEN:
        yield "the right option's letter is uneven"


def answer_bias(questions: Sequence[Question]) -> Iterator[str]:
    """A part whose answer is nearly always the same."""
    answers: dict[str, Counter[str]] = {}
    for question in questions:
        for name, (answer, _) in question.worked.items():
            answers.setdefault(name, Counter())[typed(answer.value)] += 1
    for name, counts in answers.items():
        commonest, count = counts.most_common(1)[0]
        if counts.total() >= _FEWEST_TO_JUDGE and count > _LOPSIDED * counts.total():
            yield f"the answer to '{name}' is {commonest} in {count / counts.total():.0%} of draws"


def claim_tells(claims: Sequence[tuple[str, bool]]) -> Iterator[str]:
    """Given each claim's text and whether it holds."""
    true, false = ([text for text, holds in claims if holds is side] for side in (True, False))
    if min(len(true), len(false)) < 0.4 * len(claims):
        yield f"the pool has {len(true)} true claims and {len(false)} false ones"
    if not true or not false:
        return
    longer = fmean((len(a) > len(b)) + (len(a) == len(b)) / 2 for a in true for b in false)
    if not 0.35 <= longer <= 0.65:
        yield f"a true claim is longer than a false one {longer:.0%} of the time"
    for pattern, words in ((_ABSOLUTE, '"always" or "only"'), (_HEDGED, '"can" or "usually"')):
        shares = [fmean(bool(pattern.search(text)) for text in side) for side in (true, false)]
        if abs(shares[0] - shares[1]) > 0.2:
            counts = f"{shares[0]:.0%} of true claims and {shares[1]:.0%} of false ones"
            yield f"words like {words} are in {counts}"
