func.func private @mark(%x: tensor<4xi32> {bufferization.writable = true}) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %r = scf.forall (%i) in (4) shared_outs(%o = %x) -> tensor<4xi32> {
    %s = tensor.extract_slice %o[%i] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %e = tensor.extract %s[%c0] : tensor<1xi32>
    %pair = tensor.from_elements %e, %mark : tensor<2xi32>
    %second = tensor.extract_slice %pair[1] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %second into %o[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %x) -> tensor<4xi32> {
    %u = func.call @mark(%t) : (tensor<4xi32>) -> tensor<4xi32>
    scf.yield %u : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}
