"""How C spells MLIR's scalars and memref descriptors, and the definitions that all our headers share."""

from __future__ import annotations

from bufferize.runtime.signature import ValueType

_NAMED = {
    "bool": "bool",
    "float16": "BufferizeF16",
    "bfloat16": "BufferizeBF16",
    "float32": "float",
    "float64": "double",
    "complex64": "BufferizeComplexF32",
    "complex128": "BufferizeComplexF64",
}

# No name here has an underscore, and each name that comes from a user has one.
SHARED = """\
#ifndef BufferizeHasBasics
#define BufferizeHasBasics
typedef uint16_t BufferizeF16; /* the bits of an IEEE half */
typedef uint16_t BufferizeBF16; /* the upper half of the bits of a float */
typedef struct { float real, imag; } BufferizeComplexF32;
typedef struct { double real, imag; } BufferizeComplexF64;

static inline int64_t bufferizeMin(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t bufferizeMax(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t bufferizeFloorDiv(int64_t a, int64_t b) {
  return b < 1 ? a : a / b - (a % b < 0);
}

/* On x86-64 and AArch64, a 16-bit float travels in the low bits of a float's register. */
static inline float bufferizeToRegister(uint16_t half) {
  uint32_t bits = half;
  float carrier;
  memcpy(&carrier, &bits, sizeof carrier);
  return carrier;
}
static inline uint16_t bufferizeFromRegister(float carrier) {
  uint32_t bits;
  memcpy(&bits, &carrier, sizeof bits);
  return (uint16_t)bits;
}
#endif
"""


def element(value_type: ValueType) -> str:
    return _NAMED.get(value_type.dtype.name, f"{value_type.dtype.name}_t")


def is_half(value_type: ValueType) -> bool:
    return value_type.dtype.name in ("float16", "bfloat16")


def is_complex(value_type: ValueType) -> bool:
    return value_type.dtype.kind == "c"


def descriptor(rank: int) -> str:
    return f"BufferizeMemref{rank}"


def descriptor_definition(rank: int) -> str:
    extents = f", sizes[{rank}], strides[{rank}]" if rank else ""
    return (
        f"#ifndef BufferizeHasMemref{rank}\n#define BufferizeHasMemref{rank}\n"
        f"typedef struct {{ void *allocated, *aligned; int64_t offset{extents}; }} {descriptor(rank)};\n#endif\n"
    )


def scalar_operands(value_type: ValueType, name: str) -> list[tuple[str, str]]:
    """The type and the value of each thing that LLVM expects for a scalar argument."""
    if is_complex(value_type):
        part = "float" if value_type.dtype.name == "complex64" else "double"
        return [(part, f"{name}.real"), (part, f"{name}.imag")]
    return [("float", f"bufferizeToRegister({name})") if is_half(value_type) else (element(value_type), name)]
