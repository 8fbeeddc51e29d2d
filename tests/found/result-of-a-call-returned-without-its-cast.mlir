func.func @entry(%v0: tensor<?x3xi32>, %v1: tensor<3x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<?x3xi32>) {
  %v12 = arith.constant 0 : index
  %v13 = tensor.dim %v0, %v12 : tensor<?x3xi32>
  %v14 = bufferization.alloc_tensor(%v13) : tensor<?x3xi32>
  %v20 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v1, %v1 : tensor<3x3xi32>, tensor<3x3xi32>) outs(%v14 : tensor<?x3xi32>) {
  ^bb0(%v15: i32, %v16: i32, %v17: i32):
    %twice19 = arith.addi %v15, %v15 : i32
    %v18 = arith.subi %twice19, %v16 : i32
    linalg.yield %v18 : i32
  } -> (tensor<?x3xi32>)
  %v61, %v62, %v63 = func.call @helper45(%v0, %v20, %v2, %v5) : (tensor<?x3xi32>, tensor<?x3xi32>, i1, index) -> (tensor<?x3xi32>, i32, tensor<1x3xi32>)
  return %v61 : tensor<?x3xi32>
}
func.func private @helper45(%v46: tensor<?x3xi32>, %v47: tensor<?x3xi32>, %v48: i1, %v49: index) -> (tensor<?x3xi32>, i32, tensor<1x3xi32>) {
  %v56 = tensor.extract_slice %v47[0, 0] [3, 3] [1, 1] : tensor<?x3xi32> to tensor<3x3xi32>
  %v57 = tensor.cast %v56 : tensor<3x3xi32> to tensor<?x3xi32>
  %v58 = arith.constant 22 : i32
  %v59 = arith.constant 1 : index
  %v60 = tensor.extract_slice %v57[0, 0] [1, 3] [%v59, 1] : tensor<?x3xi32> to tensor<1x3xi32>
  return %v57, %v58, %v60 : tensor<?x3xi32>, i32, tensor<1x3xi32>
}
