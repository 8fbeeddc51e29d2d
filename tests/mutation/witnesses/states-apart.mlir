func.func @entry(%v0: tensor<4xi32>, %v1: tensor<4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4xi32>) {
  %v42 = arith.constant 0 : index
  %v43 = arith.constant 1 : index
  %v44, %v45, %v46 = scf.for %v13 = %v42 to %v5 step %v43 iter_args(%v14 = %v1, %v15 = %v1, %v16 = %v1) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
    %v17 = tensor.empty() : tensor<4x4xi32>
    %v18 = arith.constant 44 : i32
    %v19 = linalg.fill ins(%v18 : i32) outs(%v17 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %v21 = linalg.matvec ins(%v19, %v1 : tensor<4x4xi32>, tensor<4xi32>) outs(%v15 : tensor<4xi32>) -> tensor<4xi32>
    scf.yield %v16, %v14, %v14 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
  }
  return %v45 : tensor<4xi32>
}
