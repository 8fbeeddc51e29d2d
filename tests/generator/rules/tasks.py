"""Tasks that capture tensors. Each sees them as they were when it started, however late it runs."""

from contextlib import contextmanager

from tests.generator import memrefs as m
from tests.generator import operands as o
from tests.generator.builder import rule
from tests.generator.program import commas, typed
from tests.generator.rules.linalg import checksum, computed
from tests.generator.rules.regions import MOST_TRIPS, counted_loop, next_state, trip_count
from tests.generator.value_types import ELEMENT

_VALUE = "!async.value<i32>"


def _task_body(b, t, result_count):
    """Reads `t` and whatever else is in scope, and may update them in private."""
    b.allow_effects()
    with b.block(parallel=True) as body:
        b.grow(1)
        total = checksum(b, b.updated(t) if b.chance(40) else t)
        body.yields = [total, *(o.extract(b, b.pick(b.tensors())) for _ in range(result_count - 1))]
    return body


@contextmanager
def _until_awaited(b):
    """The ops before an await. They lie inside the op that holds its text, so that shrinking cannot cut it alone."""
    known = len(b.place.scope)
    # No early return is made here, since it would leave the task running.
    with b.block(branches=b.place.branches) as block:
        yield block
        made = b.place.scope[known:]
    b.share(*made)


@rule(4, nests=True)
def task(b, t):
    """It is awaited at once or later, by its values or first by its token."""
    captured = b.updated(t) if b.chance(50) else t
    body = _task_body(b, captured, b.between(1, 2))
    with _until_awaited(b) as meanwhile:
        if not b.chance(20):
            b.updated(captured) if b.chance(60) else computed(b, t.type)
            b.grow(2)
    token, values = b.value("!async.token"), [b.value(_VALUE) for _ in body.yields]
    results = [b.value(ELEMENT) for _ in values]
    text = f"{commas([token, *values])} = async.execute -> ({commas(v.type for v in values)}) {{"
    text += f"{body}async.yield {typed(body.yields)}\n}}{meanwhile}"
    text += f"async.await {typed([token])}\n" * b.chance(30)
    text += "\n".join(f"{result} = async.await {typed([value])}" for result, value in zip(results, values, strict=True))
    b.raw(results, text, lambda e: (body.run(e), meanwhile.run(e))[0])


@rule(3, nests=True)
def task_group(b, t):
    """Each trip starts a task and goes on to change its state. The tasks answer in a buffer, a cell each."""
    answers = m.allocated(b, o.constant(b, (MOST_TRIPS,)), hidden=True)
    count, group = trip_count(b), b.value("!async.group")

    def step(counter, state):
        captured = computed(b, t.type) if b.chance(35) else b.updated(state[0]) if b.chance(50) else state[0]
        body, token = _task_body(b, captured, 1), b.value("!async.token")
        text = f"{token} = async.execute {{{body}memref.store {body.yields[0]}, {answers}[{counter}] : {answers.type}"
        text += f"\nasync.yield\n}}\n{b.value('index')} = async.add_to_group {token}, {group} : {token.type}"
        b.effect(text, lambda e: e(answers).__setitem__(e(counter), body.run(e)[0]))
        return next_state(b, state)

    with _until_awaited(b) as meanwhile:
        counted_loop(b, [t], count, step)
        b.grow(1)
    b.effect(f"{group} = async.create_group {count} : {group.type}{meanwhile}async.await_all {group}", meanwhile.run)
    checksum(b, m.to_tensor(b, answers))
