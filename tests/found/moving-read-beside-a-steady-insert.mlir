func.func @entry(%v0: tensor<4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<4xi32>) {
  %v6 = arith.constant 2 : index
  %v7 = arith.remui %v4, %v6 : index
  %v8 = "custom.rows"(%v0, %v7)  : (tensor<4xi32>, index) -> (tensor<3xi32>)
  %v9 = arith.constant 76 : i32
  %v10 = arith.constant 1 : index
  %v11 = arith.addi %v7, %v10 : index
  %v78 = arith.constant 0 : index
  %v79 = arith.constant 1 : index
  %v80, %v81, %v82 = scf.for %v12 = %v78 to %v11 step %v79 iter_args(%v13 = %v8, %v14 = %v0, %v15 = %v9) -> (tensor<3xi32>, tensor<4xi32>, i32) {
    %v17 = arith.constant 3 : index
    %v18 = arith.remui %v4, %v17 : index
    %v19 = tensor.insert %v15 into %v8[%v18] : tensor<3xi32>
    %v26 = arith.constant 2 : index
    %v47 = arith.constant 0 : index
    %v48 = arith.constant 1 : index
    %v49, %v50 = scf.for %v27 = %v47 to %v26 step %v48 iter_args(%v28 = %v13, %v29 = %v15) -> (tensor<3xi32>, i32) {
      %v30 = arith.constant 1 : index
      %v31 = tensor.empty() : tensor<1xi32>
      %v32 = linalg.fill ins(%v29 : i32) outs(%v31 : tensor<1xi32>) -> tensor<1xi32>
      %v41 = tensor.cast %v32 : tensor<1xi32> to tensor<?xi32>
      %v42 = tensor.insert_slice %v41 into %v19[2] [%v30] [2] : tensor<?xi32> into tensor<3xi32>
      %v44 = tensor.extract %v42[%v27] : tensor<3xi32>
      scf.yield %v28, %v44 : tensor<3xi32>, i32
    }
    scf.yield %v49, %v14, %v15 : tensor<3xi32>, tensor<4xi32>, i32
  }
  return %v81 : tensor<4xi32>
}
