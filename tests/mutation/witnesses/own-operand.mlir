func.func @entry(%v0: tensor<?x4xi32>, %v1: tensor<4x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x4xi32>, tensor<?x4xi32>, tensor<4x4xi32>) {
  %v6 = tensor.extract_slice %v0[0, 1] [4, 3] [1, 1] : tensor<?x4xi32> to tensor<4x3xi32>
  %v7 = tensor.extract_slice %v6[1, 0] [3, 3] [1, 1] : tensor<4x3xi32> to tensor<3x3xi32>
  %v8 = linalg.matmul ins(%v7, %v7 : tensor<3x3xi32>, tensor<3x3xi32>) outs(%v7 : tensor<3x3xi32>) -> tensor<3x3xi32>
  %v23 = tensor.insert_slice %v8 into %v6[1, 0] [3, 3] [1, 1] : tensor<3x3xi32> into tensor<4x3xi32>
  %v28 = tensor.insert_slice %v23 into %v1[0, 0] [4, 3] [1, 1] : tensor<4x3xi32> into tensor<4x4xi32>
  %v31 = tensor.cast %v28 : tensor<4x4xi32> to tensor<?x4xi32>
  return %v28, %v31, %v28 : tensor<4x4xi32>, tensor<?x4xi32>, tensor<4x4xi32>
}
