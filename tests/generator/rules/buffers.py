"""Programs that mix tensors with whole memrefs."""

from tests.generator import memrefs as m
from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import typed
from tests.generator.rules.calls import call_function, new_function
from tests.generator.rules.linalg import computed
from tests.generator.rules.regions import counted_loop, next_state, trip_count
from tests.generator.value_types import Buffer


@rule(2)
def to_tensor(b, t):
    """Without `restrict`, the tensor keeps its value whatever happens to the buffer."""
    buffer = m.some_buffer(b, t)
    m.to_tensor(b, buffer)
    if buffer.type.writable and b.chance(50):
        b.grow(1)
        require(buffer in b.place.scope)
        m.store(b, buffer)


@rule(1)
def to_tensor_restrict(b, t):
    m.to_tensor(b, m.private_buffer(b, t), b.choose(["restrict", "restrict writable"]))


@rule(2)
def load_before_update(b, t):
    """The update may go into the buffer, but not before the load, though its values are ready by then."""
    require(t.type.rank)
    buffer, window = m.private_buffer(b, t), o.window(b, t.type, t.type.shape if b.chance(50) else None)
    borrowed = m.to_tensor(b, buffer, "restrict writable", hidden=True)
    part = computed(b, window.type)
    m.load(b, buffer)
    window.insert(b, part, borrowed) if b.chance(70) else b.updated(borrowed)


@rule(2)
def store(b, t):
    m.store(b, m.writable_buffer(b, t))


@rule(1)
def load(b, t):
    m.load(b, m.some_buffer(b, t))


@rule(2)
def dealloc(b, t):
    """Frees a buffer of this block, perhaps while a tensor that was made from it is still in use."""
    require(b.place.function.result_types is None)  # An early return would bypass the free.
    b.allow_effects()
    own = [v for op in b.place.block.ops for v in op.results if v in b.freeable and v in b.place.scope]
    buffer = b.choose(own) if own else m.allocated(b, t)
    if not own or b.chance(30):
        m.to_tensor(b, buffer)
    b.effect(f"memref.dealloc {buffer} : {buffer.type}", lambda e: None)
    b.place.scope.remove(buffer)


@rule(1)
def to_buffer(b, t):
    """The buffer is used at once. A store to it must not change the tensor."""
    buffer = m.to_buffer(b, t, writable=b.chance(50), hidden=True)
    if buffer.type.writable:
        m.store(b, buffer)
    m.load(b, buffer)


@rule(1)
def to_buffer_read_later(b, t):
    """An update of the tensor must not change the buffer."""
    buffer = m.to_buffer(b, t)
    b.updated(t)
    m.load(b, buffer)


@rule(2, nests=True)
def to_buffer_in_callee(b, t):
    """The returned buffer keeps its value when the tensor is updated, or the memory under the tensor."""
    require(not b.static)  # If the callee must copy, it returns new memory.
    memory = m.writable_buffer(b, t) if b.chance(50) else None
    t = m.to_tensor(b, memory) if memory else t
    function = new_function(b, [t.type], lambda own: [m.to_buffer(b, b.updated(own) if b.chance(25) else own)])
    (buffer,) = call_function(b, function, [t])
    m.store(b, memory) if memory else b.updated(t)
    m.load(b, buffer)


@rule(2, updates=True, nests=True)
def call_with_buffer(b, t):
    """The callee may store under its tensor argument, and may return a tensor that lies in the caller's buffer."""
    buffer = m.some_buffer(b, t, lambda candidate: candidate.writable and candidate.contents.shape == t.type.shape)

    def body(own, memory):
        before = m.to_tensor(b, memory)
        b.grow(1)
        if b.chance(60):
            m.store(b, memory)
        return [o.cast(b, b.choose([own, before, b.updated(own)]), t.type)]

    argument = o.cast(b, m.to_tensor(b, buffer), t.type) if b.chance(40) else t
    (result,) = call_function(b, new_function(b, [t.type, buffer.type], body), [argument, buffer])
    if b.chance(50):
        m.store(b, buffer)
    return result


@rule(3, updates=True, nests=True)
def loop_that_carries_buffers(b, t):
    """They are kept, swapped or replaced. A read-only one is a tensor's, and keeps its value round the back edge."""
    writable = b.chance(50)

    def fits(candidate):
        return candidate.writable and candidate.contents.shape == t.type.shape

    memory = m.some_buffer(b, t, fits)

    def another():
        if writable:
            buffer = m.some_buffer(b, t, fits)
        else:
            buffer = m.to_buffer(b, m.to_tensor(b, memory) if b.chance(60) else o.tensor_of(b, t.type), hidden=True)
        return m.with_any_layout(b, buffer, t.type, writable=writable)

    def step(_, state):
        tensor, total, *buffers = state
        m.store(b, b.choose([memory, *buffers]) if writable else memory)
        total = o.mix(b, total, m.load(b, b.choose(buffers)))
        following = next_state(b, [tensor])
        return [*following, total, *(another() if b.chance(50) else buffer for buffer in b.shuffled(buffers))]

    starts = [t, o.element(b), *(another() for _ in range(b.between(1, 2)))]
    results = counted_loop(b, starts, trip_count(b), step)
    m.load(b, b.choose([v for v in results if isinstance(v.type, Buffer)]))
    return results[0]


@rule(2, updates=True, nests=True)
def stack_scope(b, t):
    """A tensor that lies in a stack buffer outlives the scope, which the buffer does not."""
    with b.block() as body:
        buffer = m.allocated(b, t, stack=True)
        if b.chance(50):
            m.store(b, buffer)
        inside = m.to_tensor(b, buffer)
        b.grow(1)
        body.yields = [b.updated(inside) if b.chance(40) else inside]
    text = f"memref.alloca_scope -> {t.type} {{{body}memref.alloca_scope.return {typed(body.yields)}\n}}"
    return b.ops([t.type], text, body.run)[0]
