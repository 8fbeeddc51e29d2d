"""Runs many generated programs, and writes the smallest failing one of each kind to a folder."""

import argparse
import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from tests.generator.builder import RULES
from tests.generator.configurations import MLIR, NAMES, configure
from tests.generator.panel import Panel
from tests.generator.shrink import shrink
from tests.generator.trial import Case, Judge


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.generator", description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="how many programs to run")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="programs to run at once")
    parser.add_argument("--size", type=int, default=8, help="the most rules in one program")
    parser.add_argument("--configurations", nargs="+", choices=[*NAMES, MLIR], default=NAMES, help="used in turn")
    parser.add_argument("--without", nargs="+", choices=RULES, default=[], metavar="RULE", help="rules to leave out")
    parser.add_argument("--shrink", type=int, default=2, metavar="N", help="failures of each kind to shrink")
    parser.add_argument("--out", type=Path, default=Path(".hypothesis/failures"), help="the folder for failures")
    parser.add_argument("--replay", type=Path, nargs="+", metavar="FILE", help="run saved failures again instead")
    return parser.parse_args()


def make(number, arguments):
    """The same program and configuration for the same seed and number."""
    random = Random(f"{arguments.seed}/{number}")
    configuration = configure(arguments.configurations[number % len(arguments.configurations)], random)
    return configuration.generate(random, size=arguments.size, without=arguments.without), configuration


def hunt(panel, arguments):
    """The size and number of each failing program, by kind."""
    failures, tally, start = defaultdict(list), Counter(), time.monotonic()

    def attempt(judge, number):
        case = Case.of(*make(number, arguments))
        return len(case.text), judge(case)

    for number, (size, verdict) in enumerate(panel.map(attempt, range(arguments.count))):
        tally["failed" if verdict.failed else verdict.kind] += 1
        if verdict.failed:
            failures[verdict.kind].append((size, number))
            print(f"program {number}: {verdict.kind}", flush=True)
        if (number + 1) % 1000 == 0 or number + 1 == arguments.count:
            counts = ", ".join(f"{count} {kind}" for kind, count in tally.most_common())
            print(
                f"{number + 1} programs, {(number + 1) / (time.monotonic() - start):.0f} a second: {counts}", flush=True
            )
    return failures


def smallest(judge, kind, numbers, arguments):
    """The smallest case that shrinking finds, and the rules that are left in it."""
    found = []
    for number in numbers[: max(arguments.shrink, 1)]:
        program, configuration = make(number, arguments)
        if arguments.shrink:
            shrink(program, lambda p, c=configuration: judge(Case.of(p, c)).kind == kind)
        found.append((Case.of(program, configuration), sorted({op.rule for op in program.live_ops()})))
    return min(found, key=lambda pair: len(pair[0].text))


def campaign(panel, arguments):
    failures = hunt(panel, arguments)

    def save(judge, kind):
        sized = failures[kind]
        case, rules = smallest(judge, kind, [number for _, number in sorted(sized)], arguments)
        arguments.out.mkdir(parents=True, exist_ok=True)
        path = arguments.out / re.sub(r"\W+", "-", kind).strip("-")
        case.save(path)
        path.with_suffix(".txt").write_text(judge(case).report(case))
        return f"{len(sized):6} {kind} [{', '.join(rules)}]\n       {path}.mlir"

    for summary in panel.map(save, sorted(failures, key=lambda kind: -len(failures[kind]))):
        print(summary, flush=True)
    return bool(failures)


def replay(judge, paths):
    failed = False
    for path in paths:
        case = Case.load(path)
        verdict = judge(case)
        print(f"{path}: {verdict.report(case) if verdict.failed else verdict.kind}")
        failed |= verdict.failed
    return failed


def main():
    arguments = parse_arguments()
    if arguments.replay:
        with Judge() as judge:
            return int(replay(judge, arguments.replay))
    with Panel(arguments.jobs) as panel:
        return int(campaign(panel, arguments))


if __name__ == "__main__":
    sys.exit(main())
