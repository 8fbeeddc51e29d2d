func.func @entry(%v0: tensor<?xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<?xi32>) {
  %v5 = arith.constant 3 : index
  %v33 = arith.constant 0 : index
  %v34 = arith.constant 1 : index
  %v35 = scf.for %v6 = %v33 to %v5 step %v34 iter_args(%v7 = %v0) -> (tensor<?xi32>) {
    %v8 = affine.apply affine_map<(d) -> (d * 2 + 0)>(%v6)
    %v9 = tensor.extract_slice %v7[%v8] [2] [1] : tensor<?xi32> to tensor<2xi32>
    %v31 = scf.forall (%v10) in (2) shared_outs(%v11 = %v9) -> (tensor<2xi32>) {
      %v12 = tensor.extract_slice %v11[%v10] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %v13 = arith.constant 0 : index
      %v27 = arith.constant 0 : index
      %v28 = arith.constant 1 : index
      %v29, %v30 = scf.for %v14 = %v27 to %v13 step %v28 iter_args(%v15 = %v12, %v16 = %v12) -> (tensor<1xi32>, tensor<1xi32>) {
        %v21 = tensor.extract_slice %v16[0] [1] [1] : tensor<1xi32> to tensor<i32>
        %v22 = arith.constant 99 : i32
        %v23 = tensor.insert %v22 into %v21[] : tensor<i32>
        %v26 = tensor.insert_slice %v23 into %v16[0] [1] [1] : tensor<i32> into tensor<1xi32>
        scf.yield %v26, %v15 : tensor<1xi32>, tensor<1xi32>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %v29 into %v11[%v10] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    %v32 = tensor.insert_slice %v31 into %v7[%v8] [2] [1] : tensor<2xi32> into tensor<?xi32>
    scf.yield %v32 : tensor<?xi32>
  }
  return %v35 : tensor<?xi32>
}
