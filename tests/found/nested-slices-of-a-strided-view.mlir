func.func @entry(%v0: tensor<6xi32>, %v1: tensor<6xi32>, %v2: tensor<6xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<6xi32>, tensor<6xi32>, tensor<2xi32>) {
  %v7 = tensor.extract_slice %v0[%v5] [2] [2] : tensor<6xi32> to tensor<2xi32>
  %v8 = arith.constant 0 : index
  %v9 = arith.constant 3 : index
  cf.br ^top10(%v8, %v7 : index, tensor<2xi32>)
^top10(%v13: index, %v14: tensor<2xi32>):
  %v15 = arith.cmpi ult, %v13, %v9 : index
  cf.cond_br %v15, ^again11, ^done12
^again11:
  %v16 = arith.constant 1 : index
  %v17 = arith.addi %v13, %v16 : index
  %v18 = arith.constant 2 : index
  %v19 = arith.remui %v13, %v18 : index
  %v20 = tensor.extract_slice %v14[%v19] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %v21 = arith.constant 2 : index
  %v22 = arith.remui %v13, %v21 : index
  %v23 = tensor.extract_slice %v14[1] [%v22] [1] : tensor<2xi32> to tensor<?xi32>
  %v24 = arith.constant 0 : index
  %v25 = tensor.dim %v23, %v24 : tensor<?xi32>
  %v26 = tensor.empty(%v25) : tensor<?xi32>
  %v27 = arith.constant 40 : i32
  %v32 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v23 : tensor<?xi32>) outs(%v26 : tensor<?xi32>) {
  ^bb0(%v28: i32, %v29: i32):
    %twice31 = arith.addi %v28, %v28 : i32
    %v30 = arith.subi %twice31, %v27 : i32
    linalg.yield %v30 : i32
  } -> (tensor<?xi32>)
  %v33 = tensor.insert_slice %v32 into %v14[1] [%v22] [1] : tensor<?xi32> into tensor<2xi32>
  %v34 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v22)
  %v35 = tensor.extract_slice %v14[0] [%v34] [1] : tensor<2xi32> to tensor<?xi32>
  %v36 = arith.constant 17 : i32
  %v37 = linalg.fill ins(%v36 : i32) outs(%v35 : tensor<?xi32>) -> tensor<?xi32>
  %v38 = tensor.insert_slice %v37 into %v14[0] [%v34] [1] : tensor<?xi32> into tensor<2xi32>
  cf.br ^top10(%v17, %v38 : index, tensor<2xi32>)
^done12:
  %v39 = tensor.insert_slice %v14 into %v0[%v5] [2] [2] : tensor<2xi32> into tensor<6xi32>
  return %v1, %v39, %v14 : tensor<6xi32>, tensor<6xi32>, tensor<2xi32>
}
