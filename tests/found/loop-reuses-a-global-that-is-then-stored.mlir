func.func @entry(%v0: tensor<4x?xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x2xi32>) {
  %v7 = ml_program.global_load @state6 : tensor<4x2xi32>
  %v13 = arith.constant 0 : index
  %v68, %v69, %v70 = scf.while (%v14 = %v13, %v15 = %v7, %v16 = %v0) : (index, tensor<4x2xi32>, tensor<4x?xi32>) -> (index, tensor<4x2xi32>, tensor<4x?xi32>) {
    %v17 = tensor.empty() : tensor<4x2xi32>
    %v19 = "custom.kernel"(%v15, %v17)  : (tensor<4x2xi32>, tensor<4x2xi32>) -> (tensor<4x2xi32>)
    %v20 = arith.cmpi ult, %v14, %v4 : index
    scf.condition(%v20) %v14, %v19, %v16 : index, tensor<4x2xi32>, tensor<4x?xi32>
  } do {
  ^bb0(%v21: index, %v22: tensor<4x2xi32>, %v23: tensor<4x?xi32>):
    %v24 = arith.constant 1 : index
    %v25 = arith.addi %v21, %v24 : index
    %v29 = arith.constant 0 : index
    %v30 = arith.constant 1 : index
    %v31, %v32 = scf.for %v26 = %v29 to %v5 step %v30 iter_args(%v27 = %v22, %v28 = %v1) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
      scf.yield %v28, %v27 : tensor<4x2xi32>, tensor<4x2xi32>
    }
    scf.yield %v25, %v31, %v23 : index, tensor<4x2xi32>, tensor<4x?xi32>
  }
  ml_program.global_store @state6 = %v1 : tensor<4x2xi32>
  return %v69 : tensor<4x2xi32>
}
ml_program.global private mutable @state6(dense<[[19, 59], [36, 2], [71, 27], [61, 88]]> : tensor<4x2xi32>) : tensor<4x2xi32>
