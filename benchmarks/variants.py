"""Variants per CPU second beside a plain SymPy script, and each template's time per draw.

Usage: python benchmarks/variants.py [--bank]
"""

import secrets
import statistics
import sys
import time

import baseline

from generator import load_bank

COMPARED = ("glm/score-noncanonical", "gam/odds-ratio", "gam/coefficient-count")
EACH, ROUNDS = 300, 5


def seconds_to_draw(template, seed):
    start = time.process_time()
    question = template.draw(seed)
    assert question.text and question.solution
    return time.process_time() - start


def our_rate(bank):
    first = secrets.randbits(40)
    seeds = range(first, first + EACH)
    total = sum(seconds_to_draw(bank[name], seed) for name in COMPARED for seed in seeds)
    return len(COMPARED) * EACH / total


def whole_bank(bank, baseline_seconds):
    medians = {}
    for name, template in bank.items():
        first = secrets.randbits(40)
        questions = [template.draw(first + n) for n in range(10)]
        if not any("```figure" in question.text + question.solution for question in questions):
            times = [seconds_to_draw(template, first + n) for n in range(10, 40)]
            medians[name] = statistics.median(times) / baseline_seconds
    print(f"{len(medians)} templates without figures; median draw as a multiple of the baseline's:")
    print(f"  the middle template: {statistics.median(medians.values()):.1f} (target under 10)")
    print(f"  templates over 10: {sum(ratio > 10 for ratio in medians.values())}")
    for name in sorted(medians, key=medians.get, reverse=True)[:8]:
        print(f"  {name}: {medians[name]:.1f} (target under 50)")


def main():
    bank = load_bank()
    our_rate(bank)
    rounds = [(our_rate(bank), baseline.variants_per_second(EACH)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"Drillbook {ours:.0f} variants per CPU second, baseline {theirs:.0f}")
    print(f"ratio {ours / theirs:.2f} (target at least 2)")
    if "--bank" in sys.argv:
        whole_bank(bank, 1 / theirs)


if __name__ == "__main__":
    main()
