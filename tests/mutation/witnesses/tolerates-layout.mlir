func.func @second(%t: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %e = tensor.extract %t[%c1] : tensor<4xi32>
  return %e : i32
}
func.func @entry(%x: tensor<4xi32>, %d: tensor<8xi32> {bufferization.writable = true}) -> (tensor<8xi32>, i32) {
  %a = arith.addi %x, %x : tensor<4xi32>
  %e = func.call @second(%a) : (tensor<4xi32>) -> i32
  %r = tensor.insert_slice %a into %d[0] [4] [2] : tensor<4xi32> into tensor<8xi32>
  return %r, %e : tensor<8xi32>, i32
}
