func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32>, %v2: tensor<2x2x3xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<2x2x3xi32>) {
  %v11 = arith.constant 2 : index
  %v12 = arith.remui %v6, %v11 : index
  %v67 = arith.constant 0 : index
  %v68 = arith.constant 1 : index
  %v69, %v70 = scf.for %v16 = %v67 to %v6 step %v68 iter_args(%v17 = %v2, %v18 = %v1) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
    %v19 = arith.constant 2 : index
    %v20 = arith.addi %v12, %v19 : index
    %v61 = arith.constant 0 : index
    %v62 = arith.constant 1 : index
    %v63, %v64 = scf.for %v21 = %v61 to %v20 step %v62 iter_args(%v22 = %v17, %v23 = %v0) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
      %v54 = tensor.expand_shape %v22 [[0], [1], [2, 3]] output_shape [2, 2, 3, 1] : tensor<2x2x3xi32> into tensor<2x2x3x1xi32>
      %v59 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%v54 : tensor<2x2x3x1xi32>) outs(%v54 : tensor<2x2x3x1xi32>) {
      ^bb0(%v55: i32, %v56: i32):
        %both58 = arith.muli %v55, %v56 : i32
        %v57 = arith.addi %both58, %v55 : i32
        linalg.yield %v57 : i32
      } -> (tensor<2x2x3x1xi32>)
      %v60 = tensor.collapse_shape %v59 [[0], [1], [2, 3]] : tensor<2x2x3x1xi32> into tensor<2x2x3xi32>
      scf.yield %v23, %v60 : tensor<2x2x3xi32>, tensor<2x2x3xi32>
    }
    scf.yield %v18, %v63 : tensor<2x2x3xi32>, tensor<2x2x3xi32>
  }
  return %v70 : tensor<2x2x3xi32>
}
