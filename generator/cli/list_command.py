"""`drillbook list`"""

import argparse
from itertools import groupby

from generator.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR", help="id, topic, exam or path")


def run(arguments: argparse.Namespace) -> int:
    from generator.questions.bank import load_bank

    bank = load_bank(*arguments.bank)
    headings = [bank.heading(template_id) for template_id in bank.select(arguments.selectors)]
    width = max(len(heading.id) for heading in headings)
    for topic, group in groupby(headings, key=lambda heading: heading.topic):
        print(bank.topic_title(topic))
        for heading in group:
            exams = ", ".join(heading.exams)
            print(
                f"  {heading.id:{width}}  {exams:10}  level {heading.difficulty}  {heading.title}"
            )
        print()
    print(counted(len(headings), "template"))
    return 0
