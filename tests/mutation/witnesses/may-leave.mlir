func.func @entry(%x: tensor<4xi32>, %d: tensor<8xi32> {bufferization.writable = true}) -> (tensor<8xi32>, i32) {
  %c1 = arith.constant 1 : index
  %a = arith.addi %x, %x : tensor<4xi32>
  %r = tensor.insert_slice %a into %d[0] [4] [2] : tensor<4xi32> into tensor<8xi32>
  %m = bufferization.to_buffer %a read_only : tensor<4xi32> to memref<4xi32>
  %e = memref.load %m[%c1] : memref<4xi32>
  return %r, %e : tensor<8xi32>, i32
}
