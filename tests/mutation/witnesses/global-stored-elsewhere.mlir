func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (i32) {
  %v61 = arith.constant 0 : index
  %v62 = arith.constant 29 : i32
  %v63 = arith.constant 3 : index
  %v96, %v97, %v98 = scf.while (%v64 = %v61, %v65 = %v0, %v66 = %v62) : (index, tensor<2x2x3xi32>, i32) -> (index, tensor<2x2x3xi32>, i32) {
    %v78 = arith.cmpi ult, %v64, %v63 : index
    scf.condition(%v78) %v64, %v65, %v66 : index, tensor<2x2x3xi32>, i32
  } do {
  ^bb0(%v79: index, %v80: tensor<2x2x3xi32>, %v81: i32):
    %v82 = arith.constant 1 : index
    %v83 = arith.addi %v79, %v82 : index
    scf.yield %v83, %v80, %v81 : index, tensor<2x2x3xi32>, i32
  }
  %v120 = func.call @helper103(%v98) : (i32) -> (i32)
  return %v120 : i32
}
func.func private @helper103(%v104: i32) -> (i32) {
  %v105 = ml_program.global_load @state59 : tensor<2x2x3xi32>
  %v106 = arith.constant 0 : index
  %v107 = tensor.empty() : tensor<2x3xi32>
  %v108 = linalg.fill ins(%v104 : i32) outs(%v107 : tensor<2x3xi32>) -> tensor<2x3xi32>
  %v109 = tensor.insert_slice %v108 into %v105[0, %v106, 0] [2, 1, 3] [1, 1, 1] : tensor<2x3xi32> into tensor<2x2x3xi32>
  ml_program.global_store @state59 = %v109 : tensor<2x2x3xi32>
  %v110 = tensor.empty() : tensor<i32>
  %v111 = arith.constant 90 : i32
  %v112 = linalg.fill ins(%v111 : i32) outs(%v110 : tensor<i32>) -> tensor<i32>
  %v116 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>], iterator_types = ["reduction", "reduction", "reduction"]} ins(%v105 : tensor<2x2x3xi32>) outs(%v112 : tensor<i32>) {
  ^bb0(%v113: i32, %v114: i32):
    %v115 = arith.addi %v113, %v114 : i32
    linalg.yield %v115 : i32
  } -> (tensor<i32>)
  %v117 = tensor.extract %v116[] : tensor<i32>
  return %v117 : i32
}
ml_program.global private mutable @state59(dense<[[[24, 50, 4], [72, 60, 50]], [[83, 89, 72], [85, 81, 48]]]> : tensor<2x2x3xi32>) : tensor<2x2x3xi32>
