"""A whole question, and its solution, as Markdown."""

from generator.questions.record import LETTERS, Part, Variant


def _label(variant: Variant, position: int) -> str:
    return f"**({LETTERS[position].lower()})** " if len(variant.parts) > 1 else ""


def _part(part: Part) -> list[str]:
    blocks = [f"{part.ask} *{part.instruction}*" if part.instruction else part.ask]
    if part.items:
        blocks.append("\n".join(f"{n}. {item}" for n, item in enumerate(part.items, 1)))
    if part.options:
        blocks.append("\n".join(f"- ({LETTERS[i]}) {o.text}" for i, o in enumerate(part.options)))
    return blocks


def question_markdown(variant: Variant) -> str:
    blocks = [variant.stem] if variant.stem else []
    for position, part in enumerate(variant.parts):
        blocks.append(_label(variant, position) + "\n\n".join(_part(part)))
    return "\n\n".join(blocks)


def solution_markdown(variant: Variant) -> str:
    labels = [_label(variant, position) for position in range(len(variant.parts))]
    answers = "; ".join(
        [label + part.shown for label, part in zip(labels, variant.parts, strict=True)]
    )
    blocks = [f"**Answer.** {answers}"]
    for step in variant.steps:
        gap = "\n\n" if step.text.startswith(("|", "```", "$$", "- ")) else " "
        blocks.append(f"**{step.title}.**{gap}{step.text}" if step.title else step.text)
    traps = []
    for mistake in variant.mistakes:
        leads_to = [
            label + wrong.shown
            for label, part in zip(labels, variant.parts, strict=True)
            for wrong in part.wrong
            if wrong.mistake == mistake.name
        ]
        if leads_to:
            kind = "Another convention. " if mistake.convention else ""
            traps.append(f"- {'; '.join(leads_to)}: {kind}{mistake.say}")
    if traps:
        blocks.append("**Traps.**\n\n" + "\n".join(traps))
    return "\n\n".join(blocks)
