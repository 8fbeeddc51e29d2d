func.func @entry(%x: tensor<4xi32>) -> tensor<6xi32> {
  %c0 = arith.constant 0 : index
  %y = arith.addi %x, %x : tensor<4xi32>
  %e = tensor.extract %y[%c0] : tensor<4xi32>
  %d = tensor.splat %e : tensor<6xi32>
  %r = tensor.insert_slice %y into %d[1] [4] [1] : tensor<4xi32> into tensor<6xi32>
  return %r : tensor<6xi32>
}
