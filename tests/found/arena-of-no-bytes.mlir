func.func @entry(%v0: tensor<?x?xi32>, %v1: tensor<3x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<?x?xi32>) {
  %v6 = arith.index_cast %v5 : index to i32
  %v7 = tensor.from_elements %v6 : tensor<i32>
  %v56 = "stablehlo.case"(%v7) ({
    %v8 = tensor.extract_slice %v1[0, 0] [0, 3] [1, 1] : tensor<3x3xi32> to tensor<0x3xi32>
    %v9 = tensor.cast %v8 : tensor<0x3xi32> to tensor<?x?xi32>
    %v10 = arith.constant 0 : index
    %v11 = tensor.extract_slice %v0[2, 0] [0, 3] [1, 1] : tensor<?x?xi32> to tensor<0x3xi32>
    %v12 = tensor.cast %v11 : tensor<0x3xi32> to tensor<?x?xi32>
    %v13 = arith.constant 2 : index
    %v31, %v32, %v33 = scf.while (%v14 = %v10, %v15 = %v9, %v16 = %v12) : (index, tensor<?x?xi32>, tensor<?x?xi32>) -> (index, tensor<?x?xi32>, tensor<?x?xi32>) {
      %v17 = arith.cmpi ult, %v14, %v13 : index
      scf.condition(%v17) %v14, %v15, %v16 : index, tensor<?x?xi32>, tensor<?x?xi32>
    } do {
    ^bb0(%v18: index, %v19: tensor<?x?xi32>, %v20: tensor<?x?xi32>):
      %v21 = arith.constant 1 : index
      %v22 = arith.addi %v18, %v21 : index
      %v23 = tensor.extract_slice %v0[0, 0] [3, 3] [1, 1] : tensor<?x?xi32> to tensor<3x3xi32>
      %v24 = arith.cmpi slt, %v1, %v23 : tensor<3x3xi32>
      %v25 = arith.select %v24, %v1, %v23 : tensor<3x3xi1>, tensor<3x3xi32>
      %v26 = linalg.fill ins(%v6 : i32) outs(%v19 : tensor<?x?xi32>) -> tensor<?x?xi32>
      %v27 = arith.constant 3 : index
      %v28 = arith.remui %v4, %v27 : index
      %v29 = tensor.extract_slice %v23[%v28, 0] [0, 3] [1, 1] : tensor<3x3xi32> to tensor<0x3xi32>
      %v30 = linalg.copy ins(%v29 : tensor<0x3xi32>) outs(%v20 : tensor<?x?xi32>) -> tensor<?x?xi32>
      scf.yield %v22, %v26, %v30 : index, tensor<?x?xi32>, tensor<?x?xi32>
    }
    %v34 = tensor.cast %v32 : tensor<?x?xi32> to tensor<0x3xi32>
    %v35 = tensor.insert_slice %v34 into %v0[1, 0] [0, 3] [1, 1] : tensor<0x3xi32> into tensor<?x?xi32>
    stablehlo.return %v35 : tensor<?x?xi32>
  }, {
    %v36 = arith.constant 0 : index
    %v37 = arith.constant 0 : index
    %v38 = tensor.dim %v0, %v37 : tensor<?x?xi32>
    %v39 = arith.constant 2 : index
    %v40 = arith.addi %v36, %v39 : index
    %v41 = arith.constant 0 : index
    %v42 = tensor.dim %v0, %v41 : tensor<?x?xi32>
    %v43 = tensor.extract_slice %v0[0, %v36] [%v38, 1] [1, 1] : tensor<?x?xi32> to tensor<?x1xi32>
    %v44 = tensor.extract_slice %v0[0, %v40] [%v42, 1] [1, 1] : tensor<?x?xi32> to tensor<?x1xi32>
    %v45 = arith.constant 2 : index
    %v46 = arith.remui %v4, %v45 : index
    %v47 = tensor.extract_slice %v43[%v46, 0] [2, 1] [1, 1] : tensor<?x1xi32> to tensor<2x1xi32>
    %v48 = tensor.insert_slice %v47 into %v43[0, 0] [2, 1] [2, 1] : tensor<2x1xi32> into tensor<?x1xi32>
    %v49 = arith.constant dense<[30]> : vector<1xi32>
    %v50 = arith.constant 3 : index
    %v51 = arith.remui %v5, %v50 : index
    %v52 = arith.constant 0 : index
    %v53 = vector.transfer_write %v49, %v44[%v51, %v52] {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<1xi32>, tensor<?x1xi32>
    %v54 = tensor.insert_slice %v48 into %v0[0, %v36] [%v38, 1] [1, 1] : tensor<?x1xi32> into tensor<?x?xi32>
    %v55 = tensor.insert_slice %v53 into %v54[0, %v40] [%v42, 1] [1, 1] : tensor<?x1xi32> into tensor<?x?xi32>
    stablehlo.return %v55 : tensor<?x?xi32>
  }) : (tensor<i32>) -> tensor<?x?xi32>
  return %v56 : tensor<?x?xi32>
}
