func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x2x3xi32>, %v2: tensor<3x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<2x3xi32>) {
  %v7 = tensor.extract_slice %v2[0, 0] [2, 3] [1, 1] : tensor<3x3xi32> to tensor<2x3xi32>
  %v8 = arith.constant 0 : index
  cf.br ^top9(%v8, %v7, %v7 : index, tensor<2x3xi32>, tensor<2x3xi32>)
^top9(%v12: index, %v13: tensor<2x3xi32>, %v14: tensor<2x3xi32>):
  %v101 = arith.cmpi ult, %v12, %v6 : index
  cf.cond_br %v101, ^again10, ^done11(%v13, %v14 : tensor<2x3xi32>, tensor<2x3xi32>)
^again10:
  %v102 = arith.constant 1 : index
  %v103 = arith.addi %v12, %v102 : index
  cf.br ^top9(%v103, %v13, %v13 : index, tensor<2x3xi32>, tensor<2x3xi32>)
^done11(%v104: tensor<2x3xi32>, %v105: tensor<2x3xi32>):
  return %v105 : tensor<2x3xi32>
}
