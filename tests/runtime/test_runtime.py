"""Running bufferized programs: the ABI, the checking heap, `jit` and `check`."""

import ctypes
import gc
import resource

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from torch_mlir import ir

import bufferize
from bufferize.runtime.check import check, compare_builds
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Executable
from bufferize.runtime.jit import jit
from bufferize.runtime.sandbox import ChildDiedError, Sandbox

M = "memref<4xi32>"
FOUR = np.array([1, 2, 3, 4], np.int32)
CLONE = f"%m = memref.alloc() : {M}\n memref.copy %a, %m : {M} to {M}"
SEVEN = "%seven = arith.constant 7 : i32\n %c0 = arith.constant 0 : index"


def function(body, arguments=f"%a: {M}", results=M):
    return f"func.func @f({arguments}) -> ({results}) {{\n{body}\n}}"


def returning_m(body):
    return function(f"{SEVEN}\n{body}\n return %m : {M}")


@pytest.fixture(params=["fast", "checked"])
def run(request):
    """Runs a correct program in either mode."""

    def call(text, *arguments, **options):
        if request.param == "fast":
            return Executable(text, **options)(*arguments)
        seen = Executable(text, checked=True, **options).observe(*arguments)
        assert (seen.faults, seen.changed_arguments) == ([], [])
        return seen.results

    return call


class TestValues:
    @pytest.mark.parametrize(
        ("element", "dtype"),
        [
            *((f"i{bits}", f"int{bits}") for bits in (8, 16, 32, 64)),
            *((f"f{bits}", f"float{bits}") for bits in (16, 32, 64)),
            ("i1", "bool"),
            ("ui8", "uint8"),
            ("index", "int64"),
            ("complex<f32>", "complex64"),
        ],
    )
    def test_every_element_type(self, run, element, dtype):
        cell = f"memref<{element}>"
        body = f"""%old = memref.load %a[] : {cell}
            %m = memref.alloc() : {cell}
            memref.store %x, %m[] : {cell}
            return %old, %m, %x : {element}, {cell}, {element}"""
        text = function(body, f"%a: {cell}, %x: {element}", f"{element}, {cell}, {element}")
        results = run(text, np.array(0, dtype), np.dtype(dtype).type(3))
        assert_array_equal(results, np.array([0, 3, 3], dtype))
        assert {result.dtype for result in results} == {np.dtype(dtype)}

    @pytest.mark.parametrize("size", [0, 1, 5])
    def test_strided_copy_and_result(self, run, size):
        column = "memref<?xi32, strided<[2], offset: 1>>"
        body = f"""{SEVEN}
            %n = memref.dim %a, %c0 : memref<?xi32>
            %m = memref.alloc(%n) : memref<?x2xi32>
            %v = memref.subview %m[0, 1] [%n, 1] [1, 1] : memref<?x2xi32> to {column}
            memref.copy %a, %v : memref<?xi32> to {column}
            return %v : {column}"""
        values = np.arange(size, dtype=np.int32)
        assert_array_equal(run(function(body, "%a: memref<?xi32>", column), values)[0], values)

    def test_unranked(self, run):
        body = f"""%m = memref.alloc() : {M}
            %u = memref.cast %m : {M} to memref<*xi32>
            memref.copy %a, %u : memref<*xi32> to memref<*xi32>
            return %u : memref<*xi32>"""
        assert_array_equal(run(function(body, "%a: memref<*xi32>", "memref<*xi32>"), FOUR)[0], FOUR)

    @pytest.mark.parametrize("axis", [0, 1])
    def test_softmax(self, run, axis):
        t = "memref<2x3xf32>"
        body = f"%m = memref.alloc() : {t}\n linalg.softmax dimension({axis}) ins(%a : {t}) outs(%m : {t})"
        x = np.array([[1, 2, 3], [-900, 0, 900]], np.float32)
        powers = np.exp(x - x.max(axis, keepdims=True))
        (result,) = run(function(f"{body}\n return %m : {t}", f"%a: {t}", t), x)
        assert_allclose(result, powers / powers.sum(axis, keepdims=True), rtol=1e-6)

    def test_math_and_vectors(self, run):
        body = """%v = vector.broadcast %x : f32 to vector<4xf32>
            %e = math.erf %v : vector<4xf32>
            %t = math.tanh %e : vector<4xf32>
            %s = vector.reduction <add>, %t : vector<4xf32> into f32
            return %s : f32"""
        assert_allclose(run(function(body, "%x: f32", "f32"), 1.0), [4 * np.tanh(0.8427008)], rtol=1e-6)

    def test_gather_and_scatter_with_a_stride(self, run):
        odd, lanes = "memref<2xi32, strided<[2], offset: 1>>", "vector<2xi32>"
        body = f"""{CLONE}
            %odd = memref.subview %m[1] [2] [2] : {M} to {odd}
            %down = arith.constant dense<[1, 0]> : {lanes}
            %up = arith.constant dense<[0, 1]> : {lanes}
            %rest = arith.constant dense<9> : {lanes}
            %all = arith.constant dense<true> : vector<2xi1>
            %first = arith.constant dense<[true, false]> : vector<2xi1>
            %v = vector.gather %odd[%c0] [%down], %first, %rest : {odd}, {lanes}, vector<2xi1>, {lanes} into {lanes}
            vector.scatter %odd[%c0] [%up], %all, %v : {odd}, {lanes}, vector<2xi1>, {lanes}"""
        assert_array_equal(run(returning_m(body), FOUR)[0], [1, 4, 3, 9])

    def test_out_parameters_and_workspace(self, run):
        arguments = f"%a: {M}, %out: {M} {{bufferize.result = 1}}, %w: memref<64xi8> {{bufferize.workspace}}"
        body = f"""{SEVEN}
            %v = memref.view %w[%c0][] : memref<64xi8> to {M}
            memref.copy %a, %v : {M} to {M}
            memref.copy %v, %out : {M} to {M}
            %address = memref.extract_aligned_pointer_as_index %w : memref<64xi8> -> index
            return %seven, %address : i32, index"""
        seven, out, address = run(function(body, arguments, "i32, index"), FOUR)
        assert (seven, out.tolist(), address % 64) == (7, [1, 2, 3, 4], 0)

    def test_donated_argument_comes_back(self, run):
        body = f"{SEVEN}\n memref.store %seven, %a[%c0] : {M}\n return %a : {M}"
        text = function(body, f"%a: {M} {{bufferization.writable = true}}", f"{M} {{bufferize.argument = 0}}")
        assert_array_equal(run(text, FOUR.copy())[0], [7, 2, 3, 4])

    def test_failed_assertion_is_an_exception(self, run):
        text = function('cf.assert %c, "c must hold"\n return', "%c: i1", "")
        assert run(text, True) == []
        with pytest.raises(ProgramAssertionError, match="c must hold"):
            run(text, False)

    def test_external_function(self, run):
        text = f"func.func private @g({M}) -> {M}\n" + returning_m(f"%m = func.call @g(%a) : ({M}) -> {M}")
        with pytest.raises(NotRunnableError, match="@g"):
            run(text, FOUR)
        assert_array_equal(run(text, FOUR, definitions=returning_m(CLONE).replace("@f", "@g"))[0], FOUR)

    def test_write_to_a_memref_argument_reaches_a_strided_array(self):
        array = np.zeros(8, np.int32)
        Executable(function(f"{SEVEN}\n memref.store %seven, %a[%c0] : {M}\n return", results=""))(array[1::2])
        assert array.tolist() == [0, 7, 0, 0, 0, 0, 0, 0]

    def test_results_are_freed(self):
        big = "memref<1048576xi32>"
        body = f"{SEVEN}\n %m = memref.alloc() : {big}\n linalg.fill ins(%seven : i32) outs(%m : {big})"
        executable = Executable(function(f"{body}\n return %m : {big}", "", big))
        kept = executable()[0][-2:]
        gc.collect()
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        for _ in range(250):
            executable()
        assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 100_000  # A leak would be a gigabyte.
        assert kept.tolist() == [7, 7]

    @pytest.mark.parametrize(
        ("arguments", "error", "message"),
        [
            ((FOUR,), TypeError, "takes 2 arguments, but got 1"),
            ((FOUR.astype(float), 1), TypeError, "argument 0 .* expected int32, but got float64"),
            ((FOUR[:3], 1), ValueError, r"expected shape \(4\), but got shape \(3\)"),
            ((FOUR, 1.5), TypeError, "argument 1 .* expected int8, but got float"),
            ((FOUR, 300), ValueError, "300 is out of range"),
            ((FOUR, [1]), ValueError, "expected a scalar"),
        ],
    )
    def test_wrong_arguments(self, arguments, error, message):
        with pytest.raises(error, match=message):
            Executable(function("return", f"%a: {M}, %x: i8", ""))(*arguments)

    def test_choice_of_entry(self):
        def module(*names):
            return "\n".join(f"func.func {name}() {{ return }}" for name in names)

        assert Executable(module("private @main", "@only")).signature.name == "only"
        assert Executable(module("@other", "@forward")).signature.name == "forward"
        with pytest.raises(ValueError, match="public functions: a, b"):
            Executable(module("@a", "@b"))
        with pytest.raises(ValueError, match="@c"):
            Executable(module("@a"), "c")


class TestHeap:
    def observe(self, body):
        return Executable(returning_m(body), checked=True).observe(FOUR)

    def test_accounts(self):
        seen = self.observe(f"""{CLONE}
            %t = memref.alloc() {{alignment = 64}} : {M}
            linalg.fill ins(%seven : i32) outs(%t : {M})
            linalg.copy ins(%t : {M}) outs(%m : {M})
            memref.dealloc %t : {M}""")
        assert (seen.faults, seen.allocations, seen.peak, seen.copied, seen.filled) == ([], 2, 32, 32, 16)

    @pytest.mark.parametrize(
        ("body", "fault"),
        [
            (f"%t = bufferization.clone %a : {M} to {M}", "leak: 16 bytes"),
            (f"memref.dealloc %a : {M}", "bad free: the caller's"),
            (f"memref.dealloc %m : {M}", "bad free: memory already freed"),
            (f"%i = arith.constant 4 : index\n memref.store %seven, %m[%i] : {M}", "stray write: outside"),
            (
                f"%t = memref.alloc() : {M}\n memref.dealloc %t : {M}\n memref.copy %a, %t : {M} to {M}",
                "stray write: into a freed",
            ),
            (
                f"""%x = memref.subview %m[0] [3] [1] : {M} to memref<3xi32, strided<[1]>>
                %y = memref.subview %m[1] [3] [1] : {M} to memref<3xi32, strided<[1], offset: 1>>
                memref.copy %y, %x : memref<3xi32, strided<[1], offset: 1>> to memref<3xi32, strided<[1]>>""",
                "bad copy: the source and the target overlap",
            ),
        ],
    )
    def test_faults(self, body, fault):
        (found,) = self.observe(f"{CLONE}\n{body}").faults
        assert found.startswith(fault)

    def test_fresh_and_freed_memory_is_poisoned(self):
        assert self.observe(f"%m = memref.alloc() : {M}").results[0].tolist() == [-1] * 4
        assert self.observe(f"{CLONE}\n memref.dealloc %m : {M}").results[0].tolist() == [-1] * 4

    def test_changed_argument(self):
        assert self.observe(f"{CLONE}\n memref.store %seven, %a[%c0] : {M}").changed_arguments == [0]
        assert FOUR[0] == 1


class TestComparison:
    RIGHT = returning_m(CLONE)

    def test_equal_builds(self):
        report = compare_builds(self.RIGHT, self.RIGHT)
        assert (report.problems, report.checked, report.skipped) == ([], {"f": 1}, {})

    @pytest.mark.parametrize(
        ("mistake", "problem"),
        [
            (f"memref.store %seven, %m[%c0] : {M}", "result 0 differs: 1 of 4 elements; at [0] it is 7"),
            (f"memref.store %seven, %a[%c0] : {M}", "changed input: argument 0"),
            (f"%t = bufferization.clone %a : {M} to {M}", "leak"),
            ('"llvm.intr.trap"() : () -> ()', "the compiled program crashed"),
        ],
    )
    def test_problems(self, mistake, problem):
        (found,) = compare_builds(returning_m(f"{CLONE}\n{mistake}"), self.RIGHT).problems
        assert problem in found

    def test_undefined_elements_raise_no_alarm(self):
        assert compare_builds(self.RIGHT, returning_m(f"%m = memref.alloc() : {M}")).problems == []

    def test_each_condition_is_tried(self):
        def build(body):
            return function(f"{SEVEN}\n{CLONE}\n{body}\n return %m : {M}", f"%a: {M}, %c: i1")

        wrong = build(f"scf.if %c {{}} else {{ memref.store %seven, %m[%c0] : {M} }}")
        (found,) = compare_builds(wrong, build("")).problems
        assert found.startswith("@f(<4>, false): result 0 differs")

    def test_a_dynamic_size_is_made_to_fit(self):
        body = f"%m = memref.alloc() : {M}\n memref.copy %a, %m : memref<?xi32> to {M}\n return %m : {M}"
        text = function(body, "%a: memref<?xi32>")
        assert compare_builds(text, text).checked == {"f": 1}

    def test_what_cannot_run_is_named_and_the_rest_checked(self):
        text = self.RIGHT + '\nfunc.func @g() { "my.kernel"() : () -> ()\n return }'
        report = compare_builds(text, text)
        assert list(report.checked) == ["f"]
        assert "my.kernel" in report.skipped["g"]

    def test_sandbox_outlives_a_hang(self):
        with Sandbox(ctypes.CDLL, None) as library:
            with pytest.raises(ChildDiedError, match="did not finish"):
                library.call("sleep", 60, timeout=1)
            assert library.call("abs", -3, timeout=60) == 3


SET_FIRST = """
func.func @forward(%t: tensor<?xf32>, %x: f32) -> (tensor<?xf32>, f32) {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<?xf32>
  %old = tensor.extract %t[%c0] : tensor<?xf32>
  return %new, %old : tensor<?xf32>, f32
}"""


class TestFromTensors:
    @pytest.mark.parametrize("options", [{}, {"donate": True}, {"memory": "arena"}])
    def test_jit_takes_read_only_and_strided_arrays(self, options):
        array = np.arange(1, 7, dtype=np.float32)
        array.flags.writeable = False
        forward = jit(SET_FIRST, bufferize.Options(**options))
        for given in (array, array[::2]):
            new, old = forward(given, 9)
            assert (new.tolist(), old) == ([9, *given[1:]], 1)

    def test_jit_does_not_free_a_memref_that_it_only_passes_on(self):
        body = f"%g = memref.get_global @g : {M}\n return %a, %g : {M}, {M}"
        forward = jit(f"memref.global @g : {M} = dense<5>\n" + function(body, results=f"{M}, {M}"))
        for _ in range(2):
            assert_array_equal(forward(FOUR), [[1, 2, 3, 4], [5] * 4])

    def test_a_live_module_is_left_alone(self):
        with ir.Context():
            module = ir.Module.parse(SET_FIRST)
            before = str(module)
            jit(module)
            report = check(module)
            assert str(module) == before
        assert (report.problems, report.checked) == ([], {"forward": 1})

    def test_a_model_that_hides_a_write_is_caught(self):
        @bufferize.model("liar.peek")
        class Peek(bufferize.BufferizableOp):
            def describe(self, op):
                return bufferize.Effects(bufferize.Read(0))

            def rewrite(self, op, b):
                buffer, scalar = b.operands(op)
                old = b.load(buffer, [0])
                b.store(scalar, buffer, [0])
                return [old]

        body = """%old = "liar.peek"(%t, %x) : (tensor<4xf32>, f32) -> f32
            return %t, %old : tensor<4xf32>, f32"""
        problems = "\n".join(check(function(body, "%t: tensor<4xf32>, %x: f32", "tensor<4xf32>, f32")).problems)
        assert "changed input: argument 0" in problems
        assert "result 0 differs" in problems
