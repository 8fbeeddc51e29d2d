func.func @entry(%v0: tensor<4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v7 = async.create_group %v3 : !async.group
  %v28 = arith.constant 0 : index
  %v29 = arith.constant 1 : index
  %v30 = scf.for %v8 = %v28 to %v3 step %v29 iter_args(%v9 = %v0) -> (tensor<4xi32>) {
    %v27 = memref.alloca_scope -> tensor<4xi32> {
      %v25 = memref.alloca() : memref<4xi32>
      bufferization.materialize_in_destination %v9 in writable %v25 : (tensor<4xi32>, memref<4xi32>) -> ()
      %v26 = bufferization.to_tensor %v25  : memref<4xi32> to tensor<4xi32>
      memref.alloca_scope.return %v26 : tensor<4xi32>
    }
    scf.yield %v27 : tensor<4xi32>
  }
  async.await_all %v7
  return
}
