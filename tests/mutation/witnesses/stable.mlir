func.func @entry(%v0: tensor<4x4xi32>, %v1: tensor<4x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
  %v6 = arith.constant 0 : index
  %v7 = arith.constant 3 : index
  cf.cond_br %v2, ^turn8(%v6, %v0, %v0 : index, tensor<4x4xi32>, tensor<4x4xi32>), ^turn8(%v6, %v0, %v0 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^turn8(%v10: index, %v11: tensor<4x4xi32>, %v12: tensor<4x4xi32>):
  %v13 = arith.constant 1 : index
  %v14 = arith.addi %v10, %v13 : index
  %v15 = arith.cmpi ult, %v14, %v7 : index
  %v16 = arith.constant 0 : index
  %v17 = arith.constant 2 : index
  cf.br ^top18(%v16, %v11, %v0 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^top18(%v21: index, %v22: tensor<4x4xi32>, %v23: tensor<4x4xi32>):
  %v47 = arith.cmpi ult, %v21, %v17 : index
  cf.cond_br %v47, ^again19, ^done20
^again19:
  %v48 = arith.constant 1 : index
  %v49 = arith.addi %v21, %v48 : index
  cf.br ^top18(%v49, %v22, %v1 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^done20:
  cf.cond_br %v15, ^turn8(%v14, %v22, %v11 : index, tensor<4x4xi32>, tensor<4x4xi32>), ^done9(%v11, %v12 : tensor<4x4xi32>, tensor<4x4xi32>)
^done9(%v56: tensor<4x4xi32>, %v57: tensor<4x4xi32>):
  return %v56, %v1, %v57 : tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
}
