func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> tensor<4xi32> {
  %r = scf.forall (%i) in (2) shared_outs(%o = %x) -> tensor<4xi32> {
    %j = affine.apply affine_map<(i) -> (1 - i)>(%i)
    %s = tensor.extract_slice %o[%j] [1] [1] : tensor<4xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
