func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32> {bufferization.writable = false}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  return %v0, %v1 : tensor<4x2xi32>, tensor<4x2xi32>
}
