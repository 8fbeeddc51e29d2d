"""The passes that `bufferize-opt` implements, under MLIR's names and options, and the hand-over of all others."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from ..conventions.mlir import MlirConventions, MlirSettings
from ..errors import InputError
from ..ir import host
from ..options import OPTIMISATIONS, Options
from ..pipeline import Pipeline, pipeline_for

ONE_SHOT, FREE, ELIMINATE = "one-shot-bufferize", "buffer-deallocation-pipeline", "eliminate-empty-tensors"
_LAYOUTS = {"infer-layout-map": "infer", "identity-layout-map": "identity", "fully-dynamic-layout-map": "dynamic"}
_HEURISTICS = ("bottom-up", "top-down", "bottom-up-from-terminators", "fuzzer")
_DEFAULTS: dict[str, dict[str, Any]] = {
    ONE_SHOT: {
        "allow-return-allocs-from-loops": False,
        "allow-unknown-ops": False,
        "analysis-fuzzer-seed": 0,
        "analysis-heuristic": "bottom-up",
        "buffer-alignment": 64,
        "bufferize-function-boundaries": False,
        "check-parallel-regions": True,
        "copy-before-write": False,
        "dialect-filter": (),
        "dump-alias-sets": False,
        "function-boundary-type-conversion": "infer-layout-map",
        "must-infer-memory-space": False,
        "no-analysis-func-filter": (),
        "print-conflicts": False,
        "test-analysis-only": False,
        "unknown-type-conversion": "fully-dynamic-layout-map",
        "use-encoding-for-memory-space": False,
    },
    FREE: {"private-function-dynamic-ownership": False},
    ELIMINATE: {},
}
_CHOICES = {
    "analysis-heuristic": _HEURISTICS,
    "function-boundary-type-conversion": _LAYOUTS,
    "unknown-type-conversion": _LAYOUTS,
}
_TRUTHS = {"": True, "1": True, "true": True, "0": False, "false": False}


class Pass(NamedTuple):
    name: str
    options: str = ""
    anchors: tuple[str, ...] = ()  # the ops that a pipeline nests it under


def _split(text: str, separators: str) -> Iterator[str]:
    """Split where no bracket or quote is open."""
    depth = start = 0
    for token in re.finditer(r""""[^"]*"|'[^']*'|[(){}]|""" + f"[{separators}]", text):
        depth += (token[0] in "({") - (token[0] in ")}")
        if depth == 0 and re.fullmatch(f"[{separators}]", token[0]):
            yield text[start : token.start()].strip()
            start = token.end()
    yield text[start:].strip()


def parse_pipeline(text: str, anchors: tuple[str, ...] = ()) -> Iterator[Pass]:
    for item in filter(None, _split(text, ",")):
        found = re.fullmatch(r"([\w.-]+)\s*(?:\{(.*)\}|\((.*)\))?", item, re.DOTALL)
        if not found or (not anchors and found[3] is None):
            raise InputError(
                f"cannot read '{item}' as a pipeline, which looks like builtin.module(pass{{option=value}}, ...)"
            )
        if found[3] is None:
            yield Pass(found[1], found[2] or "", anchors)
        else:
            yield from parse_pipeline(found[3], (*anchors, found[1]))


def _setting(name: str, text: str, default: object) -> Any:
    """An option's value, of the same type as its default."""
    value: object
    if isinstance(default, tuple):
        return tuple(word.strip() for word in text.split(",") if word)
    if isinstance(default, bool):
        value, takes = _TRUTHS.get(text.lower()), "true, false, 1 or 0"
    elif isinstance(default, int):
        value, takes = int(text) if re.fullmatch("[0-9]{1,18}", text) else None, "a number of up to 18 digits"
    else:
        value, takes = text if text in _CHOICES[name] else None, ", ".join(_CHOICES[name])
    if value is None:
        raise InputError(f"{name} cannot be '{text}'; it takes {takes}")
    return value


def _settings(step: Pass) -> dict[str, Any]:
    settings = dict(_DEFAULTS[step.name])
    for item in filter(None, _split(step.options, r"\s")):
        name, _, value = item.partition("=")
        if name not in settings:
            raise InputError(f"--{step.name} has no option '{name}'; it has {', '.join(settings) or 'none'}")
        given = _setting(name, value.strip("{}'\""), _DEFAULTS[step.name][name])
        settings[name] = settings[name] + given if isinstance(given, tuple) else given
    return settings


def _check_combination(given: dict[str, Any]) -> None:
    for first, second in (
        ("copy-before-write", "test-analysis-only"),
        ("must-infer-memory-space", "use-encoding-for-memory-space"),
    ):
        if given[first] and given[second]:
            raise InputError(f"'{first}' cannot be used with '{second}'")
    for name in ("print-conflicts", "dump-alias-sets"):
        if given[name] and not given["test-analysis-only"]:
            raise InputError(f"'{name}' requires 'test-analysis-only'")
    if given["unknown-type-conversion"] == "infer-layout-map":
        raise InputError("'infer-layout-map' is not a valid value for 'unknown-type-conversion'")


def _conventions(given: dict[str, Any], eliminates_empty_tensors: bool, verify: bool) -> MlirConventions:
    _check_combination(given)
    spaces = {"must-infer-memory-space": "infer", "use-encoding-for-memory-space": "encoding"}
    choices: dict[str, Any] = {
        "boundary_layout": _LAYOUTS[given["function-boundary-type-conversion"]],
        "unknown_layout": _LAYOUTS[given["unknown-type-conversion"]],
        "memory_space": next((space for name, space in spaces.items() if given[name]), "default"),
    }
    settings = MlirSettings(
        function_boundaries=given["bufferize-function-boundaries"],
        dialects=given["dialect-filter"] or None,
        loops_yield_in_place=not given["allow-return-allocs-from-loops"],
        copy_before_write=given["copy-before-write"],
        unanalysed_functions=given["no-analysis-func-filter"],
        check_parallel_regions=given["check-parallel-regions"],
        eliminates_empty_tensors=eliminates_empty_tensors,
        **choices,
    )
    allows_unknown_ops = given["allow-unknown-ops"] or given["test-analysis-only"]
    try:
        options = Options(allow_unknown_ops=allows_unknown_ops, alignment=given["buffer-alignment"], verify=verify)
    except ValueError as error:
        raise InputError(str(error)) from None
    return MlirConventions(options, settings)


def run_passes(source: host.Input, passes: list[Pass], verify: bool) -> None:
    for number, step in enumerate(passes):
        source = source._replace(text=b"") if number else source  # earlier passes have changed it
        if step.name not in _DEFAULTS:
            _hand_over(source.module.operation, step)
            continue
        given = _settings(step)
        if step.name == ONE_SHOT:
            conventions = _conventions(given, any(earlier.name == ELIMINATE for earlier in passes[:number]), verify)
        else:
            conventions = MlirConventions(
                Options(allow_unknown_ops=True, disable=OPTIMISATIONS, verify=verify), MlirSettings()
            )
        with (
            pipeline_for(source.module.operation, conventions, source.name) as pipeline,
            host.Original(source) as original,
        ):
            _run_own(step.name, given, pipeline, original)
            pipeline.check_validity()


def _run_own(name: str, given: dict[str, Any], pipeline: Pipeline, original: host.Original) -> None:
    if name == FREE:
        pipeline.verified(partial(pipeline.free, None, given["private-function-dynamic-ownership"]), original.restore)
    elif name == ELIMINATE:
        from ..transforms.empty_tensors import eliminate_empty_tensors

        eliminate_empty_tensors(pipeline.describe())
    elif given["test-analysis-only"]:
        from ..report.annotations import annotate

        annotate(pipeline.plan(), given["print-conflicts"], given["dump-alias-sets"])
    else:
        pipeline.verified(pipeline.bufferize, original.restore)


def _hand_over(module: Any, step: Pass) -> None:
    """On the command line a pass finds its own kind of op, which for all but a few is the module or a function."""
    text = f"{step.name}{{{step.options}}}" if step.options else step.name
    problem = None
    for anchors in (
        [step.anchors]
        if step.anchors
        else [("builtin.module",), ("builtin.module", "func.func"), ("builtin.module", "gpu.module")]
    ):
        try:
            host.run_passes(module, "".join(f"{name}(" for name in anchors) + text + ")" * len(anchors))
            return
        except ValueError as error:
            problem = problem or str(error).strip().splitlines()[0].rpartition("error: ")[2]
    raise InputError(f"cannot run --{step.name}: {problem}")
