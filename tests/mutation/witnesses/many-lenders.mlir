func.func private @pick(%t: tensor<4xi32>, %c: i1, %m0: memref<4xi32>, %m1: memref<4xi32>, %m2: memref<4xi32>, %m3: memref<4xi32>, %m4: memref<4xi32>, %m5: memref<4xi32>, %m6: memref<4xi32>, %m7: memref<4xi32>, %m8: memref<4xi32>, %m9: memref<4xi32>, %m10: memref<4xi32>, %m11: memref<4xi32>, %m12: memref<4xi32>, %m13: memref<4xi32>, %m14: memref<4xi32>, %m15: memref<4xi32>, %m16: memref<4xi32>) -> memref<4xi32> {
  %r = arith.select %c, %m0, %m1 : memref<4xi32>
  return %r : memref<4xi32>
}
func.func @entry(%t: tensor<4xi32>, %c: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %a0 = memref.alloc() : memref<4xi32>
  %a1 = memref.alloc() : memref<4xi32>
  %a2 = memref.alloc() : memref<4xi32>
  %a3 = memref.alloc() : memref<4xi32>
  %a4 = memref.alloc() : memref<4xi32>
  %a5 = memref.alloc() : memref<4xi32>
  %a6 = memref.alloc() : memref<4xi32>
  %a7 = memref.alloc() : memref<4xi32>
  %a8 = memref.alloc() : memref<4xi32>
  %a9 = memref.alloc() : memref<4xi32>
  %a10 = memref.alloc() : memref<4xi32>
  %a11 = memref.alloc() : memref<4xi32>
  %a12 = memref.alloc() : memref<4xi32>
  %a13 = memref.alloc() : memref<4xi32>
  %a14 = memref.alloc() : memref<4xi32>
  %a15 = memref.alloc() : memref<4xi32>
  %a16 = memref.alloc() : memref<4xi32>
  memref.store %mark, %a0[%c0] : memref<4xi32>
  %r = func.call @pick(%t, %c, %a0, %a1, %a2, %a3, %a4, %a5, %a6, %a7, %a8, %a9, %a10, %a11, %a12, %a13, %a14, %a15, %a16) : (tensor<4xi32>, i1, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>) -> memref<4xi32>
  %e = memref.load %r[%c0] : memref<4xi32>
  return %e : i32
}
