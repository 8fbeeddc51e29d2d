"""The ownership check alone, on outputs that are written out here, right and wrong."""

import sys

import pytest
from torch_mlir import ir

from bufferize.ir.reader import read
from bufferize.ir.types import Types
from bufferize.models.describe import Describer
from bufferize.program.summary import Contract, Ownership, Returned
from bufferize.verify.verifier import verify
from bufferize.witness import MARKER, Holds, Note, Witness
from tests.memory.planning import M, alloc, function, select, use

RECORDS = {"flagged": Holds(None), "offers": Note.OFFERS, "own_free": Note.OWN_FREE}
TRUTHS = "%true = arith.constant true   %false = arith.constant false\n"


def marker(record, operands="", types=""):
    return f'"{MARKER}"({operands}) {{record = "{record}"}} : ({types}) -> i1\n'


def free(name):
    return f"memref.dealloc {name} : {M}\n"


def free_if(flag, name):
    return f"scf.if {flag} {{ {free(name)} }}\n"


def problem(body, promise=None):
    """What the verifier says of a function with this body, or nothing."""
    text = function(TRUTHS + body + ("" if promise else "return"), M if promise else "")
    module, witness = ir.Module.parse(text, ir.Context()), Witness()

    def note(op):
        if op.name == MARKER:
            witness.records[op.result] = RECORDS[op.attributes["record"].value]
        return ir.WalkResult.ADVANCE

    with module.context, ir.Location.unknown():
        module.operation.walk(note)
        program = read(module.operation, Types(module.operation, None), witness=witness, markers=True)
        Describer(program, None).run()
        witness.contracts = {f.ordinal: Contract([promise] if promise else []) for f in program.functions}
        return "".join(map(str, verify(program, witness).values()))


def branch(first_flag, second_flag):
    """%r#0 is new memory or the argument, and %r#1 is claimed to say which."""
    first, second = f"{alloc('%a')} scf.yield %a, {first_flag} : {M}, i1", f"scf.yield %x, {second_flag} : {M}, i1"
    claim = marker("flagged", "%r#0, %r#1", f"{M}, i1")
    return f"%r:2 = scf.if %c -> ({M}, i1) {{ {first} }} else {{ {second} }}\n" + claim


def two_blocks(first, second):
    return f"cf.cond_br %c, ^one, ^two\n ^one: {first} cf.br ^end\n ^two: {second} cf.br ^end\n ^end:\n"


CHOICE = alloc("%a") + select("%r", "%a", "%x")
OFFER = marker("offers", "%a, %r", f"{M}, {M}") + (
    f"%p = memref.extract_aligned_pointer_as_index %a : {M} -> index\n"
    f"%q = memref.extract_aligned_pointer_as_index %r : {M} -> index\n"
    "%same = arith.cmpi eq, %p, %q : index   %other = arith.xori %same, %true : i1\n"
)

HANDS_ON = f"scf.yield %a, %true : {M}, i1"
DIFFERS = OFFER + "%differs = arith.cmpi ne, %p, %q : index\n"
# The token of %a goes to %s#0, which is younger than %r.
PASSED_ON = CHOICE + f"%s:2 = scf.if %c -> ({M}, i1) {{ {HANDS_ON} }} else {{ {HANDS_ON} }}\n"
PASSED_ON += marker("flagged", "%s#0, %s#1", f"{M}, i1")

RIGHT = {
    "addresses that differ": CHOICE + DIFFERS + free_if("%differs", "%a") + use("%r") + free_if("%same", "%r"),
    "a younger owner that waits": PASSED_ON + use("%r") + free_if("%s#1", "%s#0"),
    "one free": alloc("%a") + use("%a") + free("%a"),
    "a free under its flag": branch("%true", "%false") + free_if("%r#1", "%r#0"),
    "a free in each arm": alloc("%a") + f"scf.if %c {{ {free('%a')} }} else {{ {free('%a')} }}\n",
    "a free in each block": alloc("%a") + two_blocks(free("%a"), free("%a")),
    "a lender that waits": CHOICE + use("%r") + free("%a"),
    "an heir that takes over": CHOICE + OFFER + free_if("%other", "%a") + use("%r") + free_if("%same", "%r"),
}
WRONG = {
    "a leak": (alloc("%a"), "never freed"),
    "two frees": (alloc("%a") + free("%a") + free("%a"), "does not own"),
    "a free of an argument": (free("%x"), "does not own"),
    "a use after the free": (alloc("%a") + free("%a") + use("%a"), "may have been freed"),
    "a use through a choice": (CHOICE + free("%a") + use("%r"), "may have been freed"),
    "a use after a younger owner's free": (PASSED_ON + free_if("%s#1", "%s#0") + use("%r"), "may have been freed"),
    "the wrong comparison": (CHOICE + DIFFERS + free_if("%differs", "%r") + free_if("%same", "%a"), "does not own"),
    "a free that ignores its flag": (branch("%true", "%false") + free("%r#0"), "does not own"),
    "a false claim": (branch("%true", "%true") + free_if("%r#1", "%r#0"), "hands on a buffer that it does not own"),
    "a dropped token": (branch("%false", "%false"), "never freed"),
    "a free in one arm": (alloc("%a") + free_if("%c", "%a"), "on one of its paths"),
    "a free in one block": (alloc("%a") + two_blocks(free("%a"), ""), "other buffers to free"),
    "a free on each trip": (alloc("%a") + f"scf.for %n = %i to %i step %i {{ {free('%a')} }}\n", "on each trip"),
    "swapped flags": (CHOICE + OFFER + free_if("%same", "%a") + free_if("%other", "%r"), "does not own"),
    "the program's free as well": (CHOICE + marker("own_free") + free("%r") + free("%a"), "for the program too"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_accepts(name):
    assert not problem(RIGHT[name])


@pytest.mark.parametrize("name", WRONG)
def test_rejects(name):
    body, words = WRONG[name]
    assert words in problem(body)


def test_function_is_locked_to_its_contract():
    owned, first_argument = Returned(Ownership.OWNED), Returned(Ownership.BORROWED, 0)
    new, old = alloc("%a") + f"return %a : {M}", f"return %x : {M}"
    assert not problem(new, owned)
    assert not problem(old, first_argument)
    assert "gives its caller a buffer that it does not own" in problem(old, owned)
    assert "does not return argument 0" in problem(new, first_argument)


def test_flag_may_be_deeper_than_the_stack():
    depth = sys.getrecursionlimit()
    chain = "".join(f"%f{n + 1} = arith.ori %f{n}, %false : i1\n" for n in range(depth))
    first = "%f0 = arith.ori %r#1, %false : i1\n"
    assert not problem(branch("%true", "%false") + first + chain + free_if(f"%f{depth}", "%r#0"))
