func.func @entry(%x: tensor<2x4xi32>) -> tensor<4xi32> {
  %s = tensor.extract_slice %x[0, 0] [2, 2] [1, 1] : tensor<2x4xi32> to tensor<2x2xi32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}
