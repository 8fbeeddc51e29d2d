func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}, %m: memref<1xindex>) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %mark = arith.constant 99 : i32
  %i = memref.load %m[%c0] : memref<1xindex>
  %u = tensor.insert %mark into %x[%i] : tensor<4xi32>
  memref.store %c2, %m[%c0] : memref<1xindex>
  %e = tensor.extract %x[%c1] : tensor<4xi32>
  return %u, %e : tensor<4xi32>, i32
}
