"""Choose which of a student's submissions counts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from generator.classroom.answers.submissions import Entry, Submission
from generator.classroom.results import Problem, listed, shortened
from generator.classroom.tables import Row

_STAMP = re.compile(
    r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})\W*T?(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?[.\d]*\s*([ap])?",
    re.IGNORECASE,
)

Times = Mapping[int, datetime]  # by row number


def submission_times(rows: Sequence[Row], columns: Sequence[int]) -> list[Times]:
    """Each reading of the time stamps, day first or month first, that suits every one of them."""
    stamps = {
        row.number: match
        for row in rows
        if (match := _STAMP.match(next(filter(None, map(row.text, columns)), "")))
    }
    readings: list[Times] = []
    for day_first in (False, True):
        try:
            readings.append({number: _time(match, day_first) for number, match in stamps.items()})
        except ValueError:
            continue
    return readings


def _time(stamp: re.Match[str], day_first: bool) -> datetime:
    first, second, third, hour, minute, seconds = (int(n or 0) for n in stamp.groups()[:6])
    if stamp[7]:
        hour = hour % 12 + (12 if stamp[7].lower() == "p" else 0)
    if len(stamp[1]) == 4:
        return datetime(first, second, third, hour, minute, seconds)
    month, day = (second, first) if day_first else (first, second)
    return datetime(third + 2000 * (third < 100), month, day, hour, minute, seconds)


def counting_row(numbers: Sequence[int], times: Sequence[Times], first: bool) -> tuple[int, str]:
    """The row that counts, and why."""
    pick = min if first else max
    timed = {
        pick((reading[number], number) for number in numbers)[1]
        for reading in times
        if all(number in reading for number in numbers)
    }
    if len(timed) == 1:
        return timed.pop(), f"the {'earliest' if first else 'latest'} by its time stamp"
    return pick(numbers), f"the {'first' if first else 'last'} in the file"


def one_submission(
    student: str, submissions: Sequence[Submission], times: Sequence[Times], first: bool
) -> tuple[Submission, list[Problem]]:
    """A row a student: one whole row counts, and an empty one never displaces answers."""
    filled = {one.row.number: one for one in submissions if not one.empty}
    if len(filled) < 2:
        return next(iter(filled.values()), submissions[0]), []
    number, why = counting_row(list(filled), times, first)
    chosen = filled[number]
    lost = [
        label
        for label, entries in chosen.entries.items()
        if not entries[0].text and any(one.entries[label][0].text for one in filled.values())
    ]
    cause = f"Submitted on rows {listed(list(filled))}. Row {number} counted, {why}."
    if lost:
        cause += f" It leaves {listed(lost)} blank, which another row answers."
    return chosen, [Problem("repeat", cause, number, student)]


def one_entry_each(
    student: str, submissions: Sequence[Submission], times: Sequence[Times], first: bool
) -> Iterator[tuple[str, Entry, Problem | None]]:
    """For each part, the answer that counts among all that the student gave."""
    given: dict[str, list[Entry]] = {}
    for submission in submissions:
        for label, entries in submission.entries.items():
            given.setdefault(label, []).extend(entries)
    for label, entries in given.items():
        filled = {entry.row: entry for entry in entries if entry.text}
        if len(filled) < 2:
            yield label, next(iter(filled.values()), entries[0]), None
            continue
        number, why = counting_row(list(filled), times, first)
        cause = f"Answered on rows {listed(sorted(filled))}. Row {number} counted, {why}."
        chosen = filled[number]
        yield (
            label,
            chosen,
            Problem("repeat", cause, number, student, label, shortened(chosen.text)),
        )
