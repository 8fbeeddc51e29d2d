"""Finds and makes buffers, and accesses them. A buffer's value is an array that is changed in place."""

from dataclasses import replace

import numpy as np

from tests.generator import operands as o
from tests.generator.program import Value, commas, dense
from tests.generator.value_types import ELEMENT, Buffer, Tensor, times

MAX_DIM = 16  # No generated input is larger.

# Where buffers come from


def allocated(b, t, *, hidden=False, stack=False):
    """A new buffer that holds the values of `t`."""
    b.allow_effects()
    buffer, sizes = b.value(Buffer(t.type)), o.dynamic_sizes(b, t.type)
    # One op as far as shrinking goes, since a buffer that is not filled is undefined.
    text = f"{buffer} = memref.{'alloca' if stack else 'alloc'}({sizes}) : {buffer.type}\n{_materialize(t, buffer)}"
    b.raw([buffer], text, lambda e: [e(t).copy()], hidden=hidden)
    if not hidden and not stack:
        b.freeable.add(buffer)
    return buffer


def _fits_bound(t):
    return all(size <= MAX_DIM for size in t.type.shape)


def new_argument(b, contents):
    """A further argument of the entry point, which must be the function that is being built."""
    b.allow_effects()
    b.program.entry.body.arguments.append(buffer := b.value(Buffer(contents)))
    return buffer


def new_global(b, shape, prefix):
    name, data = b.symbol(prefix), b.numbers(shape)
    b.program.globals[name] = (f'memref.global "private" @{name} : {Buffer(Tensor(shape))} = {dense(data)}', data)
    return name


def shared_global(b, shape):
    """The symbol of a global buffer that any function may read and write."""
    known = b.program.globals_like("memory", shape)
    return b.choose(known) if known else new_global(b, shape, "memory")


def get_global(b, name, *, hidden=False):
    b.allow_effects()
    buffer_type = Buffer(Tensor(b.program.globals[name][1].shape))
    return b.op(buffer_type, f"memref.get_global @{name} : {buffer_type}", lambda e: e.state[name], hidden=hidden)


def some_buffer(b, t, test=lambda _: True):
    """One that is in scope and passes the test, or else a writable one of the shape of `t`."""
    b.allow_effects()
    known = b.visible(lambda candidate: isinstance(candidate, Buffer) and test(candidate))
    if known and not b.chance(15):
        return b.choose(known)
    if b.chance(25):
        return get_global(b, shared_global(b, t.type.shape))
    if b.place.function is b.program.entry and b.chance(40) and _fits_bound(t):
        b.share(buffer := new_argument(b, t.type))
        return buffer
    return allocated(b, t)


def writable_buffer(b, t):
    return some_buffer(b, t, lambda candidate: candidate.writable)


def private_buffer(b, t):
    """Memory that no other rule can reach, so that a promise of `restrict` can be made for it."""
    runs_once = b.place.depth == 0
    return new_argument(b, t.type) if runs_once and b.chance(60) and _fits_bound(t) else allocated(b, t, hidden=True)


# Views


def subview(b, buffer, window, *, hidden=False):
    """The window must keep every axis."""
    b.freeable.discard(buffer)  # The view would dangle.
    offsets, steps = ([None if isinstance(n, Value) else n for n in row] for row in (window.offsets, window.strides))
    offset, *strides = buffer.type.offset_and_strides
    terms = [offset, *map(times, offsets, strides)]
    layout = (None if None in terms else sum(terms), *map(times, steps, strides))
    view_type = Buffer(window.type, buffer.type.writable, layout)
    text = f"memref.subview {buffer}{window} : {buffer.type} to {view_type}"
    return b.op(view_type, text, lambda e: e(buffer)[window.slices(e)], hidden=hidden)


def with_any_layout(b, buffer, contents, *, writable):
    """The buffer under a type that every other buffer of its shape can take too."""
    b.freeable.discard(buffer)
    wanted = replace(Buffer.of_any_layout(contents), writable=writable)
    return b.op(wanted, f"memref.cast {buffer} : {buffer.type} to {wanted}", lambda e: e(buffer), hidden=True)


# Between tensors and buffers


def to_tensor(b, buffer, marks="", *, hidden=False):
    contents = buffer.type.contents
    if "writable" in marks:
        b.program.unspecified.add(buffer)
    text = f"bufferization.to_tensor {buffer} {marks} : {buffer.type} to {contents}"
    return b.op(contents, text, lambda e: e(buffer).copy(), hidden=hidden)


def to_buffer(b, t, *, writable=False, hidden=False):
    b.allow_effects()
    buffer_type = replace(Buffer.of_any_layout(t.type) if b.chance(50) else Buffer(t.type), writable=writable)
    text = f"bufferization.to_buffer {t} {'' if writable else 'read_only '}: {t.type} to {buffer_type}"
    return b.op(buffer_type, text, lambda e: e(t).copy(), hidden=hidden)


def _materialize(t, buffer, marks="writable"):
    return f"bufferization.materialize_in_destination {t} in {marks} {buffer} : ({t.type}, {buffer.type}) -> ()"


def materialize(b, t, buffer, *, restrict=False):
    text = _materialize(t, buffer, "restrict writable" if restrict else "writable")
    b.effect(text, lambda e: np.copyto(e(buffer), e(t)))


# Accesses


def load(b, buffer):
    """One element, or the sum of all, which no misplaced store escapes."""
    if b.chance(50):
        return _sum(b, buffer)
    at = o.position(b, buffer.type.contents)
    return b.op(ELEMENT, f"memref.load {buffer}[{commas(at)}] : {buffer.type}", lambda e: e(buffer)[e(at)])


def _sum(b, buffer):
    shape = buffer.type.contents.shape
    zero, one, *sizes = (o.constant_index(b, number) for number in (0, 1, *shape))
    counters = [b.value("index") for _ in shape]
    # Level n is entered with `sums[n]` and gives `totals[n]`. The innermost level is the load.
    sums, totals = ([b.value(ELEMENT) for _ in range(len(shape) + 1)] for _ in range(2))
    text = f"{(x := b.value(ELEMENT))} = memref.load {buffer}[{commas(counters)}] : {buffer.type}\n"
    text += f"{totals[-1]} = arith.addi {sums[-1]}, {x} : i32"
    for n in reversed(range(len(shape))):
        head = f"scf.for {counters[n]} = {zero} to {sizes[n]} step {one} iter_args({sums[n + 1]} = {sums[n]}) -> i32"
        text = f"{totals[n]} = {head} {{\n{text}\nscf.yield {totals[n + 1]} : i32\n}}"
    return b.raw(totals[:1], f"{sums[0]} = arith.constant 0 : i32\n{text}", lambda e: [e(buffer).sum()])[0]


def store(b, buffer):
    contents, x = buffer.type.contents, o.element(b)
    if b.chance(30):
        b.effect(f"linalg.fill ins({x} : i32) outs({buffer} : {buffer.type})", lambda e: e(buffer).fill(e(x)))
    elif b.chance(30):
        materialize(b, o.tensor_of(b, contents), buffer)
    else:
        at = o.position(b, contents)
        text = f"memref.store {x}, {buffer}[{commas(at)}] : {buffer.type}"
        b.effect(text, lambda e: e(buffer).__setitem__(e(at), e(x)))
