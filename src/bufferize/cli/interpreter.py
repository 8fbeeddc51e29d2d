"""`--transform-interpreter`, with our bufferizer in the place of MLIR's wherever that can be done."""

from pathlib import Path
from typing import Any

from ..ir import host
from ..ir.schedules import Schedule, bufferizers
from .passes import ONE_SHOT, run_own
from .spelling import Pass, listed
from .streams import mention

_LAYOUTS = ("infer-layout-map", "identity-layout-map", "fully-dynamic-layout-map")  # by their numbers in the enum
_SWITCHES = (
    "allow_return_allocs_from_loops", "allow_unknown_ops", "bufferize_function_boundaries", "check_parallel_regions",
    "dump_alias_sets", "print_conflicts", "test_analysis_only",
)  # fmt: skip


def _libraries(earlier: list[Pass], context: Any) -> list[host.Input]:
    """MLIR does not show what it has preloaded, so the files are read again."""
    preloads = [step for step in earlier if step.name == "transform-preload-library"]
    paths = [Path(path) for step in preloads for _, text in step.given() for path in listed(text)]
    files = [file for path in paths for file in (sorted(path.glob("*.mlir")) if path.is_dir() else [path])]
    return [host.parse_file(file, context) for file in files]


def _as_pass(op: Any) -> Pass:
    attributes = op.attributes
    options = [f"{name.replace('_', '-')}={attributes[name].value}" for name in _SWITCHES if name in attributes]
    if "function_boundary_type_conversion" in attributes:
        layout = _LAYOUTS[attributes["function_boundary_type_conversion"].value]
        options.append(f"function-boundary-type-conversion={layout}")
    return Pass(ONE_SHOT, " ".join(options))


def _bufferize(source: host.Input, op: Any, earlier: list[Pass], verify: bool) -> None:
    wants_linalg = "memcpy_op" in op.attributes and op.attributes["memcpy_op"].value == "linalg.copy"
    run_own(source._replace(is_changed=True), _as_pass(op), earlier, verify, copies_with_linalg=wants_linalg)


def _obstacle(schedule: Schedule, op: Any, step: Pass) -> str | None:
    if len(step.anchors) > 1 or dict(step.given()).get("debug-payload-root-tag"):
        return "the schedule is not applied to the whole module"
    return schedule.obstacle(op)


def run_schedule(source: host.Input, step: Pass, earlier: list[Pass], verify: bool, warns: bool) -> bool:
    """Says whether it ran. If no part of the schedule is ours, it is left for MLIR's own pass."""
    payload = source.module.operation
    libraries = _libraries(earlier, payload.context)
    modules = [library.module.operation for library in libraries]
    if not any(map(bufferizers, [payload, *modules])):
        return False
    schedule = Schedule(payload, modules, dict(step.given()).get("entry-point", "__transform_main"))
    cuts = []
    for op in schedule.reached_bufferizers():
        if (obstacle := _obstacle(schedule, op, step)) is None:
            cuts.append(op)
        elif warns:
            place = host.locate(op.location)
            place = place._replace(file=source.name) if place.file == "-" and source.name else place
            mention(f"{place}: warning: MLIR's bufferizer runs here, not ours, because {obstacle}\n")
    if not cuts:
        return False
    for op in schedule.run_round(cuts):
        _bufferize(source, op, earlier, verify)
    return True
