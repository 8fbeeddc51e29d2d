func.func @entry(%m: memref<4xi32>) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %t = bufferization.to_tensor %m restrict writable : memref<4xi32> to tensor<4xi32>
  %a = arith.addi %t, %t : tensor<4xi32>
  %b = arith.muli %t, %t : tensor<4xi32>
  %u = linalg.fill ins(%mark : i32) outs(%t : tensor<4xi32>) -> tensor<4xi32>
  %v = bufferization.materialize_in_destination %u in %t : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %e = memref.load %m[%c1] : memref<4xi32>
  %p = tensor.extract %a[%c0] : tensor<4xi32>
  %q = tensor.extract %b[%c0] : tensor<4xi32>
  return %e, %p, %q : i32, i32, i32
}
