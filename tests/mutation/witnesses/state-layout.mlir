func.func @entry(%x: tensor<8xi32> {bufferization.writable = true}, %y: tensor<4xi32> {bufferization.writable = true}, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %s = tensor.extract_slice %x[0] [4] [2] : tensor<8xi32> to tensor<4xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s, %b = %y) -> (tensor<4xi32>, tensor<4xi32>) {
    %u = tensor.insert %mark into %a[%c0] : tensor<4xi32>
    scf.yield %b, %u : tensor<4xi32>, tensor<4xi32>
  }
  %e = tensor.extract %r#0[%c1] : tensor<4xi32>
  return %e : i32
}
