"""Phrases that messages and pages share."""


def counted(count: float, noun: str) -> str:
    return f"{round(count, 2):,.12g} {noun}{'' if count == 1 else 's'}"
