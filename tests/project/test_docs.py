"""The manual's examples are run."""

import re
import shlex
from pathlib import Path

import pytest

from generator.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, languages):
    return re.findall(rf"^```({languages})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "code",
    [pytest.param(code, id=page.name) for page in PAGES for _, code in blocks(page, "python")],
)
def test_python_examples(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in code
    exec(code, {})


def test_the_tutorial_from_start_to_finish(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    written = ""
    for language, text in blocks(ROOT / "docs/tutorial.md", "sh|yaml"):
        if language == "yaml":
            written += text
            Path("my_bank/pricing/pure-premium.yaml").write_text(written)
            continue
        for command in text.splitlines():
            assert main(shlex.split(command)[1:]) == 0, command
    assert "Pure premium" in capsys.readouterr().out
    assert Path("quiz/questions.pdf").is_file()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
