func.func @entry(%c: i1, %d: i1, %x: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %a = memref.alloc() : memref<4xi32>
  memref.store %mark, %a[%c0] : memref<4xi32>
  %r = scf.if %c -> memref<4xi32> {
    scf.yield %a : memref<4xi32>
  } else {
    scf.yield %x : memref<4xi32>
  }
  cf.cond_br %d, ^use, ^end
^use:
  memref.store %mark, %a[%c1] : memref<4xi32>
  cf.br ^end
^end:
  %e = memref.load %r[%c0] : memref<4xi32>
  return %e : i32
}
