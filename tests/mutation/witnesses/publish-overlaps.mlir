func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> tensor<4xi32> {
  %r = scf.forall (%i) in (2) shared_outs(%o = %x) -> tensor<4xi32> {
    %low = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %high = affine.apply affine_map<(i) -> (i * 2 + 1)>(%i)
    %a = tensor.extract_slice %o[%low] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %b = tensor.extract_slice %o[%high] [1] [1] : tensor<4xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %b into %o[%low] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %a into %o[%high] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
