func.func @entry(%v0: tensor<4xi32>, %v1: tensor<4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v28 = scf.forall (%v6) in (1) shared_outs(%v7 = %v0) -> (tensor<4xi32>) {
    %v26 = scf.forall (%v10) in (2) shared_outs(%v11 = %v7) -> (tensor<4xi32>) {
      %v12 = affine.apply affine_map<(d) -> (d * 3 + 0)>(%v10)
      %v13 = affine.min affine_map<(d) -> (d * -3 + 4, 3)>(%v10)
      %v14 = arith.constant 3 : index
      %v15 = arith.addi %v6, %v14 : index
      %v16 = tensor.extract %v0[%v15] : tensor<4xi32>
      %v17 = tensor.empty() : tensor<2x3xi32>
      %v18 = linalg.fill ins(%v16 : i32) outs(%v17 : tensor<2x3xi32>) -> tensor<2x3xi32>
      %v19 = linalg.pack %v11 padding_value(%v16 : i32) outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [3] into %v18 : tensor<4xi32> -> tensor<2x3xi32>
      %v20 = tensor.extract_slice %v1[%v12] [%v13] [1] : tensor<4xi32> to tensor<?xi32>
      %v25 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v20 : tensor<?xi32>) outs(%v20 : tensor<?xi32>) {
      ^bb0(%v21: i32, %v22: i32):
        %twice24 = arith.addi %v21, %v21 : i32
        %v23 = arith.subi %twice24, %v16 : i32
        linalg.yield %v23 : i32
      } -> (tensor<?xi32>)
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v25 into %v11[%v12] [%v13] [1] : tensor<?xi32> into tensor<4xi32>
      }
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v26 into %v7[%v6] [4] [1] : tensor<4xi32> into tensor<4xi32>
    }
  }
  %v39 = func.constant @helper29 : (tensor<4xi32>, tensor<4xi32>, i1, index) -> (tensor<4xi32>, tensor<4xi32>)
  %v40 = func.constant @helper34 : (tensor<4xi32>, tensor<4xi32>, i1, index) -> (tensor<4xi32>, tensor<4xi32>)
  %v43 = arith.select %v2, %v39, %v40 : (tensor<4xi32>, tensor<4xi32>, i1, index) -> (tensor<4xi32>, tensor<4xi32>)
  %v44, %v45 = func.call_indirect %v43(%v0, %v28, %v2, %v5) : (tensor<4xi32>, tensor<4xi32>, i1, index) -> (tensor<4xi32>, tensor<4xi32>)
  return
}
func.func private @helper29(%v30: tensor<4xi32>, %v31: tensor<4xi32>, %v32: i1, %v33: index) -> (tensor<4xi32>, tensor<4xi32>) {
  return %v31, %v31 : tensor<4xi32>, tensor<4xi32>
}
func.func private @helper34(%v35: tensor<4xi32>, %v36: tensor<4xi32>, %v37: i1, %v38: index) -> (tensor<4xi32>, tensor<4xi32>) {
  return %v35, %v36 : tensor<4xi32>, tensor<4xi32>
}
