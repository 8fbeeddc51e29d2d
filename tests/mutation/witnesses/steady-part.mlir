func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %mark) -> i32 {
    %j = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %here = tensor.extract_slice %x[%i] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %ahead = tensor.extract_slice %x[%j] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %u = linalg.fill ins(%sum : i32) outs(%ahead : tensor<1xi32>) -> tensor<1xi32>
    %a = tensor.extract %here[%c0] : tensor<1xi32>
    %b = tensor.extract %u[%c0] : tensor<1xi32>
    %next = arith.addi %a, %b : i32
    scf.yield %next : i32
  }
  return %r : i32
}
