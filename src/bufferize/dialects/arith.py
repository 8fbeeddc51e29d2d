"""Constants, selects, index arithmetic, and the arith and math ops that apply to each element of a tensor."""

from collections.abc import Callable, Sequence
from typing import Any

from ..modelling import (
    Borrow,
    Bounded,
    BufferizableOp,
    Builder,
    Choose,
    Computes,
    Counts,
    Create,
    Divides,
    Effects,
    Elements,
    Elementwise,
    Equals,
    Index,
    Indexes,
    Loops,
    Motion,
    Op,
    Uniform,
    UnsupportedError,
    Value,
    are_readable,
    declare_motion,
    exact_quotient,
    is_at_least,
    model,
    product,
    quotient,
    shared,
)

declare_motion(Motion.FREE, "arith.*", "math.*", "complex.*", "index.*", "ub.poison")

_EQUALS, _CHOOSES, _NOTHING = Effects(Equals()), Effects(Choose((1, 2), 0)), Effects()


def _on_each_element(tensors: tuple[int, ...], sizes: tuple[Index, ...], results: int) -> Effects:
    """One parallel loop for each dimension, which indexes every operand and result alike."""
    identity = tuple(range(len(sizes)))
    return Effects(
        *(fact for n in range(results) for fact in (Create(n, sizes), Elementwise(tensors, n))),
        Loops((True,) * len(sizes)),
        *(Indexes(number, identity) for number in tensors),
    )


@model("arith.*", "math.*")
class OnEachElement(BufferizableOp):
    """Becomes a `linalg.generic` round the same op on scalars."""

    def left_by_mlir(self, op: Op) -> bool:
        return op.name != "arith.index_cast"

    def describe(self, op: Op) -> Effects:
        tensors = [number for number, value in enumerate(op.operands) if value.type.is_tensor]
        if not tensors:
            return _NOTHING
        if any(value.type.is_tensor and value.type.shape is None for value in (*op.operands, *op.results)):
            raise UnsupportedError(
                f"'{op.name}' on unranked tensors cannot be bufferized; cast them to a rank first", op.location
            )
        sizes = op.operands[tensors[0]].sizes
        form = tuple(tensors), sizes, len(op.results)
        # Equal sums may be held by different values of the program, so only static sizes are shared.
        if all(isinstance(size, int) for size in sizes):
            return shared(op, ("on each element", form), lambda: _on_each_element(*form))
        return _on_each_element(*form)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return b.on_each_element(op, lambda scalars: self.on_scalars(op, b, scalars))

    def on_scalars(self, op: Op, b: Builder, scalars: Sequence[Any]) -> list[Any]:
        types = [result.type.element for result in op.results]
        return list(b.create(op.name, scalars, types, b.types.attributes(op.mlir)).results)


def _rounded_down(dividend: Index, divisor: Index) -> Index | None:
    return quotient(dividend, divisor) if isinstance(divisor, int) else None


def _divided(dividend: Index, divisor: Index) -> Index | None:
    """Signed and unsigned division round down only where the dividend is not negative, as with a loop's counter."""
    return _rounded_down(dividend, divisor) if is_at_least(dividend, 0) else None


def _remainder(dividend: Index, divisor: Index) -> Index | None:
    times = _divided(dividend, divisor)
    return None if times is None else dividend - times * divisor


def _rounded_up(dividend: Index, divisor: Index) -> Index | None:
    """Adding the divisor first could wrap."""
    below = _rounded_down(dividend - 1, divisor) if is_at_least(dividend, 0) else None
    return None if below is None else below + 1


def _shifted(operator: Callable[[Index, Index], Index | None]) -> Callable[[Index, Index], Index | None]:
    """A shift by 32 or more is poison where an index has 32 bits."""
    return lambda value, bits: operator(value, 1 << bits) if isinstance(bits, int) and 0 <= bits < 32 else None


_OPERATORS: dict[str, Callable[[Index, Index], Index | None]] = {
    **dict.fromkeys(["arith.addi", "index.add"], lambda a, b: a + b),
    **dict.fromkeys(["arith.subi", "index.sub"], lambda a, b: a - b),
    **dict.fromkeys(["arith.muli", "index.mul"], product),
    **dict.fromkeys(["arith.divui", "arith.divsi", "index.divu", "index.divs"], _divided),
    **dict.fromkeys(["arith.remui", "arith.remsi", "index.remu", "index.rems"], _remainder),
    **dict.fromkeys(["arith.floordivsi", "index.floordivs"], _rounded_down),
    **dict.fromkeys(["arith.ceildivui", "arith.ceildivsi", "index.ceildivu", "index.ceildivs"], _rounded_up),
    **dict.fromkeys(["arith.shli", "index.shl"], _shifted(product)),
    **dict.fromkeys(["arith.shrui", "index.shru"], _shifted(_divided)),
    **dict.fromkeys(["arith.shrsi", "index.shrs"], _shifted(_rounded_down)),
}


@model(*_OPERATORS)
class IndexArithmetic(OnEachElement):
    describes_scalars = describes_only_numbers = True

    def describe(self, op: Op) -> Effects:
        if not op.results[0].type.is_index:
            return super().describe(op)
        value = _OPERATORS[op.name](*(value.index for value in op.operands))
        return _division_by_any_number(op) if value is None else Effects(Computes(0, value))

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | None:
        if not _is_as_wide_as_index(op.results[0]):
            return None
        operator, (left, right) = _OPERATORS[op.name], (known(value.index) for value in op.operands)
        exact = exact_quotient(left, right) if operator is _divided and is_at_least(left, 0) else None
        value = operator(left, right) if exact is None else exact
        return None if value is None else Computes(0, value)


def _division_by_any_number(op: Op) -> Effects:
    """A divisor that is only known at run time may be negative, so the result is no `quotient`."""
    operator, (dividend, divisor) = _OPERATORS[op.name], (value.index for value in op.operands)
    if operator not in (_divided, _remainder) or not is_at_least(dividend, 0):
        return _NOTHING
    is_signed, is_remainder = op.name.endswith(("s", "si")), operator is _remainder
    division = Divides(0, dividend, divisor, is_signed, is_remainder)
    return Effects(division) if is_signed and not is_remainder else Effects(division, Bounded(0, (0,), (dividend,)))


def _is_as_wide_as_index(value: Value) -> bool:
    return value.type.text in ("index", "i64")


_CASTS = ("arith.index_cast", "arith.index_castui")
_LARGEST = {f"i{bits}": 2 ** (bits - 1) - 1 for bits in (8, 16, 32, 64)}
_MAX_NARROW_OPS = 6  # in one chain of arithmetic on integers that are no indices


def _as_index(value: Value, depth: int = _MAX_NARROW_OPS) -> Index | None:
    """An integer that is worked out from indices and constants, if no step on the way can be negative or wrap."""
    op, largest = value.op, _LARGEST.get(value.type.text)
    if op is None or largest is None or not depth:
        return None
    found = None
    if op.name == "arith.constant":
        found = op.attributes["value"].value
    elif op.name in _CASTS:
        found = op.operands[0].index
    elif op.name in _OPERATORS:
        left, right = (_as_index(operand, depth - 1) for operand in op.operands)
        found = None if left is None or right is None else _OPERATORS[op.name](left, right)
    # The limit for i64 is that of i32, which keeps the products of bounds from wrapping too.
    fits = found is not None and is_at_least(found, 0) and is_at_least(min(largest, _LARGEST["i32"]) - found, 0)
    return found if fits else None


@model(*_CASTS)
class IndexCast(OnEachElement):
    describes_scalars = describes_only_numbers = True

    def describe(self, op: Op) -> Effects:
        value = _as_index(op.operands[0]) if op.results[0].type.is_index else None
        return super().describe(op) if value is None else Effects(Computes(0, value))

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | None:
        return Computes(0, op.operands[0].index) if all(map(_is_as_wide_as_index, op.operands + op.results)) else None


@model("arith.cmpi")
class Compare(OnEachElement):
    describes_scalars = describes_only_numbers = True

    def describe(self, op: Op) -> Effects:
        if op.operands[0].type.is_tensor:
            return super().describe(op)
        return _EQUALS if op.attributes["predicate"].value == 0 and _is_as_wide_as_index(op.operands[0]) else _NOTHING

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | None:
        holds = _HOLDS_FOR.get(op.attributes["predicate"].value)
        if holds is None or not _is_as_wide_as_index(op.operands[0]):
            return None
        excess = known(op.operands[0].index) - known(op.operands[1].index)
        ruled_out = (
            is_at_least(excess, 0),
            is_at_least(excess, 1) or is_at_least(-1 * excess, 1),
            is_at_least(-1 * excess, 0),
        )
        answers = {answer for answer, is_out in zip(holds, ruled_out, strict=True) if not is_out}
        return Computes(0, answers.pop()) if len(answers) == 1 else None


# For eq, ne, slt, sle, sgt and sge: whether it holds where the left side is less, equal and greater.
_HOLDS_FOR = {0: (0, 1, 0), 1: (1, 0, 1), 2: (1, 0, 0), 3: (1, 1, 0), 4: (0, 0, 1), 5: (0, 1, 1)}


@model("arith.minsi", "arith.maxsi", "arith.minui", "index.mins", "index.maxs", "index.minu")
class IndexExtreme(OnEachElement):
    describes_scalars = describes_only_numbers = True

    def describe(self, op: Op) -> Effects:
        if not op.results[0].type.is_index:
            return super().describe(op)
        both = tuple(value.index for value in op.operands)
        if ".minu" in op.name:  # a negative operand counts as huge, so it is no bound
            limits = tuple(index for index in both if is_at_least(index, 0) or _is_step_round(op, index))
            return Effects(Bounded(0, (0,) if limits else (), limits, both))
        return Effects(_extreme(both, is_least=".min" in op.name))

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Bounded | None:
        """torch-mlir clamps the ends of a slice in `i64`."""
        if ".minu" in op.name or not _is_as_wide_as_index(op.results[0]):
            return None
        return _extreme(tuple(value.index for value in op.operands), is_least=".min" in op.name)


def _is_step_round(op: Op, index: Index) -> bool:
    """Whether the index is the step of a loop round the op, and so positive there."""
    loop = op.parent
    while loop and not any(isinstance(fact, Counts) and fact.step == index for fact in loop.facts):
        loop = loop.parent
    return loop is not None


def _extreme(both: tuple[Index, ...], is_least: bool) -> Bounded:
    return Bounded(0, (), both, both) if is_least else Bounded(0, both, (), both)


_MEANS_LESS = {2: True, 3: True, 4: False, 5: False}  # the signed predicates of `arith.cmpi`: slt, sle, sgt and sge


def _selected_index(op: Op) -> Effects:
    """A select between the two sides of its own comparison is their minimum or their maximum."""
    test, both = op.operands[0].op, tuple(value.index for value in op.operands[1:])
    if test and test.name == "arith.cmpi" and test.operands[0].type.is_index:
        is_less, sides = _MEANS_LESS.get(test.attributes["predicate"].value), tuple(v.index for v in test.operands)
        if is_less is not None and sides in (both, both[::-1]):
            return Effects(_extreme(both, is_least=is_less == (sides == both)))
    return _NOTHING


def _margin(test: Op | None, known: Callable[[Index], Index]) -> Index | None:
    """For a signed comparison of sizes, a number that is negative exactly where it fails."""
    if test is None or test.name != "arith.cmpi" or not _is_as_wide_as_index(test.operands[0]):
        return None
    predicate, (left, right) = test.attributes["predicate"].value, (known(value.index) for value in test.operands)
    if predicate not in _MEANS_LESS:
        return None
    is_strict = not _HOLDS_FOR[predicate][1]
    return (right - left if _MEANS_LESS[predicate] else left - right) - int(is_strict)


@model("arith.select")
class Select(OnEachElement):
    describes_scalars = describes_only_numbers = True

    def left_by_mlir(self, op: Op) -> bool:
        return op.operands[0].type.is_tensor

    def describe(self, op: Op) -> Effects:
        type = op.results[0].type
        if not (type.is_tensor or type.is_memref):
            return _selected_index(op) if type.is_index else _NOTHING
        return super().describe(op) if op.operands[0].type.is_tensor else _CHOOSES

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | Bounded | None:
        condition, first, second = (known(value.index) for value in op.operands)
        if isinstance(condition, int) or first == second:
            return Computes(0, first if condition == 1 else second)
        margin = _margin(op.operands[0].op, known)
        if margin is not None and _is_as_wide_as_index(op.results[0]):
            for gain, is_least in ((first - second, False), (second - first, True)):
                if gain - margin in (0, 1):  # so the first is picked just where it is the greater, or the less
                    return _extreme((op.operands[1].index, op.operands[2].index), is_least)
        return None

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return super().rewrite(op, b) if op.operands[0].type.is_tensor else b.retype(op)


@model("arith.constant")
class Constant(BufferizableOp):
    describes_scalars = describes_only_numbers = True

    def describe(self, op: Op) -> Effects:
        type = op.results[0].type
        if type.is_index:
            number = op.attributes["value"].value
            return shared(op, ("index", number), lambda: Effects(Computes(0, number)))
        if not type.is_tensor:
            return _NOTHING
        if are_readable(elements := op.attributes["value"], op.types):
            return Effects(Borrow(0), Elements(0, elements))
        scalar = op.types.splat(elements)
        return Effects(Borrow(0)) if scalar is None else Effects(Borrow(0), Uniform(0, scalar))

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | None:
        return Computes(0, op.attributes["value"].value) if _is_as_wide_as_index(op.results[0]) else None

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.constant_buffer(op, op.attributes["value"], b.result_type(op))]
