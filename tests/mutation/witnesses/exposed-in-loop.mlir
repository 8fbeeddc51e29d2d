func.func @entry(%x: tensor<4xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %d = arith.addi %x, %x : tensor<4xi32>
  %first = bufferization.to_buffer %x read_only : tensor<4xi32> to memref<4xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%m = %first, %sum = %mark) -> (memref<4xi32>, i32) {
    %t = linalg.fill ins(%sum : i32) outs(%d : tensor<4xi32>) -> tensor<4xi32>
    %u = tensor.insert %mark into %t[%c1] : tensor<4xi32>
    %e = memref.load %m[%c0] : memref<4xi32>
    %b = bufferization.to_buffer %u read_only : tensor<4xi32> to memref<4xi32>
    %next = arith.addi %sum, %e : i32
    scf.yield %b, %next : memref<4xi32>, i32
  }
  return %r#1 : i32
}
