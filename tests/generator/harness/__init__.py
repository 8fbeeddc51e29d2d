"""Makes a bufferized module run on one thread, in the most hostile way that its meaning allows."""

from torch_mlir import ir

from bufferize.runtime import lowering
from bufferize.runtime.expansions import all_ops
from tests.generator.harness import custom_ops, instances, stack, tasks
from tests.generator.harness.splice import ops_of
from tests.generator.harness.wrapper import add_wrapper

_REWRITES = {
    "custom.kernel": custom_ops.lower_kernel,
    "custom.rows": custom_ops.lower_rows,
    "custom.repeat": custom_ops.lower_repeat,
    "memref.alloca_scope": stack.poison_on_leaving,
    "scf.forall": instances.shuffle,
}


def harnessed(text, argument_count, watched_globals, context):
    """The module with a wrapper round its entry point. `add_wrapper` says how to call that."""
    with context, ir.Location.unknown():
        module = lowering.parse(text)
        for op in all_ops(module):
            if rewrite := _REWRITES.get(op.name):
                rewrite(op)
        if "async." in text:
            tasks.run_when_awaited(module)
        add_wrapper(module, argument_count, watched_globals)
        _skip_optimising(module)
        return module.operation.get_asm(assume_verified=True)


def _skip_optimising(module):
    """Even at level 0 the JIT's code generator optimises an unmarked function, which is a sixth of a trial."""
    for op in ops_of(module.body):
        if op.name == "func.func":
            op.attributes["llvm.optimize_none"] = op.attributes["llvm.no_inline"] = ir.UnitAttr.get()
