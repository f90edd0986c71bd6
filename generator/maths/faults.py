"""The two ways an expression can fail."""


class Undefined(Exception):
    """These numbers give no usable value. Other numbers may, so the engine redraws."""


class ExpressionError(Exception):
    """The expression is at fault whatever the numbers."""
