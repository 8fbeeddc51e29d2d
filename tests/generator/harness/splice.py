"""Edits a module with snippets of text."""

from torch_mlir import ir

from tests.generator.program import commas


def ops_of(block):
    return [view.operation for view in block.operations]


def body_of(op):
    return op.regions[0].blocks[0]


def splice(anchor, text, preamble="", **values):
    """Puts the ops of `text` before `anchor`, and returns them. The text knows `values` by their names."""
    arguments = commas(f"%{name}: {value.type}" for name, value in values.items())
    module = ir.Module.parse(f"{preamble}\nfunc.func @snippet({arguments}) {{\n{text}\nreturn\n}}")
    block = body_of(ops_of(module.body)[-1])
    for argument, value in zip(block.arguments, values.values(), strict=True):
        argument.replace_all_uses_with(value)
    return move_body(block, anchor)


def move_body(block, anchor):
    """Moves all but the terminator before `anchor`, and returns what was moved."""
    moved = ops_of(block)[:-1]
    for op in moved:
        op.move_before(anchor)
    return moved


def replace(op, values):
    for result, value in zip(op.results, values, strict=True):
        result.replace_all_uses_with(value)
    op.erase()


def users(value):
    return [use.owner.operation for use in value.uses]
