"""Slices whose stride is only known at run time, and so may be 0."""

import numpy as np
import pytest

import bufferize
from bufferize.errors import VerificationError, VerificationWarning
from bufferize.placing import places
from tests.faults.running import ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints, observe


@bufferize.model("strides.every")
class Every(bufferize.BufferizableOp):
    def describe(self, op):
        return bufferize.Effects(bufferize.View(0, result=0, part=self._part(op)))

    def rewrite(self, op, b):
        return [b.slice(b.operands(op)[0], self._part(op), (4,))]

    def _part(self, op):
        return bufferize.Slice((1,), (4,), (op.operands[1].index,))


ADD = "linalg.add ins(%v, %b : !t4, !t4) outs(%v : !t4) -> !t4"
UPDATES = {
    "destination": f"%r = {ADD}",
    "loop state": f"""%r = scf.for %i = %c0 to %c1 step %c1 iter_args(%w = %v) -> !t4 {{
      %u = {ADD.replace("%v", "%w")}
      scf.yield %u : !t4
    }}""",
    "callee": "%r = func.call @add(%v, %b) : (!t4, !t4) -> !t4",
    "slice of it": f"""%w = tensor.extract_slice %v[%c0][4][1] : !t4 to !t4
      %r = {ADD.replace("%v", "%w")}""",
    "branch": f"""%test = arith.cmpi slt, %s, %c4 : index
      %w = arith.select %test, %v, %b : !t4
      %r = {ADD.replace("%v", "%w")}""",
    "from a callee": f"""%w = func.call @cut(%x, %s) : (!t8, index) -> !t4
      %r = {ADD.replace("%v", "%w")}""",
    "from a loop": f"""%w = scf.for %i = %c0 to %c2 step %c1 iter_args(%old = %b) -> !t4 {{
      %y = arith.addi %a, %a : !t8
      %new = tensor.extract_slice %y[1][4][%s] : !t8 to !t4
      scf.yield %new : !t4
    }}
    %r = {ADD.replace("%v", "%w")}""",
    "of a user's op": f"""%w = "strides.every"(%x, %s) : (!t8, index) -> !t4
      %r = {ADD.replace("%v", "%w")}""",
    "shared output": """%r = scf.forall (%i) in (4) shared_outs(%o = %v) -> !t4 {
      %p = tensor.extract_slice %o[%i][1][1] : !t4 to tensor<i32>
      %q = tensor.extract_slice %b[%i][1][1] : !t4 to tensor<i32>
      %u = arith.addi %p, %q : tensor<i32>
      scf.forall.in_parallel { tensor.parallel_insert_slice %u into %o[%i][1][1] : tensor<i32> into !t4 }
    }""",
}


CALLEES = {
    "@add": f"""func.func private @add(%v: !t4, %b: !t4) -> !t4 {{
      %r = {ADD}
      return %r : !t4
    }}""",
    "@cut": """func.func private @cut(%x: !t8, %s: index) -> !t4 {
      %v = tensor.extract_slice %x[1][4][%s] : !t8 to !t4
      return %v : !t4
    }""",
}


def updated(update):
    return f"""{"".join(text for name, text in CALLEES.items() if name in update)}
    func.func @entry(%a: !t8, %b: !t4, %s: index) -> !t4 {{ CONSTANTS
      %x = arith.addi %a, %a : !t8
      %v = tensor.extract_slice %x[1][4][%s] : !t8 to !t4
      {update}
      return %r : !t4
    }}"""


@every_mode
@pytest.mark.parametrize("kind", UPDATES)
def test_an_update_of_the_slice_is_right_for_every_stride(kind, options):
    output = compiled(updated(UPDATES[kind]), **options)
    for stride in range(3):
        expected = 2 * ints(8)[1 + stride * np.arange(4)] + ints(4)
        gives(output, [ints(8), ints(4), stride], [expected.tolist()], owned=not options.get("donate"))


@pytest.mark.parametrize("kind", ["destination", "loop state", "callee", "from a callee", "of a user's op"])
def test_the_verifier_rejects_a_write_through_the_slice(kind, monkeypatch):
    monkeypatch.setattr(places, "may_repeat_elements", lambda box, trusts_strides: False)
    with pytest.raises((VerificationWarning, VerificationError), match="read-only"):  # warnings are errors here
        compiled(updated(UPDATES[kind]))


def put_back(prelude, size=4, update="linalg.add ins(%v, %v : !part, !part) outs(%v : !part) -> !part"):
    return f"""!part = tensor<{size}xi32>
    func.func @entry(%x: !t8, %s: index) -> !t8 {{ CONSTANTS
      %by = {prelude} : index
      %v = tensor.extract_slice %x[0][{size}][%by] : !t8 to !part
      %marks = tensor.splat %mark : !part
      %u = {update}
      %r = tensor.insert_slice %u into %x[0][{size}][%by] : !part into !t8
      return %r : !t8
    }}"""


ANY = "arith.addi %s, %c0"


@pytest.mark.parametrize(("prelude", "size"), [("arith.maxsi %s, %c1", 4), (ANY, 1)], ids=["positive", "one element"])
def test_a_slice_that_cannot_repeat_is_updated_in_place(prelude, size):
    expected = ints(8)
    expected[: 2 * size : 2] *= 2
    seen = observe(compiled(put_back(prelude, size), donate=True), [ints(8), 2], [expected])
    assert (seen.copied, seen.allocations) == (0, 0)


@pytest.mark.parametrize(
    ("prelude", "s"),
    [(ANY, 0), ("arith.maxsi %s, %c0", 0), ("arith.muli %positive, %c4", 2**62)],
    ids=["any", "not negative", "wrapping"],
)
def test_a_slice_that_may_repeat_is_updated_once(prelude, s):
    source = put_back(prelude).replace("%by =", "%positive = arith.maxsi %s, %c1 : index\n%by =")
    observe(compiled(source, donate=True), [ints(8), s], [np.array([2, *ints(8)[1:]], np.int32)])


def test_the_drop_in_trusts_the_stride():
    assert "memref.copy" not in through_opt(put_back(ANY), ONE_SHOT)


@every_mode
@pytest.mark.parametrize("source", ["tensor.splat %mark : !part", "arith.maxsi %v, %marks : !part"])
def test_an_insert_may_put_all_its_elements_in_one(source, options):
    output = compiled(put_back(ANY, update=source), **options)
    gives(output, [ints(8), 0], [[99, *range(2, 9)]], owned=not options.get("donate"))


@pytest.mark.parametrize(("stride", "doubled"), [(0, [0, 4]), (1, [0, 1, 4, 5])])
def test_each_instance_updates_its_slice_once(stride, doubled):
    source = """func.func @entry(%x: !t8, %s: index) -> !t8 { CONSTANTS
      %by = arith.minui %s, %c1 : index
      %r = scf.forall (%i) = (0) to (8) step (4) shared_outs(%o = %x) -> !t8 {
        %v = tensor.extract_slice %o[%i][2][%by] : !t8 to !t2
        %u = linalg.add ins(%v, %v : !t2, !t2) outs(%v : !t2) -> !t2
        scf.forall.in_parallel { tensor.parallel_insert_slice %u into %o[%i][2][%by] : !t2 into !t8 }
      }
      return %r : !t8
    }"""
    expected = ints(8)
    expected[doubled] *= 2
    observe(compiled(source, donate=True), [ints(8), stride], [expected])


MATERIALIZED = put_back(ANY, update="bufferization.materialize_in_destination %marks in %v : (!part, !part) -> !part")


@pytest.mark.parametrize("stride", [0, 2])
def test_a_value_can_be_materialized_in_the_slice(stride):
    expected = ints(8)
    expected[stride * np.arange(4)] = 99
    observe(compiled(MATERIALIZED, donate=True), [ints(8), stride], [expected])


def test_that_is_refused_if_the_value_is_read_back_from_there():
    source = MATERIALIZED.replace("%u into %x[0][4][%by]", "%u into %x[4][4][1]")
    with pytest.raises(bufferize.ConstraintError, match="stride that may be 0"):
        compiled(source, donate=True)
