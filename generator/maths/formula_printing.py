"""Formulas as LaTeX and as plain typing, by subclasses of SymPy's printers."""

import keyword
from functools import lru_cache
from typing import Any

import sympy
from gmpy2 import mpq
from sympy.printing.latex import LatexPrinter
from sympy.printing.str import StrPrinter

from generator.maths.digits import terminating
from generator.maths.formula import Formula
from generator.maths.number import Number
from generator.maths.printing import Binding, Notation, Printed


def _positive_first(total: Any) -> list[Any]:
    """People write y - μ where SymPy would write -μ + y."""
    terms: list[Any] = total.as_ordered_terms()
    positive = next((term for term in terms if not term.could_extract_minus_sign()), None)
    if len(terms) == 2 and positive is terms[1]:
        terms.reverse()
    return terms


class _Tex(LatexPrinter):  # type: ignore[misc]
    def _as_ordered_terms(self, total: Any, order: Any = None) -> list[Any]:
        return _positive_first(total)

    def _print_Float(self, number: Any) -> str:
        return f"{float(number):.14f}".rstrip("0")


class _Expression(StrPrinter):  # type: ignore[misc]
    def _as_ordered_terms(self, total: Any, order: Any = None) -> list[Any]:
        return _positive_first(total)

    def _print_Exp1(self, _: Any) -> str:
        return "exp(1)"

    def _print_Abs(self, node: Any) -> str:
        return f"abs({self._print(node.args[0])})"

    def _print_Float(self, number: Any) -> str:
        return f"{float(number):.14f}".rstrip("0")

    def _print_Symbol(self, node: Any) -> str:
        return f"{node.name}_" if keyword.iskeyword(node.name) else str(node.name)


class _Typed(_Expression):
    def _print_Symbol(self, node: Any) -> str:
        return str(node.name)

    def _print_Pow(self, node: Any, rational: bool = False) -> str:
        return str(super()._print_Pow(node, rational)).replace("**", "^")


def print_formula(formula: Formula, notation: Notation) -> Printed:
    return _print(formula.expression, formula.decimal, notation)


@lru_cache(maxsize=4096)
def _print(expression: Any, decimal: bool, notation: Notation) -> Printed:
    shown = _with_decimals(expression) if decimal else expression
    if notation == "tex":
        text = _Tex({"ln_notation": True, "inv_trig_style": "full"}).doprint(shown)
    else:
        text = (_Typed if notation == "typed" else _Expression)().doprint(shown)
    binding = Binding.SUM if shown.is_Add else Binding.ATOM if shown.is_Atom else Binding.PRODUCT
    # SymPy leaves a space after a leading minus.
    return Printed("-" + text[2:] if text.startswith("- ") else text, binding)


def _with_decimals(node: Any) -> Any:
    if node.is_Rational and not node.is_Integer:
        digits = terminating(Number(mpq(int(node.p), int(node.q))))
        return sympy.Float(digits, 20) if digits and len(digits) < 12 else node
    if node.is_Pow:
        return sympy.Pow(_with_decimals(node.base), node.exp, evaluate=False)
    if node.is_Add or node.is_Mul:
        return node.func._from_args(tuple(map(_with_decimals, node.args)))
    if node.is_Function:
        return node.func(*map(_with_decimals, node.args), evaluate=False)
    return node
