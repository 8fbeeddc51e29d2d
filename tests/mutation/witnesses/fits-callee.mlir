func.func @second(%t: tensor<2xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %e = tensor.extract %t[%c1] : tensor<2xi32>
  return %e : i32
}
func.func @entry(%x: tensor<4xi32>) -> i32 {
  %s = tensor.extract_slice %x[0] [2] [2] : tensor<4xi32> to tensor<2xi32>
  %e = func.call @second(%s) : (tensor<2xi32>) -> i32
  return %e : i32
}
