func.func @entry(%v0: tensor<2x4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x4xi32>, tensor<2x4xi32>) {
  %v5 = arith.constant 62 : i32
  %v6 = arith.constant 64 : i32
  %v7 = arith.constant 2 : index
  %v8 = arith.remui %v4, %v7 : index
  %v9 = arith.constant 1 : index
  %v10 = tensor.extract %v0[%v8, %v9] : tensor<2x4xi32>
  %v11 = arith.constant 81 : i32
  %v12 = tensor.from_elements %v5, %v6, %v10, %v10, %v11, %v10, %v10, %v10 : tensor<2x4xi32>
  %v14 = tensor.empty() : tensor<2x4xi32>
  %v20 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v12, %v12 : tensor<2x4xi32>, tensor<2x4xi32>) outs(%v14 : tensor<2x4xi32>) {
  ^bb0(%v15: i32, %v16: i32, %v17: i32):
    %both19 = arith.muli %v15, %v16 : i32
    %v18 = arith.addi %both19, %v15 : i32
    linalg.yield %v18 : i32
  } -> (tensor<2x4xi32>)
  %v23 = arith.select %v1, %v20, %v12 : tensor<2x4xi32>
  %v56 = scf.if %v1 -> (tensor<2x4xi32>) {
    scf.yield %v12 : tensor<2x4xi32>
  } else {
    scf.yield %v20 : tensor<2x4xi32>
  }
  return %v23, %v56 : tensor<2x4xi32>, tensor<2x4xi32>
}
