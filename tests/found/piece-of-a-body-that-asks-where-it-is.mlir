func.func @entry(%v0: tensor<4x4xi32>, %v1: tensor<6xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v9 = tensor.empty() : tensor<4x4x3xi32>
  %v10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v0 : tensor<4x4xi32>) outs(%v9 : tensor<4x4x3xi32>) {
  ^bb0(%v7: i32, %v8: i32):
    linalg.yield %v7 : i32
  } -> (tensor<4x4x3xi32>)
  %v18 = tensor.empty() : tensor<4x4x3xi32>
  %v19 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%v18 : tensor<4x4x3xi32>) {
  ^bb0(%v11: i32):
    %v15 = linalg.index 0 : index
    %v16 = linalg.index 1 : index
    %v17 = linalg.index 2 : index
    %v12 = tensor.extract %v10[%v15, %v16, %v17] : tensor<4x4x3xi32>
    %v13 = arith.index_cast %v17 : index to i32
    %v14 = arith.addi %v12, %v13 : i32
    linalg.yield %v14 : i32
  } -> (tensor<4x4x3xi32>)
  %v20 = tensor.expand_shape %v19 [[0], [1, 2], [3]] output_shape [4, 2, 2, 3] : tensor<4x4x3xi32> into tensor<4x2x2x3xi32>
  %v21 = arith.constant dense<[48]> : tensor<1xindex>
  %v22 = tensor.reshape %v20(%v21) : (tensor<4x2x2x3xi32>, tensor<1xindex>) -> tensor<48xi32>
  %v23 = bufferization.alloc_tensor() : tensor<48xi32>
  %v24 = arith.constant 8 : i32
  %v25 = linalg.fill ins(%v24 : i32) outs(%v23 : tensor<48xi32>) -> tensor<48xi32>
  %v26 = bufferization.alloc_tensor() : tensor<48xi32>
  %v32 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v22, %v25 : tensor<48xi32>, tensor<48xi32>) outs(%v26 : tensor<48xi32>) {
  ^bb0(%v27: i32, %v28: i32, %v29: i32):
    %v30 = arith.subi %v27, %v28 : i32
    linalg.yield %v30 : i32
  } -> (tensor<48xi32>)
  return
}
