func.func @entry(%v0: tensor<4x4xi32> {bufferization.writable = true}, %v1: tensor<4x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x4xi32>) {
  return %v1 : tensor<4x4xi32>
}
