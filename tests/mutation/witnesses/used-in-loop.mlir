func.func @entry(%n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %a = memref.alloc() : memref<4xi32>
  memref.store %mark, %a[%c0] : memref<4xi32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%m = %a) -> memref<4xi32> {
    %b = memref.alloc() : memref<4xi32>
    memref.copy %a, %b : memref<4xi32> to memref<4xi32>
    scf.yield %b : memref<4xi32>
  }
  %e = memref.load %r[%c0] : memref<4xi32>
  return %e : i32
}
