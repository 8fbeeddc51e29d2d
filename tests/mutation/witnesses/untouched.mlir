func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<?x?xi32>, %v2: tensor<2x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<2x4xi32>) {
  %v17 = scf.forall (%v7) in (2) shared_outs(%v8 = %v2) -> (tensor<2x4xi32>) {
    %v9 = affine.apply affine_map<(d) -> (d * 2 + 0)>(%v7)
    %v10 = tensor.extract_slice %v8[0, %v9] [2, 2] [1, 1] : tensor<2x4xi32> to tensor<2x2xi32>
    %v16 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (1 - d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v10, %v10 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%v10 : tensor<2x2xi32>) {
    ^bb0(%v11: i32, %v12: i32, %v13: i32):
      %v14 = arith.subi %v11, %v12 : i32
      linalg.yield %v14 : i32
    } -> (tensor<2x2xi32>)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v16 into %v8[0, %v9] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<2x4xi32>
    }
  }
  return %v17 : tensor<2x4xi32>
}
