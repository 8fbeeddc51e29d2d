"""Global tensors and global buffers. A trial compares their values after each run."""

from tests.generator import memrefs as m
from tests.generator import operands as o
from tests.generator.builder import rule
from tests.generator.program import dense
from tests.generator.rules.calls import call_function, new_function
from tests.generator.rules.linalg import checksum, computed
from tests.generator.value_types import ELEMENT, Tensor


def _global(b, shape, prefix):
    """The symbol of a global tensor of this shape, mutable if its `prefix` is "state"."""
    if known := b.program.globals_like(prefix, shape):
        return b.choose(known)
    name, data, spelling = b.symbol(prefix), b.numbers(shape), Tensor(shape)
    mutable = "mutable " if prefix == "state" else ""
    text = f"ml_program.global private {mutable}@{name}({dense(data)} : {spelling}) : {spelling}"
    b.program.globals[name] = (text, data)
    return name


def _load(b, name, static):
    b.allow_effects()
    return b.op(static, f"ml_program.global_load @{name} : {static}", lambda e: e.state[name])


def _store(b, name, t):
    b.allow_effects()
    b.effect(f"ml_program.global_store @{name} = {t} : {t.type}", lambda e: e.state.update({name: e(t)}))


@rule(2)
def global_load_and_store(b, t):
    name, static = _global(b, t.type.shape, "state"), t.type.static
    loaded = _load(b, name, static)
    if b.chance(70):
        _store(b, name, b.updated(loaded) if b.chance(50) else o.cast(b, t, static))


@rule(1)
def global_load_const(b, t):
    name, static = _global(b, t.type.shape, "weights"), t.type.static
    b.op(static, f"ml_program.global_load_const @{name} : {static}", lambda e: e.state[name])


def _call_that_runs(b, body, x):
    """Calls a function that does `body` and has only scalars in its type, perhaps through another such function."""
    function = new_function(b, [ELEMENT], lambda own: [o.mix(b, body(), own)])
    if b.chance(25):
        function = new_function(b, [ELEMENT], lambda own, inner=function: call_function(b, inner, [own]))
    call_function(b, function, [x])


@rule(3, nests=True)
def global_shared_with_callee(b, t):
    """A callee reads or writes the global while the caller holds its old value, or has its next one ready."""
    static, as_buffer = t.type.static, b.chance(50)
    name = m.shared_global(b, static.shape) if as_buffer else _global(b, static.shape, "state")

    def read():
        return m.to_tensor(b, m.get_global(b, name)) if as_buffer else _load(b, name, static)

    def write(value):
        m.materialize(b, value, m.get_global(b, name)) if as_buffer else _store(b, name, value)

    def in_callee():
        seen = read()
        if b.chance(50):
            write(b.updated(seen))
        return checksum(b, seen)

    following = b.updated(read()) if b.chance(50) else computed(b, static)
    _call_that_runs(b, in_callee, o.extract(b, following))
    if b.chance(70):
        write(following)


@rule(2, nests=True)
def restrict_store_after_callee_reads(b, t):
    """No tensor ever lies in this global, as `restrict` promises, but a callee loads from it."""
    name = m.new_global(b, t.type.shape, "published")
    buffer, following = m.get_global(b, name, hidden=True), computed(b, t.type.static)
    _call_that_runs(b, lambda: m.load(b, m.get_global(b, name, hidden=True)), o.extract(b, following))
    m.materialize(b, following, buffer, restrict=True)
