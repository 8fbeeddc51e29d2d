func.func @entry(%v0: tensor<4x4xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v10 = tensor.empty() : tensor<4x4xi32>
  %v11 = tensor.extract %v0[%v3, %v3] : tensor<4x4xi32>
  %v12 = linalg.fill ins(%v11 : i32) outs(%v10 : tensor<4x4xi32>) -> tensor<4x4xi32>
  %v13 = arith.constant 2 : index
  %v86 = arith.constant 0 : index
  %v87 = arith.constant 1 : index
  %v88, %v89, %v90 = scf.for %v14 = %v86 to %v13 step %v87 iter_args(%v15 = %v12, %v16 = %v12, %v17 = %v12) -> (tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
    %v18 = arith.constant 0 : index
    %v26, %v27 = scf.while (%v19 = %v18, %v20 = %v12) : (index, tensor<4x4xi32>) -> (index, tensor<4x4xi32>) {
      %v21 = arith.cmpi ult, %v19, %v4 : index
      scf.condition(%v21) %v19, %v20 : index, tensor<4x4xi32>
    } do {
    ^bb0(%v22: index, %v23: tensor<4x4xi32>):
      %v24 = arith.constant 1 : index
      %v25 = arith.addi %v22, %v24 : index
      scf.yield %v25, %v17 : index, tensor<4x4xi32>
    }
    %v51, %v52, %v53 = async.execute -> (!async.value<i32>, !async.value<i32>) {
      %v42 = arith.constant 1 : index
      %v43 = tensor.extract %v27[%v26, %v42] : tensor<4x4xi32>
      async.yield %v11, %v43 : i32, i32
    }
    async.await %v51 : !async.token
    %v54 = async.await %v52 : !async.value<i32>
    %v55 = async.await %v53 : !async.value<i32>
    scf.yield %v0, %v0, %v12 : tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
  }
  return
}
