"""The options of `mlir-opt` that are not passes: those that `bufferize-opt` takes, and why it refuses the rest."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from ..ir.printing import Style
from .spelling import Pass, choice, expand_files, listed, number, parse_pipeline, truth

MARKER = "// -----"
LEVELS = ("errors", "warnings", "remarks")


class Option(NamedTuple):
    help: str
    read: Callable[[str, str], Any] = truth  # from its name and its text
    value: str = ""  # how the help shows it. One that starts with "=" is needed, and may also be the next word


def _text(help: str, value: str = "=FILE") -> Option:
    return Option(help, lambda _, text: text, value)


def _list(help: str, value: str) -> Option:
    return Option(help, lambda _, text: listed(text), value)


def _one_of(help: str, *choices: str) -> Option:
    return Option(help, partial(choice, choices=choices), "=" + "|".join(choices))


def _checked_diagnostics(name: str, text: str) -> str | bool:
    return text if text in ("all", "only-expected") else truth(name, text)


OPTIONS = {
    "o": _text("where the output goes", "=FILE"),
    "pass-pipeline": _text("the passes, as builtin.module(...); also -p", "=TEXT"),
    "plugin": Option("load op models from a Python file", lambda _, text: (text,), "=FILE"),
    "no-verify": Option("do not check that our passes' output computes what their input does"),
    "allow-unregistered-dialect": Option("accept ops of dialects that MLIR does not know"),
    "irdl-file": _text("define dialects from IRDL"),
    "split-input-file": Option("take each piece of the input alone", lambda _, text: text or MARKER, "[=MARKER]"),
    "output-split-marker": _text("what stands between the pieces of the output", "=MARKER"),
    "verify-diagnostics": Option("compare errors with expected-error", _checked_diagnostics, "[=all|only-expected]"),
    "verify-each": Option("on by default; with =false, MLIR's passes are checked only at the end"),
    "verify-roundtrip": Option("check that the input can be printed and read back"),
    "emit-bytecode": Option("write bytecode"),
    "emit-bytecode-version": Option("of this version", number, "=N"),
    "mlir-print-op-generic": Option("print ops in generic form"),
    "mlir-print-debuginfo": Option("print locations"),
    "mlir-pretty-debuginfo": Option("in a short form that cannot be read back"),
    "mlir-print-local-scope": Option("print no aliases"),
    "mlir-print-skip-regions": Option("print no regions"),
    "mlir-use-nameloc-as-prefix": Option("name values after their locations"),
    "mlir-elide-elementsattrs-if-larger": Option("leave out constants of more elements", number, "=N"),
    "mlir-elide-resource-strings-if-larger": Option("leave out resources of more characters", number, "=N"),
    "mlir-print-ir-before": _list("print the IR before these passes", "=PASSES"),
    "mlir-print-ir-after": _list("print the IR after these passes", "=PASSES"),
    "mlir-print-ir-before-all": Option("print the IR before each pass"),
    "mlir-print-ir-after-all": Option("print the IR after each pass"),
    "mlir-print-ir-after-change": Option("but only if the pass changed it"),
    "mlir-print-ir-after-failure": Option("print the IR only after a pass that fails"),
    "mlir-print-ir-module-scope": Option("print the whole module, even for a pass on a function"),
    "mlir-print-ir-tree-dir": _text("print the IR to files there", "=FOLDER"),
    "dump-pass-pipeline": Option("print the passes before they run"),
    "mlir-timing": Option("print the time that each pass took"),
    "mlir-timing-display": _one_of("in order, or summed by name", "tree", "list"),
    "mlir-output-format": _one_of("of the times", "text", "json"),
    "mlir-pass-statistics": Option("print what each of MLIR's passes counted"),
    "mlir-pass-statistics-display": _one_of("the form of those counts", "pipeline", "list"),
    "mlir-generate-reproducer": _text("write the input and the passes to one file"),
    "run-reproducer": Option("run the passes that such a file names"),
    "mlir-diagnostic-verbosity-level": _one_of("the least that is shown", *LEVELS),
    "mlir-disable-diagnostic-notes": Option("show no notes"),
    "mlir-disable-threading": Option("changes nothing: there is always one thread"),
    "mlir-print-assume-verified": Option("changes nothing: printing never verifies again"),
    "color": Option("changes nothing: errors have no colour"),
    "show-dialects": Option("list the dialects"),
    "version": Option("of bufferize-opt, and of the MLIR that runs the other passes"),
    "help": Option("this text; also -h, --help-hidden, --help-list and --help-list-hidden"),
}
_ALIASES = {"p": "pass-pipeline"} | dict.fromkeys(("h", "help-hidden", "help-list", "help-list-hidden"), "help")

_NO_ACTIONS = "MLIR's Python bindings cannot watch or skip the actions of a pass"
_NO_RECOVERY = "MLIR's Python bindings cannot recover from a crash; --mlir-generate-reproducer writes one beforehand"
# Each is accepted with `=false` or `=0`, which asks for nothing.
_REFUSED_SWITCHES = {
    "MLIR's Python bindings, which print the output, have no such setting": (
        "mlir-print-unique-ssa-ids mlir-print-value-users elide-resource-data-from-bytecode"
    ),
    "MLIR's Python bindings cannot list the passes; `mlir-opt --list-passes` has nearly the same": "list-passes",
    "our passes need a module at the top": "no-implicit-module",
    "our passes need valid input": "mlir-very-unsafe-disable-verifier-on-parsing",
    "an error here is a place and a cause; --mlir-print-ir-after-failure shows the ops": (
        "mlir-print-op-on-diagnostic mlir-print-stacktrace-on-diagnostic"
    ),
    "it lists the settings of LLVM's own command line, which is not used here": "print-options print-all-options",
    _NO_ACTIONS: "mlir-enable-debugger-hook mlir-print-debug-counter",
    _NO_RECOVERY: "mlir-pass-pipeline-local-reproducer",
}
_REFUSED_VALUES = {
    _NO_ACTIONS: "log-actions-to log-mlir-actions-filter profile-actions-to mlir-debug-counter",
    _NO_RECOVERY: "mlir-pass-pipeline-crash-reproducer",
    "MLIR's Python bindings, which print the output, always use hexadecimal above 100 elements": (
        "mlir-print-elementsattrs-with-hex-if-larger"
    ),
    "such a library is built for another copy of MLIR; print its ops in generic form, and give --plugin a model": (
        "load-dialect-plugin"
    ),
    "such a library is built for another copy of MLIR; run its passes in mlir-opt, and pipe": "load-pass-plugin",
    "MLIR's Python bindings cannot collect optimisation remarks; --bufferize=explain gives ours": (
        "remark-format remark-policy remarks-filter remarks-filter-analyse remarks-filter-failed "
        "remarks-filter-missed remarks-filter-passed remarks-output-file"
    ),
}


def _reason(refused: dict[str, str], name: str) -> str | None:
    return next((reason for reason, names in refused.items() if name in names.split()), None)


def _refusal(name: str, reason: str) -> InputError:
    return InputError(f"mlir-opt's option --{name} is not supported: {reason}")


def refuse_if_llvms(name: str) -> None:
    """For a name that is no pass. `mlir-opt` takes some thousands of options only because LLVM is linked into it."""
    lines = Path(__file__).with_name("llvm_options.txt").read_text(encoding="utf-8").splitlines()
    if any(name in line.split() for line in lines if not line.startswith("#")):
        raise _refusal(name, "it steers LLVM's optimiser or code generator, which do not run here")


def describe_options() -> str:
    spelled = {f"{'-' if name == 'o' else '--'}{name}{option.value}": option.help for name, option in OPTIONS.items()}
    return "".join(f"  {flag:<43} {help}\n" for flag, help in spelled.items())


class CommandLine:
    """The words of a command, sorted into inputs, passes and options."""

    def __init__(self, words: list[str]) -> None:
        self.inputs: list[str] = []
        self.passes: list[Pass] = []
        self.values: dict[str, Any] = {}
        remaining = expand_files(words)
        for word in remaining:
            if word == "--":
                self.inputs += remaining
            elif word == "-" or not word.startswith("-"):
                self.inputs.append(word)
            else:
                self._take(word, remaining)

    def _take(self, word: str, remaining: Iterator[str]) -> None:
        name, equals, text = word.lstrip("-").partition("=")
        name = _ALIASES.get(name, name)
        if name in OPTIONS:
            is_needed = OPTIONS[name].value.startswith("=")
            given = next(remaining, None) if is_needed and not equals else text
            if given is None or (not given and name in ("o", "plugin", "pass-pipeline")):
                raise InputError(f"-{name} needs a value")
            self._set(name, OPTIONS[name].read(f"--{name}", given))
        elif reason := _reason(_REFUSED_VALUES, name):
            raise _refusal(name, reason)
        elif reason := _reason(_REFUSED_SWITCHES, name):
            if truth(f"--{name}", text):
                raise _refusal(name, reason)
        else:
            self.passes.append(Pass(name, text))

    def _set(self, name: str, value: Any) -> None:
        if name == "pass-pipeline":
            self.passes += parse_pipeline(value)
        else:
            self.values[name] = self.values.get(name, ()) + value if isinstance(value, tuple) else value

    def get(self, name: str, default: Any = None) -> Any:
        assert name in OPTIONS, name
        return self.values.get(name, default)

    def style(self, locations: bool = False) -> Style:
        """How to print. `locations` holds unless the command line says otherwise."""
        return Style(
            locations=self.get("mlir-print-debuginfo", locations),
            generic=self.get("mlir-print-op-generic", False),
            bytecode=self.get("emit-bytecode", False),
            bytecode_version=self.get("emit-bytecode-version"),
            local_scope=self.get("mlir-print-local-scope", False),
            pretty_locations=self.get("mlir-pretty-debuginfo", False),
            names_from_locations=self.get("mlir-use-nameloc-as-prefix", False),
            skip_regions=self.get("mlir-print-skip-regions", False),
            most_elements=self.get("mlir-elide-elementsattrs-if-larger"),
            longest_resource=self.get("mlir-elide-resource-strings-if-larger"),
        )
