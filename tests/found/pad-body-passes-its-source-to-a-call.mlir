func.func @entry(%v0: tensor<8xi32>, %v1: tensor<?xi32> {bufferization.writable = true}, %v2: tensor<8xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<11xi32>) {
  %v7 = arith.constant 0 : index
  %v8 = tensor.extract_slice %v0[6] [%v7] [1] : tensor<8xi32> to tensor<?xi32>
  %v9 = tensor.extract %v1[%v5] : tensor<?xi32>
  %v14 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v8 : tensor<?xi32>) outs(%v8 : tensor<?xi32>) {
  ^bb0(%v10: i32, %v11: i32):
    %twice13 = arith.addi %v10, %v10 : i32
    %v12 = arith.subi %twice13, %v9 : i32
    linalg.yield %v12 : i32
  } -> (tensor<?xi32>)
  %v15 = tensor.insert_slice %v14 into %v0[6] [%v7] [1] : tensor<?xi32> into tensor<8xi32>
  %v113 = tensor.pad %v15 low[2] high[1] {
  ^bb0(%v19: index):
    %v37 = arith.constant 2 : index
    %v100 = func.constant @helper38 : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, i32)
    %v101 = func.constant @helper94 : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, i32)
    %v104 = arith.select %v3, %v100, %v101 : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, i32)
    %v105, %v106, %v107 = func.call_indirect %v104(%v15, %v0, %v3, %v37) : (tensor<8xi32>, tensor<8xi32>, i1, index) -> (tensor<8xi32>, tensor<8xi32>, i32)
    tensor.yield %v107 : i32
  } : tensor<8xi32> to tensor<11xi32>
  return %v113 : tensor<11xi32>
}
func.func private @helper38(%v39: tensor<8xi32>, %v40: tensor<8xi32>, %v41: i1, %v42: index) -> (tensor<8xi32>, tensor<8xi32>, i32) {
  %v93 = tensor.extract %v39[%v42] : tensor<8xi32>
  return %v40, %v39, %v93 : tensor<8xi32>, tensor<8xi32>, i32
}
func.func private @helper94(%v95: tensor<8xi32>, %v96: tensor<8xi32>, %v97: i1, %v98: index) -> (tensor<8xi32>, tensor<8xi32>, i32) {
  %v99 = arith.constant 99 : i32
  return %v95, %v95, %v99 : tensor<8xi32>, tensor<8xi32>, i32
}
