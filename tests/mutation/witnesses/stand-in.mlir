func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %d = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %a = tensor.splat %mark : tensor<4xi32>
  %r = bufferization.materialize_in_destination %a in %d : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %e = tensor.extract %r[%c1] : tensor<4xi32>
  return %e : i32
}
