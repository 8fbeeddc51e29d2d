func.func @entry(%x: tensor<4xi32>, %c: i1, %n: index) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %r:2 = scf.while (%t = %x, %i = %c0) : (tensor<4xi32>, index) -> (tensor<4xi32>, index) {
    %more = arith.cmpi slt, %i, %n : index
    %copy = tensor.splat %mark : tensor<4xi32>
    %e = tensor.extract %t[%c0] : tensor<4xi32>
    %u = tensor.insert %e into %copy[%c1] : tensor<4xi32>
    scf.condition(%more) %u, %i : tensor<4xi32>, index
  } do {
  ^bb0(%u: tensor<4xi32>, %i: index):
    %e = tensor.extract %u[%c1] : tensor<4xi32>
    %new = tensor.from_elements %e, %e, %mark, %e : tensor<4xi32>
    %j = arith.addi %i, %c1 : index
    scf.yield %new, %j : tensor<4xi32>, index
  }
  return %r#0 : tensor<4xi32>
}
