func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}) -> (tensor<4xi32>, tensor<4xi32>) {
  %mark = arith.constant 99 : i32
  %r:2 = scf.forall (%i) in (2) shared_outs(%o = %x, %p = %x) -> (tensor<4xi32>, tensor<4xi32>) {
    %j = affine.apply affine_map<(i) -> (1 - i)>(%i)
    %a = tensor.extract_slice %o[%j] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %b = tensor.splat %mark : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %o[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %b into %p[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}
