func.func @entry(%v0: tensor<2x2x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index, %v11: memref<2x1x2x3xi32>) -> () {
  %v12 = arith.constant 2 : index
  %v13 = memref.subview %v11[0, 0, 0, 2] [2, 1, 1, 1] [1, %v12, 1, 1] : memref<2x1x2x3xi32> to memref<2x1x1x1xi32, strided<[6, ?, 3, 1], offset: 2>>
  %v14 = bufferization.to_tensor %v13  : memref<2x1x1x1xi32, strided<[6, ?, 3, 1], offset: 2>> to tensor<2x1x1x1xi32>
  %v19 = tensor.extract_slice %v14[0, 0, 0, 0] [1, 1, 1, 1] [1, 2, 2, 2] : tensor<2x1x1x1xi32> to tensor<1x1x1x1xi32>
  %v54, %v55 = scf.if %v2 -> (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) {
    %v39, %v40 = scf.forall (%v20) in (1) shared_outs(%v21 = %v19, %v22 = %v19) -> (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) {
      %v34 = tensor.extract_slice %v21[0, 0, 0, 0] [1, 1, 1, 1] [2, 1, 1, 1] : tensor<1x1x1x1xi32> to tensor<1x1x1x1xi32>
      %v35 = tensor.insert_slice %v34 into %v21[0, 0, 0, 0] [1, 1, 1, 1] [1, 1, 1, 2] : tensor<1x1x1x1xi32> into tensor<1x1x1x1xi32>
      %v36 = tensor.extract_slice %v35[0, 0, 0, %v20] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x1x1x1xi32> to tensor<1x1x1x1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v36 into %v21[0, 0, 0, %v20] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x1x1x1xi32> into tensor<1x1x1x1xi32>
        tensor.parallel_insert_slice %v22 into %v22[0, 0, 0, %v20] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x1x1x1xi32> into tensor<1x1x1x1xi32>
      }
    }
    scf.yield %v39, %v39 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>
  } else {
    scf.yield %v19, %v19 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>
  }
  return
}
