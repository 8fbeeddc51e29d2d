func.func @entry(%v0: tensor<4x2xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<4x2xi32>) {
  %v92, %v93 = scf.forall (%v39) in (1) shared_outs(%v40 = %v0, %v41 = %v0) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
    %v43 = arith.constant 99 : i32
    %v44 = arith.constant 2 : index
    %v45 = arith.remui %v4, %v44 : index
    %v55, %v56, %v57 = func.call @helper48(%v40, %v0, %v43, %v1, %v45) : (tensor<4x2xi32>, tensor<4x2xi32>, i32, i1, index) -> (tensor<4x2xi32>, i32, tensor<1x2xi32>)
    %v64 = tensor.extract_slice %v55[0, %v39] [4, 1] [1, 1] : tensor<4x2xi32> to tensor<4x1xi32>
    %v88, %v89, %v90 = scf.if %v1 -> (tensor<4x2xi32>, tensor<4x1xi32>, tensor<1x2xi32>) {
      %v82 = tensor.empty() : tensor<2xi32>
      %v83 = arith.constant 7 : i32
      %v84 = linalg.fill ins(%v83 : i32) outs(%v82 : tensor<2xi32>) -> tensor<2xi32>
      %v85 = linalg.broadcast ins(%v84 : tensor<2xi32>) outs(%v41 : tensor<4x2xi32>) dimensions = [0]
      scf.yield %v85, %v64, %v57 : tensor<4x2xi32>, tensor<4x1xi32>, tensor<1x2xi32>
    } else {
      scf.yield %v0, %v64, %v57 : tensor<4x2xi32>, tensor<4x1xi32>, tensor<1x2xi32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v64 into %v40[0, %v39] [4, 1] [1, 1] : tensor<4x1xi32> into tensor<4x2xi32>
      tensor.parallel_insert_slice %v64 into %v41[0, %v39] [4, 1] [1, 1] : tensor<4x1xi32> into tensor<4x2xi32>
    }
  }
  return %v93 : tensor<4x2xi32>
}
func.func private @helper48(%v49: tensor<4x2xi32>, %v50: tensor<4x2xi32>, %v51: i32, %v52: i1, %v53: index) -> (tensor<4x2xi32>, i32, tensor<1x2xi32>) {
  %v54 = tensor.extract_slice %v49[%v53, 0] [1, 2] [1, 1] : tensor<4x2xi32> to tensor<1x2xi32>
  return %v50, %v51, %v54 : tensor<4x2xi32>, i32, tensor<1x2xi32>
}
