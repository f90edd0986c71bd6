import pytest

from generator.practice.progress import readiness_trend, summarise, weak_topics

DAY = 86_400
SCORE = "glm/score-noncanonical"


def summary(desk):
    return summarise(desk.syllabus(), desk.tallies.skills(), desk.tallies.days(), desk.clock())


def test_readiness_follows_the_stated_rule(candidate, clock):
    desk = candidate.desk
    [section] = [each for each in desk.syllabus().sections if SCORE in each.types]
    weight = section.weight / len(section.types)
    for _ in range(2):
        candidate.solve(candidate.begin(SCORE))
        clock.now += DAY
    helped = candidate.begin(SCORE)
    candidate.post(f"/questions/{helped.id}/hint", hints=0)
    candidate.solve(helped)
    candidate.solve(candidate.begin("shop/bill"))
    assert summary(desk).readiness == pytest.approx(0.5 * weight)
    assert (summary(desk).streak, summary(desk).today, summary(desk).accuracy) == (3, 2, 0.75)
    trend = readiness_trend(desk, desk.tallies.days()[0].day)
    assert [value / weight for _, value in trend] == pytest.approx([0, 0.5, 0.8, 0.5])
    page = candidate.text("/progress")
    assert "Readiness went from" in page
    assert "not a chance of passing" in page
    clock.now += 2 * DAY
    assert summary(desk).streak == 0


def test_a_common_slip_is_counted_across_types(candidate):
    for name in ("shop/bill", "gam/odds-ratio"):
        exercise = candidate.begin(name)
        part = exercise.variant.parts[0]
        candidate.check(exercise, **{part.name: f"-({part.key})"})
    [slip] = candidate.desk.tallies.repeated_mistakes(["shop/bill", "gam/odds-ratio"], 5)
    assert slip.count == 2


def test_weak_topics_are_those_missed_and_make_a_sheet(candidate):
    candidate.solve(candidate.begin(SCORE))
    candidate.check(candidate.begin(), net="1", gross="2")
    desk = candidate.desk
    assert [topic.id for topic in weak_topics(desk.syllabus(), desk.tallies.skills())] == ["shop"]
    sheet = candidate.text("/progress/sheet")
    assert sheet.count("A shop sells") == 2
    assert sheet.index("Worked example") < sheet.index("Exercise 1") < sheet.index(">Answers<")


def test_history_pages_through_everything(candidate):
    for _ in range(41):
        candidate.post(f"/questions/{candidate.begin().id}/solution")
    candidate.solve(candidate.begin())
    assert "before=3" in candidate.text("/history")
    assert candidate.text("/history?before=3").count("A bill with tax") == 2
    assert "/questions/42" not in candidate.text("/history?missed=1")


def test_every_page_opens_on_an_empty_history(reopen):
    candidate = reopen()
    assert "Which exam" in candidate.text("/")
    for address in (
        "/progress",
        "/progress/sheet",
        "/history",
        "/mocks",
        "/settings",
        "/topics/glm",
    ):
        assert "<h1" in candidate.text(address)
    assert "Study for MAS-I" in candidate.post("/settings", exam="MAS-I").text


def test_an_added_folder_is_remembered_and_may_go_missing(reopen, folder, tmp_path):
    candidate = reopen(())
    (tmp_path / "empty").mkdir()
    for path, cause in [
        ("absent", "no such folder"),
        ("empty", "templates"),
        ("a\0b", "cannot read"),
    ]:
        refusal = candidate.post("/settings/folders", folder=f"{tmp_path}/{path}")
        assert refusal.status_code == 422
        assert cause in refusal.text.split('id="fault"')[1]
    candidate.post("/settings/folders", folder=f' "{folder}" ')
    assert "shop/bill" in reopen(()).desk.bank
    folder.rename(tmp_path / "moved")
    later = reopen(())
    assert "Left out" in later.text("/settings")
    assert "Left out" not in later.post("/settings/folders", remove=str(folder)).text
