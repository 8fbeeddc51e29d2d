"""Lowers the custom ops that are still there on buffers, as their own compiler would."""

from torch_mlir import ir

from tests.generator.harness.splice import body_of, ops_of, replace, splice
from tests.generator.program import commas


def lower_kernel(op):
    source, target = op.operands
    text = f"""linalg.map ins(%source : {source.type}) outs(%target : {target.type}) (%x: i32, %old: i32) {{
          %seven = arith.constant 7 : i32
          %y = arith.muli %x, %seven : i32
          linalg.yield %y : i32
        }}"""
    splice(op, text, source=source, target=target)
    op.erase()


def lower_rows(op):
    """The view is cast to the type that the engine gave it, so wrong static strides give wrong values."""
    (source, first), wanted = op.operands, op.result.type
    layout = f"strided<[{commas('?' * wanted.rank)}], offset: ?>"
    whole, part = (f"memref<{''.join(f'{n}x' for n in t.shape)}i32, {layout}>" for t in (source.type, wanted))
    offsets = commas(["%first", *[0] * (wanted.rank - 1)])
    text = f"""%whole = memref.cast %source : {source.type} to {whole}
        %part = memref.subview %whole[{offsets}] {wanted.shape} {[1] * wanted.rank} : {whole} to {part}
        %rows = memref.cast %part : {part} to {wanted}"""
    replace(op, splice(op, text, source=source, first=first)[-1].results)


def lower_repeat(op):
    count, *starts = op.operands
    zero, one = (c.result for c in splice(op, "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index"))
    types, operands = [result.type for result in op.results], [zero, count, one, *starts]
    loop = ir.Operation.create("scf.for", types, operands, regions=1, ip=ir.InsertionPoint(op)).operation
    body_of(op).append_to(loop.regions[0])
    terminator = ops_of(body_of(loop))[-1]
    ir.Operation.create("scf.yield", [], list(terminator.operands), ip=ir.InsertionPoint(terminator))
    terminator.erase()
    replace(op, loop.results)
