func.func @entry(%v0: tensor<4x4xi32>, %v1: tensor<4x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<16xi32>) {
  %v6 = tensor.collapse_shape %v0 [[0, 1]] : tensor<4x4xi32> into tensor<16xi32>
  %v13 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, 3 - d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v1, %v0 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%v1 : tensor<4x4xi32>) {
  ^bb0(%v8: i32, %v9: i32, %v10: i32):
    %both12 = arith.muli %v8, %v9 : i32
    %v11 = arith.addi %both12, %v8 : i32
    linalg.yield %v11 : i32
  } -> (tensor<4x4xi32>)
  %v21 = scf.if %v2 -> (tensor<16xi32>) {
    %v16 = arith.constant dense<[87, 87, 87, 87, 87, 87, 87, 87, 87, 87, 87, 87]> : tensor<12xi32>
    %v17 = tensor.insert_slice %v16 into %v6[0] [12] [1] : tensor<12xi32> into tensor<16xi32>
    scf.yield %v17 : tensor<16xi32>
  } else {
    %v20 = tensor.collapse_shape %v13 [[0, 1]] : tensor<4x4xi32> into tensor<16xi32>
    scf.yield %v20 : tensor<16xi32>
  }
  return %v21 : tensor<16xi32>
}
