func.func @entry(%v0: tensor<?x?xi32> {bufferization.writable = false}, %v1: tensor<4x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v7 = tensor.insert_slice %v1 into %v0[0, 0] [4, 4] [1, 1] : tensor<4x4xi32> into tensor<?x?xi32>
  %v12 = arith.constant 2 : index
  %v13 = arith.constant 0 : index
  %v14 = tensor.dim %v7, %v13 : tensor<?x?xi32>
  %v15 = arith.constant 0 : index
  %v16 = tensor.dim %v7, %v15 : tensor<?x?xi32>
  %v17 = tensor.extract_slice %v7[0, %v12] [%v14, 1] [1, 1] : tensor<?x?xi32> to tensor<?x1xi32>
  %v24 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v17, %v17 : tensor<?x1xi32>, tensor<?x1xi32>) outs(%v17 : tensor<?x1xi32>) {
  ^bb0(%v19: i32, %v20: i32, %v21: i32):
    %twice23 = arith.addi %v19, %v19 : i32
    %v22 = arith.subi %twice23, %v20 : i32
    linalg.yield %v22 : i32
  } -> (tensor<?x1xi32>)
  %v36 = arith.constant 0 : index
  %v37 = arith.constant 1 : index
  %v38, %v39 = scf.for %v25 = %v36 to %v4 step %v37 iter_args(%v26 = %v17, %v27 = %v24) -> (tensor<?x1xi32>, tensor<?x1xi32>) {
    scf.yield %v26, %v27 : tensor<?x1xi32>, tensor<?x1xi32>
  }
  %v40 = tensor.insert_slice %v24 into %v7[0, %v12] [%v14, 1] [1, 1] : tensor<?x1xi32> into tensor<?x?xi32>
  %v41 = tensor.insert_slice %v38 into %v40[0, %v12] [%v16, 1] [1, 1] : tensor<?x1xi32> into tensor<?x?xi32>
  %v42 = arith.constant 0 : index
  %v43 = tensor.dim %v38, %v42 : tensor<?x1xi32>
  %v47 = arith.constant 0 : index
  %v48 = tensor.dim %v17, %v47 : tensor<?x1xi32>
  %v49 = arith.constant 1 : index
  %v50 = tensor.dim %v41, %v49 : tensor<?x?xi32>
  %v51 = tensor.empty(%v48, %v50) : tensor<?x?xi32>
  %v57 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v40, %v41 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%v51 : tensor<?x?xi32>) {
  ^bb0(%v52: i32, %v53: i32, %v54: i32):
    %both56 = arith.muli %v52, %v53 : i32
    %v55 = arith.addi %both56, %v52 : i32
    linalg.yield %v55 : i32
  } -> (tensor<?x?xi32>)
  return
}
