func.func @entry(%c: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %a = memref.alloc() : memref<4xi32>
  %r = scf.if %c -> memref<4xi32> {
    scf.yield %a : memref<4xi32>
  } else {
    %b = memref.alloc() : memref<4xi32>
    scf.yield %b : memref<4xi32>
  }
  memref.store %mark, %a[%c0] : memref<4xi32>
  %e = memref.load %a[%c0] : memref<4xi32>
  scf.if %c {
  } else {
    memref.dealloc %a : memref<4xi32>
  }
  memref.dealloc %r : memref<4xi32>
  return %e : i32
}
