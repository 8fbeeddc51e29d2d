func.func @entry(%v0: tensor<4x2xi32> {bufferization.writable = false}, %v1: tensor<4xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<3xi32>) {
  %v6 = tensor.extract_slice %v0[0, 1] [4, 1] [1, 1] : tensor<4x2xi32> to tensor<4x1xi32>
  %v7 = tensor.concat dim(1) %v6, %v6 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x2xi32>
  %v8 = tensor.collapse_shape %v7 [[0, 1]] : tensor<4x2xi32> into tensor<8xi32>
  %v11 = tensor.empty() : tensor<8x3xi32>
  %v12 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v8 : tensor<8xi32>) outs(%v11 : tensor<8x3xi32>) {
  ^bb0(%v9: i32, %v10: i32):
    linalg.yield %v9 : i32
  } -> (tensor<8x3xi32>)
  %v13 = tensor.empty() : tensor<8x3xi32>
  %v14 = arith.constant 1 : index
  %v15 = tensor.extract %v1[%v14] : tensor<4xi32>
  %v16 = linalg.fill ins(%v15 : i32) outs(%v13 : tensor<8x3xi32>) -> tensor<8x3xi32>
  %v20 = tensor.empty() : tensor<8x3xi32>
  %v26 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v12, %v16 : tensor<8x3xi32>, tensor<8x3xi32>) outs(%v20 : tensor<8x3xi32>) {
  ^bb0(%v21: i32, %v22: i32, %v23: i32):
    %twice25 = arith.addi %v21, %v21 : i32
    %v24 = arith.subi %twice25, %v22 : i32
    linalg.yield %v24 : i32
  } -> (tensor<8x3xi32>)
  %v27 = arith.constant dense<[[86, 86, 86], [86, 86, 86], [86, 86, 86], [86, 86, 86], [86, 86, 86], [86, 86, 86], [86, 86, 86], [86, 86, 86]]> : tensor<8x3xi32>
  %v28 = tensor.empty() : tensor<8x3xi32>
  %v34 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v26, %v27 : tensor<8x3xi32>, tensor<8x3xi32>) outs(%v28 : tensor<8x3xi32>) {
  ^bb0(%v29: i32, %v30: i32, %v31: i32):
    %v32 = arith.subi %v29, %v30 : i32
    linalg.yield %v32 : i32
  } -> (tensor<8x3xi32>)
  %v35 = tensor.empty() : tensor<3xi32>
  %v36 = arith.constant 74 : i32
  %v37 = linalg.fill ins(%v36 : i32) outs(%v35 : tensor<3xi32>) -> tensor<3xi32>
  %v38 = linalg.reduce { arith.addi } ins(%v34 : tensor<8x3xi32>) outs(%v37 : tensor<3xi32>) dimensions = [0]
  return %v38 : tensor<3xi32>
}
