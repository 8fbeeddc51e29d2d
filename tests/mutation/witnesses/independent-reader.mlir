func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %u = tensor.insert %mark into %x[%c0] : tensor<4xi32>
  %e = tensor.extract %u[%c1] : tensor<4xi32>
  %i = arith.index_cast %e : i32 to index
  %old = tensor.extract %x[%i] : tensor<4xi32>
  return %old : i32
}
