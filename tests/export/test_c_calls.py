"""Calls exported functions from C, whether we lower them or `mlir-opt` does."""

import signal
import subprocess

import ml_dtypes
import numpy as np
import pytest

import bufferize
from bufferize.export.formulas import Formula
from tests.export.c_building import (
    build,
    export,
    lowered_by_mlir_opt,
    lowered_by_us,
    needs_cc,
    numbers_printed,
    undefined_symbols,
)
from tests.support import ROOT, floats, shell

pytestmark = needs_cc
either_lowering = pytest.mark.parametrize("lower", [lowered_by_us, lowered_by_mlir_opt])

TWICE_AS_LONG = """
func.func @f(%x: tensor<?x2xf32>, %s: tensor<f32>) -> (tensor<?x2xf32>, index, tensor<f32>) {
  %c0 = arith.constant 0 : index
  %squares = arith.mulf %x, %x : tensor<?x2xf32>
  %y = tensor.concat dim(0) %squares, %x : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
  %n = tensor.dim %x, %c0 : tensor<?x2xf32>
  %cubes = arith.mulf %squares, %x : tensor<?x2xf32>
  %sum = linalg.reduce { arith.addf } ins(%cubes : tensor<?x2xf32>) outs(%s : tensor<f32>) dimensions = [0, 1]
  return %y, %n, %sum : tensor<?x2xf32>, index, tensor<f32>
}"""
X = floats(3, 2)
EXPECTED = [6, *(X * X).flat, *X.flat, 3, 10 + (X**3).sum()]
GIVEN = "const float x[] = {1, 2, 3, 4, 5, 6}, start = 10; int64_t rows, n;"
PRINTED = """
    printf("%d ", (int)rows);
    for (int i = 0; i < 2 * rows; i++) printf("%g ", y[i]);
    printf("%d %g", (int)n, *sum);"""


@either_lowering
@pytest.mark.parametrize("memory", ["heap", "arena"])
def test_returned_results(memory, lower, tmp_path):
    export(tmp_path, TWICE_AS_LONG, lower=lower, memory=memory)
    call = "float *y, *sum; void *first, *second; model_f(x, 3, &start, &y, &first, &rows, &n, &sum, &second);"
    assert numbers_printed(tmp_path, f"{GIVEN} {call} {PRINTED} free(first); free(second);") == EXPECTED


@either_lowering
def test_a_workspace_and_out_parameters(lower, tmp_path):
    export(tmp_path, TWICE_AS_LONG, lower=lower, memory="workspace", max_dim=5, alignment=128)
    call = """
        static char workspace[MODEL_F_WORKSPACE_BYTES] __attribute__((aligned(MODEL_F_WORKSPACE_ALIGNMENT)));
        float y[MODEL_F_RESULT0_MAX_COUNT], sum[MODEL_F_RESULT2_MAX_COUNT];
        printf("%d %d %d ", MODEL_F_ARG0_MAX_SIZE0, MODEL_F_RESULT0_MAX_SIZE0, MODEL_F_WORKSPACE_ALIGNMENT);
        rows = model_f_result0_size0(3);
        model_f(x, 3, &start, y, &n, sum, workspace);"""
    assert numbers_printed(tmp_path, GIVEN + call + PRINTED) == [5, 10, 128, *EXPECTED]
    assert undefined_symbols(tmp_path / "model.o") <= {"abort", "write", "puts", "memcpy", "memmove", "memset"}


def test_a_failed_assertion_prints_its_message_and_aborts(tmp_path):
    export(tmp_path, TWICE_AS_LONG, out_params=True, max_dim=2)
    program = build(tmp_path, f"{GIVEN} float y[12], sum; (void)rows; model_f(x, 3, &start, y, &n, &sum);")
    done = subprocess.run([program], capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (-signal.SIGABRT, b"axis 0 of argument 0 of @f is past its bound of 2\n")


def test_the_workspace_is_as_aligned_as_its_most_demanding_buffer():
    source = """
    func.func @f(%x: tensor<4xf32>, %i: index) -> f32 {
      %m = memref.alloc() {alignment = 512} : memref<4xf32>
      bufferization.materialize_in_destination %x in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
      %v = memref.load %m[%i] : memref<4xf32>
      return %v : f32
    }"""
    header = bufferize.export_c(source, bufferize.Options(memory="workspace")).header
    assert "#define MODEL_F_WORKSPACE_ALIGNMENT 512\n" in header


@either_lowering
def test_a_donated_argument_holds_its_result(lower, tmp_path):
    source = """
    func.func @f(%t: tensor<?xi32> {bufferization.writable = true}, %v: i32, %i: index) -> tensor<?xi32> {
      %r = tensor.insert %v into %t[%i] : tensor<?xi32>
      return %r : tensor<?xi32>
    }"""
    assert "left in the memory of arg0" in export(tmp_path, source, lower=lower).header
    body = 'int32_t t[] = {1, 2, 3}; int64_t n; model_f(t, 3, -7, 1, &n); printf("%d %d %d", t[0], t[1], (int)n);'
    assert numbers_printed(tmp_path, body) == [1, -7, 3]


def bits(value, dtype):
    return int(np.array(value, dtype).view(np.uint16))


# The type in MLIR and in C, an op, two operands, and what the op makes of them. A complex number shows its imag part.
ELEMENTS = [
    ("i1", "bool", "arith.xori", "true", "true", 0),
    ("i8", "int8_t", "arith.subi", "3", "100", -97),
    ("i16", "int16_t", "arith.subi", "3", "1000", -997),
    ("i32", "int32_t", "arith.subi", "3", "100000", -99997),
    ("i64", "int64_t", "arith.subi", "3", "10000000000", -9999999997),
    ("index", "int64_t", "arith.subi", "3", "10000000000", -9999999997),
    ("f32", "float", "arith.subf", "0.5f", "2", -1.5),
    ("f64", "double", "arith.subf", "0.5", "1e10", 0.5 - 1e10),
    ("f16", "BufferizeF16", "arith.subf", *(bits(x, np.float16) for x in (0.5, 2, -1.5))),
    ("bf16", "BufferizeBF16", "arith.subf", *(bits(x, ml_dtypes.bfloat16) for x in (0.5, 2, -1.5))),
    ("complex<f32>", "BufferizeComplexF32", "complex.sub", "{1, 2}", "{3, 7}", -5),
    ("complex<f64>", "BufferizeComplexF64", "complex.sub", "{1, 2}", "{3, 7}", -5),
]


@either_lowering
def test_each_type_as_a_scalar_and_as_an_element(lower, tmp_path):
    source, body, expected = "", "", []
    for n, (type, c_type, op, a, b, result) in enumerate(ELEMENTS):
        if type == "bf16" and lower is lowered_by_mlir_opt:
            continue  # LLVM may call a rounding function that the C compiler's library lacks.
        crowd = ", ".join(f"%unused{i}: {type}" for i in range(9))  # These push the operands on to the stack.
        source += f"""
        func.func @alone{n}(%a: {type}, %b: {type}) -> {type} {{
          %r = {op} %a, %b : {type}
          return %r : {type}
        }}
        func.func @several{n}({crowd}, %t: tensor<{type}>, %b: {type}) -> (i8, {type}, tensor<2x{type}>) {{
          %a = tensor.extract %t[] : tensor<{type}>
          %r = call @alone{n}(%a, %b) : ({type}, {type}) -> {type}
          %both = tensor.from_elements %b, %r : tensor<2x{type}>
          %nine = arith.constant 9 : i8
          return %nine, %r, %both : i8, {type}, tensor<2x{type}>
        }}"""
        part = ".imag" if "complex" in type else ""
        body += f"""{{
          {c_type} a = {a}, b = {b}, first, second, both[2]; int8_t nine;
          model_alone{n}(a, b, &first);
          model_several{n}({"a, " * 9}&a, b, &nine, &second, both);
          printf("%f %d %f %f ", (double)first{part}, nine, (double)second{part}, (double)both[1]{part});
        }}"""
        expected += [result, 9, result, result]
    export(tmp_path, source, lower=lower, out_params=True)
    assert numbers_printed(tmp_path, body) == expected


@either_lowering
def test_strided_arguments(lower, tmp_path):
    source = """
    func.func @f(%a: tensor<2x?xi32> {bufferization.buffer_layout = strided<[?, ?], offset: ?>},
                 %b: tensor<2x?xi32> {bufferization.buffer_layout = strided<[1, 4], offset: 2>}) -> tensor<2x?xi32> {
      %r = arith.muli %a, %b : tensor<2x?xi32>
      return %r : tensor<2x?xi32>
    }"""
    export(tmp_path, source, lower=lower)
    body = """
        int32_t m[16], *r; void *block; int64_t columns;
        for (int i = 0; i < 16; i++) m[i] = i;
        model_f(m + 1, 3, 8, 2, m, 3, &r, &block, &columns);
        for (int i = 0; i < 2 * columns; i++) printf("%d ", r[i]);
        free(block);"""
    m = np.arange(16)
    assert numbers_printed(tmp_path, body) == list((m.reshape(2, 8)[:, 1:7:2] * m.reshape(4, 4)[:3, 2:].T).flat)


@either_lowering
def test_memrefs_of_the_source_may_be_written_and_are_not_called_ours(lower, tmp_path):
    source = """
    func.func @f(%m: memref<?xi32>, %i: index) -> memref<2xi32, strided<[?], offset: ?>> {
      %v = arith.constant 42 : i32
      memref.store %v, %m[%i] : memref<?xi32>
      %view = memref.subview %m[%i] [2] [%i] : memref<?xi32> to memref<2xi32, strided<[?], offset: ?>>
      return %view : memref<2xi32, strided<[?], offset: ?>>
    }"""
    header = export(tmp_path, source, lower=lower).header
    assert "const int32_t" not in header
    assert "release it" not in header
    body = """
        int32_t m[] = {0, 1, 2, 3, 4}, *view; void *block; int64_t stride;
        model_f(m, 5, 2, &view, &block, &stride);
        printf("%d %d", view[0], view[stride]);"""
    assert numbers_printed(tmp_path, body) == [42, 4]


def test_formulas_in_c_round_and_clamp_as_documented(tmp_path):
    export(tmp_path, "func.func @f() { return }")
    formulas = {
        "20 + floordiv(-7 * dim(0, 1), arg(2))": 20 + -21 // 4,
        "floordiv(dim(0, 1), arg(2) - 4)": 3,
        "dim(0, 1) - arg(2)": 0,
        "min(9, arg(2), 2 * max(1, dim(0, 1))) - -1": 5,
    }
    prints = "".join(f'printf("%d ", (int){Formula(text).expression});' for text in formulas)
    assert numbers_printed(tmp_path, f"int64_t arg0_size1 = 3, arg2 = 4; model_f(); {prints}") == [*formulas.values()]


NAMES = {
    "main": "main",
    "free": "free",
    "exp": "exp",
    "int": "int",
    "a.b": "a_b_3",
    "a_b": "a_b",
    "A_B": "A_B_2",
    "a_b_mlir": "a_b_mlir_2",
    "main_workspace_bytes": "main_workspace_bytes_2",
    "9 é": "9",
    "*/ #error /*": "error",
    r"??/\0A\\": "function",
}


@either_lowering
def test_awkward_names_in_two_modules_of_one_program(lower, tmp_path):
    for name, scale in (("first", 1), ("second", 2)):
        source = f"""
        memref.global "private" constant @write : memref<f64> = dense<{scale}.0>
        func.func private @malloc(%x: f64) -> f64 {{
          %m = memref.get_global @write : memref<f64>
          %scale = memref.load %m[] : memref<f64>
          %power = math.exp %x : f64
          %r = arith.mulf %power, %scale : f64
          return %r : f64
        }}"""
        for number, symbol in enumerate(NAMES):
            source += f"""
            func.func @"{symbol}"(%x: f64) -> tensor<f64> {{
              %y = call @malloc(%x) : (f64) -> f64
              %n = arith.constant {number}.0 : f64
              %z = arith.addf %y, %n : f64
              %t = tensor.from_elements %z : tensor<f64>
              return %t : tensor<f64>
            }}"""
        export(tmp_path, source, name, lower)
    functions = [f"{prefix}_{name}" for prefix in ("first", "second") for name in NAMES.values()]
    calls = "".join(f'{function}(1, &r, &block); printf("%.9f ", *r); free(block);\n' for function in functions)
    expected = [scale * np.e + number for scale in (1, 2) for number in range(len(NAMES))]
    np.testing.assert_allclose(numbers_printed(tmp_path, f"double *r; void *block; {calls}"), expected)


def test_two_objects_bring_their_own_rounding_and_assertions(tmp_path):
    source = """
    func.func @round(%x: f64, %ok: i1) -> (bf16, f16) {
      cf.assert %ok, "100%s \\"sure\\""
      %b = arith.truncf %x : f64 to bf16
      %h = arith.truncf %x : f64 to f16
      return %b, %h : bf16, f16
    }"""
    for name in ("first", "second"):
        export(tmp_path, source, name)
        assert undefined_symbols(tmp_path / f"{name}.o") <= {"abort", "write", "__truncsfhf2"}
    body = (
        'uint16_t b, h; first_round(0.3, 1, &b, &h); printf("%d ", b); second_round(0.3, 1, &b, &h); printf("%d", h);'
    )
    assert numbers_printed(tmp_path, body) == [bits(0.3, ml_dtypes.bfloat16), bits(0.3, np.float16)]


def test_integer_powers_need_no_support_library(tmp_path):
    source = """
    func.func @f(%x: f32, %n: i32) -> (f32, i32) {
      %real = math.fpowi %x, %n : f32, i32
      %whole = math.ipowi %n, %n : i32
      return %real, %whole : f32, i32
    }"""
    export(tmp_path, source)
    assert not undefined_symbols(tmp_path / "model.o")
    body = 'float real; int32_t whole; model_f(1.5, 3, &real, &whole); printf("%g %d", real, whole);'
    assert numbers_printed(tmp_path, body) == [1.5**3, 3**3]


def test_an_op_of_torch_mlir(tmp_path):
    source = """
    func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
      %r = tm_tensor.sort dimension(0) outs(%x : tensor<4xi32>) {
      ^bb0(%a: i32, %b: i32):
        %less = arith.cmpi sle, %a, %b : i32
        tm_tensor.yield %less : i1
      } -> tensor<4xi32>
      return %r : tensor<4xi32>
    }"""
    export(tmp_path, source, out_params=True)
    body = 'int32_t x[] = {3, 1, 4, 2}, r[4]; model_f(x, r); for (int i = 0; i < 4; i++) printf("%d ", r[i]);'
    assert numbers_printed(tmp_path, body) == [1, 2, 3, 4]


def test_a_language_model_gives_the_results_of_jit_at_two_lengths(tmp_path):
    model = ROOT / "benchmarks/workloads/smollm_dynamic.mlir"
    done = shell(f"bufferize '{model}' --memory=workspace --max-dim=256 --emit-object model.o", tmp_path)
    assert (done.returncode, done.stdout) == (0, b""), done.stderr
    assert not undefined_symbols(tmp_path / "model.o") & {"malloc", "calloc", "aligned_alloc", "free"}

    random, module = np.random.default_rng(0), bufferize.api.load(model).module
    shapes = [type.shape for type in module.body.operations[-1].type.inputs[1:]]
    weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    tokens = random.integers(0, 8192, (1, 7))
    (tmp_path / "weights").write_bytes(b"".join(weight.tobytes() for weight in weights))
    *starts, total = np.cumsum([0, *(weight.size for weight in weights)])
    body = f"""
        static char workspace[MODEL_ENTRY_WORKSPACE_BYTES] __attribute__((aligned(MODEL_ENTRY_WORKSPACE_ALIGNMENT)));
        static float w[{total}], logits[MODEL_ENTRY_RESULT0_MAX_COUNT];
        const int64_t tokens[] = {{{", ".join(map(str, tokens.flat))}}};
        if (!fread(w, sizeof w, 1, fopen("weights", "rb"))) return 1;
        for (int length = 2; length <= 7; length += 5) {{
          model_entry(tokens, length, {", ".join(f"w + {start}" for start in starts)}, logits, workspace);
          for (int i = 0; i < MODEL_ENTRY_RESULT0_MAX_COUNT; i++) printf("%.9g ", logits[i]);
        }}"""
    compiled = bufferize.jit(model)
    expected = np.concatenate([compiled(tokens[:, :length], *weights).ravel() for length in (2, 7)])
    assert np.isfinite(expected).all()
    np.testing.assert_array_equal(np.float32(numbers_printed(tmp_path, body)), expected)


def test_the_decoder_generates_the_tokens_of_pytorch(tmp_path):
    pytest.importorskip("torch")
    done = shell(f"python '{ROOT}/examples/decoder_to_c.py'", tmp_path)
    assert b"the same 33 tokens" in done.stdout, done.stderr
