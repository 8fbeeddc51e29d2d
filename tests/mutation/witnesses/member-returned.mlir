func.func @entry(%v0: tensor<?x?xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x2xi32>) {
  %v23 = tensor.extract_slice %v0[0, 0] [2, 2] [1, 1] : tensor<?x?xi32> to tensor<2x2xi32>
  return %v23 : tensor<2x2xi32>
}
