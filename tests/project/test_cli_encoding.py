import os
import subprocess
import sys


def test_output_is_utf8_whatever_the_locale(tmp_path):
    template = tmp_path / "greek.yaml"
    template.write_text("title: λ\nparts:\n  only: {ask: Find it., answer: 2}\n", "utf-8")
    shown = subprocess.run(
        [sys.executable, "-m", "generator", "show", template],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert shown.stdout.decode().startswith("# λ")
