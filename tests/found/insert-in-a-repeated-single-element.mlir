func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v6 = tensor.extract_slice %v1[1, 1, 0] [1, 1, 1] [2, 1, 2] : tensor<2x2x3xi32> to tensor<1x1x1xi32>
  %v7 = arith.constant 90 : i32
  %v11 = tensor.pad %v6 low[1, 1, 1] high[2, 2, 2] {
  ^bb0(%v8: index, %v9: index, %v10: index):
    tensor.yield %v7 : i32
  } : tensor<1x1x1xi32> to tensor<4x4x4xi32>
  %v12 = arith.constant 1 : index
  %v13 = arith.constant 1 : index
  %v14 = arith.constant 1 : index
  %v15 = tensor.extract_slice %v11[1, 0, 3] [%v12, %v13, %v14] [1, 1, 1] : tensor<4x4x4xi32> to tensor<?x?x?xi32>
  %v31 = tensor.extract_slice %v0[0, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<2x2x3xi32> to tensor<1x2x3xi32>
  %v34 = arith.constant 2 : index
  %v145 = arith.constant 0 : index
  %v146 = arith.constant 1 : index
  %v147, %v148, %v149 = scf.for %v35 = %v145 to %v34 step %v146 iter_args(%v36 = %v31, %v37 = %v15, %v38 = %v31) -> (tensor<1x2x3xi32>, tensor<?x?x?xi32>, tensor<1x2x3xi32>) {
    %v73 = arith.constant 0 : index
    %v74 = tensor.extract_slice %v6[0, 0, 0] [2, 1, 1] [%v73, 1, 1] : tensor<1x1x1xi32> to tensor<2x1x1xi32>
    %v86 = tensor.insert_slice %v74 into %v6[0, 0, 0] [2, 1, 1] [%v73, 1, 1] : tensor<2x1x1xi32> into tensor<1x1x1xi32>
    %v93 = arith.constant 0 : index
    %v94 = tensor.extract_slice %v86[0, 0, 0] [1, 1, 2] [1, 1, %v93] : tensor<1x1x1xi32> to tensor<1x1x2xi32>
    %v95 = arith.constant 0 : index
    %v96 = tensor.extract_slice %v94[0, 0, 0] [1, 3, 2] [1, %v95, 1] : tensor<1x1x2xi32> to tensor<1x3x2xi32>
    %v98 = tensor.insert_slice %v6 into %v96[0, 0, 1] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xi32> into tensor<1x3x2xi32>
    %v106 = arith.constant 0 : index
    %v107 = arith.constant 1 : index
    %v108 = arith.addi %v35, %v107 : index
    %v109 = tensor.extract %v98[%v106, %v108, %v35] : tensor<1x3x2xi32>
    scf.yield %v36, %v37, %v38 : tensor<1x2x3xi32>, tensor<?x?x?xi32>, tensor<1x2x3xi32>
  }
  return
}
