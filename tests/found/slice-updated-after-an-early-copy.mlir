func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x4xi32>, %v2: tensor<3x?xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<5x?xi32>, tensor<1x2xi32>) {
  %v7 = arith.constant 2 : index
  %v8 = arith.remui %v6, %v7 : index
  %v9 = arith.constant 2 : index
  %v10 = tensor.extract %v0[%v8, %v9] : tensor<2x4xi32>
  %v13 = tensor.pad %v2 low[0, 0] high[2, 1] {
  ^bb0(%v11: index, %v12: index):
    tensor.yield %v10 : i32
  } : tensor<3x?xi32> to tensor<5x?xi32>
  %v18 = arith.constant 0 : index
  %v19 = affine.apply affine_map<(d) -> (d * 1 + 2)>(%v18)
  %v20 = tensor.extract_slice %v13[0, %v18] [5, 2] [1, 1] : tensor<5x?xi32> to tensor<5x2xi32>
  %v21 = tensor.extract_slice %v13[0, %v19] [5, 2] [1, 1] : tensor<5x?xi32> to tensor<5x2xi32>
  %v22 = arith.constant 0 : index
  %v23 = arith.constant 1 : index
  %v24 = arith.constant 1 : index
  %v25 = tensor.extract_slice %v20[3, %v22] [%v23, %v24] [1, 1] : tensor<5x2xi32> to tensor<?x?xi32>
  %v26 = arith.constant 0 : index
  %v27 = arith.constant 3 : index
  %v81, %v82, %v83 = scf.while (%v28 = %v26, %v29 = %v25, %v30 = %v25) : (index, tensor<?x?xi32>, tensor<?x?xi32>) -> (index, tensor<?x?xi32>, tensor<?x?xi32>) {
    %v31 = arith.cmpi ult, %v28, %v27 : index
    scf.condition(%v31) %v28, %v29, %v30 : index, tensor<?x?xi32>, tensor<?x?xi32>
  } do {
  ^bb0(%v32: index, %v33: tensor<?x?xi32>, %v34: tensor<?x?xi32>):
    %v35 = arith.constant 1 : index
    %v36 = arith.addi %v32, %v35 : index
    scf.yield %v36, %v33, %v34 : index, tensor<?x?xi32>, tensor<?x?xi32>
  }
  %v84 = linalg.fill ins(%v10 : i32) outs(%v82 : tensor<?x?xi32>) -> tensor<?x?xi32>
  %v85 = tensor.insert_slice %v84 into %v20[3, %v22] [%v23, %v24] [1, 1] : tensor<?x?xi32> into tensor<5x2xi32>
  %v86 = arith.constant 1 : index
  %v87 = arith.addi %v8, %v86 : index
  %v88 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v87)
  %v89 = tensor.extract_slice %v21[%v87, 0] [1, 2] [1, 1] : tensor<5x2xi32> to tensor<1x2xi32>
  %v91 = arith.constant 0 : index
  %v92 = arith.constant 1 : index
  %v93 = arith.addi %v91, %v92 : index
  %v94 = tensor.extract_slice %v89[0, %v93] [1, 1] [1, 1] : tensor<1x2xi32> to tensor<1x1xi32>
  %v108 = tensor.insert_slice %v94 into %v89[0, %v91] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x2xi32>
  %v117 = linalg.matmul ins(%v94, %v25 : tensor<1x1xi32>, tensor<?x?xi32>) outs(%v94 : tensor<1x1xi32>) -> tensor<1x1xi32>
  %v120 = tensor.insert_slice %v108 into %v21[%v88, 0] [1, 2] [1, 1] : tensor<1x2xi32> into tensor<5x2xi32>
  %v121 = tensor.insert_slice %v108 into %v120[%v87, 0] [1, 2] [1, 1] : tensor<1x2xi32> into tensor<5x2xi32>
  %v122 = tensor.insert_slice %v121 into %v13[0, %v19] [5, 2] [1, 1] : tensor<5x2xi32> into tensor<5x?xi32>
  %v123 = tensor.insert_slice %v85 into %v122[0, %v18] [5, 2] [1, 1] : tensor<5x2xi32> into tensor<5x?xi32>
  return %v123, %v89 : tensor<5x?xi32>, tensor<1x2xi32>
}
