func.func @entry(%v0: tensor<3x3xi32> {bufferization.writable = false}, %v1: tensor<2x2x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v6 = arith.constant 3 : index
  %v7 = arith.remui %v5, %v6 : index
  %v8 = arith.constant 1 : index
  %v9 = arith.constant 2 : index
  %v10 = arith.constant 1 : index
  %v11 = tensor.extract_slice %v1[1, 0, %v7] [%v8, %v9, %v10] [1, 1, 2] : tensor<2x2x3xi32> to tensor<?x?x?xi32>
  %v12 = arith.constant 2 : index
  %v13 = arith.remui %v5, %v12 : index
  %v14 = arith.constant 0 : index
  %v15 = tensor.dim %v11, %v14 : tensor<?x?x?xi32>
  %v16 = arith.constant 2 : index
  %v17 = tensor.dim %v11, %v16 : tensor<?x?x?xi32>
  %v18 = tensor.extract_slice %v11[0, %v13, 0] [%v15, 1, %v17] [1, 2, 1] : tensor<?x?x?xi32> to tensor<?x?xi32>
  %v19 = arith.constant 17 : i32
  %v20 = arith.constant 0 : index
  %v21 = arith.constant 0 : index
  %v22 = tensor.insert %v19 into %v18[%v20, %v21] : tensor<?x?xi32>
  %v23 = tensor.extract_slice %v11[0, 1, 0] [1, 1, 1] [1, 1, 1] : tensor<?x?x?xi32> to tensor<i32>
  %v30 = linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []} ins(%v23, %v23 : tensor<i32>, tensor<i32>) outs(%v23 : tensor<i32>) {
  ^bb0(%v25: i32, %v26: i32, %v27: i32):
    %twice29 = arith.addi %v25, %v25 : i32
    %v28 = arith.subi %twice29, %v26 : i32
    linalg.yield %v28 : i32
  } -> (tensor<i32>)
  %v34 = tensor.insert_slice %v22 into %v11[0, %v13, 0] [%v15, 1, %v17] [1, 2, 1] : tensor<?x?xi32> into tensor<?x?x?xi32>
  %v40 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v34, %v34 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%v34 : tensor<?x?x?xi32>) {
  ^bb0(%v35: i32, %v36: i32, %v37: i32):
    %v38 = arith.subi %v35, %v36 : i32
    linalg.yield %v38 : i32
  } -> (tensor<?x?x?xi32>)
  return
}
