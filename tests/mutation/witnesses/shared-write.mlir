func.func @entry(%v0: tensor<3x3xi32>, %v1: tensor<3x3xi32>, %v2: tensor<3x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<3x3xi32>) {
  %v7 = tensor.empty() : tensor<3x3xi32>
  %v8 = arith.constant 72 : i32
  %v9 = linalg.fill ins(%v8 : i32) outs(%v7 : tensor<3x3xi32>) -> tensor<3x3xi32>
  %v28 = scf.forall (%v10) in (2) shared_outs(%v11 = %v9) -> (tensor<3x3xi32>) {
    %v12 = affine.min affine_map<(d) -> (d * 2 + 0, 1)>(%v10)
    %v13 = tensor.extract_slice %v11[0, %v12] [3, 2] [1, 1] : tensor<3x3xi32> to tensor<3x2xi32>
    %v20 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v13, %v13 : tensor<3x2xi32>, tensor<3x2xi32>) outs(%v13 : tensor<3x2xi32>) {
    ^bb0(%v15: i32, %v16: i32, %v17: i32):
      %v18 = arith.subi %v15, %v16 : i32
      linalg.yield %v18 : i32
    } -> (tensor<3x2xi32>)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v20 into %v11[0, %v12] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<3x3xi32>
    }
  }
  return %v2 : tensor<3x3xi32>
}
