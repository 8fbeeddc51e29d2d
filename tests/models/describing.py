"""Reads and describes a module, and goes no further."""

from contextlib import contextmanager

from bufferize import dialects  # noqa: F401  (registers the built-in models)
from bufferize.ir import host
from bufferize.ir.reader import Skipped, read
from bufferize.ir.types import Types
from bufferize.models.describe import Describer
from bufferize.models.interface import has_fixed_body, is_plain, may_skip_body


@contextmanager
def described(source):
    with host.new_context() as context, host.default_ir().Location.unknown():
        module = host.parse(source, context).module
        program = read(module.operation, Types(module.operation), Skipped(has_fixed_body, (), may_skip_body, is_plain))
        Describer(program, lambda op: True).run()
        yield program


def named(program, name):
    return [op for op in program.ops if op.name == name]
