"""What an op promises about its buffers, and valid input that is easy to refuse."""

import re

import pytest

import bufferize
from tests.faults.running import FREE, ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints, observe, run

LANES = """%at = arith.constant dense<[1, 2, 3, 0]> : vector<4xindex>
  %all = arith.constant dense<true> : vector<4xi1>
  %lanes = arith.constant dense<[10, 20, 30, 40]> : vector<4xi32>"""
SQUARE, FRAME = "tensor<2x2xi32>", "tensor<4x4xi32>"
TYPES = f"{SQUARE}, vector<4xindex>, vector<4xi1>, vector<4xi32>"
CORNER = f"%base = tensor.extract_slice %big[1, 1][2, 2][1, 1] : {FRAME} to {SQUARE}"
PAD = f"""tensor.pad %inner low[1, 1] high[1, 1] {{ ^bb0(%i: index, %j: index): tensor.yield %mark : i32 }}
  : {SQUARE} to {FRAME}"""


def framed(first, second):
    return [[99] * 4, [99, *first, 99], [99, *second, 99], [99] * 4]


@every_mode
@pytest.mark.parametrize(
    ("base", "expected"), [("%inner", [4, 6, 8, 2]), ("%base", [7, 10, 11, 6])], ids=["padded", "slice"]
)
def test_a_gather_counts_elements_without_gaps(base, expected, options):
    source = f"""func.func @entry(%x: {SQUARE}, %big: {FRAME}) -> (!t4, {FRAME}) {{ CONSTANTS
      {LANES}
      {CORNER}
      %inner = arith.addi %x, %x : {SQUARE}
      %v = vector.gather {base}[%c0, %c0][%at], %all, %lanes : {TYPES} into vector<4xi32>
      %e = tensor.empty() : !t4
      %r = vector.transfer_write %v, %e[%c0] {{in_bounds = [true]}} : vector<4xi32>, !t4
      %p = {PAD}
      return %r, %p : !t4, {FRAME}
    }}"""
    gives(compiled(source, **options), [ints(2, 2), ints(4, 4)], [expected, framed([2, 4], [6, 8])])


@every_mode
def test_even_after_its_base_was_inserted(options):
    source = f"""func.func @entry(%x: {SQUARE}) -> (!t4, {FRAME}) {{ CONSTANTS
      {LANES}
      %inner = arith.addi %x, %x : {SQUARE}
      %p = {PAD}
      %corner = tensor.extract %p[%c0, %c0] : {FRAME}
      %rest = vector.broadcast %corner : i32 to vector<4xi32>
      %v = vector.gather %inner[%c0, %c0][%at], %all, %rest : {TYPES} into vector<4xi32>
      %e = tensor.empty() : !t4
      %r = vector.transfer_write %v, %e[%c0] {{in_bounds = [true]}} : vector<4xi32>, !t4
      return %r, %p : !t4, {FRAME}
    }}"""
    gives(compiled(source, **options), [ints(2, 2)], [[4, 6, 8, 2], framed([2, 4], [6, 8])])


@every_mode
@pytest.mark.parametrize("base", [CORNER, f"%base = tensor.empty() : {SQUARE}"], ids=["slice", "padded"])
def test_so_does_a_scatter(base, options):
    source = f"""func.func @entry(%big: {FRAME}) -> {FRAME} {{ CONSTANTS
      {LANES}
      {base}
      %inner = vector.scatter %base[%c0, %c0][%at], %all, %lanes : {TYPES} -> {SQUARE}
      %p = {PAD}
      return %p : {FRAME}
    }}"""
    gives(compiled(source, **options), [ints(4, 4)], [framed([40, 10], [20, 30])])


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("tensor.insert_slice %t into %big[2][4][1] : !t4 into !t8", [1, 2, 2, 4, 6, 8, 7, 8]),
        ("tensor.concat dim(0) %x, %t : (!t4, !t4) -> !t8", [1, 2, 3, 4, 2, 4, 6, 8]),
    ],
    ids=["argument", "concat"],
)
def test_a_freed_tensor_frees_only_its_own_buffer(use, expected):
    source = f"""func.func @entry(%x: !t4, %big: !t8) -> !t8 {{
      %e = bufferization.alloc_tensor() : !t4
      %t = linalg.add ins(%x, %x : !t4, !t4) outs(%e : !t4) -> !t4
      %r = {use}
      bufferization.dealloc_tensor %t : !t4
      return %r : !t8
    }}"""
    gives(through_opt(source, f"--eliminate-empty-tensors {ONE_SHOT}"), [ints(4), ints(8)], [expected], owned=False)
    gives(compiled(source), [ints(4), ints(8)], [expected])


def materialized(destination, ending):
    return f"""func.func @entry(%t: !t4, %s: !t4, %m: !m4) -> !t4 {{
      %lent = bufferization.to_tensor %m restrict : !m4 to !t4
      %r = bufferization.materialize_in_destination %s in {destination} : (!t4, !t4) -> !t4
      return {ending} : !t4
    }}"""


@pytest.mark.parametrize("ending", ["%r", "%s"], ids=["used", "unused"])
def test_materializing_into_a_read_only_argument_is_refused(ending):
    with pytest.raises(bufferize.ConstraintError, match=r":\d+:\d+: error: .*materialize_in_destination.*--donate"):
        compiled(materialized("%t", ending))


def test_materializing_over_lent_memory_that_is_still_needed_is_refused():
    with pytest.raises(bufferize.ConstraintError, match="still needed"):
        compiled(materialized("%lent", "%lent").replace("restrict", "restrict writable"))


@pytest.mark.parametrize("ending", ["%r", "%s"], ids=["used", "unused"])
def test_materializing_into_a_donated_argument_writes_it(ending):
    seen = gives(
        compiled(materialized("%t", ending), donate=True), [ints(4), ints(4, start=5), ints(4)], [[5, 6, 7, 8]]
    )
    assert seen.arguments[0].tolist() == [5, 6, 7, 8]


INDIRECT = {
    "loop": """func.func @entry(%t: !t4, %s: !t4) { CONSTANTS
      %x = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %t) -> !t4 {
        %r = bufferization.materialize_in_destination %s in %a : (!t4, !t4) -> !t4
        scf.yield %r : !t4
      }
      return
    }""",
    "call": """func.func private @put(%t: !t4, %s: !t4) {
      %r = bufferization.materialize_in_destination %s in %t : (!t4, !t4) -> !t4
      return
    }
    func.func @entry(%t: !t4, %s: !t4) {
      call @put(%t, %s) : (!t4, !t4) -> ()
      return
    }""",
}


@pytest.mark.parametrize("way", INDIRECT)
def test_a_destination_that_is_passed_on_is_written_or_refused(way):
    with pytest.raises(bufferize.ConstraintError, match="--donate"):
        compiled(INDIRECT[way])
    seen = gives(compiled(INDIRECT[way], donate=True), [ints(4), ints(4, start=5)], [])
    assert seen.arguments[0].tolist() == [5, 6, 7, 8]


def test_materializing_into_memory_that_is_not_lent_for_writing_is_refused():
    with pytest.raises(bufferize.ConstraintError, match="restrict writable"):
        compiled(materialized("%lent", "%s"))


both_commands = pytest.mark.parametrize(
    "freed", [compiled, lambda source: through_opt(source, FREE)], ids=["bufferize", "bufferize-opt"]
)


@both_commands
@pytest.mark.parametrize(
    "given",
    ["%given = memref.cast %m : !m4 to !m4", "%given = arith.select %either, %m, %m : !m4"],
    ids=["cast", "select"],
)
def test_a_manual_allocation_is_left_to_the_program(given, freed):
    source = f"""func.func private @consume(!m4) -> i32
    func.func @entry(%either: i1) -> i32 {{ CONSTANTS
      %m = memref.alloc() {{bufferization.manual_deallocation}} : !m4
      memref.store %mark, %m[%c0] : !m4
      {given}
      %r = func.call @consume(%given) : (!m4) -> i32
      return %r : i32
    }}"""
    consume = """func.func @consume(%m: memref<4xi32>) -> i32 {
      %e = affine.load %m[0] : memref<4xi32>
      memref.dealloc %m : memref<4xi32>
      return %e : i32
    }"""
    observe(freed(source), [True], [99], consume)


@pytest.mark.parametrize("results", ["%a, %a, %a", "%a, %b, %a", "%b, %a, %a"])
def test_a_callee_built_by_mlir_may_return_one_buffer_twice(results):
    source = """func.func private @three(i32) -> (!m4, !m4, !m4)
    func.func @entry(%v: i32) -> i32 { CONSTANTS
      %r:3 = func.call @three(%v) : (i32) -> (!m4, !m4, !m4)
      %e = memref.load %r#2[%c0] : !m4
      return %e : i32
    }"""
    three = f"""func.func @three(%v: i32) -> (memref<4xi32>, memref<4xi32>, memref<4xi32>) {{
      %a = memref.alloc() : memref<4xi32>
      {"%b = memref.alloc() : memref<4xi32>" if "%b" in results else ""}
      affine.store %v, %a[0] : memref<4xi32>
      return {results} : memref<4xi32>, memref<4xi32>, memref<4xi32>
    }}"""
    observe(through_opt(source, FREE), [7], [7], three)


@pytest.mark.parametrize(
    ("old", "type"),
    [
        ("memref.cast %m : !m4 to !m4", "!m8"),
        ("memref.cast %m : !m4 to !m4", "!m2"),
        (
            """scf.if %given -> !m4 { scf.yield %m : !m4 } else {
              %own = bufferization.clone %m : !m4 to !m4
              scf.yield %own : !m4
            }""",
            "!m8",
        ),
    ],
    ids=["larger", "smaller", "perhaps"],
)
def test_reallocating_an_argument_does_not_free_it(old, type):
    source = f"""func.func @entry(%m: !m4, %given: i1) -> i32 {{ CONSTANTS
      %old = {old}
      %new = memref.realloc %old : !m4 to {type}
      %e = memref.load %new[%c1] : {type}
      return %e : i32
    }}"""
    output = through_opt(source, FREE)
    for given in (True, False):
        observe(output, [ints(4), given], [2])


@both_commands
@pytest.mark.parametrize("second", ["%b", "%given"])
def test_each_distinct_object_is_its_own_operand(second, freed):
    source = f"""func.func @entry(%given: !m4) -> (i32, i32) {{ CONSTANTS
      %a = memref.alloc() : !m4
      %b = memref.alloc() : !m4
      memref.copy %given, %b : !m4 to !m4
      %p, %q = memref.distinct_objects %a, {second} : !m4, !m4
      memref.store %mark, %p[%c0] : !m4
      %first = memref.load %p[%c0] : !m4
      %second = memref.load %q[%c1] : !m4
      return %first, %second : i32, i32
    }}"""
    observe(freed(source), [ints(4)], [99, 2])


@pytest.mark.parametrize("path", [["inner"], ["outer", "inner"]], ids="::".join)
def test_a_function_that_is_named_through_its_modules_keeps_the_fixed_convention(path):
    callback = """func.func private @entry(%a: !t4) -> !t4 {
      %e = tensor.empty() : !t4
      %r = linalg.add ins(%a, %a : !t4, !t4) outs(%e : !t4) -> !t4
      return %r : !t4
    }"""
    source = "".join(f"module @{name} {{\n" for name in path) + callback + "}" * len(path)
    name = "::".join(f"@{name}" for name in (*path, "entry"))
    output = compiled(f'{source}\n"my.table"() {{entries = [{name}]}} : () -> ()', memory="arena")
    function = re.search(r"(?ms)^( +)func\.func private @entry.*?^\1}", output)[0]
    assert "(%arg0: memref<4xi32>) -> memref<4xi32>" in function
    observe(function.replace("private ", ""), [ints(4)], [[2, 4, 6, 8]])


@pytest.mark.parametrize("memory", ["heap", "arena", "workspace"])
@pytest.mark.parametrize("shape", ["3x8xi32", "24xi32"])
def test_elements_of_96_bytes(shape, memory):
    element, last = f"vector<{shape}>", "2, 7" if shape.startswith("3") else "23"
    source = f"""func.func @entry(%start: i32, %n: index) -> i32 {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %v = vector.broadcast %start : i32 to {element}
      %r = scf.for %k = %c0 to %n step %c1 iter_args(%s = %v) -> {element} {{
        %a = tensor.from_elements %s, %s : tensor<2x{element}>
        %x = tensor.extract %a[%k] : tensor<2x{element}>
        %sum = arith.addi %x, %v : {element}
        %b = tensor.from_elements %sum, %sum, %v : tensor<3x{element}>
        %y = tensor.extract %b[%k] : tensor<3x{element}>
        %z = tensor.extract %a[%c1] : tensor<2x{element}>
        %next = arith.addi %y, %z : {element}
        scf.yield %next : {element}
      }}
      %e = vector.extract %r[{last}] : i32 from {element}
      return %e : i32
    }}"""
    run(source, [5, 2], [35], memory=memory)


def test_a_buffer_of_memrefs_is_not_sized_by_their_elements():
    source = """func.func private @second(%x: !t4) -> i32 { CONSTANTS
      %e = tensor.extract %x[%c1] : !t4
      %cell = memref.alloca() : memref<i32>
      %cells = memref.alloc() : memref<4xmemref<i32>>
      memref.store %cell, %cells[%c1] : memref<4xmemref<i32>>
      return %e : i32
    }
    func.func @entry(%x: !t4) -> i32 { CONSTANTS
      %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%s = %mark) -> i32 {
        %e = func.call @second(%x) : (!t4) -> i32
        scf.yield %e : i32
      }
      return %r : i32
    }"""
    gives(compiled(source), [ints(4, start=5)], [6])


def test_a_buffer_whose_layout_is_not_strided_is_freed_as_it_is():
    source = """func.func @entry(%x: !t4) -> !t4 {
      %m = memref.alloc() : memref<2x3xi32, affine_map<(i, j) -> (j mod 2, i)>>
      return %x : !t4
    }"""
    assert "memref.dealloc %alloc" in compiled(source, memory="arena")
