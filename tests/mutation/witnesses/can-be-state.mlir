func.func @entry(%v0: tensor<4xi32>, %v1: tensor<4xi32> {bufferization.writable = true}, %v2: tensor<6xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<4xi32>) {
  %v7 = arith.constant 0 : index
  %v29, %v30 = scf.while (%v8 = %v7, %v9 = %v0) : (index, tensor<4xi32>) -> (index, tensor<4xi32>) {
    %v10 = arith.constant 33 : i32
    %v11 = tensor.insert %v10 into %v9[%v8] : tensor<4xi32>
    %v12 = arith.cmpi ult, %v8, %v5 : index
    scf.condition(%v12) %v8, %v11 : index, tensor<4xi32>
  } do {
  ^bb0(%v13: index, %v14: tensor<4xi32>):
    %v15 = arith.constant 1 : index
    %v16 = arith.addi %v13, %v15 : index
    %v27, %v28 = scf.execute_region -> (tensor<4xi32>, tensor<4xi32>) {
      scf.yield %v0, %v1 : tensor<4xi32>, tensor<4xi32>
    }
    scf.yield %v16, %v27 : index, tensor<4xi32>
  }
  return %v30 : tensor<4xi32>
}
