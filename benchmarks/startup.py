"""Cold commands beside `python -c "import sympy"`, and `check` on one core and on all.

Usage: python benchmarks/startup.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

DRILLBOOK = (sys.executable, "-m", "generator")
NO_FIGURES = ("glm/score-canonical", "glm/score-noncanonical", "glm/irls-step", "glm/aic-bic",
              "gam/odds-ratio", "gam/coefficient-count", "slr/coefficients", "mlr/f-partial",
              "ts/ar1-forecast", "glm/statements-estimation")  # fmt: skip
ROUNDS = 9


def timed(*command, **options):
    start = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True, **options).stdout
    return time.perf_counter() - start, output


def main():
    with tempfile.TemporaryDirectory() as folder:
        make = ("make", *NO_FIGURES, "--format", "html", "--out", f"{folder}/set", "--force")
        commands = {
            "import sympy": ((sys.executable, "-c", "import sympy"), None),
            "--help": ((*DRILLBOOK, "--help"), 0.75),
            "list": ((*DRILLBOOK, "list"), 0.75),
            "make, 10 questions to HTML": ((*DRILLBOOK, *make), 2),
        }
        rounds = [[timed(*words)[0] for words, _ in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for (name, (_, target)), seconds in zip(commands.items(), medians, strict=True):
        ratio = f", {seconds / medians[0]:.2f} times (target under {target})" if target else ""
        print(f"{name}: {seconds * 1000:.0f} ms{ratio}")
    if hasattr(os, "sched_setaffinity"):
        check = (*DRILLBOOK, "check", "--draws", "10")
        every, output = timed(*check)
        one, alone = timed(*check, preexec_fn=lambda: os.sched_setaffinity(0, {0}))
        same = "identical" if output == alone else "DIFFERENT"
        print(f"check --draws 10: {every:.0f} s on all cores, {one:.0f} s on one, output {same}")


if __name__ == "__main__":
    main()
