func.func @entry(%x: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %mark = arith.constant 99 : i32
  %r = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%mark) -> i32 {
    %a = memref.alloc() : memref<4xi32>
    memref.copy %x, %a : memref<4xi32> to memref<4xi32>
    scf.reduce(%mark : i32) {
    ^bb0(%p: i32, %q: i32):
      %e = memref.load %a[%c0] : memref<4xi32>
      scf.reduce.return %e : i32
    }
  }
  return %r : i32
}
