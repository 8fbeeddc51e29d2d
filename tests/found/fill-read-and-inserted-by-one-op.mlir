func.func @entry(%v0: tensor<6xi32>, %v1: tensor<8xi32> {bufferization.writable = true}, %v2: tensor<6xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index, %v7: memref<8xi32>) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) {
  %v8 = bufferization.to_tensor %v7 restrict writable : memref<8xi32> to tensor<8xi32>
  %v9 = tensor.empty() : tensor<4xi32>
  %v10 = arith.constant 42 : i32
  %v11 = linalg.fill ins(%v10 : i32) outs(%v9 : tensor<4xi32>) -> tensor<4xi32>
  %v12 = tensor.expand_shape %v11 [[0, 1]] output_shape [4, 1] : tensor<4xi32> into tensor<4x1xi32>
  %v13 = "custom.wrap"(%v12)  : (tensor<4x1xi32>) -> (tensor<6x1xi32>)
  %v14 = arith.constant 4 : index
  %v15 = arith.constant 1 : index
  %v16 = tensor.extract_slice %v13[2, 0] [%v14, %v15] [1, 2] : tensor<6x1xi32> to tensor<?x?xi32>
  %v17 = tensor.extract_slice %v13[1, 0] [4, 1] [1, 1] : tensor<6x1xi32> to tensor<4x1xi32>
  %v18 = tensor.empty() : tensor<4x1xi32>
  %v24 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v16, %v17 : tensor<?x?xi32>, tensor<4x1xi32>) outs(%v18 : tensor<4x1xi32>) {
  ^bb0(%v19: i32, %v20: i32, %v21: i32):
    %v22 = arith.subi %v19, %v20 : i32
    linalg.yield %v22 : i32
  } -> (tensor<4x1xi32>)
  return %v2, %v0, %v0 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
}
