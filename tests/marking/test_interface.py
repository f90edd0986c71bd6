"""Keys, readings, verdicts and slips, as the question engine uses them."""

from concurrent.futures import ThreadPoolExecutor

import gmpy2
import pytest

from generator.errors import TemplateError
from generator.marking import Rules, check, common_slip, judge, parse_key, read_answer


def read(key, response, **rules):
    parsed = parse_key(key, Rules(**rules))
    return parsed, read_answer(response, parsed)


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("13/18", "number"),
        ("1,083", "number"),
        ("E", "expression"),
        ("(1, 2)", "vector"),
        ("[1]", "vector"),
        ("[[1, 2]]", "matrix"),
        ("{1}", "set"),
        ("{}", "set"),
        ("True", "boolean"),
        (r"\frac{\mu_0}{2}", "expression"),
    ],
)
def test_kind_is_what_the_key_looks_like(key, kind):
    assert parse_key(key, Rules()).kind == kind
    assert check(key, key).status == "correct"


@pytest.mark.parametrize(
    ("key", "rules", "cause"),
    [
        ("", {}, "stops short"),
        ("(1 + 2", {}, "character 1"),
        ("1/0", {}, "no real value"),
        ("log(-1 - x^2)", {}, "no real value anywhere"),
        ("9^9^9", {}, "too large"),
        ("erf(1)", {}, "not a known function"),
        ("(1, 2)", {"kind": "number"}, "not a list"),
        ("F", {"kind": "choice", "option_count": 5}, "A to E"),
        ("1", {"kind": "numeric"}, "not one of"),
        ("1", {"tolerance": 5}, "0.5%"),
        ("x", {"symbols": (("x", "complex"),)}, "not one of"),
        ("1+" * 10_000 + "1", {}, "20,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unusable_key_is_the_authors_error(key, rules, cause):
    with pytest.raises(TemplateError, match=cause):
        parse_key(key, Rules(**rules))


def test_a_long_key_is_usable():
    key = f"{3**9000}/{3**8999}" + " + exp(1) - exp(1)" * 600
    assert len(key) > 19_000
    assert check(key, "3").status == "correct"
    assert check(key, "7/2").status == "wrong"


@pytest.mark.parametrize(
    ("key", "response", "latex"),
    [
        ("1", "1,234", "1234"),
        ("1", "p = 20,6 %", r"20.6\%"),
        ("x", "1/2x", r"\frac{1}{2} \cdot x"),
        ("x", "-(x+1)^2 - (x-1)", r"-\left(x + 1\right)^{2} - \left(x - 1\right)"),
        ("1", "=-2^2", r"\left(-2\right)^{2}"),
        ("1", "=LOG(2)", r"\log_{10}\left(2\right)"),
        ("beta_hat_1", "beta1hat", r"\hat{\beta}_{1}"),
        ("{1}", "2, 1", r"\left\{2,\ 1\right\}"),
    ],
)
def test_read_as(key, response, latex):
    assert check(key, response).read_as == latex


@pytest.mark.parametrize(
    ("response", "place"),
    [
        ("2*(3+4", "character 3"),
        ("½ + √2 + ?", "character 10"),
        (r"\dfrac{\pi}{2} + foo", "character 18"),
        ("  Answer: 1 @ 2", "character 13"),
        ("2 +", "at the end"),
    ],
)
def test_a_problem_is_placed_in_the_text_as_typed(response, place):
    assert place in check("1", response).message


@pytest.mark.parametrize(
    ("key", "response", "expression"),
    [
        ("1", "20.6%", "0.206"),
        ("1", "5%", "0.05"),
        ("1", "007", "7"),
        ("1", "p = 2e^-2", "2*(exp(-2))"),
        ("1", "log_2 8", "log(8)/log(2)"),
        ("1", "floor(2.5) + 3!", "2 + factorial(3)"),
        ("lambda", "λ²", "lambda_**2"),
        ("(1, 2)", "1 -2", "[1, -2]"),
        ("[[1, 2], [3, 4]]", "[1 2; 3 4]", "[[1, 2], [3, 4]]"),
        ("{1}", "2 and 3", "{2, 3}"),
        ("true", "no", "False"),
        ("1", "1/0", None),
        ("1", "9^9^9", None),
        ("1", "(1 + 1e-150)^1e150", None),
        ("x", "floor(x)", None),
        ("x", "max(" * 30 + "x" + ", 1)" * 30, None),
        ("1", "??", None),
    ],
)
def test_expression(key, response, expression):
    assert read(key, response)[1].expression == expression


def test_letters_and_option_count():
    assert read("A, C", "c and a", kind="choices")[1].letters == ("A", "C")
    assert read("B, A", "2-B, 1-C", kind="matching")[1].letters == ("C", "B")
    assert read("B", "F", kind="choice", option_count=5)[1].problem


@pytest.mark.parametrize(
    ("key", "response", "kind", "entries"),
    [
        ("(1, 2, 3)", "1, 5, 3", None, (True, False, True)),
        ("(1, 2, 3)", "1, 2", None, ()),
        ("[[1, 2], [3, 4]]", "[1 3; 2 4]", None, (True, False, False, True)),
        ("{1, 2}", "2, 2", None, (True, False)),
        ("B, A, D", "BDD", "matching", (True, False, True)),
    ],
)
def test_entries(key, response, kind, entries):
    verdict = check(key, response, kind=kind)
    assert (verdict.status, verdict.entries) == ("wrong", entries)


def test_one_reading_serves_several_keys():
    rules = Rules(kind="expression", symbols=(("y", "real"), ("mu", "positive")))
    reading = read_answer("y - μ", parse_key("(y - mu)/mu", rules))
    keys = ("(y - mu)/mu", "-mu + y", "0")
    statuses = [judge(parse_key(key, rules), reading).status for key in keys]
    assert statuses == ["wrong", "correct", "wrong"]


@pytest.mark.parametrize(
    ("key", "response", "rules", "name"),
    [
        ("13/18", "-0.722", {}, "sign"),
        ("y - mu", "mu - y", {}, "sign"),
        ("(-7, -12)", "(-7, 12)", {}, "sign"),
        ("(1, 2)", "(2, 1)", {}, "entries-swapped"),
        ("[[1, 2, 3], [4, 5, 6]]", "[1 4; 2 5; 3 6]", {}, "entries-swapped"),
        ("13/18", "72.2", {}, "percent"),
        ("13/18", "72.2", {"decimals": 3}, "percent"),
        ("13/18", "0.722%", {}, "percent"),
        ("13/18", "1.385", {}, "reciprocal"),
        ("a/b", "b/a", {}, "reciprocal"),
        ("13/18", "0.278", {}, "complement"),
        ("13/18", "0.7", {}, "rounded"),
        ("0.504", "0.5", {}, "rounded"),
        ("13/18", "0.722", {"exact": True}, "rounded"),
        ("13/18", "0.722", {}, None),
        ("13/18", "0.5", {}, None),
        ("5", "-4", {}, None),
        ("0", "1", {}, None),
        ("13", "10", {"kind": "integer"}, None),
        ("13/18", "1/0", {}, None),
        ("B", "C", {"kind": "choice"}, None),
    ],
)
def test_common_slip(key, response, rules, name):
    slip = common_slip(*read(key, response, **rules))
    assert (slip and slip.name) == name


def test_verdicts_ignore_the_threads_own_precision():
    def mark(n):
        with gmpy2.context(precision=8):
            key = f"log({n}) - sqrt({n})*x"
            return (
                check(key, f"2 ln(√{n}) - x {n}^0.5").status,
                check(f"-log({n})", f"ln(1/{n}) + 10^-40", exact=True).status,
            )

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(mark, range(2, 42))) == {("correct", "wrong")}
