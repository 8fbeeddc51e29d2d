"""The passes of MLIR that `bufferize-opt` implements itself, under their names and with their options."""

from functools import partial
from typing import Any

from ..conventions.mlir import MlirConventions, MlirSettings
from ..errors import InputError
from ..ir import host
from ..ir.builder import Builder
from ..memory.strided_copies import copies_in, spell_strided_copies
from ..options import OPTIMISATIONS, Options
from ..pipeline import Pipeline, pipeline_for
from .spelling import Pass, choice, listed, number, truth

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
OWN_PASSES = tuple(_DEFAULTS)


def _setting(name: str, text: str, default: object) -> Any:
    """An option's value, of the same type as its default."""
    if isinstance(default, tuple):
        return listed(text)
    if isinstance(default, bool):
        return truth(name, text)
    return number(name, text) if isinstance(default, int) else choice(name, text, _CHOICES[name])


def _settings(step: Pass) -> dict[str, Any]:
    settings = dict(_DEFAULTS[step.name])
    for name, text in step.given():
        if name not in settings:
            raise InputError(f"--{step.name} has no option '{name}'; it has {', '.join(settings) or 'none'}")
        given = _setting(name, text, _DEFAULTS[step.name][name])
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


def run_own(
    source: host.Input, step: Pass, earlier: list[Pass], verify: bool, copies_with_linalg: bool = False
) -> None:
    given, module = _settings(step), source.module.operation
    if step.name == ONE_SHOT:
        conventions = _conventions(given, any(other.name == ELIMINATE for other in earlier), verify)
    else:
        conventions = MlirConventions(
            Options(allow_unknown_ops=True, disable=OPTIMISATIONS, verify=verify), MlirSettings()
        )
    with pipeline_for(module, conventions, source.name) as pipeline, host.Original(source) as original:
        _run_stages(step.name, given, pipeline, original)
        if copies_with_linalg:
            b = Builder(pipeline.types, 0)
            spell_strided_copies(copies_in(module, b), b, pipeline.given_copies, contiguous_too=True)
        pipeline.check_validity()


def _run_stages(name: str, given: dict[str, Any], pipeline: Pipeline, original: host.Original) -> None:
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
