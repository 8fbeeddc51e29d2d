func.func @entry(%v0: tensor<4x2xi32> {bufferization.writable = true}, %v1: tensor<4x2xi32>, %v2: tensor<4xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v7 = tensor.cast %v2 : tensor<4xi32> to tensor<?xi32>
  %v18 = arith.constant 0 : index
  %v19 = arith.constant 1 : index
  %v20 = scf.for %v8 = %v18 to %v6 step %v19 iter_args(%v9 = %v7) -> (tensor<?xi32>) {
    %v10 = tensor.extract_slice %v9[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
    %v11 = arith.constant 46 : i32
    %v12 = linalg.fill ins(%v11 : i32) outs(%v9 : tensor<?xi32>) -> tensor<?xi32>
    %v16 = memref.alloca_scope -> tensor<4xi32> {
      %v13 = memref.alloca() : memref<4xi32>
      bufferization.materialize_in_destination %v10 in writable %v13 : (tensor<4xi32>, memref<4xi32>) -> ()
      %v15 = bufferization.to_tensor %v13  : memref<4xi32> to tensor<4xi32>
      memref.alloca_scope.return %v15 : tensor<4xi32>
    }
    %v17 = tensor.concat dim(0) %v16, %v12 : (tensor<4xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %v17 : tensor<?xi32>
  }
  return
}
