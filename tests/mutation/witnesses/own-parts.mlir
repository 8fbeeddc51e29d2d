func.func @entry(%v0: tensor<4xi32>, %v1: tensor<4xi32>, %v2: tensor<4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %v50, %v51 = scf.forall (%v10) in (2) shared_outs(%v11 = %v0, %v12 = %v2) -> (tensor<4xi32>, tensor<4xi32>) {
    %v13 = affine.min affine_map<(d) -> (d * 3 + 0, 1)>(%v10)
    %v25 = tensor.extract_slice %v11[%v13] [3] [1] : tensor<4xi32> to tensor<3xi32>
    %v26 = tensor.empty() : tensor<3xi32>
    %v27 = tensor.extract_slice %v2[%v13] [3] [1] : tensor<4xi32> to tensor<3xi32>
    %v33 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v25, %v27 : tensor<3xi32>, tensor<3xi32>) outs(%v26 : tensor<3xi32>) {
    ^bb0(%v28: i32, %v29: i32, %v30: i32):
      %twice32 = arith.addi %v28, %v28 : i32
      %v31 = arith.subi %twice32, %v29 : i32
      linalg.yield %v31 : i32
    } -> (tensor<3xi32>)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v33 into %v11[%v13] [3] [1] : tensor<3xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %v25 into %v12[%v13] [3] [1] : tensor<3xi32> into tensor<4xi32>
    }
  }
  return %v0, %v50, %v50 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}
