func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<?x?xi32> {bufferization.writable = true}, %v2: tensor<2x4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<1x4xi32>) {
  %v13 = arith.constant 1 : index
  %v14 = tensor.extract_slice %v0[%v13, 0] [1, 4] [1, 1] : tensor<2x4xi32> to tensor<1x4xi32>
  %v28, %v29 = scf.if %v3 -> (tensor<1x4xi32>, tensor<1x4xi32>) {
    scf.yield %v14, %v14 : tensor<1x4xi32>, tensor<1x4xi32>
  } else {
    %v27 = tensor.extract_slice %v0[1, 0] [1, 4] [1, 1] : tensor<2x4xi32> to tensor<1x4xi32>
    scf.yield %v14, %v27 : tensor<1x4xi32>, tensor<1x4xi32>
  }
  ml_program.global_store @state7 = %v0 : tensor<2x4xi32>
  return %v29 : tensor<1x4xi32>
}
ml_program.global private mutable @state7(dense<[[1, 63, 95, 18], [10, 54, 37, 21]]> : tensor<2x4xi32>) : tensor<2x4xi32>
