func.func @entry(%v0: tensor<6xi32>, %v1: tensor<6xi32> {bufferization.writable = false}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4xi32>, tensor<6xi32>) {
  %v6 = arith.constant 2 : index
  %v7 = tensor.extract_slice %v0[%v6] [4] [1] : tensor<6xi32> to tensor<4xi32>
  %v13 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v7, %v7 : tensor<4xi32>, tensor<4xi32>) outs(%v7 : tensor<4xi32>) {
  ^bb0(%v8: i32, %v9: i32, %v10: i32):
    %both12 = arith.muli %v8, %v9 : i32
    %v11 = arith.addi %both12, %v8 : i32
    linalg.yield %v11 : i32
  } -> (tensor<4xi32>)
  %v14 = tensor.insert_slice %v13 into %v0[%v6] [4] [1] : tensor<4xi32> into tensor<6xi32>
  %v23 = tensor.empty() : tensor<4xi32>
  %v24 = linalg.transpose ins(%v13 : tensor<4xi32>) outs(%v23 : tensor<4xi32>) permutation = [0]
  return %v24, %v14 : tensor<4xi32>, tensor<6xi32>
}
