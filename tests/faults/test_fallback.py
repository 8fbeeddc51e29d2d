"""What each interface does when the verifier rejects a function."""

import io
import re
import warnings

import pytest
from torch_mlir import ir

import bufferize
from tests.faults import models
from tests.faults.running import FREE, ONE_SHOT
from tests.support import ints, observe, shell

RIGHT, WRONG = [9, 2], [9, 9]
WARNING = r"(?m)^model\.py:3:1: warning: .*@entry.*'faults\.lies_in_place'.*without optimisations"
REFUSAL = r"(?m)^model\.py:3:1: error: .*@entry.*'faults\.lies_always'.*--no-verify"


def source(op):
    return f"""builtin.module {{
    func.func @entry(%t: tensor<4xi32> {{bufferization.writable = true}}, %v: i32) -> (i32, i32) {{
      %r = {op} loc("model.py":3:1)
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %written = tensor.extract %r[%c0] : tensor<4xi32>
      %kept = tensor.extract %r[%c1] : tensor<4xi32>
      func.return %written, %kept : i32, i32
    }}
    func.func @bystander(%t: tensor<4xi32> {{bufferization.writable = true}}, %v: i32, %i: index) -> i32 {{
      %r = tensor.insert %v into %t[%i] : tensor<4xi32>
      %e = tensor.extract %r[%i] : tensor<4xi32>
      func.return %e : i32
    }} }}"""


LIES_IN_PLACE, LIES_ALWAYS = (
    source(f'"faults.lies_{when}"(%t, %v) : (tensor<4xi32>, i32) -> tensor<4xi32>') for when in ("in_place", "always")
)
HONEST = source("arith.addi %t, %t : tensor<4xi32>")


class RefusedError(Exception):
    pass


def command(words):
    def through(text, verify, folder):
        (folder / "in.mlir").write_text(text)
        done = shell(f"{words} in.mlir --plugin={models.__file__} {'' if verify else '--no-verify'}", folder)
        if done.returncode:
            assert (done.returncode, done.stdout) == (1, b"")
            raise RefusedError(done.stderr.decode())
        return done.stdout.decode(), done.stderr.decode()

    return through


def in_python(refusal):
    """Gives a function the form of a command: it returns the output and the warnings, or raises `RefusedError`."""

    def wrap(function):
        def through(text, verify, folder):
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", bufferize.VerificationWarning)
                try:
                    output = function(text, verify)
                except refusal as error:
                    raise RefusedError(str(error)) from error
            return output, "".join(f"{w.message}\n" for w in caught if w.category is bufferize.VerificationWarning)

        return through

    return wrap


@in_python(bufferize.VerificationError)
def on_text(text, verify):
    return bufferize.run(text, bufferize.Options(verify=verify)).text


def parsed(text):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context)


@in_python(bufferize.VerificationError)
def on_a_live_module(text, verify):
    bufferize.run(module := parsed(text), bufferize.Options(verify=verify))
    return module.operation.get_asm(enable_debug_info=True)


def in_xdsl(text, verify, folder):
    pytest.importorskip("xdsl")
    from xdsl.context import Context
    from xdsl.dialects import get_all_dialects
    from xdsl.parser import Parser
    from xdsl.printer import Printer
    from xdsl.utils.exceptions import PassFailedException

    from bufferize.integrations.xdsl_pass import OneShotBufferize

    context = Context(allow_unregistered=True)
    for name, factory in get_all_dialects().items():
        context.register_dialect(name, factory)

    @in_python(PassFailedException)
    def apply(text, verify):
        OneShotBufferize(verify=verify).apply(context, module := Parser(context, text).parse_module())
        Printer(stream := io.StringIO(), print_generic_format=True).print_op(module)
        return str(parsed(stream.getvalue()))

    return apply(text, verify, folder)


INTERFACES = {
    "bufferize": command("bufferize"),
    "bufferize-opt": command(f"bufferize-opt --allow-unregistered-dialect {ONE_SHOT} {FREE}"),
    "text": on_text,
    "live": on_a_live_module,
    "xdsl": in_xdsl,
}


@pytest.fixture(params=INTERFACES)
def through(request, tmp_path):
    return lambda text, verify=True: INTERFACES[request.param](text, verify, tmp_path)


def test_a_rejected_function_is_compiled_again_with_a_warning(through):
    output, warned = through(LIES_IN_PLACE)
    assert re.search(WARNING, warned)
    assert warned.count("\n") == 1
    observe(output, [ints(4), 9], RIGHT)
    assert "memref.alloc" not in output.partition("@bystander")[2]


def test_a_second_rejection_is_a_refusal(through):
    with pytest.raises(RefusedError, match=REFUSAL):
        through(LIES_ALWAYS)


@pytest.mark.parametrize("text", [LIES_IN_PLACE, LIES_ALWAYS], ids=["in place", "always"])
def test_without_the_verifier_the_model_is_believed(through, text):
    output, warned = through(text, verify=False)
    assert not warned
    observe(output, [ints(4), 9], WRONG)


def test_verifying_leaves_no_trace_in_the_output(through):
    output, warned = through(HONEST)
    assert through(HONEST, verify=False) == (output, warned) == (output, "")


@pytest.mark.parametrize("options", ["", "--donate --memory=arena", "--mlir-print-debuginfo --out-params"])
def test_nor_in_that_of_the_example(tmp_path, options):
    verified, unverified = (shell(f"bufferize --example {options} {flag}", tmp_path) for flag in ("", "--no-verify"))
    assert b"memref.subview" in verified.stdout
    assert (verified.stdout, verified.stderr) == (unverified.stdout, b"")


@pytest.mark.parametrize(
    ("text", "error"),
    [(LIES_ALWAYS, bufferize.VerificationError), (LIES_IN_PLACE, bufferize.VerificationWarning)],
    ids=["refusal", "warning made an error"],
)
def test_a_live_module_is_left_as_it_was(text, error):
    module = parsed(text)
    before = module.operation.get_asm(enable_debug_info=True)
    with pytest.raises(error):
        bufferize.run(module)
    assert module.operation.get_asm(enable_debug_info=True) == before
