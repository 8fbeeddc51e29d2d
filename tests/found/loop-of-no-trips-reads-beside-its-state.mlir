func.func @entry(%v0: tensor<4x4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<4x4xi32>) {
  %v5 = "custom.wrap"(%v0)  : (tensor<4x4xi32>) -> (tensor<6x4xi32>)
  %v6 = tensor.extract_slice %v5[0, 0] [4, 4] [1, 1] : tensor<6x4xi32> to tensor<4x4xi32>
  %v23 = arith.constant 0 : index
  %v106 = arith.constant 0 : index
  %v107 = arith.constant 1 : index
  %v108, %v109, %v110 = scf.for %v24 = %v106 to %v23 step %v107 iter_args(%v25 = %v0, %v26 = %v6, %v27 = %v6) -> (tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
    %v100 = arith.constant 4 : index
    %v101 = arith.addi %v24, %v100 : index
    %v102 = arith.constant 0 : index
    %v103 = tensor.extract %v5[%v101, %v102] : tensor<6x4xi32>
    %v104 = arith.constant 3 : index
    %v105 = tensor.insert %v103 into %v27[%v104, %v3] : tensor<4x4xi32>
    scf.yield %v0, %v0, %v105 : tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
  }
  return %v108 : tensor<4x4xi32>
}
