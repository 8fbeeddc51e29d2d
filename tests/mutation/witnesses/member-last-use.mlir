func.func @entry(%v0: tensor<2x4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v5 = arith.constant 1 : index
  %v6 = arith.constant 3 : index
  %v7 = tensor.extract %v0[%v5, %v6] : tensor<2x4xi32>
  %v8 = arith.constant 2 : index
  %v9 = arith.remui %v3, %v8 : index
  %v10 = tensor.insert %v7 into %v0[%v9, %v9] : tensor<2x4xi32>
  %v13 = arith.constant 0 : index
  %v14 = arith.constant 1 : index
  %v15 = arith.addi %v9, %v14 : index
  %v16 = tensor.extract_slice %v10[%v9, %v13] [1, 2] [1, 1] : tensor<2x4xi32> to tensor<1x2xi32>
  %v17 = tensor.insert_slice %v16 into %v10[0, %v15] [1, 2] [1, 1] : tensor<1x2xi32> into tensor<2x4xi32>
  %v48 = memref.alloca_scope -> tensor<2x4xi32> {
    %v45 = memref.alloca() : memref<2x4xi32>
    bufferization.materialize_in_destination %v17 in writable %v45 : (tensor<2x4xi32>, memref<2x4xi32>) -> ()
    memref.alloca_scope.return %v0 : tensor<2x4xi32>
  }
  return
}
