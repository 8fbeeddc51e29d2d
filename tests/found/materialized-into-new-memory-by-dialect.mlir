func.func @entry(%v0: tensor<8xi32>, %v1: tensor<8xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v28, %v29 = scf.forall (%v6) in (2) shared_outs(%v7 = %v0, %v8 = %v0) -> (tensor<8xi32>, tensor<8xi32>) {
    %v9 = affine.apply affine_map<(d) -> (d * 3 + 0)>(%v6)
    %v10 = tensor.empty() : tensor<8xi32>
    %v11 = bufferization.materialize_in_destination %v1 in %v10 : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
    %v12 = tensor.extract_slice %v0[%v9] [3] [1] : tensor<8xi32> to tensor<3xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v12 into %v7[%v9] [3] [1] : tensor<3xi32> into tensor<8xi32>
      tensor.parallel_insert_slice %v12 into %v8[%v9] [3] [1] : tensor<3xi32> into tensor<8xi32>
    }
  }
  return
}
