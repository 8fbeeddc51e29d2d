"""Hands a program's large f32 products to NumPy's OpenBLAS, whatever their strides and indexing maps.

In scalar loops the products would take nearly all the time, and hide what bufferization changes.
"""

import ctypes
import functools
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from numpy._core import _multiarray_umath
from torch_mlir import ir
from torch_mlir.dialects import linalg

from benchmarks.processes import Failure
from bufferize.runtime import lowering
from bufferize.runtime.editing import all_ops, append_text, call_before

MOST_LOOPS = 6  # as in products.c
FEWEST_TRIPS = 2**14  # below this, the call costs more than it saves
ASSUMED_SIZE = 32


def with_blas(text: str) -> str:
    """The program with a call for each large product. What it calls is loaded into this process."""
    with lowering.new_context(), ir.Location.unknown():
        module = lowering.parse(text)
        names: dict[str, str] = {}
        for op, loops in [(op, loops) for op in all_ops(module) if (loops := loops_of_product(op))]:
            function = calling_function([operand.type for operand in op.operands], loops)
            call_before(op, names.setdefault(function, f"benchmark_product_{len(names)}"), list(op.operands))
            op.erase()
        if not names:
            return text
        load_library()
        functions = [f"func.func private @{name}{function}" for function, name in names.items()]
        append_text(module, "\n".join(["llvm.func @benchmark_product(i64, ...)", *functions]))
        return str(module)


def multiplies_and_adds(op: Any) -> bool:
    if not (op.name.startswith("linalg.") and len(op.operands) == 3 and len(op.regions)):
        return False
    body = op.regions[0].blocks[0]
    if [inner.operation.name for inner in body] != ["arith.mulf", "arith.addf", "linalg.yield"]:
        return False
    (a, b, c), (product, total, last) = body.arguments, body
    return [set(inner.operands) for inner in (product, total, last)] == [{a, b}, {c, product.result}, {total.result}]


def loops_of_product(op: Any) -> list[list[int]] | None:
    """For a large f32 product other than a dot, the loop that each dimension of each operand follows."""
    if not multiplies_and_adds(op):
        return None
    types = [operand.type for operand in op.operands]
    maps = [attribute.value for attribute in linalg.get_indexing_maps(op)]
    is_f32 = all(isinstance(kind, ir.MemRefType) and str(kind.element_type) == "f32" for kind in types)
    if not is_f32 or maps[0].n_dims > MOST_LOOPS or not all(m.is_projected_permutation for m in maps):
        return None
    loops = [[ir.AffineDimExpr(result).position for result in m.results] for m in maps]
    return loops if loops[2] and trips(types, loops) >= FEWEST_TRIPS else None


def trips(types: list[Any], loops: list[list[int]]) -> int:
    sizes = {loop: kind.shape[axis] for kind, own in zip(types, loops, strict=True) for axis, loop in enumerate(own)}
    return math.prod(ASSUMED_SIZE if size < 0 else size for size in sizes.values())


def calling_function(types: list[Any], loops: list[list[int]]) -> str:
    """The signature and body of a function that describes three memrefs to `benchmark_product`."""
    count = 1 + max(loop for own in loops for loop in own)
    lines = ["%zero = arith.constant 0 : index", f"%count = arith.constant {count} : index"]
    words, sizes = ["%count"], {}
    for n, (kind, own) in enumerate(zip(types, loops, strict=True)):
        numbers = [f"%offset{n}", *(f"%{part}{n}_{loop}" for part in ("size", "stride") for loop in own)]
        lines += [
            f"%base{n}, {', '.join(numbers)} = memref.extract_strided_metadata %m{n} : {kind}",
            f"  -> memref<f32>{', index' * len(numbers)}",
            f"%address{n} = memref.extract_aligned_pointer_as_index %base{n} : memref<f32> -> index",
        ]
        words += [f"%address{n}", f"%offset{n}"]
        sizes |= {loop: f"%size{n}_{loop}" for loop in own}
    for loop in range(count):
        words += [sizes[loop], *(f"%stride{n}_{loop}" if loop in own else "%zero" for n, own in enumerate(loops))]
    lines += [f"%word{n} = arith.index_cast {word} : index to i64" for n, word in enumerate(words)]
    lines += [
        f"llvm.call @benchmark_product({', '.join(f'%word{n}' for n in range(len(words)))})",
        f"  vararg(!llvm.func<void (i64, ...)>) : ({', '.join(['i64'] * len(words))}) -> ()",
    ]
    return "\n".join([f"(%m0: {types[0]}, %m1: {types[1]}, %m2: {types[2]}) {{", *lines, "return", "}"])


@functools.cache
def load_library() -> None:
    """Loads products.c globally, where the JIT looks for symbols, and gives BLAS one thread."""
    blas = ctypes.CDLL(_multiarray_umath.__file__)  # a lookup here also searches the libraries that it links
    if not hasattr(blas, "scipy_cblas_sgemm64_"):
        raise Failure("this NumPy does not bundle OpenBLAS, as its wheels for Linux do")
    blas.scipy_openblas_set_num_threads64_(1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "products.so")
        try:
            subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", path, Path(__file__).with_suffix(".c")], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise Failure(f"cc cannot compile products.c: {error}") from None
        library = ctypes.CDLL(str(path), ctypes.RTLD_GLOBAL)
    for name in ("sgemm", "sgemv"):
        address = ctypes.cast(blas[f"scipy_cblas_{name}64_"], ctypes.c_void_p).value
        ctypes.c_void_p.in_dll(library, f"benchmark_{name}").value = address
