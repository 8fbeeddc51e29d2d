func.func @entry(%v0: tensor<3x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<3x3xi32>) {
  %v122 = tensor.generate  {
  ^bb0(%v5: index, %v6: index):
    %v7 = tensor.extract_slice %v0[0, %v6] [3, 1] [1, 1] : tensor<3x3xi32> to tensor<3x1xi32>
    %v47 = arith.constant 1 : index
    %v63 = arith.constant 0 : index
    %v64 = arith.constant 1 : index
    %v65 = scf.for %v48 = %v63 to %v47 step %v64 iter_args(%v49 = %v7) -> (tensor<3x1xi32>) {
      %v50 = tensor.empty() : tensor<i32>
      %v51 = arith.constant 56 : i32
      %v52 = linalg.fill ins(%v51 : i32) outs(%v50 : tensor<i32>) -> tensor<i32>
      %v60 = tensor.extract %v52[] : tensor<i32>
      %v61 = func.call @helper9(%v60, %v49) : (i32, tensor<3x1xi32>) -> (tensor<3x1xi32>)
      scf.yield %v61 : tensor<3x1xi32>
    }
    %v115 = tensor.insert_slice %v65 into %v0[0, %v6] [3, 1] [1, 1] : tensor<3x1xi32> into tensor<3x3xi32>
    %v119 = tensor.extract %v115[%v5, %v6] : tensor<3x3xi32>
    tensor.yield %v119 : i32
  } : tensor<3x3xi32>
  return %v122 : tensor<3x3xi32>
}
func.func private @helper9(%v10: i32, %v11: tensor<3x1xi32>) -> (tensor<3x1xi32>) {
  %v12 = tensor.empty() : tensor<3x1xi32>
  %v18 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v11, %v11 : tensor<3x1xi32>, tensor<3x1xi32>) outs(%v12 : tensor<3x1xi32>) {
  ^bb0(%v13: i32, %v14: i32, %v15: i32):
    %twice17 = arith.addi %v13, %v13 : i32
    %v16 = arith.subi %twice17, %v14 : i32
    linalg.yield %v16 : i32
  } -> (tensor<3x1xi32>)
  %v29 = arith.constant 0 : index
  %v44 = arith.constant 0 : index
  %v45 = arith.constant 1 : index
  %v46 = scf.for %v30 = %v44 to %v29 step %v45 iter_args(%v31 = %v18) -> (tensor<3x1xi32>) {
    %v32 = arith.constant dense<[10, 25]> : tensor<2xi32>
    %v33 = tensor.empty() : tensor<2xi32>
    %v39 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v32, %v32 : tensor<2xi32>, tensor<2xi32>) outs(%v33 : tensor<2xi32>) {
    ^bb0(%v34: i32, %v35: i32, %v36: i32):
      %twice38 = arith.addi %v34, %v34 : i32
      %v37 = arith.subi %twice38, %v35 : i32
      linalg.yield %v37 : i32
    } -> (tensor<2xi32>)
    %v40 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v30)
    %v41 = tensor.extract %v39[%v40] : tensor<2xi32>
    %v42 = func.call @helper19(%v41, %v31) : (i32, tensor<3x1xi32>) -> (tensor<3x1xi32>)
    scf.yield %v42 : tensor<3x1xi32>
  }
  return %v46 : tensor<3x1xi32>
}
func.func private @helper19(%v20: i32, %v21: tensor<3x1xi32>) -> (tensor<3x1xi32>) {
  %v22 = tensor.empty() : tensor<3x1xi32>
  %v28 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v21, %v21 : tensor<3x1xi32>, tensor<3x1xi32>) outs(%v22 : tensor<3x1xi32>) {
  ^bb0(%v23: i32, %v24: i32, %v25: i32):
    %both27 = arith.muli %v23, %v24 : i32
    %v26 = arith.addi %both27, %v23 : i32
    linalg.yield %v26 : i32
  } -> (tensor<3x1xi32>)
  return %v28 : tensor<3x1xi32>
}
