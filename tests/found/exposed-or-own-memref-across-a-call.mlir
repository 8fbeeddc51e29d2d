func.func @entry(%v0: tensor<8xi32>, %v1: tensor<?xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v6 = memref.alloc() : memref<8xi32>
  bufferization.materialize_in_destination %v0 in writable %v6 : (tensor<8xi32>, memref<8xi32>) -> ()
  %v7 = arith.constant 65 : i32
  %v8 = bufferization.to_tensor %v6  : memref<8xi32> to tensor<8xi32>
  %v9 = bufferization.to_buffer %v8 read_only : tensor<8xi32> to memref<8xi32, strided<[?], offset: ?>>
  %v10 = memref.cast %v9 : memref<8xi32, strided<[?], offset: ?>> to memref<8xi32, strided<[?], offset: ?>>
  %v12 = bufferization.to_buffer %v0 read_only : tensor<8xi32> to memref<8xi32, strided<[?], offset: ?>>
  %v13 = memref.cast %v12 : memref<8xi32, strided<[?], offset: ?>> to memref<8xi32, strided<[?], offset: ?>>
  %v14 = arith.constant 3 : index
  %v135 = arith.constant 0 : index
  %v136 = arith.constant 1 : index
  %v137, %v138, %v139, %v140 = scf.for %v15 = %v135 to %v14 step %v136 iter_args(%v16 = %v0, %v17 = %v7, %v18 = %v10, %v19 = %v13) -> (tensor<8xi32>, i32, memref<8xi32, strided<[?], offset: ?>>, memref<8xi32, strided<[?], offset: ?>>) {
    %v27 = arith.constant 0 : index
    %v113, %v114, %v115 = scf.while (%v28 = %v27, %v29 = %v16, %v30 = %v0) : (index, tensor<8xi32>, tensor<8xi32>) -> (index, tensor<8xi32>, tensor<8xi32>) {
      %v31 = arith.cmpi ult, %v28, %v4 : index
      scf.condition(%v31) %v28, %v29, %v30 : index, tensor<8xi32>, tensor<8xi32>
    } do {
    ^bb0(%v32: index, %v33: tensor<8xi32>, %v34: tensor<8xi32>):
      %v35 = arith.constant 1 : index
      %v36 = arith.addi %v32, %v35 : index
      %v40 = arith.constant 3 : index
      %v47 = func.call @helper41(%v16, %v0, %v2, %v40) : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>)
      scf.yield %v36, %v34, %v0 : index, tensor<8xi32>, tensor<8xi32>
    }
    %v133 = bufferization.to_buffer %v8 read_only : tensor<8xi32> to memref<8xi32, strided<[?], offset: ?>>
    %v134 = memref.cast %v133 : memref<8xi32, strided<[?], offset: ?>> to memref<8xi32, strided<[?], offset: ?>>
    scf.yield %v16, %v17, %v19, %v134 : tensor<8xi32>, i32, memref<8xi32, strided<[?], offset: ?>>, memref<8xi32, strided<[?], offset: ?>>
  }
  return
}
func.func @helper41(%v42: tensor<8xi32>, %v43: tensor<8xi32>, %v44: i1, %v45: index) -> (tensor<8xi32>) {
  %v46 = tensor.insert_slice %v43 into %v42[0] [8] [1] : tensor<8xi32> into tensor<8xi32>
  return %v46 : tensor<8xi32>
}
