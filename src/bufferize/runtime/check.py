"""Runs a program's optimised build beside one that trusts nothing, and reports what that shows."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from bufferize import api
from bufferize.options import Options
from bufferize.runtime.builds import COMPILE_TIMEOUT, Build
from bufferize.runtime.comparison import Comparison
from bufferize.runtime.coverage import SourceOp, number_ops
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.inputs import GivenInput, Inputs, assign_inputs, read_inputs
from bufferize.runtime.jit import private_copy
from bufferize.runtime.samples import telling_constants
from bufferize.runtime.sandbox import Sandbox
from bufferize.runtime.search import Evidence, Search
from bufferize.runtime.verdict import CheckReport, UntestedOp

TIMEOUT = 120.0


def _quiet(stage: str) -> None:
    pass


def check(
    source: Any,
    options: Options | None = None,
    *,
    inputs: Inputs = (),
    timeout: float = TIMEOUT,
    progress: Callable[[str], None] = _quiet,
) -> CheckReport:
    """Checks every public function of `source`: text, a path, or a live module, which is left as it is.

    The reference build gives every operand a private copy, so it is right even where an op's model is not.

    Args:
        inputs: An `.npz` file, or a list of calls, each such a file or a list of arguments. A function that none of
            them fits gets made-up ones.
        timeout: The seconds that one run of the reference may take, and after which no more inputs are sought.
        progress: Is told of each step as it starts.
    """
    if not timeout > 0:
        raise ValueError(f"timeout is {timeout}: it must be a positive number of seconds")
    options, given = options or Options(), read_inputs(inputs)
    progress("checking: bufferizing")
    # Both are built here, where the user's models are registered. The reference takes the plainest ABI, since its
    # extra copies might not fit a workspace.
    optimised = api.run(private_copy(source), options).text
    numbered = private_copy(source)._replace(has_locations=True)
    constants, ops = telling_constants(numbered.module), number_ops(numbered)
    plain = dataclasses.replace(options, distrust=True, memory="heap", out_params=False, max_memory=None, max_stack=0)
    reference = api.run(numbered, plain).text
    return compare_builds(
        optimised, reference, given=given, ops=ops, constants=constants, timeout=timeout, progress=progress
    )


def compare_builds(
    optimised: str,
    reference: str,
    *,
    given: Sequence[GivenInput] = (),
    ops: Sequence[SourceOp] = (),
    constants: Sequence[int] = (),
    timeout: float = TIMEOUT,
    progress: Callable[[str], None] = _quiet,
) -> CheckReport:
    """Compares two bufferized forms of one program. `ops` are those that the reference's locations number."""
    with Sandbox(Build, optimised, False) as tested, Sandbox(Build, reference, True) as trusted:
        signatures, causes = trusted.call("signatures", timeout=COMPILE_TIMEOUT)
        report, evidence, used = CheckReport(skipped=causes), Evidence(), set[str]()
        samples = assign_inputs(given, signatures)
        for signature in signatures:
            name = signature.name
            search = Search(Comparison(name, tested, trusted, timeout, progress))
            try:
                if samples[name]:
                    search.compare(samples[name])
                else:
                    search.make_up_inputs(signature, constants)
            except NotRunnableError as error:
                report.skipped[name] = str(error)
            else:
                _record(report, name, search, bool(samples[name]))
            report.problems += search.problems.values()
            used.update(search.compared)
            if name in report.checked:
                evidence.add(search.evidence)
    report.problems += [f"nothing could be run on {item.name}" for item in given if item.description not in used]
    report.untested = _untested(ops, evidence)
    return report


def _record(report: CheckReport, name: str, search: Search, were_given: bool) -> None:
    evidence = search.evidence
    if not search.compared:
        kind = "given" if were_given else "made-up"
        report.skipped[name] = f"no {kind} input suits it, even unoptimised: {search.failures[0]}"
    elif evidence.all_nan and not evidence.numeric:
        report.skipped[name] = "every output is all NaN on each input that was tried"
    else:
        report.checked[name] = len(search.compared)
        blank = sorted(evidence.all_nan - evidence.numeric)
        caveats = [f"{label} is all NaN on each input, which shows nothing" for label in blank]
        caveats += [f"global @{g} was not compared, as NumPy lacks its type" for g in sorted(evidence.unreadable)]
        caveats += [f"even unoptimised, {failure}" for failure in search.failures if were_given]
        report.caveats += [f"@{name}: {caveat}" for caveat in caveats]


def _untested(ops: Sequence[SourceOp], evidence: Evidence) -> list[UntestedOp]:
    missed = evidence.reachable - evidence.tested
    outermost = (number for number in sorted(missed) if ops[number].parent not in missed)
    return [UntestedOp(ops[number].name, ops[number].location, number in evidence.ran) for number in outermost]
