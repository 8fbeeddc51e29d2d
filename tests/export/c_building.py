"""Builds and runs C programs that call an exported module."""

import shutil
import subprocess

import pytest
from torch_mlir import ir

import bufferize
from bufferize.runtime import lowering
from bufferize.runtime.native import compile_lowered

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
# The lowering that docs/c.md gives. It takes func.func as MLIR does by default.
PASSES = """--convert-linalg-to-loops --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-to-llvm
--reconcile-unrealized-casts"""

needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


def lowered_by_mlir_opt(program, path):
    """Only the last step, from the LLVM dialect to machine code, is left to the bindings."""
    if not shutil.which("mlir-opt-22"):
        pytest.skip("needs mlir-opt-22")
    text = subprocess.check_output(["mlir-opt-22", *PASSES.split()], input=program.text.encode())
    with lowering.new_context(), ir.Location.unknown():
        compile_lowered(lowering.parse(text), opt_level=2, enable_pic=True).dump_to_object_file(str(path))


def lowered_by_us(program, path):
    path.write_bytes(program.object_code())


def export(folder, source, name="model", lower=lowered_by_us, **options):
    program = bufferize.export_c(source, bufferize.Options(**options), name=name)
    (folder / f"{name}.h").write_text(program.header)
    lower(program, folder / f"{name}.o")
    return program


def build(folder, body):
    """Makes `body` the main function of a program with every header and object of the folder, in C and in C++."""
    includes = "".join(f'#include "{header.name}"\n' * 2 for header in sorted(folder.glob("*.h")))
    libc = "".join(f"#include <{name}.h>\n" for name in ("math", "stdio", "stdlib"))
    (folder / "main.c").write_text(f"{libc}{includes}int main(void) {{\n{body}\nreturn 0;\n}}\n")
    objects = [path.name for path in folder.glob("*.o")]
    commands = [["cc", "-std=c99", "-fsyntax-only", "main.c"]]
    if shutil.which("c++"):
        commands.append(["c++", "-std=c++11", "-x", "c++", "main.c", "-x", "none", *objects, "-o", "main_in_cpp"])
    commands.append(["cc", "-std=c11", "-O2", "-fPIE", "-pie", "main.c", *objects, "-lm", "-o", "main"])
    for command in commands:
        done = subprocess.run([*command, *STRICT], cwd=folder, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
    return folder / "main"


def numbers_printed(folder, body):
    return [float(word) for word in subprocess.check_output([build(folder, body)], cwd=folder).split()]


def undefined_symbols(path):
    listed = subprocess.check_output(["nm", "-u", path], text=True)
    return {line.split()[-1] for line in listed.splitlines()} - {"_GLOBAL_OFFSET_TABLE_"}
