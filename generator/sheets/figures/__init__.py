"""Draw a figure from its JSON description, as SVG for the screen or TikZ for print."""

from generator.questions.figures.records import read_figure
from generator.sheets.figures.alt import describe
from generator.sheets.figures.layout import lay_out
from generator.sheets.figures.svg import write_svg
from generator.sheets.figures.tikz import TIKZ_PREAMBLE, write_tikz

__all__ = ["TIKZ_PREAMBLE", "figure_alt", "figure_svg", "figure_tikz"]


def figure_svg(description: str) -> str:
    """An <svg> element on one line, in the colour of the text round it, with its alt text."""
    figure = read_figure(description)
    scene, box, _ = lay_out(figure)
    return write_svg(scene, box, describe(figure))


def figure_tikz(description: str) -> str:
    """A tikzpicture that fits a page. The document needs TIKZ_PREAMBLE."""
    return write_tikz(*lay_out(read_figure(description)))


def figure_alt(description: str) -> str:
    """Plain text that says what the figure shows."""
    return describe(read_figure(description))
