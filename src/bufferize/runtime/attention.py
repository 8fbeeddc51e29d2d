"""`tm_tensor.attention` as loops that need no buffer.

torch-mlir's own loops allocate all the scores and never free them. They also subtract one maximum from every row, so a
row whose scores are far below it comes out as 0. Here each row keeps a running maximum and sum instead.
"""

from __future__ import annotations

import math
from typing import Any

from torch_mlir import ir

from bufferize.runtime.errors import NotRunnableError


def attention_operands(op: Any) -> tuple[str, ...]:
    return ("q", "k", "v", "mask", "out") if len(op.operands) == 5 else ("q", "k", "v", "out")


def attention(op: Any) -> str:
    """The body of a function that takes the op's operands by the names above."""
    if unknown := [name for name in op.attributes if name != "operandSegmentSizes" and "." not in name]:
        raise NotRunnableError(f"'{op.name}' has the attribute {unknown[0]}, whose meaning is not known")
    types = dict(zip(attention_operands(op), (value.type for value in op.operands), strict=True))
    q, k, v, out = (types[name] for name in ("q", "k", "v", "out"))
    element, batches = out.element_type, range(out.rank - 2)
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
        %count = arith.index_cast %depth : index to i64
        %real = arith.sitofp %count : i64 to {element}
        %root = math.sqrt %real : {element}""")
    lines += [f"scf.for %b{axis} = %zero to %n{axis} step %one {{" for axis in batches]
    lines.append(f"""
        scf.for %i = %zero to %rows step %one {{
          scf.for %c = %zero to %columns step %one {{ memref.store %nothing, %out[{at}%i, %c] : {out} }}
          %row:2 = scf.for %j = %zero to %keys step %one
              iter_args(%most = %lowest, %sum = %nothing) -> ({element}, {element}) {{
            %dot = scf.for %d = %zero to %depth step %one iter_args(%so_far = %nothing) -> {element} {{
              %x = memref.load %q[{at}%i, %d] : {q}
              %y = memref.load %k[{at}%j, %d] : {k}
              %term = arith.mulf %x, %y : {element}
              %next = arith.addf %so_far, %term : {element}
              scf.yield %next : {element}
            }}
            %scaled = arith.divf %dot, %root : {element}
            {_bias(types.get("mask"), f"{at}%i, %j", element)}
            %score = arith.addf %scaled, %bias : {element}
            %new_most = arith.maximumf %most, %score : {element}
            %is_hidden = arith.cmpf oeq, %new_most, %lowest : {element}
            %shift = arith.select %is_hidden, %nothing, %new_most : {element}
            %old_gap = arith.subf %most, %shift : {element}
            %gap = arith.subf %score, %shift : {element}
            %rescale = math.exp %old_gap : {element}
            %weight = math.exp %gap : {element}
            scf.for %c = %zero to %columns step %one {{
              %old = memref.load %out[{at}%i, %c] : {out}
              %value = memref.load %v[{at}%j, %c] : {v}
              %kept = arith.mulf %old, %rescale : {element}
              %added = arith.mulf %value, %weight : {element}
              %new = arith.addf %kept, %added : {element}
              memref.store %new, %out[{at}%i, %c] : {out}
            }}
            %kept_sum = arith.mulf %sum, %rescale : {element}
            %new_sum = arith.addf %kept_sum, %weight : {element}
            scf.yield %new_most, %new_sum : {element}, {element}
          }}
          %sees_any = arith.cmpf une, %row#1, %nothing : {element}
          scf.if %sees_any {{
            scf.for %c = %zero to %columns step %one {{
              %total = memref.load %out[{at}%i, %c] : {out}
              %mean = arith.divf %total, %row#1 : {element}
              memref.store %mean, %out[{at}%i, %c] : {out}
            }}
          }}
        }}""")
    return "\n".join(lines + ["}"] * len(batches))


def _bias(mask: Any, at: str, element: Any) -> str:
    """A mask of booleans hides the keys where it is false. Any other is added to the scores."""
    if mask is None:
        return f"%bias = arith.constant 0.0 : {element}"
    if mask.element_type == element:
        return f"%bias = memref.load %mask[{at}] : {mask}"
    return f"%is_seen = memref.load %mask[{at}] : {mask}\n%bias = arith.select %is_seen, %nothing, %lowest : {element}"
