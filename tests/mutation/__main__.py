"""Switches off each safety guard in turn. Fails if a wrong output gets past the verifier, or nothing misses a guard."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tests.generator.shrink import shrink
from tests.generator.trial import Case
from tests.mutation.guards import AREAS, GUARDS
from tests.mutation.trial import NOTICED, WITNESSES, Fate, Lab, generated

COLUMNS = {
    "changed": [Fate.HARMLESS, Fate.DOUBTED, Fate.CAUGHT, Fate.ESCAPED],
    "wrong": [Fate.CAUGHT, Fate.ESCAPED],
    "rejected": [Fate.DOUBTED, Fate.CAUGHT],
    "no output": [Fate.STOPPED],
    "ESCAPED": [Fate.ESCAPED],
}


def parse_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("guards", nargs="*", metavar="GUARD", help=f"a guard, or one of {', '.join(AREAS)}")
    parser.add_argument("--programs", type=int, default=200, metavar="N", help="how many programs to generate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=8, help="the most rules in one program")
    parser.add_argument("--out", type=Path, default=Path(".hypothesis/escapes"), help="the folder for escapes")
    parser.add_argument("--find-witnesses", action="store_true", help="store one for each guard that has none")
    arguments = parser.parse_args(words)
    if unknown := [word for word in arguments.guards if word not in AREAS and word not in GUARDS]:
        parser.error(f"there is no guard named {unknown[0]!r}: choose from {', '.join(GUARDS)}")
    named = [name for word in arguments.guards for name in AREAS.get(word, [word])]
    arguments.guards = list(dict.fromkeys(named or GUARDS))
    return arguments


def has_witness(name):
    return (WITNESSES / f"{name}.mlir").exists()


def trials(lab, arguments, names):
    """The number of each program, with a guard and its outcome. `names` may lose guards on the way."""
    for number in range(arguments.programs):
        if names:
            case = Case.of(*generated(number, arguments.seed, arguments.size))
            yield from ((number, *pair) for pair in lab.try_mutants(case, list(names)).items())


def shrunk(lab, arguments, number, name, fate):
    program, configuration = generated(number, arguments.seed, arguments.size)

    def is_witness(smaller):
        case = Case.of(smaller, configuration)
        return lab.try_mutants(case, [name])[name].fate is fate and not lab.compile(case).error

    shrink(program, is_witness)
    return Case.of(program, configuration)


def measure(lab, arguments):
    """How often each guard's mutant meets each fate, on its witness and on the generated programs."""
    tallies = {name: Counter() for name in arguments.guards}
    for number, name, outcome in trials(lab, arguments, arguments.guards):
        tallies[name][outcome.fate] += 1
        if outcome.fate is Fate.ESCAPED:
            arguments.out.mkdir(parents=True, exist_ok=True)
            path = arguments.out / f"{name}-{arguments.seed}-{number}"
            Case.of(*generated(number, arguments.seed, arguments.size)).save(path)
            path.with_suffix(".txt").write_text(outcome.detail)
            print(f"escaped: {path}.mlir", flush=True)
    for name in filter(has_witness, arguments.guards):
        tallies[name][lab.try_mutants(Case.load(WITNESSES / name), [name])[name].fate] += 1
    return tallies


def report(tallies):
    """Prints the table, and says whether all is well."""

    def row(title, tally, remark=""):
        counts = "".join(f"{sum(tally[fate] for fate in fates):10}" for fates in COLUMNS.values())
        print(f"{title:38}{counts}{remark}")

    unmissed = [name for name, tally in tallies.items() if not any(tally[fate] for fate in NOTICED)]
    print(f"{'':38}{''.join(f'{title:>10}' for title in COLUMNS)}")
    for area, guards in AREAS.items():
        for name in filter(tallies.__contains__, guards):
            row(f"{area:11}{name}", tallies[name], "  NOTHING MISSES IT" * (name in unmissed))
    total = sum(tallies.values(), Counter())
    row(f"{len(tallies)} guards", total)
    return not (unmissed or total[Fate.ESCAPED])


def find_witnesses(lab, arguments):
    """A program that runs wrong is the best witness. Failing that, one that is rejected or stops the compiler."""
    wanted = [name for name in arguments.guards if not has_witness(name)]
    second_best = {}

    def store(number, name, fate):
        shrunk(lab, arguments, number, name, fate).save(WITNESSES / name)
        wanted.remove(name)
        print(f"{name}: {fate.value}", flush=True)

    for number, name, (fate, detail) in trials(lab, arguments, wanted):
        if fate in NOTICED and lab.compile(Case.of(*generated(number, arguments.seed, arguments.size))).error:
            continue  # the usual compiler refuses it, for the limits of a workspace
        if fate is Fate.CAUGHT and not detail.startswith(("crashed", "did not finish")):  # those are slow to test
            store(number, name, fate)
        elif fate in NOTICED:
            second_best[name] = max(second_best.get(name, (-1, 0)), (NOTICED.index(fate), number))
        elif fate is Fate.ESCAPED:
            print(f"{name}: escaped on program {number}", flush=True)
    for name, (rank, number) in second_best.items():
        if name in wanted:
            store(number, name, NOTICED[rank])
    print(f"without a witness: {' '.join(wanted) or 'none'}")
    return not wanted


def main(words=None):
    arguments = parse_arguments(words)
    with Lab() as lab:
        return int(
            not (find_witnesses(lab, arguments) if arguments.find_witnesses else report(measure(lab, arguments)))
        )


if __name__ == "__main__":
    sys.exit(main())
