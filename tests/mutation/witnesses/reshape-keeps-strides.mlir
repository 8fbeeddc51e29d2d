func.func @entry(%x: tensor<3x2xi32>, %d: tensor<3x3xi32> {bufferization.writable = true}) -> (tensor<3x3xi32>, i32) {
  %c2 = arith.constant 2 : index
  %a = arith.addi %x, %x : tensor<3x2xi32>
  %top = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<3x2xi32> to tensor<2x2xi32>
  %flat = tensor.collapse_shape %top [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %e = tensor.extract %flat[%c2] : tensor<4xi32>
  %r = tensor.insert_slice %a into %d[0, 0] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<3x3xi32>
  return %r, %e : tensor<3x3xi32>, i32
}
