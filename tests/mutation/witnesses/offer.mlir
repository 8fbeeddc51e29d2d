func.func @entry(%v0: tensor<8xi32>, %v1: tensor<8xi32>, %v2: tensor<8xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v68 = arith.constant 2 : index
  %v81 = arith.constant 0 : index
  %v82 = arith.constant 1 : index
  %v83 = scf.for %v69 = %v81 to %v68 step %v82 iter_args(%v70 = %v1) -> (tensor<8xi32>) {
    %v71 = tensor.empty() : tensor<2xi32>
    %v72 = arith.constant 73 : i32
    %v73 = linalg.fill ins(%v72 : i32) outs(%v71 : tensor<2xi32>) -> tensor<2xi32>
    %v77 = arith.constant 0 : index
    %v78 = tensor.extract %v73[%v77] : tensor<2xi32>
    %v79 = func.call @helper7(%v78, %v70) : (i32, tensor<8xi32>) -> (tensor<8xi32>)
    %v80 = tensor.insert_slice %v73 into %v79[5] [2] [2] : tensor<2xi32> into tensor<8xi32>
    scf.yield %v80 : tensor<8xi32>
  }
  return
}
func.func private @helper7(%v8: i32, %v9: tensor<8xi32>) -> (tensor<8xi32>) {
  %v17 = arith.trunci %v8 : i32 to i1
  %v18 = arith.constant 3 : index
  %v66, %v67 = func.call @recursive19(%v9, %v8, %v17, %v18) : (tensor<8xi32>, i32, i1, index) -> (tensor<8xi32>, i32)
  return %v66 : tensor<8xi32>
}
func.func private @recursive19(%v20: tensor<8xi32>, %v21: i32, %v22: i1, %v23: index) -> (tensor<8xi32>, i32) {
  %v24 = arith.constant 0 : index
  %v25 = arith.cmpi eq, %v23, %v24 : index
  %v64, %v65 = scf.if %v25 -> (tensor<8xi32>, i32) {
    scf.yield %v20, %v21 : tensor<8xi32>, i32
  } else {
    %v26 = arith.constant 1 : index
    %v37 = arith.subi %v23, %v26 : index
    %v38, %v39 = func.call @recursive19(%v20, %v21, %v22, %v37) : (tensor<8xi32>, i32, i1, index) -> (tensor<8xi32>, i32)
    scf.yield %v38, %v39 : tensor<8xi32>, i32
  }
  return %v64, %v65 : tensor<8xi32>, i32
}
