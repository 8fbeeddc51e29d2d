func.func @entry(%v0: tensor<4xi32>, %v1: tensor<4x2xi32>, %v2: tensor<?xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<?xi32>) {
  %v44, %v45 = scf.execute_region -> (tensor<?xi32>, tensor<?xi32>) {
    %v15 = arith.constant 0 : index
    %v16 = arith.constant 2 : index
    %v17 = tensor.extract_slice %v2[%v15] [%v16] [2] : tensor<?xi32> to tensor<?xi32>
    %v39 = arith.constant 78 : i32
    %v40 = arith.constant 2 : index
    %v41 = arith.remui %v6, %v40 : index
    %v42 = tensor.insert %v39 into %v17[%v41] : tensor<?xi32>
    %v43 = tensor.insert_slice %v42 into %v2[%v15] [%v16] [2] : tensor<?xi32> into tensor<?xi32>
    scf.yield %v43, %v43 : tensor<?xi32>, tensor<?xi32>
  }
  return %v45 : tensor<?xi32>
}
