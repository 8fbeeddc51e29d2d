func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x4xi32> {bufferization.writable = true}, %v2: tensor<2x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi32>) {
  %v28 = arith.constant 0 : index
  %v29 = arith.constant 1 : index
  %v30, %v31 = scf.for %v7 = %v28 to %v6 step %v29 iter_args(%v8 = %v1, %v9 = %v0) -> (tensor<2x4xi32>, tensor<2x4xi32>) {
    %v10 = tensor.collapse_shape %v0 [[0, 1]] : tensor<2x4xi32> into tensor<8xi32>
    %v11 = arith.constant 1 : index
    %v12 = arith.addi %v6, %v11 : index
    %v13 = tensor.extract %v10[%v12] : tensor<8xi32>
    %v14 = tensor.insert %v13 into %v10[%v6] : tensor<8xi32>
    %v15 = tensor.expand_shape %v14 [[0, 1]] output_shape [2, 4] : tensor<8xi32> into tensor<2x4xi32>
    %v18 = tensor.extract_slice %v9[0, 2] [2, 1] [1, 2] : tensor<2x4xi32> to tensor<2x1xi32>
    %v19 = arith.constant 0 : index
    %v20 = arith.constant 1 : index
    %v21 = tensor.extract_slice %v10[0] [1] [2] : tensor<8xi32> to tensor<1xi32>
    %v22 = tensor.cast %v21 : tensor<1xi32> to tensor<?xi32>
    %v23 = tensor.insert_slice %v22 into %v18[%v19, 0] [1, %v20] [2, 1] : tensor<?xi32> into tensor<2x1xi32>
    %v24 = tensor.extract_slice %v9[0, 1] [2, 2] [1, 2] : tensor<2x4xi32> to tensor<2x2xi32>
    %v25 = tensor.extract_slice %v2[0, 0] [2, 1] [1, 1] : tensor<2x4xi32> to tensor<2x1xi32>
    %v26 = linalg.matmul ins(%v24, %v25 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%v23 : tensor<2x1xi32>) -> tensor<2x1xi32>
    %v27 = tensor.insert_slice %v26 into %v9[0, 2] [2, 1] [1, 2] : tensor<2x1xi32> into tensor<2x4xi32>
    scf.yield %v8, %v27 : tensor<2x4xi32>, tensor<2x4xi32>
  }
  return %v31, %v0, %v30 : tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi32>
}
