func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x2x3xi32>, %v2: tensor<3x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v7 = tensor.extract_slice %v2[0, 0] [2, 3] [1, 1] : tensor<3x3xi32> to tensor<2x3xi32>
  %v8 = arith.constant 0 : index
  cf.br ^top9(%v8, %v7, %v7 : index, tensor<2x3xi32>, tensor<2x3xi32>)
^top9(%v12: index, %v13: tensor<2x3xi32>, %v14: tensor<2x3xi32>):
  %v15 = arith.constant dense<[88, 94, 45, 8, 20, 66, 97, 64, 77, 16, 68, 31, 38, 88, 77, 70, 25, 43, 46, 97, 5, 30, 18, 4, 63, 98, 1, 67, 20, 3, 47, 14, 14, 85, 38, 36, 46, 30, 90, 48, 43, 60, 80, 13, 78, 74, 85, 87]> : tensor<48xi32>
  %v16 = memref.alloc() : memref<48xi32>
  bufferization.materialize_in_destination %v15 in writable %v16 : (tensor<48xi32>, memref<48xi32>) -> ()
  %v101 = arith.cmpi ult, %v12, %v6 : index
  cf.cond_br %v101, ^again10, ^done11(%v13, %v14 : tensor<2x3xi32>, tensor<2x3xi32>)
^again10:
  %v102 = arith.constant 1 : index
  %v103 = arith.addi %v12, %v102 : index
  cf.br ^top9(%v103, %v13, %v13 : index, tensor<2x3xi32>, tensor<2x3xi32>)
^done11(%v104: tensor<2x3xi32>, %v105: tensor<2x3xi32>):
  return
}
