func.func @entry(%x: tensor<4xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %a = arith.addi %x, %x : tensor<4xi32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %mark) -> i32 {
    %e = tensor.extract %a[%c0] : tensor<4xi32>
    %next = arith.addi %sum, %e : i32
    %b = tensor.insert %next into %x[%c0] : tensor<4xi32>
    %back = tensor.extract %b[%c0] : tensor<4xi32>
    scf.yield %back : i32
  }
  return %r : i32
}
