func.func @entry(%c: i1) {
  %a = memref.alloc() : memref<4xi32>
  %b = memref.alloc() : memref<4xi32>
  %r:2 = scf.if %c -> (memref<4xi32>, memref<4xi32>) {
    scf.yield %a, %b : memref<4xi32>, memref<4xi32>
  } else {
    scf.yield %b, %a : memref<4xi32>, memref<4xi32>
  }
  scf.execute_region {
    memref.dealloc %r#0 : memref<4xi32>
    memref.dealloc %r#1 : memref<4xi32>
    scf.yield
  }
  return
}
