func.func @entry(%v0: tensor<2x2x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x2x3xi32>) {
  %v45 = memref.alloca_scope -> tensor<2x2x3xi32> {
    %v36 = memref.alloca() : memref<2x2x3xi32>
    bufferization.materialize_in_destination %v0 in writable %v36 : (tensor<2x2x3xi32>, memref<2x2x3xi32>) -> ()
    %v42 = bufferization.to_tensor %v36  : memref<2x2x3xi32> to tensor<2x2x3xi32>
    memref.alloca_scope.return %v42 : tensor<2x2x3xi32>
  }
  return %v45 : tensor<2x2x3xi32>
}
