func.func @entry(%v0: tensor<6xi32>, %v1: tensor<2x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<6xi32>) {
  %v27 = arith.constant 0 : index
  %v28 = arith.constant 2 : index
  cf.br ^top29(%v27, %v1 : index, tensor<2x4xi32>)
^top29(%v32: index, %v33: tensor<2x4xi32>):
  %v56 = arith.constant 0 : index
  %v57 = arith.constant 1 : index
  %v58, %v59 = scf.for %v34 = %v56 to %v5 step %v57 iter_args(%v35 = %v0, %v36 = %v0) -> (tensor<6xi32>, tensor<6xi32>) {
    %v37 = tensor.expand_shape %v35 [[0, 1]] output_shape [6, 1] : tensor<6xi32> into tensor<6x1xi32>
    %v38 = arith.constant 2 : index
    %v39 = affine.apply affine_map<(d) -> (d * 1 + 2)>(%v34)
    %v40 = tensor.extract %v35[%v39] : tensor<6xi32>
    %v43 = tensor.pad %v37 low[%v38, 2] high[2, 0] {
    ^bb0(%v41: index, %v42: index):
      tensor.yield %v40 : i32
    } : tensor<6x1xi32> to tensor<?x3xi32>
    %v46 = tensor.extract_slice %v43[%v5, %v34] [6, 1] [1, 2] : tensor<?x3xi32> to tensor<6x1xi32>
    %v48 = bufferization.alloc_tensor() : tensor<6x1xi32>
    %v54 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v46, %v37 : tensor<6x1xi32>, tensor<6x1xi32>) outs(%v48 : tensor<6x1xi32>) {
    ^bb0(%v49: i32, %v50: i32, %v51: i32):
      %twice53 = arith.addi %v49, %v49 : i32
      %v52 = arith.subi %twice53, %v50 : i32
      linalg.yield %v52 : i32
    } -> (tensor<6x1xi32>)
    %v55 = tensor.collapse_shape %v54 [[0, 1]] : tensor<6x1xi32> into tensor<6xi32>
    scf.yield %v55, %v55 : tensor<6xi32>, tensor<6xi32>
  }
  %v60 = arith.cmpi ult, %v32, %v28 : index
  cf.cond_br %v60, ^again30, ^done31(%v33 : tensor<2x4xi32>)
^again30:
  %v61 = arith.constant 1 : index
  %v62 = arith.addi %v32, %v61 : index
  cf.br ^top29(%v62, %v33 : index, tensor<2x4xi32>)
^done31(%v63: tensor<2x4xi32>):
  return %v59 : tensor<6xi32>
}
