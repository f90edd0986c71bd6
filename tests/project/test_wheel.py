import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_makes_and_grades_from_any_folder(tmp_path):
    def run(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    site = tmp_path / "site"
    wheel = next(tmp_path.glob("*.whl"))
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "from generator.resources import BANK_FOLDER; print(BANK_FOLDER)"
    assert run(sys.executable, "-c", where, **elsewhere).startswith(str(site))

    drillbook = site / "bin/drillbook"
    run(drillbook, "make", "glm", "gam", "-n", "10", "--seed", "7", "--out", "set1", **elsewhere)
    assert (tmp_path / "set1/key.pdf").is_file() and (tmp_path / "set1/questions.html").is_file()
    marks = json.loads(run(drillbook, "grade", "set1", "set1/key.csv", "--json", **elsewhere))
    (student,) = marks["students"]
    assert student["points"] == student["out_of"] >= 10
    run(drillbook, "new", "mine/first", **elsewhere)
    assert (tmp_path / "mine/first.yaml").is_file()


def test_list_and_help_import_nothing_heavy():
    script = (
        "import sys; from generator.cli.main import main; main(['list'])\n"
        "assert not {'sympy', 'numpy', 'jinja2'} & set(sys.modules)"
    )
    listing = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert "glm/score-noncanonical" in listing
