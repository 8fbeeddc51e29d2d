func.func @entry(%v0: tensor<4x4xi32> {bufferization.writable = false}, %v1: tensor<4x4xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x4xi32>) {
  %v7 = ml_program.global_load @state6 : tensor<4x4xi32>
  %v17 = arith.constant 0 : index
  %v19 = arith.constant 3 : index
  %v36, %v37, %v38, %v39, %v40 = scf.while (%v20 = %v17, %v21 = %v7, %v22 = %v0, %v23 = %v0) : (index, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) -> (index, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
    %v24 = arith.cmpi ult, %v20, %v19 : index
    scf.condition(%v24) %v20, %v21, %v22, %v23, %v23 : index, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
  } do {
  ^bb0(%v25: index, %v26: tensor<4x4xi32>, %v27: tensor<4x4xi32>, %v28: tensor<4x4xi32>, %v29: tensor<4x4xi32>):
    %v30 = arith.constant 1 : index
    %v31 = arith.addi %v25, %v30 : index
    scf.yield %v31, %v27, %v0, %v26 : index, tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
  }
  ml_program.global_store @state6 = %v37 : tensor<4x4xi32>
  return %v39 : tensor<4x4xi32>
}
ml_program.global private mutable @state6(dense<[[95, 96, 90, 5], [34, 14, 76, 92], [57, 22, 67, 34], [27, 86, 82, 92]]> : tensor<4x4xi32>) : tensor<4x4xi32>
