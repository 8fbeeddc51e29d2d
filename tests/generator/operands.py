"""Finds an operand of the kind that a rule needs, in scope if possible, and else makes one."""

from dataclasses import dataclass, replace

import numpy as np

from tests.generator.program import Value, commas, dense
from tests.generator.value_types import CONDITION, ELEMENT, Index, Tensor

NOTHING = -7777  # What NumPy holds in place of undefined elements.

# None of these is commutative or loses much, so a swapped or stale operand changes the result.
_FORMULAS = [
    ("%twice{n} = arith.addi {x}, {x} : i32\n{out} = arith.subi %twice{n}, {y} : i32", lambda x, y: x + x - y),
    ("{out} = arith.subi {x}, {y} : i32", lambda x, y: x - y),
    ("%both{n} = arith.muli {x}, {y} : i32\n{out} = arith.addi %both{n}, {x} : i32", lambda x, y: x * y + x),
    (
        "%less{n} = arith.cmpi slt, {x}, {y} : i32\n%gap{n} = arith.subi {x}, {y} : i32\n"
        "%sum{n} = arith.addi {x}, {y} : i32\n{out} = arith.select %less{n}, %gap{n}, %sum{n} : i32",
        lambda x, y: x + y - 2 * y * (x < y),
    ),
]


def formula(b, x, y, out):
    """Scalar ops that compute `out` from `x` and `y`, and the same as a function."""
    text, function = b.choose(_FORMULAS)
    return text.format(x=x, y=y, out=out, n=b.symbol("")), function


def mix(b, x, y):
    result = b.value(ELEMENT)
    text, function = formula(b, x, y, result)
    return b.raw([result], text, lambda e: [function(e(x), e(y))])[0]


def constant_index(b, number):
    return b.op(Index(number), f"arith.constant {number} : index", lambda e: number, hidden=True)


def index(b, most):
    """An index from 0 to `most`: often a loop's counter or an argument, plus a constant."""
    known = b.visible(lambda t: isinstance(t, Index))
    if not known or most == 0 or not b.chance(70):
        return constant_index(b, b.between(0, most))
    base = b.choose(known[::-1][:3])
    if base.type.most > most:
        base = wrapped(b, base, most + 1)
    return shifted(b, base, b.between(0, most - base.type.most))


def wrapped(b, base, modulus):
    text = f"arith.remui {base}, {constant_index(b, modulus)} : index"
    return b.op(Index(modulus - 1), text, lambda e: e(base) % modulus)


def shifted(b, base, shift, scale=1):
    if (shift, scale) == (0, 1):
        return base
    if scale != 1 or b.chance(40):
        text = f"affine.apply affine_map<(d) -> (d * {scale} + {shift})>({base})"
    else:
        text = f"arith.addi {base}, {constant_index(b, shift)} : index"
    return b.op(Index(base.type.most * scale + shift), text, lambda e: e(base) * scale + shift, hidden=True)


def position(b, tensor_type):
    return [index(b, size - 1) for size in tensor_type.shape]


def extract(b, tensor):
    at = position(b, tensor.type)
    return b.op(ELEMENT, f"tensor.extract {tensor}[{commas(at)}] : {tensor.type}", lambda e: e(tensor)[e(at)])


def element(b):
    if (known := b.visible(lambda t: t == ELEMENT)) and b.chance(60):
        return b.pick(known)
    if b.tensors() and b.chance(30):
        return extract(b, b.pick(b.tensors()))
    number = b.numbers()
    return b.op(ELEMENT, f"arith.constant {number} : i32", lambda e: number, hidden=True)


def as_element(b, number):
    return b.op(ELEMENT, f"arith.index_cast {number} : index to i32", lambda e: e(number))


def condition(b):
    if (known := b.visible(lambda t: t == CONDITION)) and not b.chance(40):
        return b.choose(known)
    # The parity of a counter changes from trip to trip; that of an element depends on the data.
    counters = b.visible(lambda t: isinstance(t, Index))
    number = as_element(b, counters[-1]) if counters and not b.chance(30) else element(b)
    return b.op(CONDITION, f"arith.trunci {number} : i32 to i1", lambda e: bool(e(number) & 1))


def select(b, flag, x, y):
    return b.op(x.type, f"arith.select {flag}, {x}, {y} : {x.type}", lambda e: e(x) if e(flag) else e(y))


def extent(b, tensor_type, axis):
    """The size of an axis as a value: the dimension of some tensor, or a constant."""
    size = tensor_type.shape[axis]
    alike = b.tensors(lambda t: t.shape[axis : axis + 1] == (size,) and axis in t.dynamic)
    if not alike:
        return constant_index(b, size)
    source = b.choose(alike)
    text = f"tensor.dim {source}, {constant_index(b, axis)} : {source.type}"
    return b.op(Index(size), text, lambda e: size, hidden=True)


def dynamic_sizes(b, tensor_type):
    return commas(extent(b, tensor_type, axis) for axis in sorted(tensor_type.dynamic))


def sizes(b, tensor_type):
    """A number for each static axis and a value for each dynamic one."""
    return [extent(b, tensor_type, i) if i in tensor_type.dynamic else n for i, n in enumerate(tensor_type.shape)]


def empty(b, tensor_type, *, hidden=False):
    op = "bufferization.alloc_tensor" if b.chance(15) else "tensor.empty"
    text = f"{op}({dynamic_sizes(b, tensor_type)}) : {tensor_type}"
    return b.op(replace(tensor_type, defined=False), text, lambda e: np.full(tensor_type.shape, NOTHING), hidden=hidden)


def fill(b, target):
    x, result = element(b), target.type.filled
    text = f"linalg.fill ins({x} : i32) outs({target} : {result}) -> {result}"
    return b.op(result, text, lambda e: np.full(result.shape, e(x)))


def splat(b, x, wanted):
    sizes = dynamic_sizes(b, wanted)
    text = f"tensor.splat {x}{f'[{sizes}]' if sizes else ''} : {wanted}"
    return b.op(wanted, text, lambda e: np.full(wanted.shape, e(x)))


def constant(b, shape):
    data = np.full(shape, b.numbers()) if b.chance(25) else b.numbers(shape)
    return b.op(Tensor(shape), f"arith.constant {dense(data)} : {Tensor(shape)}", lambda e: data)


def cast(b, tensor, wanted):
    if tensor.type == wanted:
        return tensor
    return b.op(wanted, f"tensor.cast {tensor} : {tensor.type} to {wanted}", lambda e: e(tensor))


def tensor_of(b, wanted):
    """A defined tensor of exactly this type, which shares memory with others as often as can be."""
    if (alike := b.tensors(lambda t: t.shape == wanted.shape)) and not b.chance(12):
        return cast(b, b.pick(alike), wanted)
    larger = b.tensors(lambda t: t.rank == wanted.rank and all(np.greater_equal(t.shape, wanted.shape)))
    if larger and not b.chance(25):
        source = b.pick(larger)
        return cast(b, window(b, source.type, wanted.shape).extract(b, source), wanted)
    return fill(b, empty(b, wanted)) if b.chance(60) else cast(b, constant(b, wanted.shape), wanted)


def shaped(b, shape):
    """A defined tensor of this shape, of whichever type."""
    if alike := b.tensors(lambda t: t.shape == tuple(shape)):
        return tensor_of(b, b.choose(alike).type)
    return tensor_of(b, b.some_dynamic(shape))


def destination(b, wanted):
    """A tensor for an op to overwrite wholly: an empty one, which may be shared, or one that is in use."""
    if b.chance(40):
        return tensor_of(b, wanted)
    if (empties := b.visible(lambda t: t == replace(wanted, defined=False))) and b.chance(60):
        return b.choose(empties)
    return empty(b, wanted)


def operand_of(b, wanted):
    if isinstance(wanted, Tensor):
        return tensor_of(b, wanted)
    if isinstance(wanted, Index):
        return index(b, wanted.most)
    return condition(b) if wanted == CONDITION else element(b)


@dataclass(frozen=True)
class Window:
    """The offsets, sizes and strides of a slice. Each is a number or a value."""

    offsets: list
    sizes: list
    strides: list
    type: object  # Of the slice, without any unit axes that it drops.

    def __str__(self):
        return f"[{commas(self.offsets)}] [{commas(self.sizes)}] [{commas(self.strides)}]"

    def slices(self, e):
        bounds = zip(e(self.offsets), e(self.sizes), e(self.strides), strict=True)
        return (*(slice(offset, offset + size * stride, stride) for offset, size, stride in bounds), ...)

    def write(self, e, part, whole):
        """Changes the array `whole`, and returns it."""
        whole[self.slices(e)] = np.reshape(part, e(self.sizes))
        return whole

    def extract(self, b, source):
        def evaluate(e):
            part = e(source)[self.slices(e)]
            return part.reshape(self.type.shape) if isinstance(self.type, Tensor) else part

        return b.op(self.type, f"tensor.extract_slice {source}{self} : {source.type} to {self.type}", evaluate)

    def insert(self, b, part, whole, result_type=None):
        text = f"tensor.insert_slice {part} into {whole}{self} : {part.type} into {whole.type}"
        return b.op(result_type or whole.type, text, lambda e: self.write(e, e(part), e(whole).copy()))


def window(b, whole, shape=None):
    """A slice of a tensor of type `whole`. If no `shape` is asked for, it may drop some of its unit axes."""
    chosen = shape or [b.choose([max(1, size // 2), size, b.between(1, size)]) for size in whole.shape]
    offsets, strides = [], []
    for size, room in zip(chosen, whole.shape, strict=True):
        stride = 2 if 2 * size - 1 <= room and b.chance(20) else 1
        slack = room - max(size - 1, 0) * stride - 1
        offsets.append(index(b, slack) if slack and b.chance(35) else b.choose([0, slack, b.between(0, slack)]))
        strides.append(constant_index(b, stride) if b.chance(4) else stride)
    part = b.some_dynamic(chosen, 10)
    extents = sizes(b, part)
    if shape is None and b.chance(50):
        kept = [axis for axis, size in enumerate(extents) if isinstance(size, Value) or size != 1 or b.chance(30)]
        part = Tensor(tuple(chosen[axis] for axis in kept), frozenset(map(kept.index, part.dynamic)))
    return Window(offsets, extents, strides, part)


def band(b, whole, axis, offset, size):
    """The slice that spans every axis but one."""
    return box(b, whole, {axis: (offset, size)})


def box(b, whole, spans):
    """The slice that has an offset and a size on each axis in `spans`, and spans the others."""
    offsets, shape = zip(*(spans.get(axis, (0, size)) for axis, size in enumerate(whole.shape)), strict=True)
    part = Tensor(shape, whole.dynamic - set(spans))
    return Window(list(offsets), sizes(b, part), [1] * whole.rank, part)
