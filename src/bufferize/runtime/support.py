"""Functions, as MLIR text, that are linked into a program which needs them."""

PREFIX = "__bufferize_"  # Of every symbol of ours.
GUARD = f"{PREFIX}guard"
ASSERT = f"{PREFIX}assert"
RELEASE = f"{PREFIX}release"
ALLOCATE = "_mlir_memref_to_llvm_alloc"
FREE = "_mlir_memref_to_llvm_free"
HEADER_BYTES = 16  # Before each block of the listing allocator.

# `cf.assert` lowers to abort(), which would take the interpreter down. A failure jumps back to the guard instead,
# which returns the assertion's number. No Python frame lies between the two.
ASSERTIONS = f"""
llvm.mlir.global internal @{PREFIX}jump(dense<0> : tensor<128xi64>) {{alignment = 64 : i64}}
    : !llvm.array<128 x i64>
llvm.func @_setjmp(!llvm.ptr) -> i32 attributes {{passthrough = ["returns_twice"]}}
llvm.func @_longjmp(!llvm.ptr, i32)
llvm.func @{GUARD}(%function: !llvm.ptr, %operands: !llvm.ptr) -> i32 {{
  %jump = llvm.mlir.addressof @{PREFIX}jump : !llvm.ptr
  %number = llvm.call @_setjmp(%jump) : (!llvm.ptr) -> i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %first = llvm.icmp "eq" %number, %zero : i32
  llvm.cond_br %first, ^run, ^done
^run:
  llvm.call %function(%operands) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return %number : i32
}}
func.func private @{ASSERT}(%holds: i1, %number: i32) {{
  cf.cond_br %holds, ^done, ^fail
^fail:
  %jump = llvm.mlir.addressof @{PREFIX}jump : !llvm.ptr
  llvm.call @_longjmp(%jump, %number) : (!llvm.ptr, i32) -> ()
  llvm.unreachable
^done:
  return
}}
"""

# The jump skips the program's own frees, so this allocator lists the live blocks of the present call. A block's header
# is the next block, then the address of the link that points to it. RELEASE empties the list after each call, and
# frees its blocks if the call failed. Otherwise they are the results.
LISTING_ALLOCATOR = f"""
llvm.mlir.global internal @{PREFIX}blocks(0 : i64) : i64
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func internal @{PREFIX}link(%link: !llvm.ptr, %block: !llvm.ptr) {{
  llvm.store %block, %link : !llvm.ptr, !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %last = llvm.icmp "eq" %block, %null : !llvm.ptr
  llvm.cond_br %last, ^done, ^point_back
^point_back:
  %back = llvm.getelementptr %block[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  llvm.store %link, %back : !llvm.ptr, !llvm.ptr
  llvm.br ^done
^done:
  llvm.return
}}
llvm.func @{ALLOCATE}(%size: i64) -> !llvm.ptr {{
  %header = llvm.mlir.constant({HEADER_BYTES} : i64) : i64
  %total = llvm.intr.uadd.sat(%size, %header) : (i64, i64) -> i64
  %block = llvm.call @malloc(%total) : (i64) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %failed = llvm.icmp "eq" %block, %null : !llvm.ptr
  llvm.cond_br %failed, ^done(%null : !llvm.ptr), ^list
^list:
  %head = llvm.mlir.addressof @{PREFIX}blocks : !llvm.ptr
  %first = llvm.load %head : !llvm.ptr -> !llvm.ptr
  llvm.call @{PREFIX}link(%block, %first) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @{PREFIX}link(%head, %block) : (!llvm.ptr, !llvm.ptr) -> ()
  %payload = llvm.getelementptr %block[{HEADER_BYTES}] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.br ^done(%payload : !llvm.ptr)
^done(%result: !llvm.ptr):
  llvm.return %result : !llvm.ptr
}}
llvm.func @{FREE}(%payload: !llvm.ptr) {{
  %null = llvm.mlir.zero : !llvm.ptr
  %nothing = llvm.icmp "eq" %payload, %null : !llvm.ptr
  llvm.cond_br %nothing, ^done, ^unlist
^unlist:
  %block = llvm.getelementptr %payload[-{HEADER_BYTES}] : (!llvm.ptr) -> !llvm.ptr, i8
  %back = llvm.getelementptr %block[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %link = llvm.load %back : !llvm.ptr -> !llvm.ptr
  %next = llvm.load %block : !llvm.ptr -> !llvm.ptr
  llvm.call @{PREFIX}link(%link, %next) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @free(%block) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}}
llvm.func @{RELEASE}(%failed: i32) {{
  %null = llvm.mlir.zero : !llvm.ptr
  %head = llvm.mlir.addressof @{PREFIX}blocks : !llvm.ptr
  %first = llvm.load %head : !llvm.ptr -> !llvm.ptr
  llvm.store %null, %head : !llvm.ptr, !llvm.ptr
  %zero = llvm.mlir.constant(0 : i32) : i32
  %succeeded = llvm.icmp "eq" %failed, %zero : i32
  llvm.cond_br %succeeded, ^done, ^visit(%first : !llvm.ptr)
^visit(%block: !llvm.ptr):
  %end = llvm.icmp "eq" %block, %null : !llvm.ptr
  llvm.cond_br %end, ^done, ^free
^free:
  %next = llvm.load %block : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%block) : (!llvm.ptr) -> ()
  llvm.br ^visit(%next : !llvm.ptr)
^done:
  llvm.return
}}
"""

# LLVM calls these where the processor cannot round to a 16-bit float, and the bindings ship no library that has them.
# An f64 goes through an f32 that is rounded to odd, so that rounding twice gives what rounding once would.
HALF_PRECISION = f"""
func.func @__truncsfbf2(%x: f32) -> bf16 {{
  %one = arith.constant 1 : i32
  %sixteen = arith.constant 16 : i32
  %below_half = arith.constant 0x7FFF : i32
  %nan = arith.constant 0x7FC00000 : i32
  %bits = arith.bitcast %x : f32 to i32
  %kept = arith.shrui %bits, %sixteen : i32
  %odd = arith.andi %kept, %one : i32
  %bias = arith.addi %below_half, %odd : i32
  %rounded = arith.addi %bits, %bias : i32
  %is_nan = arith.cmpf uno, %x, %x : f32
  %chosen = arith.select %is_nan, %nan, %rounded : i32
  %high = arith.shrui %chosen, %sixteen : i32
  %narrow = arith.trunci %high : i32 to i16
  %result = arith.bitcast %narrow : i16 to bf16
  return %result : bf16
}}
func.func private @{PREFIX}round_to_odd(%x: f64) -> f32 {{
  %nearest = arith.truncf %x : f64 to f32
  %wide = arith.extf %nearest : f32 to f64
  %inexact = arith.cmpf one, %wide, %x : f64
  %wide_bits = arith.bitcast %wide : f64 to i64
  %x_bits = arith.bitcast %x : f64 to i64
  %overshot = arith.cmpi ugt, %wide_bits, %x_bits : i64
  %went_up = arith.andi %overshot, %inexact : i1
  %step = arith.extui %went_up : i1 to i32
  %sticky = arith.extui %inexact : i1 to i32
  %bits = arith.bitcast %nearest : f32 to i32
  %toward_zero = arith.subi %bits, %step : i32
  %odd = arith.ori %toward_zero, %sticky : i32
  %result = arith.bitcast %odd : i32 to f32
  return %result : f32
}}
func.func @__truncdfbf2(%x: f64) -> bf16 {{
  %single = func.call @{PREFIX}round_to_odd(%x) : (f64) -> f32
  %result = func.call @__truncsfbf2(%single) : (f32) -> bf16
  return %result : bf16
}}
func.func @__truncdfhf2(%x: f64) -> f16 {{
  %single = func.call @{PREFIX}round_to_odd(%x) : (f64) -> f32
  %result = arith.truncf %single : f32 to f16
  return %result : f16
}}
"""
