func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<2x4xi32>) {
  %v17 = arith.constant 0 : index
  %v18 = arith.constant 1 : index
  %v19, %v20 = scf.for %v6 = %v17 to %v4 step %v18 iter_args(%v7 = %v0, %v8 = %v1) -> (tensor<2x4xi32>, tensor<2x4xi32>) {
    %v16 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%v7 : tensor<2x4xi32>) {
    ^bb0(%v9: i32):
      %v10 = linalg.index 0 : index
      %v11 = linalg.index 1 : index
      %v12 = arith.constant 0 : index
      %v13 = tensor.extract %v7[%v12, %v11] : tensor<2x4xi32>
      %v14 = arith.subi %v13, %v9 : i32
      linalg.yield %v14 : i32
    } -> (tensor<2x4xi32>)
    scf.yield %v8, %v16 : tensor<2x4xi32>, tensor<2x4xi32>
  }
  return %v20 : tensor<2x4xi32>
}
