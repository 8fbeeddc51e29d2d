func.func @entry(%v0: tensor<2x2x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x2x3xi32>) {
  %v5 = arith.constant 0 : index
  %v60, %v61, %v62 = scf.while (%v6 = %v5, %v7 = %v0, %v8 = %v0) : (index, tensor<2x2x3xi32>, tensor<2x2x3xi32>) -> (index, tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
    %v10 = arith.constant 3 : index
    %v11 = arith.remui %v3, %v10 : index
    %v14 = arith.constant 2 : index
    %v15 = arith.remui %v11, %v14 : index
    %v30 = arith.constant 50 : i32
    %v31 = arith.constant 1 : index
    %v34 = tensor.insert %v30 into %v0[%v15, %v31, %v11] : tensor<2x2x3xi32>
    %v35 = arith.constant 3 : index
    %v36 = bufferization.alloc_tensor(%v35) : tensor<?xi32>
    %v37 = arith.constant 22 : i32
    %v38 = linalg.fill ins(%v37 : i32) outs(%v36 : tensor<?xi32>) -> tensor<?xi32>
    %v41 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, 0, d0)>], iterator_types = ["parallel"]} ins(%v38 : tensor<?xi32>) outs(%v8 : tensor<2x2x3xi32>) {
    ^bb0(%v39: i32, %v40: i32):
      linalg.yield %v39 : i32
    } -> (tensor<2x2x3xi32>)
    %v42 = arith.cmpi ult, %v6, %v3 : index
    scf.condition(%v42) %v6, %v8, %v41 : index, tensor<2x2x3xi32>, tensor<2x2x3xi32>
  } do {
  ^bb0(%v43: index, %v44: tensor<2x2x3xi32>, %v45: tensor<2x2x3xi32>):
    %v46 = arith.constant 1 : index
    %v47 = arith.addi %v43, %v46 : index
    scf.yield %v47, %v44, %v45 : index, tensor<2x2x3xi32>, tensor<2x2x3xi32>
  }
  return %v62 : tensor<2x2x3xi32>
}
