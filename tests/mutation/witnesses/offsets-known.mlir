func.func @entry(%x: tensor<4xi32>, %d: tensor<8xi32> {bufferization.writable = true}) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %y = arith.addi %x, %x : tensor<4xi32>
  %e = tensor.extract %y[%c0] : tensor<4xi32>
  %i = arith.index_cast %e : i32 to index
  %r = tensor.insert_slice %y into %d[%i] [4] [1] : tensor<4xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
