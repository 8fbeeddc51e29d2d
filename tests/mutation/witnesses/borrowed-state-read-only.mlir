func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}, %y: tensor<8xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %s = tensor.extract_slice %y[0] [4] [2] : tensor<8xi32> to tensor<4xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x, %sum = %mark) -> (tensor<4xi32>, i32) {
    %u = tensor.insert %sum into %t[%i] : tensor<4xi32>
    %e = tensor.extract %u[%c1] : tensor<4xi32>
    %next = arith.addi %sum, %e : i32
    scf.yield %s, %next : tensor<4xi32>, i32
  }
  return %r#1 : i32
}
