func.func @entry(%v0: tensor<4x4xi32> {bufferization.writable = true}, %v1: tensor<4x4xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v30 = arith.constant 3 : index
  %v31 = arith.remui %v4, %v30 : index
  %v32 = tensor.extract_slice %v1[0, %v31] [4, 2] [1, 1] : tensor<4x4xi32> to tensor<4x2xi32>
  %v33 = tensor.cast %v32 : tensor<4x2xi32> to tensor<?x2xi32>
  %v60, %v61 = func.call @helper51(%v32, %v32, %v0, %v3, %v31) : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x4xi32>, i1, index) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v62 = tensor.cast %v33 : tensor<?x2xi32> to tensor<4x2xi32>
  return
}
func.func private @helper51(%v52: tensor<4x2xi32>, %v53: tensor<4x2xi32>, %v54: tensor<4x4xi32>, %v55: i1, %v56: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v57 = tensor.empty() : tensor<4x2xi32>
  %v58 = arith.constant 73 : i32
  %v59 = linalg.fill ins(%v58 : i32) outs(%v57 : tensor<4x2xi32>) -> tensor<4x2xi32>
  return %v59, %v59 : tensor<4x2xi32>, tensor<4x2xi32>
}
