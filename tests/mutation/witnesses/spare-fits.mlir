func.func @entry(%x: tensor<4xi32>, %n: index) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> tensor<4xi32> {
    %wide = tensor.concat dim(0) %t, %t : (tensor<4xi32>, tensor<4xi32>) -> tensor<8xi32>
    %twice = tensor.extract_slice %wide[0] [4] [1] : tensor<8xi32> to tensor<4xi32>
    scf.yield %twice : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}
