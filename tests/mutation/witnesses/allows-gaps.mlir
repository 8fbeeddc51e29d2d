func.func @entry(%x: tensor<2x2xi32>, %d: tensor<2x4xi32> {bufferization.writable = true}) -> (tensor<2x4xi32>, i32) {
  %c2 = arith.constant 2 : index
  %a = arith.addi %x, %x : tensor<2x2xi32>
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %e = tensor.extract %flat[%c2] : tensor<4xi32>
  %r = tensor.insert_slice %a into %d[0, 0] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<2x4xi32>
  return %r, %e : tensor<2x4xi32>, i32
}
