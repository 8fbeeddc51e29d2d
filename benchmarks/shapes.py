"""Large programs of different shapes, each built to stress one part of a bufferizer.

A size counts the ops that appear in the text, so the implicit body of a named linalg op is left out.
`python -m benchmarks.shapes NAME OPS` prints one program, for a profiler to use.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator

Lines = Iterator[str]
SHAPES: dict[str, Callable[[int], Lines]] = {}

GRID = "tensor<32x32xf32>"
ROW = "tensor<1x32xf32>"
NEST_DEPTH = 100
CHAIN_DEPTH = 120


def generate(name: str, ops: int) -> str:
    """The text of the shape `name` with about `ops` operations."""
    return "\n".join(SHAPES[name](ops)) + "\n"


def shape(generator: Callable[[int], Lines]) -> Callable[[int], Lines]:
    SHAPES[generator.__name__] = generator
    return generator


def entry(result: str = GRID, *, state: str = GRID, other: str = GRID, writable: bool = False) -> Lines:
    """Opens @entry. Positions, trip counts and conditions are arguments, so that nothing folds away."""
    mark = " {bufferization.writable = true}" if writable else ""
    arguments = f"%v0: {state}{mark}, %other: {other}, %x: f32, %at: index, %trips: index, %flag: i1"
    yield f"func.func @entry({arguments}) -> {result} {{"
    yield "%c0 = arith.constant 0 : index"
    yield "%c1 = arith.constant 1 : index"


def leave(value: str, result: str = GRID) -> Lines:
    yield f"func.return {value} : {result}"
    yield "}"


def poke(result: str, tensor: str, scalar: str = "%x", row: str = "%at") -> str:
    return f"{result} = tensor.insert {scalar} into {tensor}[{row}, %at] : {GRID}"


def peek(result: str, tensor: str) -> str:
    return f"{result} = tensor.extract {tensor}[%at, %at] : {GRID}"


def binary(result: str, op: str, left: str, right: str, out: str, kind: str = GRID) -> str:
    return f"{result} = linalg.{op} ins({left}, {right} : {kind}, {kind}) outs({out} : {kind}) -> {kind}"


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


@shape
def element_updates(ops: int) -> Lines:
    """One tensor overwritten an element at a time: a single buffer with a very long history."""
    yield from entry()
    for n in range(ops):
        yield poke(f"%v{n + 1}", f"%v{n}")
    yield from leave(f"%v{ops}")


@shape
def unrolled_tiles(ops: int) -> Lines:
    """A fully unrolled tiling: take a tile out, update it, put it back."""
    tile, count = "tensor<8x8xf32>", ops // 3
    yield from entry(other=tile)
    for n in range(count):
        row, column = divmod(n % 16, 4)
        window = f"[{8 * row}, {8 * column}] [8, 8] [1, 1]"
        yield f"%old{n} = tensor.extract_slice %v{n}{window} : {GRID} to {tile}"
        yield binary(f"%new{n}", "sub", f"%old{n}", "%other", f"%old{n}", tile)
        yield f"%v{n + 1} = tensor.insert_slice %new{n} into %v{n}{window} : {tile} into {GRID}"
    yield from leave(f"%v{count}")


@shape
def shared_fill(ops: int) -> Lines:
    """Residual layers after CSE, as torch-mlir exports them: one empty tensor and one fill serve every layer."""
    layers = ops // 3
    yield from entry()
    yield f"%blank = tensor.empty() : {GRID}"
    yield f"%bias = linalg.fill ins(%x : f32) outs(%blank : {GRID}) -> {GRID}"
    for n in range(layers):
        yield binary(f"%product{n}", "matmul", f"%v{n}", "%other", "%bias")
        yield binary(f"%gated{n}", "min", f"%product{n}", "%other", "%blank")
        yield binary(f"%v{n + 1}", "add", f"%v{n}", f"%gated{n}", "%blank")
    yield from leave(f"%v{layers}")


@shape
def branches(ops: int) -> Lines:
    """A run of `scf.if` ops, each of which updates the tensor on one side only."""
    count = ops // 4
    yield from entry()
    for n in range(count):
        yield f"%v{n + 1} = scf.if %flag -> {GRID} {{"
        yield f"scf.yield %v{n} : {GRID}"
        yield "} else {"
        yield poke("%changed", f"%v{n}")
        yield f"scf.yield %changed : {GRID}"
        yield "}"
    yield from leave(f"%v{count}")


def helper(number: int) -> Lines:
    """Opens a private function that leaves its updated argument in %changed."""
    yield f"func.func private @helper{number}(%in: {GRID}, %at: index) -> {GRID} {{"
    yield peek("%seen", "%in")
    yield poke("%changed", "%in", "%seen")


def call(result: str, number: int, tensor: str) -> str:
    return f"{result} = func.call @helper{number}({tensor}, %at) : ({GRID}, index) -> {GRID}"


@shape
def deep_calls(ops: int) -> Lines:
    """Each function calls the next, 20,000 deep at 100,000 ops. Callers come first, so summaries flow backwards."""
    depth = ops // 5
    yield from entry()
    yield call("%out", 0, "%v0")
    yield from leave("%out")
    for n in range(depth):
        yield from helper(n)
        yield call("%out", n + 1, "%changed")
        yield from leave("%out")
    yield from helper(depth)
    yield from leave("%changed")


@shape
def wide_calls(ops: int) -> Lines:
    """One function calls all the others, 20,000 of them at 100,000 ops."""
    width = ops // 5
    yield from entry()
    for n in range(width):
        yield call(f"%v{n + 1}", n, f"%v{n}")
    yield from leave(f"%v{width}")
    for n in range(width):
        yield from helper(n)
        yield from leave("%changed")


@shape
def live_tensors(ops: int) -> Lines:
    """A forward pass that keeps every activation for a backward pass: 50,000 live tensors at 100,000 ops."""
    count = ops // 2
    yield from entry(ROW, state=ROW, other=ROW)
    yield f"%blank = tensor.empty() : {ROW}"
    for n in range(count):
        yield binary(f"%v{n + 1}", "add", f"%v{n}", "%other", "%blank", ROW)
    yield binary(f"%back{count}", "mul", f"%v{count}", "%other", "%blank", ROW)
    for n in reversed(range(count)):
        yield binary(f"%back{n}", "sub", f"%back{n + 1}", f"%v{n}", "%blank", ROW)
    yield from leave("%back0", ROW)


@shape
def live_slices(ops: int) -> Lines:
    """Every row of one tensor is sliced out before any is updated or put back: 33,000 live views at 100,000 ops."""
    rows = ops // 3
    table = f"tensor<{rows}x32xf32>"
    yield from entry(table, state=table, other=ROW)
    for n in range(rows):
        yield f"%old{n} = tensor.extract_slice %v0[{n}, 0] [1, 32] [1, 1] : {table} to {ROW}"
    for n in range(rows):
        yield binary(f"%new{n}", "add", f"%old{n}", "%other", f"%old{n}", ROW)
    for n in range(rows):
        yield f"%v{n + 1} = tensor.insert_slice %new{n} into %v{n}[{n}, 0] [1, 32] [1, 1] : {ROW} into {table}"
    yield from leave(f"%v{rows}", table)


@shape
def cf_diamonds(ops: int) -> Lines:
    """Unstructured control flow: each diamond passes on either the old buffer or a new one."""
    count = ops // 6
    yield from entry()
    for n in range(count):
        yield f"cf.cond_br %flag, ^update{n}, ^replace{n}"
        yield f"^update{n}:"
        yield poke(f"%changed{n}", f"%v{n}")
        yield f"cf.br ^join{n}(%changed{n} : {GRID})"
        yield f"^replace{n}:"
        yield f"%blank{n} = tensor.empty() : {GRID}"
        yield binary(f"%product{n}", "mul", f"%v{n}", "%other", f"%blank{n}")
        yield f"cf.br ^join{n}(%product{n} : {GRID})"
        yield f"^join{n}(%v{n + 1}: {GRID}):"
    yield from leave(f"%v{count}")


@shape
def cf_loops(ops: int) -> Lines:
    """Unstructured control flow with back edges: a run of counted loops spelled as branches."""
    count = ops // 6
    yield from entry()
    for n in range(count):
        yield f"cf.br ^head{n}(%c0, %v{n} : index, {GRID})"
        yield f"^head{n}(%step{n}: index, %v{n + 1}: {GRID}):"
        yield f"%more{n} = arith.cmpi ult, %step{n}, %trips : index"
        yield f"cf.cond_br %more{n}, ^body{n}, ^done{n}"
        yield f"^body{n}:"
        yield poke(f"%changed{n}", f"%v{n + 1}", row=f"%step{n}")
        yield f"%next{n} = arith.addi %step{n}, %c1 : index"
        yield f"cf.br ^head{n}(%next{n}, %changed{n} : index, {GRID})"
        yield f"^done{n}:"
    yield from leave(f"%v{count}")


@shape
def loop_run(ops: int) -> Lines:
    """A run of `scf.for` ops, each with a temporary and an update of the state that it hands to the next."""
    count = ops // 5
    yield from entry()
    for n in range(count):
        yield f"%v{n + 1} = scf.for %step = %c0 to %trips step %c1 iter_args(%state = %v{n}) -> {GRID} {{"
        yield f"%blank = tensor.empty() : {GRID}"
        yield binary("%change", "mul", "%state", "%other", "%blank")
        yield binary("%next", "sub", "%state", "%change", "%state")
        yield f"scf.yield %next : {GRID}"
        yield "}"
    yield from leave(f"%v{count}")


@shape
def select_run(ops: int) -> Lines:
    """Each `arith.select` adds one more buffer to those that the value may be in."""
    count = ops // 3
    yield from entry()
    for n in range(count):
        yield f"%blank{n} = tensor.empty() : {GRID}"
        yield binary(f"%sum{n}", "add", f"%v{n}", "%other", f"%blank{n}")
        yield f"%v{n + 1} = arith.select %flag, %sum{n}, %v{n} : {GRID}"
    yield from leave(f"%v{count}")


@shape
def nested_loops(ops: int) -> Lines:
    """A run of nests, each 100 loops deep, with an update at every level."""
    depth = min(NEST_DEPTH, ops // 3)
    nests = round(ops / (3 * depth))
    yield from entry()
    for n in range(nests):
        result, initial = f"%v{n + 1}", f"%v{n}"
        for level in range(depth):
            yield f"{result} = scf.for %i{level} = %c0 to %trips step %c1 iter_args(%s{level} = {initial}) -> {GRID} {{"
            yield poke(f"%changed{level}", f"%s{level}", row=f"%i{level}")
            result, initial = f"%inner{level}", f"%changed{level}"
        yield f"scf.yield {initial} : {GRID}"
        for level in reversed(range(depth - 1)):
            yield "}"
            yield f"scf.yield %inner{level} : {GRID}"
        yield "}"
    yield from leave(f"%v{nests}")


def carrying_loop(width: int, shift: int) -> Lines:
    """One loop that updates `width` tensors, and yields each `shift` places away from where it came in."""
    types = listed([GRID] * width)
    yield from entry()
    for n in range(width):
        yield f"%blank{n} = tensor.empty() : {GRID}"
        yield binary(f"%first{n}", "add", "%v0", "%other", f"%blank{n}")
    carried = listed(f"%state{n} = %first{n}" for n in range(width))
    yield f"%last:{width} = scf.for %step = %c0 to %trips step %c1 iter_args({carried}) -> ({types}) {{"
    for n in range(width):
        yield peek(f"%seen{n}", f"%state{n}")
        yield poke(f"%next{n}", f"%state{n}", f"%seen{n}", "%step")
    yield f"scf.yield {listed(f'%next{(n + shift) % width}' for n in range(width))} : {types}"
    yield "}"
    for n in range(width):
        yield binary(f"%v{n + 1}", "add", f"%v{n}", f"%last#{n}", f"%v{n}")
    yield from leave(f"%v{width}")


@shape
def wide_loop(ops: int) -> Lines:
    """A loop that carries 2,000 tensors at 10,000 ops. It widens with size, or a quadratic cost would not show."""
    return carrying_loop(ops // 5, shift=0)


@shape
def rotating_loop(ops: int) -> Lines:
    """As `wide_loop`, but each tensor moves one place on every trip, so a naive fixed point takes a round for each."""
    return carrying_loop(ops // 5, shift=1)


@shape
def wide_concat(ops: int) -> Lines:
    """The steps of a recurrence, stacked by one concat: 10,000 inputs at 10,000 ops."""
    stack = f"tensor<{ops}x32xf32>"
    yield from entry(stack, state=ROW, other=ROW)
    yield f"%blank = tensor.empty() : {ROW}"
    for n in range(ops):
        yield binary(f"%v{n + 1}", "add", f"%v{n}", "%other", "%blank", ROW)
    steps = listed(f"%v{n + 1}" for n in range(ops))
    yield f"%stack = tensor.concat dim(0) {steps} : ({listed([ROW] * ops)}) -> {stack}"
    yield from leave("%stack", stack)


@shape
def tiles_of_the_original(ops: int) -> Lines:
    """An unrolled tiling in which every tile is cut from the first tensor, and not from the latest."""
    rows = ops // 3
    table = f"tensor<{rows}x32xf32>"
    yield from entry(table, state=table, other=ROW)
    for n in range(rows):
        yield f"%old{n} = tensor.extract_slice %v0[{n}, 0] [1, 32] [1, 1] : {table} to {ROW}"
        yield binary(f"%new{n}", "add", f"%old{n}", "%other", f"%old{n}", ROW)
        yield f"%v{n + 1} = tensor.insert_slice %new{n} into %v{n}[{n}, 0] [1, 32] [1, 1] : {ROW} into {table}"
    yield from leave(f"%v{rows}", table)


def updating_arm(tensor: str) -> Lines:
    yield poke("%changed", tensor)
    yield f"scf.yield %changed : {GRID}"


def chains(ops: int, depth: int, *, nests_in_else: bool) -> Lines:
    """A run of chains of `scf.if` ops, each `depth` deep or more, in which every case updates the same tensor."""
    cases = ops // 4
    count = max(1, cases // depth)
    yield from entry(writable=True)
    for n in range(count):
        levels = (cases + n) // count
        for level in range(levels):
            yield f"{f'%rest{level}' if level else f'%v{n + 1}'} = scf.if %flag -> {GRID} {{"
            if nests_in_else:
                yield from updating_arm(f"%v{n}")
                yield "} else {"
        for level in range(levels, 0, -1):
            yield f"scf.yield {f'%rest{level}' if level < levels else f'%v{n}'} : {GRID}"
            if not nests_in_else:
                yield "} else {"
                yield from updating_arm(f"%v{n}")
            yield "}"
    yield from leave(f"%v{count}")


@shape
def else_if_chains(ops: int) -> Lines:
    """A run of else-if chains, each about 120 deep. Only one case runs, so none needs a copy."""
    return chains(ops, CHAIN_DEPTH, nests_in_else=True)


@shape
def guard_chains(ops: int) -> Lines:
    """As `else_if_chains`, but each `scf.if` is in the first arm of the last, so every other case is still ahead."""
    return chains(ops, CHAIN_DEPTH, nests_in_else=False)


def switch(cases: int, *, writable: bool) -> Lines:
    """One switch in which every case updates the same tensor. If that is read-only, each case has to copy it."""
    yield from entry(writable=writable)
    yield f"%out = scf.index_switch %at -> {GRID}"
    for n in range(cases):
        yield f"case {n} {{"
        yield from updating_arm("%v0")
        yield "}"
    yield f"default {{ scf.yield %v0 : {GRID} }}"
    yield from leave("%out")


@shape
def wide_switch(ops: int) -> Lines:
    """A switch with 5,000 cases at 10,000 ops. Only one case runs, so none needs a copy."""
    return switch(ops // 2, writable=True)


@shape
def many_globals(ops: int) -> Lines:
    """Every global is loaded, and then each is updated and stored."""
    count = ops // 4
    for n in range(count):
        yield f"ml_program.global private mutable @state{n}(dense<0.0> : {GRID}) : {GRID}"
    yield from entry()
    for n in range(count):
        yield f"%old{n} = ml_program.global_load @state{n} : {GRID}"
    for n in range(count):
        yield poke(f"%new{n}", f"%old{n}")
        yield f"ml_program.global_store @state{n} = %new{n} : {GRID}"
    yield from leave("%v0")


def backward_pass(count: int) -> Lines:
    """Reads %v0 to %v`count` from last to first, and closes @entry."""
    yield f"%back{count} = arith.addf %v{count}, %other : {GRID}"
    for n in reversed(range(count)):
        yield f"%back{n} = arith.addf %back{n + 1}, %v{n} : {GRID}"
    yield from leave("%back0")


@shape
def kept_optional_layers(ops: int) -> Lines:
    """Each layer may be skipped and every result is kept, so a result may be the buffer of any earlier one."""
    count = ops // 5
    yield from entry()
    for n in range(count):
        yield f"%v{n + 1} = scf.if %flag -> {GRID} {{"
        yield f"%product = arith.mulf %v{n}, %other : {GRID}"
        yield f"scf.yield %product : {GRID}"
        yield "} else {"
        yield f"scf.yield %v{n} : {GRID}"
        yield "}"
    yield from backward_pass(count)


@shape
def kept_external_calls(ops: int) -> Lines:
    """Each call may hand back its argument and every result is kept."""
    count = ops // 2
    yield f'func.func private @layer({GRID} {{bufferization.access = "read"}}) -> {GRID}'
    yield from entry()
    for n in range(count):
        yield f"%v{n + 1} = func.call @layer(%v{n}) : ({GRID}) -> {GRID}"
    yield from backward_pass(count)


@shape
def returned_slices(ops: int) -> Lines:
    """A function returns every row of one tensor as a result of its own, and its caller returns them again."""
    table, types = f"tensor<{ops}x32xf32>", listed([ROW] * ops)
    yield from entry(f"({types})", state=table)
    yield f"%rows:{ops} = func.call @rows(%v0) : ({table}) -> ({types})"
    yield from leave(listed(f"%rows#{n}" for n in range(ops)), types)
    yield f"func.func private @rows(%in: {table}) -> ({types}) {{"
    yield f"%sum = arith.addf %in, %in : {table}"
    for n in range(ops):
        yield f"%row{n} = tensor.extract_slice %sum[{n}, 0] [1, 32] [1, 1] : {table} to {ROW}"
    yield from leave(listed(f"%row{n}" for n in range(ops)), types)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print one generated program.")
    parser.add_argument("name", choices=SHAPES)
    parser.add_argument("ops", type=int)
    request = parser.parse_args()
    print(generate(request.name, request.ops), end="")
