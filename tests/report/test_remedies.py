"""Each remedy that `--explain` offers removes its copy."""

import pytest

import bufferize
from bufferize.report.words import NO_REMEDY

T = "tensor<4xf32>"
WRITE = f"""func.func @entry(%t: {T} MARKS, %x: f32, %i: index) -> {T} {{
  %u = tensor.insert %x into %t[%i] : {T}
  return %u : {T} }}"""
UPDATE, READ = f"%u = tensor.insert %x into %t[%i] : {T}", f"%old = tensor.extract %t[%j] : {T}"
LATE_READ = f"""func.func @entry(%t: {T}, %x: f32, %i: index, %j: index) -> ({T}, f32) {{
  {UPDATE}  {READ}
  return %u, %old : {T}, f32 }}"""
TWICE = f"""func.func @entry(%t: {T}) -> ({T}, {T}) {{
  %u = arith.negf %t : {T}
  return %u, %u : {T}, {T} }}"""
EITHER = f"""func.func @entry(%t: {T}, %n: index) -> {T} {{
  %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index
  %a = arith.negf %t : {T}
  %b = math.exp %t : {T}
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b) -> ({T}, {T}) {{
    %z = arith.addf %x, %y : {T}
    scf.yield %y, %z : {T}, {T}
  }}
  return %r#0 : {T} }}"""
STRIDED = f"""func.func @entry(%t: tensor<16xf32>, %x: f32, %i: index, %s: index) -> f32 {{
  %one = arith.constant 1 : index  %step = arith.addi %s, %one : index
  %part = tensor.extract_slice %t[0] [4] [%step] : tensor<16xf32> to {T}
  %u = tensor.insert %x into %part[%i] : {T}
  %y = tensor.extract %u[%s] : {T}
  return %y : f32 }}"""
STORE = f"""func.func @entry(%t: {T}, %m: memref<4xf32>) {{
  %e = tensor.empty() : {T}
  %u = linalg.exp ins(%t : {T}) outs(%e : {T}) -> {T}
  bufferization.materialize_in_destination %u in writable %m : ({T}, memref<4xf32>) -> ()
  return }}"""
LOAD = f"""func.func @entry(%m: memref<4xf32>, %x: f32, %i: index, %j: index) -> f32 {{
  %t = bufferization.to_tensor %m restrict : memref<4xf32> to {T}
  {UPDATE}
  %y = tensor.extract %u[%j] : {T}
  return %y : f32 }}"""
COMPUTE = f"%u = arith.negf %t : {T}"
PART = f"""func.func @entry(%whole: tensor<8xf32>, %t: {T}) -> tensor<8xf32> {{
  {COMPUTE}
  %r = tensor.insert_slice %u into %whole[2] [4] [1] : {T} into tensor<8xf32>
  return %r : tensor<8xf32> }}"""
OUTSIDE = f"""func.func @entry(%whole: tensor<8xf32>, %t: {T}, %n: index) -> tensor<8xf32> {{
  %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index
  {COMPUTE}
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%state = %whole) -> tensor<8xf32> {{
    %new = tensor.insert_slice %u into %state[%i] [4] [1] : {T} into tensor<8xf32>
    scf.yield %new : tensor<8xf32>
  }}
  return %r : tensor<8xf32> }}"""
TASK = f"""func.func @entry(%x: f32, %i: index, %m: memref<f32>) {{
  %t = tensor.splat %x : {T}
  %token = async.execute {{
    %y = tensor.extract %t[%i] : {T}
    memref.store %y, %m[] : memref<f32>
    async.yield
  }}
  return }}"""

PLAIN, DONATE = WRITE.replace("MARKS", ""), {"donate": True}
MARKED = WRITE.replace("MARKS", "{bufferization.writable = false}")
# The words of the remedy, the program and its options, and then those with the remedy applied.
REMEDIES = [
    ("--donate-args 0", PLAIN, {}, PLAIN, {"donate_args": "0"}),
    ("writable = true", MARKED, {}, MARKED.replace("false", "true"), {}),
    ("move 'tensor.extract'", LATE_READ, DONATE, LATE_READ.replace(f"{UPDATE}  {READ}", f"{READ}  {UPDATE}"), DONATE),
    ("only once", TWICE, {}, TWICE.replace("%u, %u", "%u").replace(f"{T}, {T}", T), {}),
    ("--memory=heap", EITHER, {"memory": "arena"}, EITHER, {"memory": "heap"}),
    ("arith.maxsi", STRIDED, DONATE, STRIDED.replace("addi", "maxsi"), DONATE),
    ("mark the store", STORE, {}, STORE.replace("in writable", "in restrict writable"), {}),
    ("restrict writable", LOAD, {}, LOAD.replace("restrict", "restrict writable"), {}),
    ("--disable", PART, DONATE | {"disable": {"forward"}}, PART, DONATE),
    ("just before", OUTSIDE, DONATE, OUTSIDE.replace(COMPUTE, "").replace("%new =", f"{COMPUTE} %new ="), DONATE),
    ("await the task", TASK, {}, TASK.replace("return", "async.await %token : !async.token return"), {}),
    ("drop the option", PLAIN, DONATE | {"distrust": True}, PLAIN, DONATE),
]


def compiled(source, options):
    # Left to itself, the scheduler would apply the remedy of moving a read.
    return bufferize.run(source, bufferize.Options(**options | {"disable": {"order", *options.get("disable", ())}}))


@pytest.mark.parametrize(("words", "before", "options", "after", "changed"), REMEDIES, ids=[r[0] for r in REMEDIES])
def test_a_remedy_removes_its_copy(words, before, options, after, changed):
    first, second = compiled(before, options), compiled(after, changed)
    assert [words in copy.remedy for copy in first.copies] == [True]
    assert (first.text.count(".copy "), second.text.count(".copy "), second.copies) == (1, 0, [])


def test_donating_is_not_offered_where_the_old_contents_are_needed_too():
    source = PLAIN.replace("return %u", f"%r = arith.addf %u, %t : {T}  return %r")
    (copy,) = bufferize.run(source).copies
    assert "'arith.addf' needs its old contents" in copy.cause and copy.remedy == NO_REMEDY
    assert len(bufferize.run(source, bufferize.Options(donate=True)).copies) == 1
