func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}, %y: tensor<4xi32> {bufferization.writable = true}, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y) -> (tensor<4xi32>, tensor<4xi32>) {
    %u = tensor.insert %mark into %a[%c1] : tensor<4xi32>
    scf.yield %b, %u : tensor<4xi32>, tensor<4xi32>
  }
  %f = linalg.fill ins(%mark : i32) outs(%x : tensor<4xi32>) -> tensor<4xi32>
  %p = tensor.extract %f[%c0] : tensor<4xi32>
  %q = tensor.extract %r#0[%c0] : tensor<4xi32>
  %sum = arith.addi %p, %q : i32
  return %sum : i32
}
