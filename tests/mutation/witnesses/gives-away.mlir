func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32> {bufferization.writable = false}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v6 = memref.alloc() : memref<2x2x3xi32>
  bufferization.materialize_in_destination %v1 in writable %v6 : (tensor<2x2x3xi32>, memref<2x2x3xi32>) -> ()
  memref.dealloc %v6 : memref<2x2x3xi32>
  return
}
