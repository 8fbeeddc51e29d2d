func.func @entry(%v0: tensor<?x3xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<3x3xi32>) {
  %v22 = ml_program.global_load @state21 : tensor<3x3xi32>
  %v25 = arith.constant 2 : index
  %v26 = arith.remui %v5, %v25 : index
  %v36 = arith.constant 5 : i32
  %v37 = affine.apply affine_map<(d) -> (d * 1 + 2)>(%v26)
  %v54, %v55 = func.call @helper39(%v22, %v22, %v36, %v2, %v37) : (tensor<3x3xi32>, tensor<3x3xi32>, i32, i1, index) -> (tensor<3x3xi32>, tensor<3x3xi32>)
  %v57 = arith.constant 58 : i32
  %v60 = arith.constant 2 : index
  %v61 = arith.addi %v26, %v60 : index
  %v62, %v63 = func.call @helper39(%v22, %v55, %v57, %v2, %v61) : (tensor<3x3xi32>, tensor<3x3xi32>, i32, i1, index) -> (tensor<3x3xi32>, tensor<3x3xi32>)
  ml_program.global_store @state21 = %v54 : tensor<3x3xi32>
  return %v63 : tensor<3x3xi32>
}
ml_program.global private mutable @state21(dense<[[74, 92, 86], [20, 1, 86], [59, 11, 71]]> : tensor<3x3xi32>) : tensor<3x3xi32>
func.func private @helper39(%v40: tensor<3x3xi32>, %v41: tensor<3x3xi32>, %v42: i32, %v43: i1, %v44: index) -> (tensor<3x3xi32>, tensor<3x3xi32>) {
  %v51 = tensor.empty() : tensor<3x3xi32>
  %v52 = arith.constant 56 : i32
  %v53 = linalg.fill ins(%v52 : i32) outs(%v51 : tensor<3x3xi32>) -> tensor<3x3xi32>
  return %v53, %v53 : tensor<3x3xi32>, tensor<3x3xi32>
}
