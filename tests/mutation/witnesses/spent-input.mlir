func.func @entry(%v0: tensor<8xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<3xi32>) {
  %v6 = ml_program.global_load @state5 : tensor<8xi32>
  ml_program.global_store @state5 = %v0 : tensor<8xi32>
  %v7 = tensor.extract_slice %v6[0] [3] [0] : tensor<8xi32> to tensor<3xi32>
  %v30 = scf.if %v1 -> (tensor<3xi32>) {
    scf.yield %v7 : tensor<3xi32>
  } else {
    %v22 = tensor.extract_slice %v7[0] [%v4] [1] : tensor<3xi32> to tensor<?xi32>
    %v23 = arith.constant 22 : i32
    %v28 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v22 : tensor<?xi32>) outs(%v22 : tensor<?xi32>) {
    ^bb0(%v24: i32, %v25: i32):
      %both27 = arith.muli %v24, %v23 : i32
      %v26 = arith.addi %both27, %v24 : i32
      linalg.yield %v26 : i32
    } -> (tensor<?xi32>)
    %v29 = tensor.insert_slice %v28 into %v7[0] [%v4] [1] : tensor<?xi32> into tensor<3xi32>
    scf.yield %v29 : tensor<3xi32>
  }
  return %v30 : tensor<3xi32>
}
ml_program.global private mutable @state5(dense<[53, 21, 53, 91, 96, 34, 63, 51]> : tensor<8xi32>) : tensor<8xi32>
