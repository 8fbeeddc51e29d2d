func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v6 = arith.index_cast %v5 : index to i32
  %v7 = arith.trunci %v6 : i32 to i1
  %v8 = arith.constant 1 : index
  %v71 = func.constant @helper9 : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v72 = func.constant @helper63 : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v73 = arith.trunci %v6 : i32 to i1
  %v74 = arith.select %v73, %v71, %v72 : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v75, %v76 = func.call_indirect %v74(%v1, %v1, %v7, %v8) : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  return %v76, %v75 : tensor<4x2xi32>, tensor<4x2xi32>
}
func.func @helper9(%v10: tensor<4x2xi32>, %v11: tensor<4x2xi32>, %v12: i1, %v13: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v14 = arith.constant dense<[3, 95, 92]> : tensor<3xi32>
  %v15 = memref.alloc() : memref<3xi32>
  bufferization.materialize_in_destination %v14 in writable %v15 : (tensor<3xi32>, memref<3xi32>) -> ()
  %v16 = async.create_group %v13 : !async.group
  %v53 = arith.constant 0 : index
  %v54 = arith.constant 1 : index
  %v55 = scf.for %v17 = %v53 to %v13 step %v54 iter_args(%v18 = %v11) -> (tensor<4x2xi32>) {
    %v38 = async.execute {
      %v19 = arith.constant 14 : i32
      %v20 = arith.constant 1 : index
      %v21 = arith.addi %v17, %v20 : index
      %v22 = arith.constant 2 : index
      %v23 = arith.remui %v17, %v22 : index
      %v24 = tensor.insert %v19 into %v11[%v21, %v23] : tensor<4x2xi32>
      %v29 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v18 : tensor<4x2xi32>) outs(%v18 : tensor<4x2xi32>) {
      ^bb0(%v25: i32, %v26: i32):
        %v27 = arith.subi %v25, %v26 : i32
        linalg.yield %v27 : i32
      } -> (tensor<4x2xi32>)
      %v30 = tensor.empty() : tensor<i32>
      %v31 = arith.constant 29 : i32
      %v32 = linalg.fill ins(%v31 : i32) outs(%v30 : tensor<i32>) -> tensor<i32>
      %v36 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} ins(%v29 : tensor<4x2xi32>) outs(%v32 : tensor<i32>) {
      ^bb0(%v33: i32, %v34: i32):
        %v35 = arith.addi %v33, %v34 : i32
        linalg.yield %v35 : i32
      } -> (tensor<i32>)
      %v37 = tensor.extract %v36[] : tensor<i32>
      memref.store %v37, %v15[%v17] : memref<3xi32>
      async.yield
    }
    %v39 = async.add_to_group %v38, %v16 : !async.token
    %v40 = arith.constant 1 : index
    %v41 = tensor.extract_slice %v14[0] [%v40] [1] : tensor<3xi32> to tensor<?xi32>
    %v42 = tensor.cast %v41 : tensor<?xi32> to tensor<1xi32>
    %v43 = tensor.insert_slice %v42 into %v14[2] [1] [1] : tensor<1xi32> into tensor<3xi32>
    %v44 = tensor.extract %v14[%v17] : tensor<3xi32>
    %v45 = arith.constant 3 : index
    %v46 = arith.remui %v13, %v45 : index
    %v47 = tensor.insert %v44 into %v43[%v46] : tensor<3xi32>
    %v48 = arith.constant 23 : i32
    %v49 = arith.constant 1 : index
    %v50 = arith.addi %v46, %v49 : index
    %v51 = arith.constant 0 : index
    %v52 = tensor.insert %v48 into %v18[%v50, %v51] : tensor<4x2xi32>
    scf.yield %v52 : tensor<4x2xi32>
  }
  async.await_all %v16
  %v56 = bufferization.to_tensor %v15  : memref<3xi32> to tensor<3xi32>
  %v57 = arith.constant dense<54> : tensor<i32>
  %v61 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%v56 : tensor<3xi32>) outs(%v57 : tensor<i32>) {
  ^bb0(%v58: i32, %v59: i32):
    %v60 = arith.addi %v58, %v59 : i32
    linalg.yield %v60 : i32
  } -> (tensor<i32>)
  %v62 = tensor.extract %v61[] : tensor<i32>
  return %v10, %v55 : tensor<4x2xi32>, tensor<4x2xi32>
}
func.func @helper63(%v64: tensor<4x2xi32>, %v65: tensor<4x2xi32>, %v66: i1, %v67: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v68 = arith.constant 6 : i32
  %v69 = linalg.fill ins(%v68 : i32) outs(%v64 : tensor<4x2xi32>) -> tensor<4x2xi32>
  %v70 = tensor.extract_slice %v65[0, 0] [4, 2] [1, 1] : tensor<4x2xi32> to tensor<4x2xi32>
  return %v69, %v70 : tensor<4x2xi32>, tensor<4x2xi32>
}
