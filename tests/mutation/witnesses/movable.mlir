func.func @entry(%x: tensor<8xi32> {bufferization.writable = true}) -> (tensor<8xi32>, i32) {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %s = tensor.extract_slice %x[0] [2] [1] : tensor<8xi32> to tensor<2xi32>
  %v = tensor.extract_slice %s[1] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %w = tensor.insert %mark into %v[%c0] : tensor<1xi32>
  %back = tensor.insert_slice %w into %x[1] [1] [1] : tensor<1xi32> into tensor<8xi32>
  %u = tensor.insert %mark into %back[%c0] : tensor<8xi32>
  %kept = tensor.extract_slice %s[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %e = tensor.extract %kept[%c0] : tensor<1xi32>
  return %u, %e : tensor<8xi32>, i32
}
