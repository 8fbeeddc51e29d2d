func.func @entry(%c: i1, %x: memref<4xi32>, %y: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %a = memref.alloc() : memref<4xi32>
  %old = scf.if %c -> memref<4xi32> {
    scf.yield %a : memref<4xi32>
  } else {
    scf.yield %x : memref<4xi32>
  }
  %young = scf.if %c -> memref<4xi32> {
    scf.yield %a : memref<4xi32>
  } else {
    scf.yield %y : memref<4xi32>
  }
  memref.store %mark, %a[%c0] : memref<4xi32>
  %p = memref.load %young[%c0] : memref<4xi32>
  %q = memref.load %old[%c0] : memref<4xi32>
  %sum = arith.addi %p, %q : i32
  return %sum : i32
}
