func.func @entry(%v0: tensor<3x3xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<3x3xi32>) {
  %v10 = ml_program.global_load @state9 : tensor<3x3xi32>
  %v16 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v0, %v10 : tensor<3x3xi32>, tensor<3x3xi32>) outs(%v10 : tensor<3x3xi32>) {
  ^bb0(%v11: i32, %v12: i32, %v13: i32):
    %twice15 = arith.addi %v11, %v11 : i32
    %v14 = arith.subi %twice15, %v12 : i32
    linalg.yield %v14 : i32
  } -> (tensor<3x3xi32>)
  %v18 = tensor.empty() : tensor<3x3xi32>
  %v24 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v16, %v0 : tensor<3x3xi32>, tensor<3x3xi32>) outs(%v18 : tensor<3x3xi32>) {
  ^bb0(%v19: i32, %v20: i32, %v21: i32):
    %v22 = arith.subi %v19, %v20 : i32
    linalg.yield %v22 : i32
  } -> (tensor<3x3xi32>)
  ml_program.global_store @state9 = %v24 : tensor<3x3xi32>
  return %v16 : tensor<3x3xi32>
}
ml_program.global private mutable @state9(dense<[[58, 91, 75], [73, 61, 1], [91, 72, 14]]> : tensor<3x3xi32>) : tensor<3x3xi32>
