func.func private @second(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %v = tensor.extract %x[%c1] : tensor<4xi32>
  %n = arith.index_cast %v : i32 to index
  %a = tensor.splat %v[%n] : tensor<?xi32>
  %e = tensor.extract %a[%c1] : tensor<?xi32>
  return %e : i32
}
func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%s = %zero) -> i32 {
    %e = func.call @second(%x) : (tensor<4xi32>) -> i32
    scf.yield %e : i32
  }
  return %r : i32
}
