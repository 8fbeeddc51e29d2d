func.func @entry(%c: i1, %x: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %mark = arith.constant 99 : i32
  %bytes = memref.alloc() : memref<32xi8>
  %view = memref.view %bytes[%c16][] : memref<32xi8> to memref<4xi32>
  memref.store %mark, %view[%c0] : memref<4xi32>
  %r = scf.if %c -> memref<4xi32> {
    scf.yield %view : memref<4xi32>
  } else {
    scf.yield %x : memref<4xi32>
  }
  memref.store %mark, %view[%c1] : memref<4xi32>
  %e = memref.load %r[%c0] : memref<4xi32>
  return %e : i32
}
