func.func @entry(%v0: tensor<?x2xi32>, %v1: tensor<6xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<6xi32>) {
  %v11 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v1, %v1 : tensor<6xi32>, tensor<6xi32>) outs(%v1 : tensor<6xi32>) {
  ^bb0(%v6: i32, %v7: i32, %v8: i32):
    %v9 = arith.subi %v6, %v7 : i32
    linalg.yield %v9 : i32
  } -> (tensor<6xi32>)
  %v26 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v1, %v1 : tensor<6xi32>, tensor<6xi32>) outs(%v1 : tensor<6xi32>) {
  ^bb0(%v21: i32, %v22: i32, %v23: i32):
    %v24 = arith.subi %v21, %v22 : i32
    linalg.yield %v24 : i32
  } -> (tensor<6xi32>)
  %v27 = arith.constant 0 : index
  %v47 = arith.constant 0 : index
  %v48 = arith.constant 1 : index
  %v49 = scf.for %v28 = %v47 to %v27 step %v48 iter_args(%v29 = %v11) -> (tensor<6xi32>) {
    scf.yield %v29 : tensor<6xi32>
  }
  %v50 = tensor.insert_slice %v26 into %v49[0] [6] [1] : tensor<6xi32> into tensor<6xi32>
  return %v50 : tensor<6xi32>
}
