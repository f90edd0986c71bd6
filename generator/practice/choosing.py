"""Set the next question: choose a type, draw numbers not seen lately, and store it."""

import logging
from itertools import islice

from generator.errors import DrillbookError, InputError, TemplateError
from generator.practice.desk import Desk
from generator.practice.records import Purpose
from generator.practice.scheduling import study_order
from generator.questions.record import Form, Variant

_REST = 3  # questions before a type may come round again
_REMEMBERED = 30  # variants of a type that are not set again while others can be found
_DRAWS = 8
_DRILL_DRAWS = 60
_TYPES_TRIED = 10

_log = logging.getLogger(__name__)


def set_next(desk: Desk, topics: tuple[str, ...] = ()) -> int:
    """The type most worth doing now. One whose template is at fault is passed over."""
    order = study_order(
        desk.syllabus().study_weights(topics),
        desk.tallies.skills(),
        [exercise.variant.template for exercise in desk.history.latest(_REST)],
        desk.clock(),
        desk.random,
    )
    fault: DrillbookError = InputError("There are no question types for this exam yet.")
    for name, reason in islice(order, _TYPES_TRIED):
        try:
            return set_type(desk, name, Purpose(reason, topics))
        except TemplateError as error:
            _log.warning("Passed over a template: %s", error)
            fault = error
    raise fault


def set_type(desk: Desk, name: str, purpose: Purpose) -> int:
    if name not in desk.bank:
        raise InputError(f"The question type '{name}' is no longer in the bank.")
    variant = _fresh_variant(desk, name, purpose.mistake)
    topic, source = desk.bank.heading(name).topic, desk.bank[name].source
    return desk.history.add_exercise(variant, topic, source, purpose, desk.clock())


def _fresh_variant(desk: Desk, name: str, mistake: str | None) -> Variant:
    """Best is one that allows the drilled mistake; next, the one seen longest ago or never."""
    template, seen = desk.bank[name], desk.history.fingerprints(name, _REMEMBERED)
    own = [each.name for each in template.mistakes] + [each.name for each in template.claims]
    if mistake not in own:
        mistake = None  # a slip such as a lost sign can be made in any variant
    form: Form = "choice" if desk.history.settings().options else "typed"

    def merit(variant: Variant) -> tuple[bool, int]:
        age = seen.index(variant.fingerprint) if variant.fingerprint in seen else _REMEMBERED
        return mistake is None or _allows(variant, mistake), age

    drawn = []
    for _ in range(_DRILL_DRAWS if mistake else _DRAWS):
        drawn.append(template.draw(desk.random.getrandbits(48), form=form).variant)
        if merit(drawn[-1]) == (True, _REMEMBERED):
            break
    return max(drawn, key=merit)


def _allows(variant: Variant, mistake: str) -> bool:
    return any(
        mistake in part.mistakes or any(mistake in option.mistakes for option in part.options)
        for part in variant.parts
    )
