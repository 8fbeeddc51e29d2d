func.func private @pick(%c: i1, %x: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %a = arith.addi %x, %x : tensor<4xi32>
  %b = arith.muli %x, %x : tensor<4xi32>
  %s = arith.select %c, %a, %b : tensor<4xi32>
  return %s, %a : tensor<4xi32>, tensor<4xi32>
}
func.func @entry(%c: i1, %x: tensor<4xi32>) -> i32 {
  %c2 = arith.constant 2 : index
  %s, %a = func.call @pick(%c, %x) : (i1, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  %e = tensor.extract %s[%c2] : tensor<4xi32>
  return %e : i32
}
