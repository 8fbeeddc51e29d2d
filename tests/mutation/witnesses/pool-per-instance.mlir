func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> tensor<4xi32> {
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
