func.func @entry(%v0: tensor<?x?xi32>, %v1: tensor<4x4xi32> {bufferization.writable = true}, %v2: tensor<4x4xi32> {bufferization.writable = false}, %v3: i1, %v4: i1, %v5: index, %v6: index, %v8: memref<4x4xi32>) -> (tensor<?xi32>) {
  %v7 = tensor.collapse_shape %v0 [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %v15 = arith.constant 2 : index
  %v16 = arith.remui %v6, %v15 : index
  %v35 = tensor.extract_slice %v7[0] [16] [1] : tensor<?xi32> to tensor<16xi32>
  %v36 = arith.constant 6 : index
  %v37 = arith.addi %v16, %v36 : index
  %v38 = arith.constant 3 : index
  %v39 = arith.addi %v37, %v38 : index
  %v40 = tensor.extract_slice %v35[%v39] [4] [1] : tensor<16xi32> to tensor<4xi32>
  %v55 = tensor.insert_slice %v40 into %v35[%v37] [4] [1] : tensor<4xi32> into tensor<16xi32>
  %v57 = tensor.insert_slice %v55 into %v7[0] [16] [1] : tensor<16xi32> into tensor<?xi32>
  %v60 = tensor.cast %v7 : tensor<?xi32> to tensor<16xi32>
  %v61 = tensor.concat dim(0) %v57, %v60 : (tensor<?xi32>, tensor<16xi32>) -> tensor<?xi32>
  return %v61 : tensor<?xi32>
}
