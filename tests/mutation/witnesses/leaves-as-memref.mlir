func.func @both(%x: tensor<4xi32>) -> (tensor<4xi32>, memref<4xi32>) {
  %a = arith.addi %x, %x : tensor<4xi32>
  %m = bufferization.to_buffer %a read_only : tensor<4xi32> to memref<4xi32>
  return %a, %m : tensor<4xi32>, memref<4xi32>
}
func.func @entry(%x: tensor<4xi32>) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %t, %m = func.call @both(%x) : (tensor<4xi32>) -> (tensor<4xi32>, memref<4xi32>)
  %u = tensor.insert %mark into %t[%c0] : tensor<4xi32>
  %e = memref.load %m[%c0] : memref<4xi32>
  return %u, %e : tensor<4xi32>, i32
}
