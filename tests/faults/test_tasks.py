"""Work that outlives its op."""

import re

import pytest

import bufferize
import tests.faults.models  # noqa: F401
from tests.faults.running import FREE, ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints

# How a task begins and ends, and how it is awaited.
SPELLINGS = {
    "async": ("%token = async.execute {", "async.yield }", "async.await %token : !async.token"),
    "omp": ("omp.task {", "omp.terminator }", "omp.taskwait"),
    "custom": ('"queue.submit"() ({', '"queue.done"() : () -> () }) : () -> ()', '"queue.drain"() : () -> ()'),
}
every_spelling = pytest.mark.parametrize("spelling", SPELLINGS)

UPDATED_MEANWHILE = """func.func @entry(%x: !t4) -> (i32, i32) { CONSTANTS
  %seen = memref.alloca() : memref<i32>
  %t = arith.addi %x, %x : !t4
  BEGIN
    %e = tensor.extract %t[%c1] : !t4
    memref.store %e, %seen[] : memref<i32>
  END
  %u = tensor.insert %mark into %t[%c1] : !t4
  %new = tensor.extract %u[%c1] : !t4
  AWAIT
  %old = memref.load %seen[] : memref<i32>
  return %old, %new : i32, i32
}"""
LAST_USE_IN_THE_TASK = """func.func @entry(%x: !t4) -> (i32, i32) { CONSTANTS
  %seen = memref.alloca() : memref<i32>
  %t = arith.addi %x, %x : !t4
  %view = tensor.extract_slice %t[2][2][1] : !t4 to !t2
  BEGIN
    %e = tensor.extract %view[%c0] : !t2
    memref.store %e, %seen[] : memref<i32>
  END
  %u = arith.muli %x, %x : !t4
  %other = tensor.extract %u[%c2] : !t4
  AWAIT
  %old = memref.load %seen[] : memref<i32>
  return %old, %other : i32, i32
}"""


def spelled(source, spelling):
    for word, text in zip(("BEGIN", "END", "AWAIT"), SPELLINGS[spelling], strict=True):
        source = source.replace(word, text)
    return source


def as_async(output, spelling):
    """The harness runs only the async dialect."""
    for theirs, ours in zip(SPELLINGS[spelling], SPELLINGS["async"], strict=True):
        output = re.sub(r"\s+".join(map(re.escape, theirs.split())), ours, output)
    assert "async.execute" in output
    return output


@every_mode
@every_spelling
@pytest.mark.parametrize(
    ("source", "expected"), [(UPDATED_MEANWHILE, [4, 99]), (LAST_USE_IN_THE_TASK, [6, 9])], ids=["updated", "dead"]
)
def test_a_task_sees_its_tensor_as_it_was(source, expected, spelling, options):
    gives(as_async(compiled(spelled(source, spelling), **options), spelling), [ints(4)], expected)


def test_the_drop_in_protects_tasks_too():
    gives(through_opt(spelled(UPDATED_MEANWHILE, "async"), f"{ONE_SHOT} {FREE}"), [ints(4)], [4, 99], owned=False)


@every_spelling
def test_an_update_after_the_await_is_in_place(spelling):
    source = UPDATED_MEANWHILE.replace("AWAIT", "").replace("END", "END\nAWAIT")
    output = compiled(spelled(source, spelling))
    assert "copy" not in output
    gives(as_async(output, spelling), [ints(4)], [4, 99])


@every_mode
@pytest.mark.parametrize(
    ("start", "step", "expected"),
    [
        ("", "%t = tensor.splat %number : !t4", [0, 1, 2, 0]),
        ("%base = arith.addi %x, %x : !t4", "%t = tensor.insert %number into %base[%c3] : !t4", [0, 1, 2, 0]),
    ],
    ids=["temporary", "update"],
)
def test_each_task_of_a_group_keeps_its_own_tensor(start, step, expected, options):
    source = f"""func.func @entry(%x: !t4) -> !t4 {{ CONSTANTS
      %seen = memref.alloca() : !m4
      %zero = arith.constant 0 : i32
      linalg.fill ins(%zero : i32) outs(%seen : !m4)
      %group = async.create_group %c3 : !async.group
      {start}
      scf.for %k = %c0 to %c3 step %c1 {{
        %number = arith.index_cast %k : index to i32
        {step}
        %token = async.execute {{
          %e = tensor.extract %t[%c3] : !t4
          memref.store %e, %seen[%k] : !m4
          async.yield
        }}
        %_ = async.add_to_group %token, %group : !async.token
      }}
      async.await_all %group
      %r = bufferization.to_tensor %seen : !m4 to !t4
      return %r : !t4
    }}"""
    gives(compiled(source, **options), [ints(4)], [expected])


@every_mode
@pytest.mark.parametrize(
    "meanwhile", ["%u = arith.muli %x, %x : !t4", "%u = tensor.insert %mark into %t[%c0] : !t4"], ids=["new", "update"]
)
def test_the_source_of_a_transfer_lasts_until_the_wait(meanwhile, options):
    source = f"""func.func @entry(%x: !t4) -> (i32, i32) {{ CONSTANTS
      %target = memref.alloca() : !m4
      %tag = memref.alloca() : memref<1xi32>
      %t = arith.addi %x, %x : !t4
      %source = bufferization.to_buffer %t read_only : !t4 to !m4
      memref.dma_start %source[%c0], %target[%c0], %c4, %tag[%c0] : !m4, !m4, memref<1xi32>
      {meanwhile}
      %other = tensor.extract %u[%c1] : !t4
      memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
      %moved = memref.load %target[%c0] : !m4
      return %moved, %other : i32, i32
    }}"""
    output = compiled(source, **options)
    start = re.search(r"memref\.dma_start (%\w+)\[%\w+\], (%\w+).*", output)
    late_copy = f"memref.copy {start[1]}, {start[2]} : memref<4xi32> to memref<4xi32>"
    gives(re.sub(r"memref\.dma_wait.*", late_copy, output.replace(start[0], "")), [ints(4)], [2, 4])


UNAWAITED = """func.func @entry(%v: i32) { CONSTANTS
  %m = memref.alloc() : !m4
  BEGIN
    memref.store %v, %m[%c0] : !m4
    FREE
  END
  return
}"""


@every_spelling
def test_a_buffer_of_a_task_that_nothing_awaits_is_refused(spelling):
    with pytest.raises(bufferize.UnsupportedError, match=r":\d+:\d+: error: .*nothing is sure to await it"):
        compiled(spelled(UNAWAITED.replace("FREE", ""), spelling))


@every_spelling
def test_such_a_task_may_free_the_buffer_itself(spelling):
    assert compiled(spelled(UNAWAITED.replace("FREE", "memref.dealloc %m : !m4"), spelling)).count("dealloc") == 1


def order_of(output, *words):
    return re.findall("|".join(map(re.escape, words)), output)


def reading(body, before="", read="tensor.extract %t[%c1] : !t4"):
    """`TASK` reads `%t`, which `UPDATE` changes. The result is what the task saw."""
    task = f"%token = async.execute {{ %e = {read}  memref.store %e, %seen[] : memref<i32>  async.yield }}"
    update = "%u = tensor.insert %mark into %t[%c1] : !t4  %new = tensor.extract %u[%c1] : !t4"
    update += "  memref.store %new, %other[] : memref<i32>"
    finish = "%old = memref.load %seen[] : memref<i32>  return %old : i32"
    for word, text in {"TASK": task, "UPDATE": update, "FINISH": finish, "AWAIT": SPELLINGS["async"][2]}.items():
        body = body.replace(word, text)
    return f"""{before} func.func @entry(%x: !t4, %k: i1) -> i32 {{ CONSTANTS
      %seen = memref.alloca() : memref<i32>
      %other = memref.alloca() : memref<i32>
      %t = arith.addi %x, %x : !t4
      {body}
    }}"""


AWAITED_ON_EVERY_PATH = {
    "next block": "TASK  cf.br ^b  ^b: AWAIT  FINISH",
    "join": "TASK  cf.cond_br %k, ^a, ^b  ^a: cf.br ^b  ^b: AWAIT  FINISH",
    "both arms": "TASK  cf.cond_br %k, ^a, ^b  ^a: AWAIT  cf.br ^c  ^b: AWAIT  cf.br ^c  ^c: FINISH",
    "after a loop": """TASK  cf.br ^h(%k : i1)  ^h(%again: i1): %no = arith.constant false
        cf.cond_br %again, ^h(%no : i1), ^b  ^b: AWAIT  FINISH""",
    "both regions": "TASK  scf.if %k { AWAIT } else { AWAIT }  FINISH",
}
EXPOSE = "%m = bufferization.to_buffer %t read_only : !t4 to !m4 "
LOAD = "memref.load %m[%c1] : !m4"


@every_mode
@pytest.mark.parametrize("shape", AWAITED_ON_EVERY_PATH)
@pytest.mark.parametrize("exposed", [False, True])
def test_an_await_on_every_path_needs_no_copy(shape, exposed, options):
    body = AWAITED_ON_EVERY_PATH[shape]
    output = compiled(reading(EXPOSE + body, read=LOAD) if exposed else reading(body), **options)
    assert "copy" not in output
    for k in (True, False):
        gives(output, [ints(4), k], [4])


@every_mode
@pytest.mark.parametrize(
    "body",
    [
        "TASK  scf.if %k { UPDATE  AWAIT } else { AWAIT }  FINISH",
        "TASK  scf.if %k { AWAIT  UPDATE } else { AWAIT }  FINISH",
        "TASK  scf.if %k { AWAIT } else { UPDATE  AWAIT }  FINISH",
        "TASK  scf.if %k { AWAIT }  UPDATE  AWAIT  FINISH",
        "TASK  cf.cond_br %k, ^a, ^b  ^a: UPDATE  cf.br ^b  ^b: AWAIT  FINISH",
        "TASK  cf.cond_br %k, ^a, ^b  ^a: AWAIT  cf.br ^d  ^d: UPDATE  cf.br ^c  ^b: AWAIT  cf.br ^c  ^c: FINISH",
    ],
)
def test_an_update_on_one_path_leaves_the_task_its_tensor(body, options):
    output = compiled(reading(body), **options)
    for k in (True, False):
        gives(output, [ints(4), k], [4])


@pytest.mark.parametrize(
    "body",
    [
        "TASK  scf.if %k { AWAIT }  FINISH",
        "TASK  cf.cond_br %k, ^a, ^b  ^a: AWAIT  cf.br ^b  ^b: FINISH",
        "cf.br ^h  ^h: TASK  cf.cond_br %k, ^h, ^b  ^b: AWAIT  FINISH",
    ],
    ids=["one region", "one arm", "last trip"],
)
def test_an_await_on_some_paths_is_not_enough(body):
    with pytest.raises(bufferize.UnsupportedError, match="nothing is sure to await it"):
        compiled(reading(EXPOSE + body, read=LOAD))


STARTER = """func.func private @start(%m: !m4, %k: i1) -> !async.token { CONSTANTS
  scf.if %k { %no = arith.constant false  INSIDE }
  %token = async.execute { memref.store %mark, %m[%c0] : !m4  async.yield }
  return %token : !async.token
}
func.func private @pass_on(%m: !m4, %k: i1) -> !async.token {
  %token = call @start(%m, %k) : (!m4, i1) -> !async.token
  return %token : !async.token
}
func.func @entry(%k: i1) {
  %m = memref.alloc() : !m4
  CALL (%m, %k) : (!m4, i1) -> !async.token
  async.await %token : !async.token
  FREE
  return
}"""
every_call = pytest.mark.parametrize(
    ("call", "inside"),
    [
        ("%token = call @start", ""),
        ("%token = call @pass_on", ""),
        ("%token = call @pass_on", "%_ = func.call @pass_on(%m, %no) : (!m4, i1) -> !async.token"),
        ("%f = constant @start : (!m4, i1) -> !async.token  %token = call_indirect %f", ""),
    ],
    ids=["direct", "passed on", "recursive", "indirect"],
)


@every_call
def test_our_buffer_is_not_left_to_a_task_of_a_callee(call, inside):
    with pytest.raises(bufferize.UnsupportedError, match=r"gives to a task, .* before the call returns"):
        compiled(STARTER.replace("CALL", call).replace("INSIDE", inside).replace("FREE", ""))


@every_call
def test_the_program_may_free_what_a_task_of_a_callee_used(call, inside):
    source = STARTER.replace("CALL", call).replace("INSIDE", inside).replace("FREE", "memref.dealloc %m : !m4")
    assert order_of(compiled(source), "async.await", "dealloc") == ["async.await", "dealloc"]


RETURNS_TOKEN = """func.func @entry() -> !async.token { CONSTANTS
  %m = memref.alloc() : !m4
  %token = async.execute { memref.store %mark, %m[%c0] : !m4  async.yield }
  AWAIT
  return %token : !async.token
}"""


def test_returning_a_token_does_not_give_away_the_buffers_of_its_task():
    assert order_of(compiled(spelled(RETURNS_TOKEN, "async")), "await", "dealloc") == ["await", "dealloc"]
    with pytest.raises(bufferize.UnsupportedError, match="nothing is sure to await it"):
        compiled(RETURNS_TOKEN.replace("AWAIT", ""))


SEND, DRAIN = '"queue.send"(%t) : (!t4) -> ()', SPELLINGS["custom"][2]


def test_an_operand_of_a_task_is_unchanged_until_the_wait():
    output = compiled(reading(f"{SEND}  UPDATE  {DRAIN}  FINISH"))
    sent = re.search(r'"queue.send"\((%\w+)\)', output)[1]
    assert not re.search(rf"store .*, {sent}\[|dealloc {sent} ", output.partition("queue.drain")[0])


def test_the_verifier_checks_the_operands_of_a_task(monkeypatch):
    monkeypatch.setattr("bufferize.transforms.preparation.protect_tasks", lambda function: {})
    with pytest.warns(bufferize.VerificationWarning, match=r"overwrites elements that 'queue\.send'"):
        compiled(reading(f"{SEND}  UPDATE  {DRAIN}  FINISH"))


def test_a_tensor_operand_of_a_task_that_outlives_its_function_is_refused():
    with pytest.raises(bufferize.UnsupportedError, match=r"how long this 'queue\.send' reads its tensors"):
        compiled(f"func.func @entry(%t: !t4) {{ {SEND}  return }}")


YIELDED = """%m = memref.alloc() : !m4
  memref.store %mark, %m[%c0] : !m4
  scf.execute_region {
    %token, %value = async.execute -> !async.value<!m4> { async.yield %m : !m4 }
    %same = async.await %value : !async.value<!m4>
    FREE
    scf.yield
  }
  FINISH"""


def test_a_task_may_only_yield_an_outer_buffer_that_the_program_frees():
    with pytest.raises(bufferize.UnsupportedError, match=r"a buffer from outside that this 'async\.execute' yields"):
        compiled(reading(YIELDED.replace("FREE", "")))
    assert compiled(reading(YIELDED.replace("FREE", "memref.dealloc %same : !m4"))).count("dealloc") == 2  # and %t


LAUNCH = """%ready = gpu.wait async
  %done = gpu.launch async [%ready] blocks(%a, %b, %c) in (%d = %c1, %e = %c1, %f = %c1)
                                    threads(%g, %h, %i) in (%j = %c4, %l = %c1, %n = %c1) {
    %element = tensor.extract %t[%c1] : !t4
    memref.store %element, %seen[] : memref<i32>
    gpu.terminator
  }"""
TAG = "%to = memref.alloca() : memref<4xi32, 1>  %tag = memref.alloca() : memref<1xi32> "
START = "memref.dma_start %m[%c0], %to[%c0], %c4, %tag[%c0] : !m4, memref<4xi32, 1>, memref<1xi32> "
WAIT = "memref.dma_wait %tag[%c0], %c4 : memref<1xi32> "
# What is declared, what starts the work, and what awaits it.
OTHER_WORK = {
    "launch": ("", LAUNCH, "gpu.wait [%done]"),
    "chain": ("", LAUNCH + " %later = gpu.wait async [%done]", "gpu.wait [%later]"),
    "memcpy": ("", EXPOSE + TAG + "%done = gpu.memcpy async %to, %m : memref<4xi32, 1>, !m4", "gpu.wait [%done]"),
    "async.call": (
        "async.func private @work(%m: !m4) -> !async.token",
        EXPOSE + "%token = async.call @work(%m) : (!m4) -> !async.token",
        "AWAIT",
    ),
    "external": (
        "func.func private @work(!m4) -> !async.token",
        EXPOSE + "%token = call @work(%m) : (!m4) -> !async.token",
        "AWAIT",
    ),
    "affine": (
        "",
        EXPOSE + TAG + "affine.dma_start %m[0], %to[0], %tag[0], %c4 : !m4, memref<4xi32, 1>, memref<1xi32>",
        "affine.dma_wait %tag[0], %c4 : memref<1xi32>",
    ),
    "one tag": ("", EXPOSE + TAG + START + START + WAIT, WAIT),
}


@pytest.mark.parametrize("kind", OTHER_WORK)
def test_other_work_keeps_its_buffer_until_the_last_wait(kind):
    declared, start, wait = OTHER_WORK[kind]
    output = compiled(reading(f"{start}  UPDATE  {wait}  FINISH", declared))
    updated = re.search(r"store %c99_i32, (%\w+)", output)[1]
    (used,) = set(re.findall(r"(%\w+) = memref.alloc\(", output)) - {updated}
    assert output.rindex("wait") < output.index(f"dealloc {used} ")


@pytest.mark.parametrize("kind", OTHER_WORK)
def test_other_work_that_is_not_awaited_is_refused(kind):
    declared, start, _ = OTHER_WORK[kind]
    with pytest.raises(bufferize.UnsupportedError, match="nothing is sure to await it"):
        compiled(reading(f"{start}  FINISH", declared))


def omp_task(read="tensor.extract %t[%c1] : !t4"):
    return f"omp.task {{ %e = {read}  memref.store %e, %seen[] : memref<i32>  omp.terminator }}"


@pytest.mark.parametrize("task", [omp_task(), omp_task(LOAD)], ids=["tensor", "memref"])
@pytest.mark.parametrize(
    "team",
    ["omp.single { @ omp.terminator }", "omp.parallel { omp.single nowait { @ omp.terminator } omp.terminator }"],
    ids=["single", "parallel"],
)
def test_the_end_of_a_team_awaits_its_tasks(team, task):
    output = compiled(reading(f"{EXPOSE} {team.replace('@', task)}  FINISH"))
    assert order_of(output, "copy", "omp.terminator", "dealloc")[-2:] == ["omp.terminator", "dealloc"]
    assert "copy" not in output


@pytest.mark.parametrize(
    "body",
    [
        f"{EXPOSE} omp.single nowait {{ {omp_task(LOAD)} omp.terminator }}",
        f"{EXPOSE} {omp_task(LOAD)} omp.parallel {{ omp.terminator }}",
        f"omp.single {{ %m = memref.alloc() : !m4  {omp_task(LOAD)} omp.terminator }}",
    ],
    ids=["nowait", "another team", "out of scope"],
)
def test_the_end_of_a_team_does_not_await_everything(body):
    with pytest.raises(bufferize.UnsupportedError, match="nothing is sure to await it"):
        compiled(reading(f"{body}  FINISH"))
