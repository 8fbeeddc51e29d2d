"""Makes the end of a `memref.alloca_scope` destroy its stack buffers, which a real stack does only by chance."""

from tests.generator.harness.splice import body_of, move_body, ops_of, replace, splice


def poison_on_leaving(scope):
    """The scope itself goes, since MLIR cannot lower one that holds a loop."""
    *ops, terminator = ops_of(body_of(scope))
    for buffer in [op.result for op in ops if op.name == "memref.alloca"]:
        text = f"%poison = arith.constant -1 : i32\nlinalg.fill ins(%poison : i32) outs(%buffer : {buffer.type})"
        splice(terminator, text, buffer=buffer)
    move_body(body_of(scope), scope)
    replace(scope, list(terminator.operands))
