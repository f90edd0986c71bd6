"""Oracles: each works out a template's keys by a route of its own, from the printed values.

An oracle takes the draw's values as floats, NumPy arrays and text (formulas stay SymPy), and
returns {part name: expected answer}. A part with written options expects the option's name.
"""

from importlib import import_module
from pathlib import Path

import numpy as np
import sympy

ORACLES = {}


def oracle(template_id, rel=1e-6):
    """Only a route that is itself approximate, such as a simulation, may pass a wider `rel`."""

    def register(function):
        assert template_id not in ORACLES
        ORACLES[template_id] = (function, rel)
        return function

    return register


def load_oracles():
    for path in sorted(Path(__file__).with_name("oracles").glob("*.py")):
        import_module(f"tests.bank.oracles.{path.stem}")
    return ORACLES


def numeric(value):
    if isinstance(value, sympy.MatrixBase):
        rows = value.tolist()
        rows = [row[0] for row in rows] if value.cols == 1 else rows
        return rows if value.free_symbols else np.array(rows, dtype=float)
    if isinstance(value, sympy.FiniteSet):
        return sorted(map(numeric, value))
    if isinstance(value, sympy.Expr) and not value.free_symbols:
        return int(value) if value.is_Integer else float(value)
    if isinstance(value, list):
        return [numeric(entry) for entry in value]
    if isinstance(value, dict):
        return {numeric(key): numeric(entry) for key, entry in value.items()}
    return value


class Values:
    def __init__(self, question):
        self._values = question.values

    def __getattr__(self, name):
        return numeric(self._values[name])
