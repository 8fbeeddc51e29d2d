"""Cuts a transform schedule at its `one_shot_bufferize` ops, so that other code can do their work."""

import re
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from . import host
from .handover import children, find_ops, text_attribute

BUFFERIZE = "transform.bufferization.one_shot_bufferize"
_SEQUENCE, _RUN_PASS, _MODULE = "transform.named_sequence", "transform.apply_registered_pass", "builtin.module"
_MARK = "bufferize.is_target"


def _sequences(operation: Any) -> dict[str | None, Any]:
    """Where two have one name, the interpreter takes the first."""
    return {text_attribute(op, "sym_name"): op for op in reversed(find_ops(operation, _SEQUENCE))}


def bufferizers(operation: Any) -> list[Any]:
    """The ops of a schedule that would run MLIR's One-Shot Bufferize."""
    found = find_ops(operation, BUFFERIZE, _RUN_PASS)
    return [op for op in found if op.name == BUFFERIZE or text_attribute(op, "pass_name") == "one-shot-bufferize"]


class Schedule:
    """A copy of the entry point and of all that it may call, apart from the payload, which keeps its own."""

    def __init__(self, payload: Any, libraries: list[Any], entry_point: str) -> None:
        self.payload, self.ir = payload, host.sibling(payload, "ir")
        self.interpreter = host.sibling(payload, "_mlir_libs._mlirTransformInterpreter")
        self.module = self.ir.Module.parse("module attributes {transform.with_named_sequence} {}", payload.context)
        if (embedded := _sequences(payload).get(entry_point)) is not None:
            for op in children(embedded.parent):
                if op.name == _SEQUENCE:
                    op.clone(self.ir.InsertionPoint(self.module.body))
        for library in libraries:
            self._call(self.interpreter.copy_symbols_and_merge_into, self.module.operation, library)
        self.entry = _sequences(self.module.operation).get(entry_point)
        self.steps = [] if self.entry is None else children(self.entry)

    def reached_bufferizers(self) -> list[Any]:
        sequences, reached = _sequences(self.module.operation), [] if self.entry is None else [self.entry]
        for sequence in reached:
            names = {quoted or bare for quoted, bare in re.findall(r'@(?:"([^"]*)"|([\w$.]+))', str(sequence))}
            reached += [op for name, op in sequences.items() if name in names and op not in reached]
        return [op for sequence in reached for op in bufferizers(sequence)]

    def obstacle(self, op: Any) -> str | None:
        """Why the schedule cannot be cut at one of its bufferizers."""
        if op.name != BUFFERIZE:
            return "the schedule names MLIR's pass"
        if op not in self.steps:
            return "it is not at the top of the schedule"
        if not self._is_root(op.operands[0]):
            return "its target may not be the whole module"
        if len(self._arguments(self.entry)) > 1 or len(self.steps[-1].operands):
            return "the schedule has further arguments or results"
        position = self.steps.index(op)
        earlier = [step for step in self.steps[:position] if step.name != "transform.param.constant"]
        held = [result for step in earlier for result in step.results if not self._is_root(result)]
        if any(self._position(use.owner.operation) > position for result in held for use in result.uses):
            return "a value from before it is used after it"
        return None

    def _position(self, op: Any) -> int:
        return self.steps.index(op) if op in self.steps else self._position(op.parent.operation)

    @staticmethod
    def _arguments(sequence: Any) -> list[Any]:
        return list(sequence.regions[0].blocks[0].arguments)

    def _is_root(self, handle: Any) -> bool:
        """Whether it holds the module and nothing else. It may yet turn out to be empty."""
        if isinstance(handle.owner, self.ir.Block):
            return bool(handle == self._arguments(self.entry)[0])
        op = handle.owner.operation
        if op.name in (BUFFERIZE, "transform.cast"):
            return self._is_root(op.operands[0])
        if op.name != "transform.get_parent_op" or text_attribute(op, "op_name") != _MODULE:
            return False
        inner = find_ops(self.payload, _MODULE)[1:]
        return all(child.name == _SEQUENCE for module in inner for child in children(module))

    def run_round(self, cuts: list[Any]) -> Iterator[Any]:
        """Applies the schedule to the payload, but yields each op of `cuts` in place of applying it."""
        start = 0
        for cut in cuts:
            end = self.steps.index(cut)
            self._apply(start, end)
            if _MARK in self.payload.attributes:
                del self.payload.attributes[_MARK]
                yield cut
            start = end + 1
        self._apply(start, len(self.steps) - 1)

    def _apply(self, start: int, end: int) -> None:
        """The steps from `start` up to `end`. If a cut stands there, its target gets a mark."""
        assert self.entry is not None
        ir, piece = self.ir, self.entry.clone(self.ir.InsertionPoint(self.module.body)).operation
        steps, root = children(piece), self._arguments(piece)[0]
        with self.payload.context, piece.location:
            piece.attributes["sym_name"] = ir.StringAttr.get("bufferize.piece")
            if steps[end].name == BUFFERIZE:
                name, place = {"name": ir.StringAttr.get(_MARK)}, ir.InsertionPoint(steps[end])
                ir.Operation.create("transform.annotate", [], [steps[end].operands[0]], name, ip=place)
            for step in reversed(steps[end:-1]):
                step.erase()
            for step in reversed(steps[:start]):
                self._forget(step, root)
        try:
            self._call(self.interpreter.apply_named_sequence, self.payload, piece, self.module.operation)
        finally:
            piece.erase()

    def _forget(self, step: Any, root: Any) -> None:
        """Drop a step that has run. `obstacle` saw to it that what is still used is a constant or the module."""
        if step.name == "transform.param.constant":
            return
        for result in step.results:
            if list(result.uses):
                cast = self.ir.Operation.create(
                    "transform.cast", [result.type], [root], ip=self.ir.InsertionPoint(step)
                )
                result.replace_all_uses_with(cast.result)
        step.erase()

    @staticmethod
    def _call(function: Any, *operations: Any) -> None:
        try:
            function(*operations)
        except ValueError as error:
            # The interpreter gives its diagnostics only as text.
            found = re.search(r"(?:at )?(loc\(.*?\)): (.*)", str(error))
            raise InputError(*((found[2], host.locate(found[1])) if found else (str(error),))) from None
