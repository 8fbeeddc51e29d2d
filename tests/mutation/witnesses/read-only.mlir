func.func @entry(%v0: tensor<3x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v9 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v0 : tensor<3x3xi32>) outs(%v0 : tensor<3x3xi32>) {
  ^bb0(%v5: i32, %v6: i32):
    %v7 = arith.subi %v5, %v6 : i32
    linalg.yield %v7 : i32
  } -> (tensor<3x3xi32>)
  return
}
