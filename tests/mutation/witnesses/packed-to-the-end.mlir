func.func private @corner(%t: tensor<2x2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = tensor.empty() : tensor<2x2xi32>
  %b = linalg.transpose ins(%t : tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>) permutation = [1, 0]
  %e = tensor.extract %b[%c1, %c0] : tensor<2x2xi32>
  return %e : i32
}
func.func @entry(%x: tensor<2x2xi32>) -> i32 {
  %a = arith.addi %x, %x : tensor<2x2xi32>
  %e = func.call @corner(%a) : (tensor<2x2xi32>) -> i32
  return %e : i32
}
