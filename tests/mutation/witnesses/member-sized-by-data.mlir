func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %e = tensor.extract %x[%c1] : tensor<4xi32>
  %n = arith.index_cast %e : i32 to index
  %a = tensor.splat %e[%n] : tensor<?xi32>
  %r = tensor.extract %a[%c1] : tensor<?xi32>
  return %r : i32
}
