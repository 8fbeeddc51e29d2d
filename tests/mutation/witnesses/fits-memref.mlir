func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %s = tensor.extract_slice %x[0] [2] [2] : tensor<4xi32> to tensor<2xi32>
  %m = bufferization.to_buffer %s read_only : tensor<2xi32> to memref<2xi32>
  %e = memref.load %m[%c1] : memref<2xi32>
  return %e : i32
}
