"""Programs that mix tensors with memrefs and globals. A buffer's value is an array that is changed in place."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import commas, dense
from tests.generator.value_types import ELEMENT, Buffer


def _allocated(b, t, *, hidden=False):
    """A new buffer that holds the values of `t`."""
    b.allow_effects()
    buffer_type = Buffer(t.type)
    text = f"memref.alloc({o.dynamic_sizes(b, t.type)}) : {buffer_type}"
    buffer = b.op(buffer_type, text, lambda e: np.zeros(t.type.shape, np.int32), hidden=True)
    # One op as far as shrinking goes, since a buffer that is not filled is undefined.
    allocation = b.place.block.ops[-1]
    allocation.text += f"\n{_materialize(t, buffer)}"
    allocation.evaluate = lambda e: [e(t).copy()]
    if not hidden:
        b.share(buffer)
        b.freeable.add(buffer)
    return buffer


def _materialize(t, buffer):
    return f"bufferization.materialize_in_destination {t} in writable {buffer} : ({t.type}, {buffer.type}) -> ()"


def _buffer(b, t, test=lambda _: True):
    b.allow_effects()
    known = b.visible(lambda candidate: isinstance(candidate, Buffer) and test(candidate))
    return b.choose(known) if known and not b.chance(15) else _allocated(b, t)


def _to_tensor(b, buffer, marks="", *, hidden=False):
    contents = buffer.type.contents
    text = f"bufferization.to_tensor {buffer} {marks}: {buffer.type} to {contents}"
    return b.op(contents, text, lambda e: e(buffer).copy(), hidden=hidden)


def _load(b, buffer):
    at = o.position(b, buffer.type.contents)
    b.op(ELEMENT, f"memref.load {buffer}[{commas(at)}] : {buffer.type}", lambda e: e(buffer)[e(at)])


def _store(b, buffer):
    contents, x = buffer.type.contents, o.element(b)
    if b.chance(30):
        b.effect(f"linalg.fill ins({x} : i32) outs({buffer} : {buffer.type})", lambda e: e(buffer).fill(e(x)))
    elif b.chance(30):
        source = o.tensor_of(b, contents)
        b.effect(_materialize(source, buffer), lambda e: np.copyto(e(buffer), e(source)))
    else:
        at = o.position(b, contents)
        b.effect(
            f"memref.store {x}, {buffer}[{commas(at)}] : {buffer.type}", lambda e: e(buffer).__setitem__(e(at), e(x))
        )


@rule(2)
def to_tensor(b, t):
    """Without `restrict`, the tensor keeps its value whatever happens to the buffer."""
    buffer = _buffer(b, t)
    _to_tensor(b, buffer)
    if buffer.type.writable and b.chance(50):
        b.grow(1)
        require(buffer in b.place.scope)
        _store(b, buffer)


@rule(1)
def to_tensor_restrict(b, t):
    _to_tensor(b, _allocated(b, t, hidden=True), b.choose(["restrict ", "restrict writable "]))


@rule(2)
def store(b, t):
    _store(b, _buffer(b, t, lambda candidate: candidate.writable))


@rule(1)
def load(b, t):
    _load(b, _buffer(b, t))


@rule(2)
def dealloc(b, t):
    """Frees a buffer of this block, perhaps while a tensor that was made from it is still in use."""
    require(b.place.function.result_types is None)  # An early return would bypass the free.
    b.allow_effects()
    own = [v for op in b.place.block.ops for v in op.results if v in b.freeable and v in b.place.scope]
    buffer = b.choose(own) if own else _allocated(b, t)
    if not own or b.chance(30):
        _to_tensor(b, buffer)
    b.effect(f"memref.dealloc {buffer} : {buffer.type}", lambda e: None)
    b.place.scope.remove(buffer)


def _to_buffer(b, t, *, writable, hidden):
    b.allow_effects()
    buffer_type = Buffer(t.type, writable, strided=b.chance(50))
    text = f"bufferization.to_buffer {t} {'' if writable else 'read_only '}: {t.type} to {buffer_type}"
    return b.op(buffer_type, text, lambda e: e(t).copy(), hidden=hidden)


@rule(1)
def to_buffer(b, t):
    """The buffer is used at once. A store to it must not change the tensor."""
    buffer = _to_buffer(b, t, writable=b.chance(50), hidden=True)
    if buffer.type.writable:
        _store(b, buffer)
    _load(b, buffer)


@rule(1)
def to_buffer_read_later(b, t):
    """An update of the tensor must not change the buffer."""
    buffer = _to_buffer(b, t, writable=False, hidden=False)
    b.updated(t)
    _load(b, buffer)


def _global(b, shape, prefix):
    """The symbol of a global of this shape, mutable if its `prefix` is "state"."""
    globals_ = b.program.globals
    if known := [name for name, (_, data) in globals_.items() if data.shape == shape and name.startswith(prefix)]:
        return b.choose(known)
    name, data = b.symbol(prefix), b.numbers(shape)
    spelling = f"tensor<{''.join(f'{size}x' for size in shape)}i32>"
    mutable = "mutable " if prefix == "state" else ""
    globals_[name] = (f"ml_program.global private {mutable}@{name}({dense(data)} : {spelling}) : {spelling}", data)
    return name


@rule(2)
def global_load_and_store(b, t):
    b.allow_effects()
    name, static = _global(b, t.type.shape, "state"), t.type.static
    loaded = b.op(static, f"ml_program.global_load @{name} : {static}", lambda e: e.state[name])
    if b.chance(70):
        stored = b.updated(loaded) if b.chance(50) else o.cast(b, t, static)
        b.effect(f"ml_program.global_store @{name} = {stored} : {static}", lambda e: e.state.update({name: e(stored)}))


@rule(1)
def global_load_const(b, t):
    name, static = _global(b, t.type.shape, "weights"), t.type.static
    b.op(static, f"ml_program.global_load_const @{name} : {static}", lambda e: e.state[name])
