"""`tm_tensor.attention` as loops that allocate nothing on the heap.

torch-mlir's own loops allocate all the scores and never free them. They also subtract one maximum from every row, so a
row whose scores are far below it comes out as 0. Here each row keeps a running maximum and sum instead.

All arithmetic is in f32 or wider, as in PyTorch: a sum in bf16 stops growing at 256 times its terms.
"""

from __future__ import annotations

import math
from typing import Any

from torch_mlir import ir

from bufferize.runtime.errors import NotRunnableError

# The sums of this many columns are kept on the stack. A wider row is computed in several rounds.
_COLUMNS_AT_ONCE = 256
_KNOWN_ATTRIBUTES = ("operandSegmentSizes", "scale")


def attention_operands(op: Any) -> tuple[str, ...]:
    return ("q", "k", "v", "mask", "out") if len(op.operands) == 5 else ("q", "k", "v", "out")


def attention(op: Any) -> str:
    """The body of a function that takes the op's operands by the names above."""
    if unknown := [name for name in op.attributes if name not in _KNOWN_ATTRIBUTES and "." not in name]:
        raise NotRunnableError(f"'{op.name}' has the attribute {unknown[0]}, whose meaning is not known")
    types = dict(zip(attention_operands(op), (value.type for value in op.operands), strict=True))
    q, k, v, out = (types[name] for name in ("q", "k", "v", "out"))
    element, batches = _working_type(op, types), range(out.rank - 2)
    totals = f"memref<{_COLUMNS_AT_ONCE}x{element}>"
    at = "".join(f"%b{axis}, " for axis in batches)
    sizes = [(f"%n{axis}", "out", axis) for axis in batches]
    sizes += [("%rows", "q", q.rank - 2), ("%depth", "q", q.rank - 1), ("%keys", "v", v.rank - 2)]
    sizes += [("%columns", "v", v.rank - 1)]
    lines = ["%zero = arith.constant 0 : index", "%one = arith.constant 1 : index"]
    for size, name, axis in sizes:
        lines += [
            f"{size}_axis = arith.constant {axis} : index",
            f"{size} = memref.dim %{name}, {size}_axis : {types[name]}",
        ]
    lines.append(f"""
        %nothing = arith.constant 0.0 : {element}
        %lowest = arith.constant {ir.FloatAttr.get(element, -math.inf)}
        %at_once = arith.constant {_COLUMNS_AT_ONCE} : index
        %totals = memref.alloca() : {totals}
        {_scale(op, element)}""")
    lines += [f"scf.for %b{axis} = %zero to %n{axis} step %one {{" for axis in batches]
    lines.append(f"""
        scf.for %i = %zero to %rows step %one {{
        scf.for %first = %zero to %columns step %at_once {{
          %left = arith.subi %columns, %first : index
          %width = arith.minsi %left, %at_once : index
          scf.for %c = %zero to %width step %one {{ memref.store %nothing, %totals[%c] : {totals} }}
          %row:2 = scf.for %j = %zero to %keys step %one
              iter_args(%most = %lowest, %sum = %nothing) -> ({element}, {element}) {{
            %dot = scf.for %d = %zero to %depth step %one iter_args(%so_far = %nothing) -> {element} {{
              {_load("%x", f"%q[{at}%i, %d]", q, element)}
              {_load("%y", f"%k[{at}%j, %d]", k, element)}
              %term = arith.mulf %x, %y : {element}
              %next = arith.addf %so_far, %term : {element}
              scf.yield %next : {element}
            }}
            %scaled = arith.mulf %dot, %scale : {element}
            {_bias(types.get("mask"), f"{at}%i, %j", element)}
            %score = arith.addf %scaled, %bias : {element}
            %new_most = arith.maximumf %most, %score : {element}
            %is_hidden = arith.cmpf oeq, %new_most, %lowest : {element}
            %shift = arith.select %is_hidden, %nothing, %new_most : {element}
            %old_gap = arith.subf %most, %shift : {element}
            %gap = arith.subf %score, %shift : {element}
            %rescale = math.exp %old_gap : {element}
            %weight = math.exp %gap : {element}
            scf.for %c = %zero to %width step %one {{
              %column = arith.addi %first, %c : index
              %old = memref.load %totals[%c] : {totals}
              {_load("%value", f"%v[{at}%j, %column]", v, element)}
              %kept = arith.mulf %old, %rescale : {element}
              %added = arith.mulf %value, %weight : {element}
              %new = arith.addf %kept, %added : {element}
              memref.store %new, %totals[%c] : {totals}
            }}
            %kept_sum = arith.mulf %sum, %rescale : {element}
            %new_sum = arith.addf %kept_sum, %weight : {element}
            scf.yield %new_most, %new_sum : {element}, {element}
          }}
          %sees_any = arith.cmpf une, %row#1, %nothing : {element}
          scf.for %c = %zero to %width step %one {{
            %column = arith.addi %first, %c : index
            %total = memref.load %totals[%c] : {totals}
            %mean = arith.divf %total, %row#1 : {element}
            %result = arith.select %sees_any, %mean, %total : {element}
            {_store("%result", f"%out[{at}%i, %column]", out, element)}
          }}
        }}
        }}""")
    return "\n".join(lines + ["}"] * len(batches))


def _working_type(op: Any, types: dict[str, Any]) -> Any:
    elements = [type.element_type for name, type in types.items() if name != "mask" or not _is_boolean(type)]
    if others := [element for element in elements if not isinstance(element, ir.FloatType)]:
        raise NotRunnableError(f"'{op.name}' has an operand of {others[0]}, where it needs floats")
    return max([ir.F32Type.get(), *elements], key=lambda element: element.width)


def _is_boolean(memref: Any) -> bool:
    return bool(memref.element_type == ir.IntegerType.get_signless(1))


def _scale(op: Any, element: Any) -> str:
    """Without the attribute, it is one over the root of the depth."""
    if "scale" in op.attributes:
        if not isinstance(scale := op.attributes["scale"], ir.FloatAttr):
            raise NotRunnableError(f"the scale of '{op.name}' is {scale}, which is not a float")
        return f"%scale = arith.constant {ir.FloatAttr.get(element, scale.value)}"
    return f"""%count = arith.index_cast %depth : index to i64
        %real = arith.sitofp %count : i64 to {element}
        %root = math.sqrt %real : {element}
        %unit = arith.constant 1.0 : {element}
        %scale = arith.divf %unit, %root : {element}"""


def _load(name: str, place: str, memref: Any, element: Any) -> str:
    if (stored := memref.element_type) == element:
        return f"{name} = memref.load {place} : {memref}"
    return f"{name}_narrow = memref.load {place} : {memref}\n{name} = arith.extf {name}_narrow : {stored} to {element}"


def _store(name: str, place: str, memref: Any, element: Any) -> str:
    if (stored := memref.element_type) == element:
        return f"memref.store {name}, {place} : {memref}"
    return f"%narrow = arith.truncf {name} : {element} to {stored}\nmemref.store %narrow, {place} : {memref}"


def _bias(mask: Any, at: str, element: Any) -> str:
    """A mask of booleans hides the keys where it is false. Any other is added to the scores."""
    if mask is None:
        return f"%bias = arith.constant 0.0 : {element}"
    if not _is_boolean(mask):
        return _load("%bias", f"%mask[{at}]", mask, element)
    return f"%is_seen = memref.load %mask[{at}] : {mask}\n%bias = arith.select %is_seen, %nothing, %lowest : {element}"
