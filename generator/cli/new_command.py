"""`drillbook new`"""

import argparse
import shlex
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="such as my_bank/topic/name.yaml")


def run(arguments: argparse.Namespace) -> int:
    from generator.authoring.starting import start_template

    path = shlex.quote(str(start_template(arguments.path)))
    print(f"Wrote {path}. Next:\n  drillbook show {path} --browser\n  drillbook check {path}")
    return 0
