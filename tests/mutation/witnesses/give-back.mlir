func.func @entry(%x: tensor<4xi32>, %d: tensor<8xi32> {bufferization.writable = true}, %c: i1) -> (tensor<8xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = arith.addi %x, %x : tensor<4xi32>
  %old = tensor.extract %d[%c0] : tensor<8xi32>
  %empty = tensor.empty() : tensor<4xi32>
  %b = linalg.mul ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  %s = tensor.extract_slice %b[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %r = tensor.insert_slice %b into %d[0] [4] [1] : tensor<4xi32> into tensor<8xi32>
  %u = tensor.insert %old into %r[%c2] : tensor<8xi32>
  %e = tensor.extract %s[%c1] : tensor<2xi32>
  return %u, %e : tensor<8xi32>, i32
}
