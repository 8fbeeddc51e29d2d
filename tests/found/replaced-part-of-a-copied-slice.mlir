func.func @entry(%v0: tensor<?x?x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v5 = arith.constant 1 : index
  %v60 = arith.constant 0 : index
  %v61 = arith.constant 1 : index
  %v62, %v63 = scf.for %v6 = %v60 to %v5 step %v61 iter_args(%v7 = %v0, %v8 = %v0) -> (tensor<?x?x3xi32>, tensor<?x?x3xi32>) {
    %v33 = arith.constant 3 : index
    %v34 = arith.remui %v4, %v33 : index
    %v57, %v58, %v59 = affine.for %v36 = 0 to %v3 iter_args(%v37 = %v8, %v38 = %v0, %v39 = %v0) -> (tensor<?x?x3xi32>, tensor<?x?x3xi32>, tensor<?x?x3xi32>) {
      %v49 = tensor.extract_slice %v39[0, 0, %v34] [1, 1, 1] [1, 1, 1] : tensor<?x?x3xi32> to tensor<1x1x1xi32>
      %v50 = arith.constant 1 : index
      %v51 = arith.constant 1 : index
      %v52 = tensor.extract_slice %v49[0, 0, 0] [1, %v50, %v51] [1, 1, 1] : tensor<1x1x1xi32> to tensor<?x?xi32>
      %v53 = arith.constant dense<24> : tensor<i32>
      %v54 = tensor.insert_slice %v53 into %v52[0, 0] [1, 1] [1, 2] : tensor<i32> into tensor<?x?xi32>
      %v55 = tensor.insert_slice %v54 into %v49[0, 0, 0] [1, %v50, %v51] [1, 1, 1] : tensor<?x?xi32> into tensor<1x1x1xi32>
      %v56 = tensor.insert_slice %v55 into %v39[0, 0, %v34] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xi32> into tensor<?x?x3xi32>
      affine.yield %v37, %v38, %v56 : tensor<?x?x3xi32>, tensor<?x?x3xi32>, tensor<?x?x3xi32>
    }
    scf.yield %v57, %v7 : tensor<?x?x3xi32>, tensor<?x?x3xi32>
  }
  return
}
