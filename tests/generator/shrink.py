"""Cuts a failing program down, for as long as it fails in the same way."""

from torch_mlir import ir

from bufferize.runtime.lowering import new_context
from tests.generator.program import NAME
from tests.generator.value_types import CONDITION, ELEMENT, Index, Tensor


def shrink(program, still_fails):
    """Changes `program` in place. Each cut keeps it well defined, so NumPy still gives the truth."""
    with new_context():
        while True:
            before = len(str(program))
            _drop_results(program, still_fails)
            for op in program.live_ops()[::-1]:
                if op in program.live_ops():
                    _cut(program, op, still_fails)
            if len(str(program)) >= before:
                return


def _drop_results(program, still_fails):
    if program.entry.result_types:
        return  # Other returns would have to change too.
    body = program.entry.body
    for position in reversed(range(len(body.yields))):
        whole = body.yields
        body.yields = whole[:position] + whole[position + 1 :]
        if not still_fails(program):
            body.yields = whole


def _cut(program, op, still_fails):
    """Removes an op, giving the users of each result some earlier value of the same type."""
    operands = NAME.findall(op.text)
    options = [
        sorted((v for v in op.alternatives if _interchangeable(v, result)), key=lambda v: v.name not in operands)
        for result in op.results
    ]
    tried = {str(program)}
    for choice in (0, 1, -1):
        op.stand_ins = [values[choice % len(values)] if values else None for values in options]
        text = str(program)
        if text not in tried and _parses(text) and still_fails(program):
            return
        tried.add(text)
    op.stand_ins = None


def _parses(text):
    """A cut may leave a use with no definition."""
    try:
        ir.Module.parse(text)
    except ir.MLIRError:
        return False
    return True


def _interchangeable(first, second):
    """Rules rely on more than the type of any other value: its size, say, or which parts are defined."""
    kind = first.type
    plain = kind.defined if isinstance(kind, Tensor) else isinstance(kind, Index) or kind in (ELEMENT, CONDITION)
    return plain and kind == second.type
