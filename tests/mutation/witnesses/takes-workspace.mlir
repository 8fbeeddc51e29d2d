func.func private @sum(%x: tensor<4xi32>, %again: i1) -> i32 {
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %no = arith.constant false
  %a = arith.addi %x, %x : tensor<4xi32>
  %inner = scf.if %again -> i32 {
    %r = func.call @sum(%a, %no) : (tensor<4xi32>, i1) -> i32
    scf.yield %r : i32
  } else {
    scf.yield %mark : i32
  }
  %e = tensor.extract %a[%c1] : tensor<4xi32>
  %sum = arith.addi %e, %inner : i32
  return %sum : i32
}
func.func @entry(%x: tensor<4xi32>, %c: i1) -> i32 {
  %r = func.call @sum(%x, %c) : (tensor<4xi32>, i1) -> i32
  return %r : i32
}
