func.func @entry(%v0: tensor<4xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<4xi32>, tensor<4xi32>) {
  %v5 = "custom.wrap"(%v0)  : (tensor<4xi32>) -> (tensor<6xi32>)
  %v6 = tensor.extract_slice %v5[0] [4] [1] : tensor<6xi32> to tensor<4xi32>
  %v8 = tensor.empty() : tensor<4xi32>
  %v14 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v6, %v0 : tensor<4xi32>, tensor<4xi32>) outs(%v8 : tensor<4xi32>) {
  ^bb0(%v9: i32, %v10: i32, %v11: i32):
    %both13 = arith.muli %v9, %v10 : i32
    %v12 = arith.addi %both13, %v9 : i32
    linalg.yield %v12 : i32
  } -> (tensor<4xi32>)
  cf.cond_br %v1, ^leave24, ^stay25
^leave24:
  return %v6, %v14 : tensor<4xi32>, tensor<4xi32>
^stay25:
  return %v0, %v6 : tensor<4xi32>, tensor<4xi32>
}
