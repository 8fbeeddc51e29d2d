func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<4x2xi32>, %v2: tensor<2x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v7 = arith.constant 3 : index
  %v116 = arith.constant 0 : index
  %v117 = arith.constant 1 : index
  %v118, %v119 = scf.for %v8 = %v116 to %v7 step %v117 iter_args(%v9 = %v1, %v10 = %v1) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
    %v12 = memref.get_global @memory11 : memref<4x2xi32>
    %v13 = arith.constant 2 : index
    %v14 = arith.remui %v6, %v13 : index
    %v15 = arith.constant 1 : index
    %v16 = tensor.extract %v2[%v14, %v15] : tensor<2x4xi32>
    %v17 = memref.cast %v12 : memref<4x2xi32> to memref<4x2xi32, strided<[?, ?], offset: ?>>
    %v18 = memref.cast %v12 : memref<4x2xi32> to memref<4x2xi32, strided<[?, ?], offset: ?>>
    %v19 = arith.constant 1 : index
    %v20 = arith.addi %v14, %v19 : index
    %v97 = arith.constant 0 : index
    %v98 = arith.constant 1 : index
    %v99, %v100, %v101, %v102 = scf.for %v21 = %v97 to %v20 step %v98 iter_args(%v22 = %v10, %v23 = %v16, %v24 = %v17, %v25 = %v18) -> (tensor<4x2xi32>, i32, memref<4x2xi32, strided<[?, ?], offset: ?>>, memref<4x2xi32, strided<[?, ?], offset: ?>>) {
      %v46 = arith.constant 1 : index
      %v47 = arith.addi %v14, %v46 : index
      %v87, %v88 = func.call @recursive48(%v1, %v9, %v3, %v47) : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
      %v96 = memref.cast %v12 : memref<4x2xi32> to memref<4x2xi32, strided<[?, ?], offset: ?>>
      scf.yield %v1, %v23, %v25, %v96 : tensor<4x2xi32>, i32, memref<4x2xi32, strided<[?, ?], offset: ?>>, memref<4x2xi32, strided<[?, ?], offset: ?>>
    }
    scf.yield %v1, %v99 : tensor<4x2xi32>, tensor<4x2xi32>
  }
  return
}
memref.global "private" @memory11 : memref<4x2xi32> = dense<[[53, 8], [41, 15], [91, 71], [36, 80]]>
func.func private @recursive48(%v49: tensor<4x2xi32>, %v50: tensor<4x2xi32>, %v51: i1, %v52: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v53 = arith.constant 0 : index
  %v54 = arith.cmpi eq, %v52, %v53 : index
  %v85, %v86 = scf.if %v54 -> (tensor<4x2xi32>, tensor<4x2xi32>) {
    scf.yield %v49, %v50 : tensor<4x2xi32>, tensor<4x2xi32>
  } else {
    %v55 = arith.constant 1 : index
    %v56 = arith.constant 2 : index
    %v57 = arith.remui %v52, %v56 : index
    %v58 = tensor.extract_slice %v49[0, 1] [2, 1] [1, 1] : tensor<4x2xi32> to tensor<2x1xi32>
    %v59 = tensor.insert_slice %v58 into %v50[0, %v57] [2, 1] [2, 1] : tensor<2x1xi32> into tensor<4x2xi32>
    %v64 = arith.subi %v52, %v55 : index
    %v65, %v66 = func.call @recursive48(%v49, %v50, %v51, %v64) : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
    %v67 = memref.alloc() : memref<4x2xi32>
    bufferization.materialize_in_destination %v59 in writable %v67 : (tensor<4x2xi32>, memref<4x2xi32>) -> ()
    scf.yield %v59, %v65 : tensor<4x2xi32>, tensor<4x2xi32>
  }
  return %v85, %v86 : tensor<4x2xi32>, tensor<4x2xi32>
}
