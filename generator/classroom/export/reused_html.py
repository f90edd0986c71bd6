"""Render Markdown without parsing again the prose that a template's variants share.

Variants differ mostly inside their maths, and parsing costs more than drawing. So the maths is
lifted out, the prose around it is rendered once, and the maths is put back.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from generator.sheets.markdown_html import HtmlStyle, to_html, to_inline_html

Render = Callable[[str, HtmlStyle], str]

# A bold opening after a blank line starts a paragraph of its own, such as a solution's step.
_NEW_PARAGRAPH = re.compile(r"(?<=\n\n)(?=\*\*)")
# Only maths that Markdown cannot read another way: on one line, with no cell bar or code mark.
_MATHS = re.compile(r"\\.|(\$\$?)(?=\S)([^$|`\n]*[^$|`\s\\])\1")
_SLOT = "\ue000"
_INLINE_SLOT, _DISPLAY_SLOT = f"<{_SLOT}>", f"<{_SLOT * 2}>"
_FILLED_SLOT = re.compile(f"<({_SLOT}+)>")


def block_html(markdown: str, style: HtmlStyle) -> str:
    """The same as `to_html`."""
    pieces = _NEW_PARAGRAPH.split(markdown)
    if "~~~" in markdown or any(piece.count("```") % 2 or "````" in piece for piece in pieces):
        pieces = [markdown]  # the break may lie inside a fence
    return "".join([_rendered(to_html, piece, style) for piece in pieces])


def inline_html(markdown: str, style: HtmlStyle) -> str:
    """The same as `to_inline_html`."""
    return _rendered(to_inline_html, markdown, style)


def _rendered(render: Render, markdown: str, style: HtmlStyle) -> str:
    formulas: list[str] = []

    def lifted(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        formulas.append(found[2])
        return found[1] + _SLOT + found[1]

    if "```" in markdown or "~~~" in markdown or _SLOT in markdown:
        return render(markdown, style)
    frame = _frame(render, _MATHS.sub(lifted, markdown))
    if frame is None or len(frame) != 2 * len(formulas) + 1:
        return render(markdown, style)
    html = list(frame)
    html[1::2] = [
        style.maths(latex, len(slot) > 1) for latex, slot in zip(formulas, frame[1::2], strict=True)
    ]
    return "".join(html)


class _MathsLeftIn(Exception):
    pass


def _slot(latex: str, display: bool) -> str:
    if latex != _SLOT:
        raise _MathsLeftIn
    return _DISPLAY_SLOT if display else _INLINE_SLOT


_SLOTS = HtmlStyle(maths=_slot)


@lru_cache(maxsize=4096)
def _frame(render: Render, prose: str) -> tuple[str, ...] | None:
    """HTML and slots in turn, or None if the parser finds maths that was not lifted out."""
    try:
        return tuple(_FILLED_SLOT.split(render(prose, _SLOTS)))
    except _MathsLeftIn:
        return None
