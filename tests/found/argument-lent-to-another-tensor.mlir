func.func @entry(%v0: tensor<6xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<6xi32>) {
  %v18 = scf.forall (%v5) in (2) shared_outs(%v6 = %v0) -> (tensor<6xi32>) {
    %v7 = affine.apply affine_map<(d) -> (d * 5 + 0)>(%v5)
    %v8 = affine.min affine_map<(d) -> (d * -5 + 6, 5)>(%v5)
    %v15 = tensor.extract_slice %v6[%v7] [%v8] [1] : tensor<6xi32> to tensor<?xi32>
    %v16 = arith.constant 79 : i32
    %v17 = linalg.fill ins(%v16 : i32) outs(%v15 : tensor<?xi32>) -> tensor<?xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v17 into %v6[%v7] [%v8] [1] : tensor<?xi32> into tensor<6xi32>
    }
  }
  %v30, %v31, %v32, %v33 = func.call @helper19(%v18, %v2, %v3) : (tensor<6xi32>, i1, index) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<3xi32>)
  return %v0 : tensor<6xi32>
}
func.func private @helper19(%v20: tensor<6xi32>, %v21: i1, %v22: index) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<3xi32>) {
  %v23 = bufferization.to_buffer %v20 : tensor<6xi32> to memref<6xi32>
  %v29 = tensor.extract_slice %v20[%v22] [3] [1] : tensor<6xi32> to tensor<3xi32>
  return %v20, %v20, %v20, %v29 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<3xi32>
}
