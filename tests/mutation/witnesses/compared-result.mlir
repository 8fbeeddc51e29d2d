func.func @either(%m: memref<4xi32>, %c: i1, %t: tensor<4xi32>) -> memref<4xi32> {
  cf.cond_br %c, ^same, ^new
^same:
  return %m : memref<4xi32>
^new:
  %n = memref.alloc() : memref<4xi32>
  memref.copy %m, %n : memref<4xi32> to memref<4xi32>
  return %n : memref<4xi32>
}
func.func @entry(%m: memref<4xi32>, %c: i1, %t: tensor<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %r = func.call @either(%m, %c, %t) : (memref<4xi32>, i1, tensor<4xi32>) -> memref<4xi32>
  %e = memref.load %r[%c0] : memref<4xi32>
  return %e : i32
}
