"""Decides which ops are bufferized, which stay on tensors, and which are refused."""

from ..conventions.base import Conventions
from ..errors import LOWER_FIRST, UnsupportedError
from ..program.facts import Runs
from ..program.graph import Op, Program, Type
from .interface import CallLike, FunctionLike, ReturnLike

_SEALED = Runs.SEALED


class Admission:
    def __init__(self, conventions: Conventions) -> None:
        self.conventions, self.options = conventions, conventions.options
        self.encodings: set[object] = set()

    def refuse_torch(self, program: Program) -> None:
        """Its tensors are not MLIR's, so nothing else would notice them."""
        if any(name.startswith("torch") for name in program.names):
            self._refuse_high_level(next(op for op in program.ops if op.name.startswith("torch")))

    def _refuse_high_level(self, op: Op) -> None:
        dialect = op.name.partition(".")[0]
        if self.options.allow_unknown_ops or self.conventions.is_partial:
            return
        is_lowered = any(other.name.startswith("linalg.") for other in op.block.program.ops)
        if op.name == "builtin.unrealized_conversion_cast" and _changes_sign(op):
            cause = "this cast changes the sign of a tensor's elements, as StableHLO's lowering leaves them"
            raise UnsupportedError(f"{cause}; run --stablehlo-convert-to-signless before that lowering", op.location)
        if dialect == "stablehlo" and is_lowered:
            allow = self.conventions.allow_unknown_ops_flag
            cause = f"the lowering to linalg has left '{op.name}', and it has no model in this form"
            raise UnsupportedError(f"{cause}; write one and load it with --plugin, or pass {allow}", op.location)
        if dialect in LOWER_FIRST:
            cause = f"'{op.name}' is still in the {dialect} dialect; {LOWER_FIRST[dialect]}"
            raise UnsupportedError(cause, op.location)

    def __call__(self, op: Op) -> bool:
        types = op.block.program.types
        if types.have_encodings:
            self._refuse_sparse(op)
        admitted = self._admits(op)
        if admitted and (without_memref := types.without_memref):
            for type in _types_of(op):
                if tensor := without_memref.get(type):
                    cause = f"no memref can hold the elements of {tensor.text}; convert them to a built-in type first"
                    raise UnsupportedError(cause, op.location)
        return admitted

    def _admits(self, op: Op) -> bool:
        model, parent = op.model, op.block.op
        if parent and parent.model and parent.runs is _SEALED and (parent.opaque or model):
            return not parent.opaque  # such an op cannot be converted apart from its parent
        if parent and op is op.block.ops[-1] and parent.opaque and not op.successors:
            return False
        return self._options_admit(op)

    def _options_admit(self, op: Op) -> bool:
        conventions, model, parent = self.conventions, op.model, op.block.op
        if conventions.is_partial and not conventions.selects(op.name.partition(".")[0]):
            return False
        if isinstance(model, ReturnLike):
            return bool(parent and parent.function and parent.function.has_boundary)
        if isinstance(model, (FunctionLike, CallLike)):
            return conventions.rewrites_signatures
        if model:
            return not conventions.leaves_on_tensors(op)
        if self.options.allow_unknown_ops:
            return False
        self._refuse_high_level(op)
        allow = conventions.allow_unknown_ops_flag
        cause = f"op was not bufferized: '{op.name}' has no model; write one and load it with --plugin, or pass {allow}"
        raise UnsupportedError(cause, op.location)

    def _refuse_sparse(self, op: Op) -> None:
        types = [*op.function.inputs, *op.function.outputs] if op.function else [value.type for value in op.results]
        for type in types:
            if type.encoding is not None and type not in self.encodings:
                self.encodings.add(type)
                if type.encoding.startswith("#sparse_tensor."):
                    cause = "sparse tensors belong to the sparsifier; run it first, as with mlir-opt --sparsification"
                    raise UnsupportedError(cause, op.location)


def _changes_sign(op: Op) -> bool:
    elements = [value.type.element for value in (*op.operands, *op.results)]
    return any(getattr(element, "is_unsigned", False) for element in elements)


def _types_of(op: Op) -> list[Type]:
    """Those of its values, and those that it declares, as a function or a global does."""
    types = op.block.program.types
    declared = [types[a.value] for a in types.attributes(op.mlir).values() if isinstance(a, types.ir.TypeAttr)]
    arguments = [value for region in op.regions for block in region for value in block.arguments]
    return [*declared, *(value.type for value in (*op.operands, *op.results, *arguments))]
