import pytest

from generator import InputError, load_bank
from tests.questions.sources import template

ODDS = load_bank()["gam/odds-ratio"].draw(
    0, {"intercept": "-2.2", "first": "[0.65, -0.20]", "second": "-0.10", "third": "0.30"}
)
TEST = template("""
    symbols:
      x: real
    steps:
      total: 6 + 6
      z: total / 4
      verdict: >-
        "reject" if exceeds(z, 2) else "keep"
      f: x**2 * total
      slope: diff(f, x)
      pair: [total, z]
    parts:
      total: {ask: Total., answer: total, kind: integer}
      z: {ask: Statistic., answer: z, marks: 2}
      verdict:
        ask: Conclusion.
        answer: verdict
        options: {reject: Reject., keep: Keep.}
        order: fixed
      f: {ask: Formula., answer: f}
      slope: {ask: Slope., answer: slope}
      pair: {ask: Both., answer: pair, per_entry: true}
    mistakes:
      halved: {instead: {total: 6}, say: Only one six.}
      wrong-divisor: {instead: {z: total / 8}, say: Divide by four., convention: true}
    """).draw()


def odds_marks(first, second, ratio, **options):
    responses = {"first-probability": first, "second-probability": second, "ratio": ratio}
    return list(ODDS.grade(responses, **options).values())


def test_statuses_and_points():
    marks = odds_marks("20.6%", "", "2.3.4")
    assert [(m.status, m.points) for m in marks] == [("correct", 1), ("blank", 0), ("invalid", 0)]
    assert marks[0].read_as and marks[2].feedback


def test_named_mistakes_then_common_slips():
    odds, complement, ratio = odds_marks("0.259", "0.900", "0.427")
    assert (odds.mistake, ratio.mistake) == ("odds-for-probability", "ratio-inverted")
    assert "odds" in odds.feedback
    assert "complement" in complement.mistake


def test_follow_through_by_another_route():
    assert odds_marks("0.3", "0.100", "3.86")[2].status == "follow-through"
    assert odds_marks("0.3", "0.100", "3.86")[2].points == 1
    assert odds_marks("0.3", "0.100", "3.86", follow_through=False)[2].status == "wrong"
    assert odds_marks("0.3", "0.100", "2.34")[2].status == "correct"
    assert odds_marks("0.3", "0.100", "3.5")[2].status == "wrong"


@pytest.mark.parametrize(
    ("first", "second", "ratio"),
    [("7", "0.1", "-10.5"), ("0", "0.1", "0"), ("0.4", "0.4", "1"), ("1", "0.1", "0")],
)
def test_an_absurd_or_trivial_answer_earns_no_follow_through(first, second, ratio):
    assert odds_marks(first, second, ratio)[2].status == "wrong"


def test_an_unreadable_part_blocks_nothing():
    assert odds_marks("???", "0.2", "1.04")[2].status == "follow-through"
    assert odds_marks("???", "", "2.34")[2].status == "correct"


def test_follow_through_runs_down_a_chain_to_a_decision():
    marks = TEST.grade({"total": "7", "z": "1.75", "verdict": "B", "f": "7x^2", "slope": "14x"})
    assert [marks[name].status for name in ("z", "verdict", "f", "slope")] == ["follow-through"] * 4
    assert marks["z"].points == 2


def test_a_students_own_near_tie_still_follows_through():
    assert TEST.grade({"z": "1.99", "verdict": "B"})["verdict"].status == "follow-through"


def test_a_formula_is_carried_forward():
    assert TEST.grade({"f": "x^3", "slope": "3x^2"})["slope"].status == "follow-through"
    assert TEST.grade({"f": "5", "slope": "0"})["slope"].status == "wrong"


def test_coinciding_mistakes_are_both_named():
    mark = TEST.grade({"z": "1.5"})["z"]
    assert "Only one six." in mark.feedback and "another convention" in mark.feedback
    evidence = TEST.grade({"z": "1.5", "pair": "(12, 1.5)"}, follow_through=False)
    assert evidence["z"].mistake == "wrong-divisor"


def test_credit_for_each_entry():
    assert TEST.grade({"pair": "(12, 5)"})["pair"].points == 0.5


def test_feedback_never_holds_live_markup():
    assert "<b>" not in TEST.grade({"z": "<b>1</b>"})["z"].feedback


def test_an_unknown_part_is_the_callers_error():
    with pytest.raises(InputError, match="Did you mean 'total'"):
        TEST.grade({"totl": "1"})


def test_follow_through_takes_a_printed_step_from_the_page():
    question = template("""
        steps:
          expected: 4 * 25
          threshold: expected + 30
          excess: threshold - expected
        question: The threshold is << threshold >>.
        parts:
          expected: {ask: Mean., answer: expected}
          excess: {ask: Excess., answer: excess}
        """).draw()
    assert question.grade({"expected": "90", "excess": "40"})["excess"].status == "follow-through"


def test_an_answer_may_name_the_units_it_was_asked_in():
    question = template("""
        parts:
          asked: {ask: "Find the fund, in thousands.", answer: 328}
          other: {ask: Find the fund., answer: 328}
        """).draw()
    marks = question.grade({"asked": "328 thousand", "other": "328 thousand"})
    assert [mark.status for mark in marks.values()] == ["correct", "invalid"]


@pytest.mark.parametrize(
    ("response", "status"),
    [("Reject", "correct"), ("Keep.", "wrong"), ("Reject, Keep", "invalid"), ("Rej", "invalid")],
)
def test_an_option_may_be_named_by_its_text(response, status):
    assert TEST.grade({"verdict": response})["verdict"].status == status


def test_follow_through_from_a_step_that_only_passes_on_a_draw():
    question = template("""
        draw:
          added: pick(3)
        steps:
          df: added
          penalty: 2 * df
        parts:
          df: {ask: Count << added >>., answer: df}
          penalty: {ask: Penalty., answer: penalty}
        """).draw()
    assert question.grade({"df": "4", "penalty": "8"})["penalty"].status == "follow-through"


@pytest.mark.parametrize(
    ("formula", "value", "status"),
    [
        ("x^3 + ln x", "8.693", "follow-through"),
        ("gamma(x^24)", "7", "wrong"),
        ("x^41", "2^41", "wrong"),
        ("x^(x^x)", "16", "wrong"),
    ],
)
def test_only_a_tame_formula_is_carried(formula, value, status):
    question = template("""
        symbols:
          x: positive
        steps:
          f: x**2 + 1
          value: subs(f, x, 2)
        parts:
          f: {ask: Formula., answer: f}
          value: {ask: Value., answer: value}
        """).draw()
    assert question.grade({"f": formula, "value": value})["value"].status == status
