func.func @entry(%x: tensor<2x2xi32>, %y: tensor<3x2xi32>, %d: tensor<3x3xi32> {bufferization.writable = true}) -> (tensor<3x3xi32>, i32) {
  %c2 = arith.constant 2 : index
  %b = arith.addi %y, %y : tensor<3x2xi32>
  %a = arith.addi %x, %x : tensor<2x2xi32>
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %e = tensor.extract %flat[%c2] : tensor<4xi32>
  %m = tensor.insert_slice %a into %b[0, 0] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<3x2xi32>
  %r = tensor.insert_slice %m into %d[0, 0] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<3x3xi32>
  return %r, %e : tensor<3x3xi32>, i32
}
