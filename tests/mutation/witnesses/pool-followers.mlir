func.func @entry(%v0: tensor<2x2x3xi32> {bufferization.writable = true}, %v1: tensor<2x2x3xi32> {bufferization.writable = true}, %v2: tensor<2x2x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
  %v7 = arith.constant 0 : index
  %v23 = arith.constant 0 : index
  %v24 = arith.constant 1 : index
  %v25, %v26 = scf.for %v8 = %v23 to %v7 step %v24 iter_args(%v9 = %v1, %v10 = %v0) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
    scf.yield %v9, %v9 : tensor<2x2x3xi32>, tensor<2x2x3xi32>
  }
  return %v0, %v26 : tensor<2x2x3xi32>, tensor<2x2x3xi32>
}
