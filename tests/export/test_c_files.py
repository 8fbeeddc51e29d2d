"""The files that `--emit-header` and `--emit-object` write, and their refusals."""

import pytest
from torch_mlir import ir

import bufferize
from tests.export.c_building import build, needs_cc
from tests.support import shell

IDENTITY = "func.func @f(%x: {0}) -> {0} {{ return %x : {0} }}"
EXTERNAL = """
func.func private @kernel(tensor<4xf32>) -> f32
func.func @f(%x: tensor<4xf32>) -> f32 {
  %r = call @kernel(%x) : (tensor<4xf32>) -> f32
  return %r : f32
}"""


def files_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_header_is_the_same_with_and_without_an_object(tmp_path):
    done = shell(
        """mkdir own; bufferize --example --emit-header own/model.h
        bufferize --example --emit-object model.o
        cmp model.h own/model.h""",
        tmp_path,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count(b"func.func @model_step_mlir(") == 1
    assert files_in(tmp_path) == ["model.h", "model.o", "own"]


def test_the_other_outputs_keep_the_names_of_the_source(tmp_path):
    done = shell("bufferize --example --explain --check --report r.html --emit-object m.o --emit-header x.h", tmp_path)
    assert b"@step" in done.stdout, done.stderr
    assert "step_mlir" not in done.stdout.decode() + (tmp_path / "r.html").read_text()
    assert files_in(tmp_path) == ["m.o", "r.html", "x.h"]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (
            IDENTITY.format("tensor<4xi4>"),
            "",
            "<stdin>:1:1: error: C cannot call @f: no C type stands for memref<4xi4>",
        ),
        (IDENTITY.format("vector<4xf32>"), "", "no C type stands for vector<4xf32>"),
        (IDENTITY.format("tensor<*xf32>"), "", "memref<*xf32> has no rank"),
        ("func.func private @f() { return }", "", "no public func.func"),
        (EXTERNAL, "", "it calls @kernel, which the module does not define"),
        (IDENTITY.format("f32"), "-o missing/out.mlir", "cannot write the file"),
        (IDENTITY.format("f32"), "-o /dev/full", "No space left"),
        (IDENTITY.format("f32"), "-o ./model.h", "two outputs would go to this one file"),
        (IDENTITY.format("f32"), "--emit-object model.h", "two outputs would go to this one file"),
        (IDENTITY.format("f32"), "--emit-object -", "name the header with --emit-header"),
    ],
)
def test_a_refusal_leaves_the_files_as_they_were(source, options, message, tmp_path):
    (tmp_path / "model.h").write_text("old")
    done = shell(f"bufferize - --emit-object model.o {options}", tmp_path, source.encode())
    assert done.returncode == 1
    assert message in done.stderr.decode()
    assert (files_in(tmp_path), (tmp_path / "model.h").read_text()) == (["model.h"], "old")


def test_an_external_function_keeps_its_name_for_whoever_links_it():
    assert "call @kernel(" in bufferize.export_c(EXTERNAL).text


def test_a_live_module_is_left_alone():
    module = ir.Module.parse(IDENTITY.format("tensor<4xf32>"), ir.Context())
    before = str(module)
    assert "void net_f(" in bufferize.export_c(module, name="net").header
    assert str(module) == before


@needs_cc
@pytest.mark.parametrize(
    ("name", "function", "c_name"),
    [("7*/\n??/", "f", "model_7_f"), ("static", "assert", "static_assert_2"), ("size", "t", "size_t_2")],
)
def test_any_name_gives_a_header_that_compiles(name, function, c_name, tmp_path):
    program = bufferize.export_c(f"func.func @{function}() {{ return }}", name=name)
    (tmp_path / "any.h").write_text(program.header)
    (tmp_path / "any.o").write_bytes(program.object_code())
    assert build(tmp_path, f"{c_name}();").exists()


def test_the_command_imports_none_of_this_unless_asked(tmp_path):
    done = shell("PYTHONPROFILEIMPORTTIME=1 bufferize --example -o out.mlir", tmp_path)
    assert b"bufferize.api" in done.stderr
    assert b"bufferize.export" not in done.stderr
