"""Makes the end of a `memref.alloca_scope` destroy its stack buffers, which a real stack does only by chance."""

from tests.generator.harness.splice import body_of, move_body, ops_of, replace, splice


def poison_on_leaving(scope):
    """The scope itself goes, since MLIR cannot lower one that holds a loop."""
    *ops, terminator = ops_of(body_of(scope))
    for buffer in [op.result for op in ops if op.name == "memref.alloca"]:
        element = buffer.type.element_type
        text = f"%bad = arith.constant -1 : {element}\nlinalg.fill ins(%bad : {element}) outs(%buffer : {buffer.type})"
        splice(terminator, text, buffer=buffer)
    move_body(body_of(scope), scope)
    replace(scope, list(terminator.operands))
