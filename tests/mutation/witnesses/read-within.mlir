func.func @entry(%v0: tensor<4x4xi32>, %v1: tensor<4x4xi32>, %v2: tensor<4x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<4x4xi32>) {
  %v7 = arith.constant 0 : index
  %v8 = arith.constant 55 : i32
  %v9 = arith.constant 3 : index
  %v58, %v59, %v60, %v61, %v62 = scf.while (%v10 = %v7, %v11 = %v2, %v12 = %v8, %v13 = %v1) : (index, tensor<4x4xi32>, i32, tensor<4x4xi32>) -> (index, tensor<4x4xi32>, i32, tensor<4x4xi32>, tensor<4x4xi32>) {
    %v20 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%v11 : tensor<4x4xi32>) {
    ^bb0(%v14: i32):
      %v15 = linalg.index 0 : index
      %v16 = linalg.index 1 : index
      %v17 = tensor.extract %v11[%v15, %v15] : tensor<4x4xi32>
      %both19 = arith.muli %v17, %v14 : i32
      %v18 = arith.addi %both19, %v17 : i32
      linalg.yield %v18 : i32
    } -> (tensor<4x4xi32>)
    %v25 = arith.cmpi ult, %v10, %v9 : index
    scf.condition(%v25) %v10, %v20, %v12, %v0, %v13 : index, tensor<4x4xi32>, i32, tensor<4x4xi32>, tensor<4x4xi32>
  } do {
  ^bb0(%v26: index, %v27: tensor<4x4xi32>, %v28: i32, %v29: tensor<4x4xi32>, %v30: tensor<4x4xi32>):
    %v31 = arith.constant 1 : index
    %v32 = arith.addi %v26, %v31 : index
    scf.yield %v32, %v27, %v28, %v29 : index, tensor<4x4xi32>, i32, tensor<4x4xi32>
  }
  return %v59 : tensor<4x4xi32>
}
