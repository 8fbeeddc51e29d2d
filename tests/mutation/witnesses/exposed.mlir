func.func @entry(%v0: tensor<8xi32>, %v1: tensor<4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4xi32>, i32, tensor<4xi32>, tensor<8xi32>, tensor<8xi32>, tensor<8xi32>) {
  %v6 = tensor.extract_slice %v1[0] [4] [1] : tensor<4xi32> to tensor<4xi32>
  %v7 = tensor.empty() : tensor<4xi32>
  %v8 = linalg.max ins(%v1, %v6 : tensor<4xi32>, tensor<4xi32>) outs(%v7 : tensor<4xi32>) -> tensor<4xi32>
  %v9 = tensor.empty() : tensor<8xi32>
  %v10 = arith.constant 6 : i32
  %v11 = linalg.fill ins(%v10 : i32) outs(%v9 : tensor<8xi32>) -> tensor<8xi32>
  %v12 = arith.index_cast %v5 : index to i32
  %v13 = arith.trunci %v12 : i32 to i1
  %v14 = arith.constant 3 : index
  %v23, %v24, %v25 = func.call @helper15(%v0, %v11, %v13, %v14) : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, tensor<4xi32>)
  %v26 = arith.trunci %v12 : i32 to i1
  %v27, %v28, %v29 = func.call @helper15(%v11, %v23, %v26, %v5) : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, tensor<4xi32>)
  %v30 = arith.constant dense<[[1], [0], [3], [1]]> : tensor<4x1xindex>
  %v31 = tensor.gather %v8[%v30] gather_dims([0]) : (tensor<4xi32>, tensor<4x1xindex>) -> tensor<4xi32>
  %v32 = memref.alloc() : memref<4xi32>
  bufferization.materialize_in_destination %v8 in writable %v32 : (tensor<4xi32>, memref<4xi32>) -> ()
  %v33 = bufferization.to_tensor %v32  : memref<4xi32> to tensor<4xi32>
  %v37 = func.call @helper34(%v33) : (tensor<4xi32>) -> (memref<4xi32, strided<[?], offset: ?>>)
  %v38 = tensor.extract %v25[%v4] : tensor<4xi32>
  linalg.fill ins(%v38 : i32) outs(%v32 : memref<4xi32>)
  %v39 = arith.constant 1 : index
  %v40 = memref.load %v37[%v39] : memref<4xi32, strided<[?], offset: ?>>
  %v41 = tensor.empty() : tensor<8xi32>
  %v47 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v11, %v11 : tensor<8xi32>, tensor<8xi32>) outs(%v41 : tensor<8xi32>) {
  ^bb0(%v42: i32, %v43: i32, %v44: i32):
    %twice46 = arith.addi %v42, %v42 : i32
    %v45 = arith.subi %twice46, %v43 : i32
    linalg.yield %v45 : i32
  } -> (tensor<8xi32>)
  %v48 = tensor.concat dim(0) %v47, %v47 : (tensor<8xi32>, tensor<8xi32>) -> tensor<16xi32>
  %v49 = bufferization.alloc_tensor() : tensor<16xi32>
  %v50 = arith.constant 29 : i32
  %v51 = linalg.fill ins(%v50 : i32) outs(%v49 : tensor<16xi32>) -> tensor<16xi32>
  %v52 = tensor.empty() : tensor<16xi32>
  %v58 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v48, %v51 : tensor<16xi32>, tensor<16xi32>) outs(%v52 : tensor<16xi32>) {
  ^bb0(%v53: i32, %v54: i32, %v55: i32):
    %both57 = arith.muli %v53, %v54 : i32
    %v56 = arith.addi %both57, %v53 : i32
    linalg.yield %v56 : i32
  } -> (tensor<16xi32>)
  %v59 = bufferization.alloc_tensor() : tensor<i32>
  %v60 = linalg.fill ins(%v40 : i32) outs(%v59 : tensor<i32>) -> tensor<i32>
  %v61 = linalg.reduce { arith.addi } ins(%v58 : tensor<16xi32>) outs(%v60 : tensor<i32>) dimensions = [0]
  %v62 = arith.constant dense<[26, 26, 26]> : tensor<3xi32>
  %v63 = memref.alloc() : memref<3xi32>
  bufferization.materialize_in_destination %v62 in writable %v63 : (tensor<3xi32>, memref<3xi32>) -> ()
  %v64 = arith.constant 1 : index
  %v65 = async.create_group %v64 : !async.group
  %v80 = arith.constant 0 : index
  %v81 = arith.constant 1 : index
  %v82 = scf.for %v66 = %v80 to %v64 step %v81 iter_args(%v67 = %v31) -> (tensor<4xi32>) {
    %v73 = async.execute {
      %v71 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%v67 : tensor<4xi32>) outs(%v61 : tensor<i32>) {
      ^bb0(%v68: i32, %v69: i32):
        %v70 = arith.addi %v68, %v69 : i32
        linalg.yield %v70 : i32
      } -> (tensor<i32>)
      %v72 = tensor.extract %v71[] : tensor<i32>
      memref.store %v72, %v63[%v66] : memref<3xi32>
      async.yield
    }
    %v74 = async.add_to_group %v73, %v65 : !async.token
    %v77 = memref.alloca_scope -> tensor<8xi32> {
      %v75 = memref.alloca() : memref<8xi32>
      bufferization.materialize_in_destination %v24 in writable %v75 : (tensor<8xi32>, memref<8xi32>) -> ()
      %v76 = bufferization.to_tensor %v75  : memref<8xi32> to tensor<8xi32>
      memref.alloca_scope.return %v76 : tensor<8xi32>
    }
    %v78 = arith.constant 0 : index
    %v79 = tensor.insert %v38 into %v67[%v78] : tensor<4xi32>
    scf.yield %v79 : tensor<4xi32>
  }
  async.await_all %v65
  %v83 = bufferization.to_tensor %v63  : memref<3xi32> to tensor<3xi32>
  %v87 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%v83 : tensor<3xi32>) outs(%v61 : tensor<i32>) {
  ^bb0(%v84: i32, %v85: i32):
    %v86 = arith.addi %v84, %v85 : i32
    linalg.yield %v86 : i32
  } -> (tensor<i32>)
  %v88 = tensor.extract %v87[] : tensor<i32>
  return %v29, %v88, %v82, %v27, %v28, %v23 : tensor<4xi32>, i32, tensor<4xi32>, tensor<8xi32>, tensor<8xi32>, tensor<8xi32>
}
func.func @helper15(%v16: tensor<8xi32>, %v17: tensor<8xi32>, %v18: i1, %v19: index) -> (tensor<8xi32>, tensor<8xi32>, tensor<4xi32>) {
  %v20 = tensor.empty() : tensor<4xi32>
  %v21 = arith.constant 83 : i32
  %v22 = linalg.fill ins(%v21 : i32) outs(%v20 : tensor<4xi32>) -> tensor<4xi32>
  return %v16, %v17, %v22 : tensor<8xi32>, tensor<8xi32>, tensor<4xi32>
}
func.func private @helper34(%v35: tensor<4xi32>) -> (memref<4xi32, strided<[?], offset: ?>>) {
  %v36 = bufferization.to_buffer %v35 read_only : tensor<4xi32> to memref<4xi32, strided<[?], offset: ?>>
  return %v36 : memref<4xi32, strided<[?], offset: ?>>
}
