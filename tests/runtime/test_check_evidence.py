"""`check` says only what it showed."""

import ml_dtypes
import numpy as np
import pytest

import bufferize
from bufferize.runtime.check import check, compare_builds

T = "tensor<?xf32>"
CONSTANTS = "\n".join(f"%c{n} = arith.constant {n} : index" for n in (0, 1))


@pytest.fixture(scope="module", autouse=True)
def faulty_model():
    @bufferize.model("faulty.double_first")
    class DoubleFirst(bufferize.BufferizableOp):
        """Writes its operand, but claims only to read it."""

        def describe(self, op):
            return bufferize.Effects(bufferize.Read(0))

        def rewrite(self, op, b):
            (buffer,) = b.operands(op)
            old = b.load(buffer, [0])
            b.store(b.value("arith.addf", [old, old], old.type), buffer, [0])
            return []


def function(body, arguments=f"%t: {T}", results=T):
    return f"func.func @f({arguments}) -> ({results}) {{\n{body}\n}}"


def mistake(tensor):
    return f'"faulty.double_first"({tensor}) : ({T}) -> ()'


def test_the_final_value_of_a_global_is_compared():
    def build(store):
        body = f"%g = memref.get_global @g : memref<i32>\n {store}\n return"
        return 'memref.global "private" @g : memref<i32> = dense<9>\n' + function(body, "%x: i32", "")

    right = build("memref.store %x, %g[] : memref<i32>")
    assert compare_builds(right, right).passed
    assert compare_builds(build(""), right).problems == [
        "@f(3): global @g differs: it is 9, but the reference build gives 3"
    ]


def test_a_global_tensor_is_an_output():
    source = "ml_program.global private mutable @g(dense<1.0> : tensor<2xf32>) : tensor<2xf32>\n" + function(
        """%n = arith.constant dense<0x7FC00000> : tensor<2xf32>
        ml_program.global_store @g = %n : tensor<2xf32>
        return %x : f32""",
        "%x: f32",
        "f32",
    )
    assert check(source).caveats == ["@f: global @g is all NaN on each input, which shows nothing"]


def test_a_global_that_cannot_be_read_is_named():
    report = check("memref.global @g : memref<i24> = dense<1>\n" + function("return", "", ""))
    assert report.caveats == ["@f: global @g was not compared, as NumPy lacks its type"]


def test_a_fault_behind_nan_is_found():
    body = f"""%a = math.acosh %t : {T}
        {mistake("%a")}
        return %a : {T}"""
    (problem,) = check(function(body)).problems
    assert problem.startswith("@f(<6>) with floats from 1 to 2: result 0 differs")


def test_a_result_that_is_always_nan_has_not_passed():
    report = check(function(f"%z = arith.subf %t, %t : {T}\n %n = arith.divf %z, %z : {T}\n return %n : {T}"))
    assert (report.passed, report.checked) == (False, {})
    assert "all NaN" in report.skipped["f"]


@pytest.mark.parametrize("bound", [f"tensor.dim %t, %c0 : {T}", "arith.addi %k, %c0 : index"], ids=["size", "integer"])
def test_a_fault_in_a_loop_over_tiles_is_found(bound):
    body = f"""{CONSTANTS}
        %tile = arith.constant 500 : index
        %n = {bound}
        %tiles = arith.divui %n, %tile : index
        %a = arith.negf %t : {T}
        scf.for %i = %c0 to %tiles step %c1 {{ {mistake("%a")} }}
        return %a : {T}"""
    (problem,) = check(function(body, f"%t: {T}, %k: index")).problems
    assert "1001" in problem
    assert "result 0 differs" in problem


def test_an_op_on_no_elements_gets_a_larger_size():
    body = f"""{CONSTANTS}
        %c8 = arith.constant 8 : index
        %n = tensor.dim %t, %c0 : {T}
        %m = arith.divui %n, %c8 : index
        %s = tensor.extract_slice %t[0] [%m] [1] : {T} to {T}
        %r = linalg.exp ins(%s : {T}) outs(%s : {T}) -> {T}
        return %r : {T}"""
    report = check(function(body))
    assert (report.checked, report.untested) == ({"f": 2}, [])
    small = check(function(body), inputs=[[np.ones(6, np.float32)]])
    assert [op.name for op in small.untested] == ["linalg.exp"]


RARE = function(
    f"""%magic = arith.constant 0.5 : f32
    %rare = arith.cmpf oeq, %x, %magic : f32
    scf.if %rare {{
      %a = func.call @g(%t) : ({T}) -> {T}
    }}
    return %t : {T}""",
    f"%t: {T}, %x: f32",
) + (f"\nfunc.func private @g(%t: {T}) -> {T} {{\n %a = arith.negf %t : {T}\n return %a : {T} }}")


def test_ops_that_never_ran_are_named(tmp_path):
    (path := tmp_path / "rare.mlir").write_text(RARE)
    report = check(path)
    assert report.passed
    assert str(report).splitlines() == [
        "checked @f on 1 input",
        f"{path}:5:12: note: func.call never ran",
        f"{path}:9:1: note: func.func never ran",
    ]


def test_given_inputs_reach_what_made_up_ones_do_not(tmp_path):
    np.savez(tmp_path / "in.npz", arg1=0.5, arg0=np.ones(3, np.float32))
    report = check(RARE, inputs=tmp_path / "in.npz")
    assert (report.passed, report.checked, report.untested) == (True, {"f": 1}, [])


def test_bf16_survives_a_file(tmp_path):
    np.savez(tmp_path / "in.npz", x=np.ones(3, ml_dtypes.bfloat16))
    source = function(f"%r = math.exp %t : {T}\n return %r : {T}").replace("f32", "bf16")
    assert check(source, inputs=[tmp_path / "in.npz"]).checked == {"f": 1}


def test_a_given_input_that_cannot_run_fails_the_check():
    report = check(function('cf.assert %c, "no"\n return', "%c: i1", ""), inputs=[[True], [False]])
    assert (report.checked, report.problems) == ({"f": 1}, ["nothing could be run on inputs[1]"])
    assert "fails an assertion: no" in report.caveats[0]


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda path: None, "cannot read the file"),
        (lambda path: path.write_text("1, 2"), "numpy.savez"),
        (lambda path: np.savez(path, np.array([{}])), "numpy.savez"),
        (lambda path: np.savez(path, np.ones(2), 1.0), "argument 0 of @f .* expected float32, but got float64"),
    ],
    ids=["missing", "text", "pickle", "dtype"],
)
def test_a_wrong_file_is_refused(tmp_path, save, message):
    save(tmp_path / "in.npz")
    with pytest.raises(bufferize.InputError, match=rf"in\.npz: error: .*{message}"):
        check(RARE, inputs=tmp_path / "in.npz")


def test_progress_names_the_function_and_the_input():
    stages = []
    check(function(f"return %t : {T}"), progress=stages.append)
    assert stages[-1] == "checking @f: running the optimised build on (<6>)"
