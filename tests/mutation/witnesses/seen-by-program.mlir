func.func @entry(%v0: tensor<4xi32> {bufferization.writable = true}, %v1: tensor<4xi32>, %v2: tensor<4xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index, %v7: memref<4xi32>, %v35: memref<4xi32>) -> (i32) {
  %v8 = bufferization.to_tensor %v7 restrict writable : memref<4xi32> to tensor<4xi32>
  %v11 = tensor.empty() : tensor<4xi32>
  %v17 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v1, %v1 : tensor<4xi32>, tensor<4xi32>) outs(%v11 : tensor<4xi32>) {
  ^bb0(%v12: i32, %v13: i32, %v14: i32):
    %both16 = arith.muli %v12, %v13 : i32
    %v15 = arith.addi %both16, %v12 : i32
    linalg.yield %v15 : i32
  } -> (tensor<4xi32>)
  %v18 = arith.constant 0 : index
  %v19 = memref.load %v7[%v18] : memref<4xi32>
  %v20 = tensor.insert_slice %v17 into %v8[0] [4] [1] : tensor<4xi32> into tensor<4xi32>
  return %v19 : i32
}
