func.func @entry(%v0: tensor<6xi32>, %v1: tensor<6xi32> {bufferization.writable = true}, %v2: tensor<2x?x?xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<3xi32>) {
  %v29 = tensor.extract_slice %v0[3] [3] [1] : tensor<6xi32> to tensor<3xi32>
  %v30 = arith.constant 3 : index
  %v31 = arith.remui %v5, %v30 : index
  %v32 = tensor.extract_slice %v2[0, 0, %v31] [2, 1, 1] [1, 1, 2] : tensor<2x?x?xi32> to tensor<2x1x1xi32>
  %v41 = arith.constant 2 : index
  %v42 = arith.remui %v6, %v41 : index
  %v47 = arith.constant 2 : index
  %v89 = arith.constant 0 : index
  %v90 = arith.constant 1 : index
  %v91, %v92 = scf.for %v48 = %v89 to %v47 step %v90 iter_args(%v49 = %v29, %v50 = %v2) -> (tensor<3xi32>, tensor<2x?x?xi32>) {
    %v51 = arith.constant 57 : i32
    %v52 = arith.constant 2 : index
    %v53 = arith.addi %v42, %v52 : index
    %v75 = arith.constant 0 : index
    %v76 = arith.constant 1 : index
    %v77, %v78, %v79 = scf.for %v54 = %v75 to %v53 step %v76 iter_args(%v55 = %v49, %v56 = %v32, %v57 = %v51) -> (tensor<3xi32>, tensor<2x1x1xi32>, i32) {
      scf.yield %v49, %v56, %v57 : tensor<3xi32>, tensor<2x1x1xi32>, i32
    }
    scf.yield %v77, %v50 : tensor<3xi32>, tensor<2x?x?xi32>
  }
  return %v91 : tensor<3xi32>
}
