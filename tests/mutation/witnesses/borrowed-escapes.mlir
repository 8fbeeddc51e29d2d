func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x4xi32>, %v2: tensor<2x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index, %v13: memref<1x4xi32>) -> (tensor<3x4xi32>) {
  %v11 = arith.constant 1 : index
  %v12 = tensor.extract_slice %v1[1, 0] [1, 4] [%v11, 1] : tensor<2x4xi32> to tensor<1x4xi32>
  %v24 = func.call @helper14(%v12, %v13) : (tensor<1x4xi32>, memref<1x4xi32>) -> (tensor<1x4xi32>)
  %v25 = arith.constant 17 : i32
  %v26 = arith.constant 0 : index
  memref.store %v25, %v13[%v26, %v5] : memref<1x4xi32>
  %v27 = tensor.concat dim(0) %v2, %v24 : (tensor<2x4xi32>, tensor<1x4xi32>) -> tensor<3x4xi32>
  return %v27 : tensor<3x4xi32>
}
func.func private @helper14(%v15: tensor<1x4xi32>, %v16: memref<1x4xi32>) -> (tensor<1x4xi32>) {
  %v17 = bufferization.to_tensor %v16  : memref<1x4xi32> to tensor<1x4xi32>
  return %v17 : tensor<1x4xi32>
}
