func.func @entry(%v0: tensor<2x2x3xi32> {bufferization.writable = true}, %v1: tensor<2x2x3xi32>, %v2: tensor<2x2x3xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v21 = arith.constant 1 : index
  %v22 = arith.constant 1 : index
  %v23 = arith.constant 3 : index
  %v24 = arith.remui %v5, %v23 : index
  %v25 = tensor.extract_slice %v1[0, 1, %v24] [1, 1, 1] [2, 1, 1] : tensor<2x2x3xi32> to tensor<1x1x1xi32>
  %v33 = arith.constant 0 : index
  %v34 = arith.constant 0 : index
  %v35 = arith.constant 0 : index
  %v36 = tensor.extract %v25[%v33, %v34, %v35] : tensor<1x1x1xi32>
  %v38 = tensor.insert_slice %v25 into %v1[0, 1, 2] [1, 1, 1] [%v21, 1, %v22] : tensor<1x1x1xi32> into tensor<2x2x3xi32>
  %v45 = memref.alloc() : memref<2x2x3xi32>
  bufferization.materialize_in_destination %v38 in writable %v45 : (tensor<2x2x3xi32>, memref<2x2x3xi32>) -> ()
  %v46 = arith.constant 2 : index
  %v47 = arith.remui %v5, %v46 : index
  %v51 = arith.constant 0 : index
  %v52 = arith.constant 3 : index
  %v71, %v72, %v73, %v74, %v75 = scf.while (%v53 = %v51, %v54 = %v25, %v55 = %v25, %v56 = %v36) : (index, tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32) -> (index, tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32, tensor<2x2x3xi32>) {
    %v57 = arith.cmpi ult, %v53, %v52 : index
    scf.condition(%v57) %v53, %v54, %v55, %v56, %v2 : index, tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32, tensor<2x2x3xi32>
  } do {
  ^bb0(%v58: index, %v59: tensor<1x1x1xi32>, %v60: tensor<1x1x1xi32>, %v61: i32, %v62: tensor<2x2x3xi32>):
    %v63 = arith.constant 1 : index
    %v64 = arith.addi %v58, %v63 : index
    %v65 = arith.constant 2 : index
    %v66 = arith.remui %v24, %v65 : index
    %v67 = arith.constant 1 : index
    %v68 = tensor.extract %v1[%v47, %v66, %v67] : tensor<2x2x3xi32>
    scf.yield %v64, %v59, %v60, %v61 : index, tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32
  }
  return
}
