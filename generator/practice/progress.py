"""Figures about a candidate's standing, worked out from the running totals."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from msgspec import Struct

from generator.practice.desk import Desk
from generator.practice.mastery import mastery, mean_mastery, readiness
from generator.practice.records import Day, Exercise, Skill
from generator.practice.syllabus import Syllabus, Topic

_TREND_POINTS = 30


class Standing(Struct, frozen=True):
    """On a set of question types."""

    mastery: float
    types: int
    seen: int
    due: int


class Summary(Struct, frozen=True):
    readiness: float
    standing: Standing
    today: int
    streak: int  # days in a row, up to today or yesterday
    questions: int
    accuracy: float  # mean first-try score


class SectionScore(Struct, frozen=True):
    title: str
    score: float
    out_of: int


def standing(types: Sequence[str], skills: Mapping[str, Skill], now: float) -> Standing:
    seen = [skills[name] for name in types if name in skills]
    due = sum(skill.due <= now for skill in seen)
    return Standing(mean_mastery(types, skills), len(types), len(seen), due)


def summarise(
    syllabus: Syllabus, skills: Mapping[str, Skill], days: Sequence[Day], now: float
) -> Summary:
    today = date.fromtimestamp(now)
    worked = {day.day: day.questions for day in days}
    last = today if today in worked else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in worked:
        streak += 1
    questions = sum(worked.values())
    return Summary(
        readiness(syllabus.weights(), {name: mastery(skill) for name, skill in skills.items()}),
        standing(list(syllabus.study_weights()), skills, now),
        worked.get(today, 0),
        streak,
        questions,
        sum(day.score for day in days) / max(questions, 1),
    )


def readiness_trend(desk: Desk, first_day: date) -> list[tuple[date, float]]:
    """Readiness at evenly spaced days, from the eve of the first day's work up to today."""
    today = max(date.fromtimestamp(desk.clock()), first_day)
    span = (today - first_day).days + 1
    steps = min(span, _TREND_POINTS)
    weights = desk.syllabus().weights()
    days = [today - timedelta(round(span * step / steps)) for step in range(steps, -1, -1)]
    return [(day, readiness(weights, desk.tallies.masteries_on(day))) for day in days]


def weak_topics(syllabus: Syllabus, skills: Mapping[str, Skill], count: int = 3) -> list[Topic]:
    """Those where most marks were lost in recent first tries; failing any, the least mastered."""
    weights = syllabus.study_weights()

    def weakness(topic: Topic) -> tuple[float, float]:
        tried = [(weights[name], skills[name].scores) for name in topic.types if name in skills]
        lost = sum(weight * (1 - sum(scores) / len(scores)) for weight, scores in tried)
        return lost, sum(weights[name] * (1 - mastery(skills.get(name))) for name in topic.types)

    topics = [topic for topic in syllabus.topics.values() if topic.types[0] in weights]
    missed = [topic for topic in topics if weakness(topic)[0] > 0]
    return sorted(missed or topics, key=weakness, reverse=True)[:count]


def section_scores(syllabus: Syllabus, paper: Sequence[Exercise]) -> list[SectionScore]:
    titles = {topic: part.title for part in syllabus.exam.sections for topic in part.topics}
    scores: dict[str, list[float]] = {part.title: [] for part in syllabus.exam.sections}
    for exercise in paper:
        scores.setdefault(titles.get(exercise.topic, "Other"), []).append(exercise.first_score)
    return [SectionScore(title, sum(each), len(each)) for title, each in scores.items() if each]
