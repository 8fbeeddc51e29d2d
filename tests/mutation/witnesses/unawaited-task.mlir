func.func @entry(%v: i32) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<4xi32>
  %token = async.execute {
    memref.store %v, %m[%c0] : memref<4xi32>
    async.yield
  }
  return
}
