func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %seen = memref.alloca() : memref<i32>
  %t = arith.addi %x, %x : tensor<4xi32>
  %token = async.execute {
    %e = tensor.extract %t[%c1] : tensor<4xi32>
    memref.store %e, %seen[] : memref<i32>
    async.yield
  }
  %group = async.create_group %c1 : !async.group
  %rank = async.add_to_group %token, %group : !async.token
  async.await_all %group
  %r = memref.load %seen[] : memref<i32>
  return %r : i32
}
