func.func @entry(%v0: tensor<3x3xi32>, %v1: tensor<3x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<3x3xi32>) {
  %v22 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%v0 : tensor<3x3xi32>) {
  ^bb0(%v12: i32):
    %v13 = linalg.index 0 : index
    %v14 = linalg.index 1 : index
    %v15 = arith.xori %v1, %v1 : tensor<3x3xi32>
    %v16 = arith.constant 0 : index
    %v17 = arith.constant 2 : index
    %v18 = tensor.extract %v15[%v16, %v17] : tensor<3x3xi32>
    linalg.yield %v18 : i32
  } -> (tensor<3x3xi32>)
  return %v0 : tensor<3x3xi32>
}
