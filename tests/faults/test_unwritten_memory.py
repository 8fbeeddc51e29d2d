"""Tensors that are named before their memory is written, and writes and frees under another name."""

import pytest

import bufferize
from tests.faults.running import ONE_SHOT, compiled, every_mode, gives, through_opt

LOW, HIGH = "memref<2xi32, strided<[1]>>", "memref<2xi32, strided<[1], offset: 2>>"
NEW = "%m = memref.alloc() : !m4\n"
NAME = "%t = bufferization.to_tensor %m : !m4 to !t4\n"
RESTRICT = NAME.replace("%m", "%m restrict")
FILL = "linalg.fill ins(%v : i32) outs(%m : !m4)\n"
MARK = FILL.replace("%v", "%mark")
READ = "%e = tensor.extract %t[%c3] : !t4\n"
FREE = "memref.dealloc %m : !m4\n"
RELEASE = "func.call @release(%m) : (!m4) -> ()\n"
HALVES = f"""{NEW}%low = memref.subview %m[0][2][1] : !m4 to {LOW}
  %high = memref.subview %m[2][2][1] : !m4 to {HIGH}
  linalg.fill ins(%mark : i32) outs(%low : {LOW})\n"""
FILL_HIGH = f"linalg.fill ins(%v : i32) outs(%high : {HIGH})\n"
TWO = "%a = memref.alloc() : !m4\n%b = memref.alloc() : !m4\n"
FILL_A = FILL.replace("%m", "%a")
BRANCH = "%m = scf.if %yes -> !m4 { scf.yield %a : !m4 } else { scf.yield %b : !m4 }\n"
EXPOSE = "%p = bufferization.to_buffer %t read_only : !t4 to !m4\n"


def entry(body):
    """`%v` is 7 in every test, and `%e` is returned."""
    return f"""func.func private @free(%m: !m4) {{ {FREE} return }}
    func.func private @release(%m: !m4) {{
      func.call @free(%m) : (!m4) -> ()
      return
    }}
    func.func @entry(%v: i32) -> i32 {{ CONSTANTS
      %yes = arith.cmpi slt, %v, %mark : i32
      {body}
      return %e : i32
    }}"""


def in_loop(body):
    """The `%e` of the last of three trips."""
    return f"""%last = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %mark) -> i32 {{
      {body}
      scf.yield %e : i32
    }}
    %e = arith.minsi %last, %mark : i32"""


FOLLOWS = {
    "second half": f"""{HALVES}%t = bufferization.to_tensor %high : {HIGH} to !t2
      {FILL_HIGH}%e = tensor.extract %t[%c0] : !t2""",
    "whole, between the halves": HALVES + NAME + FILL_HIGH + READ,
    "hoisted": NEW + in_loop(NAME + FILL + READ),
    "buffer of an empty tensor": f"""%empty = tensor.empty() : !t4
      %m = bufferization.to_buffer %empty : !t4 to !m4\n{NAME}{FILL}{READ}""",
    "branch": TWO + BRANCH + NAME + FILL + READ,
    "branch, written by its first name": TWO + BRANCH + NAME + FILL_A + READ,
    "select": f"{TWO}%m = arith.select %yes, %a, %b : !m4\n{NAME}{FILL}{READ}",
    "block argument": f"{TWO}cf.cond_br %yes, ^next(%a : !m4), ^next(%b : !m4)\n^next(%m: !m4):\n{NAME}{FILL}{READ}",
    "two tensors": f"""{NEW}{NAME}{FILL}%u = bufferization.to_tensor %m : !m4 to !t4
      %x = tensor.extract %u[%c0] : !t4
      %y = tensor.extract %t[%c0] : !t4
      %e = arith.maxui %x, %y : i32""",
    "two tensors, one updated": f"""{NEW}{NAME}{FILL}%u = bufferization.to_tensor %m : !m4 to !t4
      %r = tensor.insert %mark into %t[%c1] : !t4
      %x = tensor.extract %u[%c1] : !t4
      %y = tensor.extract %r[%c0] : !t4
      %e = arith.maxui %x, %y : i32""",
}
KEEPS = {
    "exposed, then freed": NEW + FILL + RESTRICT + EXPOSE + FREE + READ,
    "freed under its buffer": NEW + FILL + RESTRICT + EXPOSE + FREE + "%e = memref.load %p[%c0] : !m4",
    "exposed, then written": NEW + FILL + RESTRICT + EXPOSE + MARK + READ,
    "freed by a callee": NEW + FILL + RESTRICT + RELEASE + READ,
    "written as loop state": f"""{NEW}{FILL}{RESTRICT}
      scf.for %i = %c0 to %c4 step %c1 iter_args(%p = %m) -> !m4 {{
        memref.store %mark, %p[%i] : !m4
        scf.yield %p : !m4
      }}\n{READ}""",
    "written before the branch": TWO + FILL_A + FILL.replace("%m", "%b") + BRANCH + NAME + MARK + READ,
    "second of two tensors": f"""{NEW}%u = bufferization.to_tensor %m : !m4 to !t4
      {FILL}{NAME}{MARK}%x = tensor.extract %u[%c0] : !t4
      %y = tensor.extract %t[%c0] : !t4
      %z = arith.subi %x, %mark : i32
      %e = arith.addi %y, %z : i32""",
    "swapped each trip": f"""{TWO}{FILL_A}
      %r:3 = scf.for %i = %c0 to %c3 step %c1 iter_args(%m = %a, %n = %b, %s = %mark) -> (!m4, !m4, i32) {{
        {NAME}{MARK}{FILL.replace("%m", "%n")}{READ}
        scf.yield %n, %m, %e : !m4, !m4, i32
      }}
      %e = arith.minsi %r#2, %mark : i32""",
}
REFUSED = {
    "freed by a callee": (NEW + NAME + FILL + RELEASE + READ, "is gone"),
    "freed by another name": (TWO + BRANCH + NAME + FILL + FREE.replace("%m", "%a") + READ, "is gone"),
    "new on one path": (TWO + FILL_A + BRANCH + NAME + MARK + READ, "older elements"),
    "one half again": (HALVES + NAME + FILL_HIGH + MARK + READ, "older elements"),
    "skipped on some trips": (
        NEW
        + in_loop(f"""%e = scf.if %yes -> i32 {{ {NAME}{MARK}{READ} scf.yield %e : i32 }} else {{ scf.yield %v : i32 }}
          {FILL}"""),
        "older elements",
    ),
    "copied for its layout": (
        f"""%m = memref.alloc() : memref<2x4xi32>
        %whole = bufferization.to_tensor %m : memref<2x4xi32> to tensor<2x4xi32>
        %part = tensor.extract_slice %whole[0, 0][2, 2][1, 1] : tensor<2x4xi32> to tensor<2x2xi32>
        %t = tensor.collapse_shape %part [[0, 1]] : tensor<2x2xi32> into !t4
        linalg.fill ins(%v : i32) outs(%m : memref<2x4xi32>)\n{READ}""",
        "has to be copied",
    ),
}


@every_mode
@pytest.mark.parametrize("name", FOLLOWS)
def test_a_tensor_shows_the_first_writes_to_its_memory(name, options):
    gives(compiled(entry(FOLLOWS[name]), **options), [7], [7])


@pytest.mark.parametrize("name", KEEPS)
def test_a_tensor_of_written_memory_keeps_its_value(name):
    gives(compiled(entry(KEEPS[name])), [7], [7])


@pytest.mark.parametrize("name", REFUSED)
def test_a_tensor_that_can_neither_follow_nor_be_copied_is_refused(name):
    body, cause = REFUSED[name]
    with pytest.raises(bufferize.UnsupportedError, match=f"{cause}.*after the writes"):
        compiled(entry(body))


@pytest.mark.parametrize("name", ["new on one path", "one half again"])
def test_the_drop_in_follows_memory_that_holds_older_elements(name):
    source = entry(REFUSED[name][0].replace(NAME, RESTRICT))
    gives(through_opt(source, ONE_SHOT), [7], [99], owned=False)


@every_mode
def test_the_buffer_of_an_empty_tensor_may_be_returned(options):
    source = f"""func.func @entry(%v: i32) -> !t4 {{
      %empty = tensor.empty() : !t4
      %m = bufferization.to_buffer %empty : !t4 to !m4
      {NAME}{FILL}
      return %t : !t4
    }}"""
    gives(compiled(source, **options), [7], [[7] * 4])
