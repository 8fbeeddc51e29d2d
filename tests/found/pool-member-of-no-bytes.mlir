func.func @entry(%v0: tensor<6xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<6xi32>) {
  %v5 = arith.constant 2 : index
  %v6 = arith.addi %v4, %v5 : index
  %v7 = tensor.extract %v0[%v6] : tensor<6xi32>
  %v8 = linalg.fill ins(%v7 : i32) outs(%v0 : tensor<6xi32>) -> tensor<6xi32>
  cf.cond_br %v1, ^arm12(%v8, %v8 : tensor<6xi32>, tensor<6xi32>), ^join11(%v0 : tensor<6xi32>)
^arm12(%v13: tensor<6xi32>, %v14: tensor<6xi32>):
  %v36 = arith.constant 0 : index
  %v37 = tensor.empty(%v36) : tensor<?xi32>
  %v38 = linalg.fill ins(%v7 : i32) outs(%v37 : tensor<?xi32>) -> tensor<?xi32>
  %v39 = tensor.empty() : tensor<0xi32>
  %v40 = arith.constant 55 : i32
  %v41 = linalg.fill ins(%v40 : i32) outs(%v39 : tensor<0xi32>) -> tensor<0xi32>
  %v46 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v41 : tensor<0xi32>) outs(%v38 : tensor<?xi32>) {
  ^bb0(%v42: i32, %v43: i32):
    %both45 = arith.muli %v42, %v43 : i32
    %v44 = arith.addi %both45, %v42 : i32
    linalg.yield %v44 : i32
  } -> (tensor<?xi32>)
  %v47 = tensor.cast %v46 : tensor<?xi32> to tensor<0xi32>
  %v48 = tensor.insert_slice %v47 into %v8[0] [0] [1] : tensor<0xi32> into tensor<6xi32>
  cf.br ^join11(%v48 : tensor<6xi32>)
^join11(%v49: tensor<6xi32>):
  return %v49 : tensor<6xi32>
}
