func.func @entry(%v0: tensor<6xi32>, %v1: tensor<6xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<6xi32>) {
  %v10 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v1 : tensor<6xi32>) outs(%v1 : tensor<6xi32>) {
  ^bb0(%v6: i32, %v7: i32):
    %v8 = arith.subi %v6, %v7 : i32
    linalg.yield %v8 : i32
  } -> (tensor<6xi32>)
  %v21 = arith.constant 2 : index
  %v22 = tensor.extract_slice %v10[%v21] [1] [1] : tensor<6xi32> to tensor<1xi32>
  %v30 = arith.constant 0 : index
  %v31 = tensor.extract %v22[%v30] : tensor<1xi32>
  %v32 = func.call @helper11(%v31, %v10) : (i32, tensor<6xi32>) -> (tensor<6xi32>)
  %v104, %v105, %v106 = func.call @recursive42(%v0, %v10, %v32, %v3, %v4) : (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, i1, index) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>)
  return %v10 : tensor<6xi32>
}
func.func private @helper11(%v12: i32, %v13: tensor<6xi32>) -> (tensor<6xi32>) {
  %v14 = tensor.empty() : tensor<6xi32>
  %v20 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v13, %v13 : tensor<6xi32>, tensor<6xi32>) outs(%v14 : tensor<6xi32>) {
  ^bb0(%v15: i32, %v16: i32, %v17: i32):
    %both19 = arith.muli %v15, %v16 : i32
    %v18 = arith.addi %both19, %v15 : i32
    linalg.yield %v18 : i32
  } -> (tensor<6xi32>)
  return %v20 : tensor<6xi32>
}
func.func @recursive42(%v43: tensor<6xi32>, %v44: tensor<6xi32>, %v45: tensor<6xi32>, %v46: i1, %v47: index) -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) {
  %v48 = arith.constant 0 : index
  %v49 = arith.cmpi eq, %v47, %v48 : index
  %v101, %v102, %v103 = scf.if %v49 -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) {
    scf.yield %v44, %v45, %v43 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
  } else {
    scf.yield %v43, %v43, %v43 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
  }
  return %v101, %v102, %v103 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
}
