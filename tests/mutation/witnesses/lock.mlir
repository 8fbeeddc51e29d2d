func.func @entry(%v0: tensor<6xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<6xi32>) {
  %v72 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%v0 : tensor<6xi32>) {
  ^bb0(%v25: i32):
    %v26 = linalg.index 0 : index
    %v27 = arith.constant 0 : index
    %v28 = arith.constant 3 : index
    %v62, %v63, %v64 = scf.while (%v29 = %v27, %v30 = %v0, %v31 = %v0) : (index, tensor<6xi32>, tensor<6xi32>) -> (index, tensor<6xi32>, tensor<6xi32>) {
      %v32 = arith.cmpi ult, %v29, %v28 : index
      scf.condition(%v32) %v29, %v30, %v31 : index, tensor<6xi32>, tensor<6xi32>
    } do {
    ^bb0(%v33: index, %v34: tensor<6xi32>, %v35: tensor<6xi32>):
      %v36 = arith.constant 1 : index
      %v37 = arith.addi %v33, %v36 : index
      %v41 = tensor.extract_slice %v34[0] [3] [1] : tensor<6xi32> to tensor<3xi32>
      %v42 = tensor.insert_slice %v41 into %v34[2] [3] [1] : tensor<3xi32> into tensor<6xi32>
      %v57 = arith.constant 0 : index
      %v58 = arith.constant 1 : index
      %v59, %v60, %v61 = scf.for %v45 = %v57 to %v3 step %v58 iter_args(%v46 = %v35, %v47 = %v34, %v48 = %v34) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) {
        %v49 = arith.constant 1 : index
        %v50 = arith.addi %v3, %v49 : index
        %v51 = tensor.extract %v42[%v50] : tensor<6xi32>
        %v52 = arith.constant 3 : index
        %v53 = tensor.insert %v51 into %v46[%v52] : tensor<6xi32>
        %v56 = "custom.kernel"(%v48)  : (tensor<6xi32>) -> (tensor<6xi32>)
        scf.yield %v47, %v56, %v53 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
      }
      scf.yield %v37, %v42, %v59 : index, tensor<6xi32>, tensor<6xi32>
    }
    %v66 = arith.constant 1 : index
    %v67 = arith.addi %v62, %v66 : index
    %v68 = tensor.extract %v63[%v67] : tensor<6xi32>
    linalg.yield %v68 : i32
  } -> (tensor<6xi32>)
  return %v72 : tensor<6xi32>
}
