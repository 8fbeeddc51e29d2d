func.func @entry(%x: tensor<4xi32>, %d: tensor<4xi32> {bufferization.writable = true}) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %r = bufferization.materialize_in_destination %x in %d : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %new = tensor.extract %r[%c0] : tensor<4xi32>
  %i = arith.index_cast %new : i32 to index
  %old = tensor.extract %d[%i] : tensor<4xi32>
  return %new, %old : i32, i32
}
