func.func @entry(%v0: tensor<?x?x?xi32>, %v1: tensor<2x2x3xi32> {bufferization.writable = true}, %v2: tensor<2x2x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index, %v26: memref<2x2x3xi32>) -> (tensor<2x2x3xi32>, tensor<?x?x?xi32>, tensor<2x2x3xi32>) {
  %v7 = arith.constant dense<[30, 92]> : tensor<2xi32>
  %v21 = arith.constant 2 : index
  %v22 = arith.remui %v5, %v21 : index
  %v23 = tensor.extract %v7[%v22] : tensor<2xi32>
  %v27 = tensor.empty() : tensor<2x1xi32>
  %v31 = linalg.fill ins(%v23 : i32) outs(%v27 : tensor<2x1xi32>) -> tensor<2x1xi32>
  %v45 = scf.forall (%v32) in (1) shared_outs(%v33 = %v31) -> (tensor<2x1xi32>) {
    %v34 = tensor.collapse_shape %v33 [[0, 1]] : tensor<2x1xi32> into tensor<2xi32>
    %v35 = arith.constant dense<> : tensor<0xi32>
    %v40 = arith.constant 0 : index
    %v41 = tensor.cast %v35 : tensor<0xi32> to tensor<?xi32>
    %v42 = tensor.insert_slice %v41 into %v34[0] [%v40] [2] : tensor<?xi32> into tensor<2xi32>
    %v43 = tensor.expand_shape %v42 [[0, 1]] output_shape [2, 1] : tensor<2xi32> into tensor<2x1xi32>
    %v44 = tensor.extract_slice %v43[0, %v32] [2, 1] [1, 1] : tensor<2x1xi32> to tensor<2x1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v44 into %v33[0, %v32] [2, 1] [1, 1] : tensor<2x1xi32> into tensor<2x1xi32>
    }
  }
  %v46 = tensor.expand_shape %v45 [[0], [1, 2]] output_shape [2, 1, 1] : tensor<2x1xi32> into tensor<2x1x1xi32>
  %v64 = arith.constant 1 : index
  %v65 = arith.constant 3 : index
  %v66 = arith.remui %v6, %v65 : index
  %v67 = memref.subview %v26[0, 0, %v66] [2, 1, 1] [1, %v64, 1] : memref<2x2x3xi32> to memref<2x1x1xi32, strided<[6, ?, 1], offset: ?>>
  bufferization.materialize_in_destination %v46 in restrict writable %v67 : (tensor<2x1x1xi32>, memref<2x1x1xi32, strided<[6, ?, 1], offset: ?>>) -> ()
  return %v1, %v0, %v1 : tensor<2x2x3xi32>, tensor<?x?x?xi32>, tensor<2x2x3xi32>
}
