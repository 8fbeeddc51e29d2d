func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v64 = arith.constant 0 : index
  %v65 = arith.constant 1 : index
  %v66 = scf.for %v6 = %v64 to %v5 step %v65 iter_args(%v7 = %v0) -> (tensor<2x2x3xi32>) {
    %v63 = scf.if %v3 -> (tensor<2x2x3xi32>) {
      %v10 = tensor.extract_slice %v7[0, 0, %v6] [2, 2, 1] [1, 1, 1] : tensor<2x2x3xi32> to tensor<2x2x1xi32>
      %v16 = arith.constant 2 : index
      %v57 = arith.constant 0 : index
      %v58 = arith.constant 1 : index
      %v59, %v60 = scf.for %v17 = %v57 to %v16 step %v58 iter_args(%v18 = %v10, %v19 = %v10) -> (tensor<2x2x1xi32>, tensor<2x2x1xi32>) {
        %v22 = arith.constant 0 : index
        %v23 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v22)
        %v24 = tensor.extract_slice %v19[%v22, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<2x2x1xi32> to tensor<1x2x1xi32>
        %v27 = arith.constant 1 : index
        %v28 = arith.constant 1 : index
        %v29 = arith.constant 0 : index
        %v30 = tensor.extract %v18[%v27, %v28, %v29] : tensor<2x2x1xi32>
        %v36 = tensor.collapse_shape %v24 [[0], [1, 2]] : tensor<1x2x1xi32> into tensor<1x2xi32>
        %v39 = tensor.extract_slice %v36[0, 0] [%v17, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
        %v40 = arith.constant 0 : index
        %v41 = tensor.dim %v39, %v40 : tensor<?x2xi32>
        %v42 = tensor.empty(%v41) : tensor<?x2xi32>
        %v52 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v39 : tensor<?x2xi32>) outs(%v42 : tensor<?x2xi32>) {
        ^bb0(%v48: i32, %v49: i32):
          %v50 = arith.subi %v48, %v30 : i32
          linalg.yield %v50 : i32
        } -> (tensor<?x2xi32>)
        %v53 = tensor.insert_slice %v52 into %v36[0, 0] [%v17, 2] [1, 1] : tensor<?x2xi32> into tensor<1x2xi32>
        %v54 = tensor.expand_shape %v53 [[0], [1, 2]] output_shape [1, 2, 1] : tensor<1x2xi32> into tensor<1x2x1xi32>
        %v55 = tensor.insert_slice %v54 into %v19[%v23, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi32> into tensor<2x2x1xi32>
        scf.yield %v18, %v55 : tensor<2x2x1xi32>, tensor<2x2x1xi32>
      }
      scf.yield %v7 : tensor<2x2x3xi32>
    } else {
      scf.yield %v7 : tensor<2x2x3xi32>
    }
    scf.yield %v63 : tensor<2x2x3xi32>
  }
  return
}
