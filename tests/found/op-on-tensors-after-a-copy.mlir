func.func @entry(%v0: tensor<4x4xi32>, %v1: tensor<4x4xi32>, %v2: tensor<4x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v10 = arith.constant 0 : index
  %v11 = arith.constant 1 : index
  cf.br ^top12(%v10, %v1, %v1 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^top12(%v15: index, %v16: tensor<4x4xi32>, %v17: tensor<4x4xi32>):
  %v21 = arith.cmpi ult, %v15, %v11 : index
  cf.cond_br %v21, ^again13, ^done14(%v16, %v17 : tensor<4x4xi32>, tensor<4x4xi32>)
^again13:
  %v22 = arith.constant 1 : index
  %v23 = arith.addi %v15, %v22 : index
  %v24 = tensor.extract_slice %v0[0, 0] [2, 2] [1, 1] : tensor<4x4xi32> to tensor<2x2xi32>
  %v52 = scf.forall (%v44) in (2) shared_outs(%v45 = %v0) -> (tensor<4x4xi32>) {
    %v46 = affine.apply affine_map<(d) -> (d * 2 + 0)>(%v44)
    %v47 = tensor.extract_slice %v45[0, %v46] [4, 2] [1, 1] : tensor<4x4xi32> to tensor<4x2xi32>
    %v48 = tensor.extract_slice %v16[%v15, 0] [0, 2] [1, 2] : tensor<4x4xi32> to tensor<0x2xi32>
    %v49 = tensor.extract_slice %v24[0, 0] [0, 2] [1, 1] : tensor<2x2xi32> to tensor<0x2xi32>
    %v50 = linalg.copy ins(%v49 : tensor<0x2xi32>) outs(%v48 : tensor<0x2xi32>) -> tensor<0x2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v47 into %v45[0, %v46] [4, 2] [1, 1] : tensor<4x2xi32> into tensor<4x4xi32>
    }
  }
  cf.br ^top12(%v23, %v0, %v17 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^done14(%v71: tensor<4x4xi32>, %v72: tensor<4x4xi32>):
  return
}
