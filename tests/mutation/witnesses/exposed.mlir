func.func @entry(%v0: tensor<2x2x3xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index, %v5: memref<2x2x3xi32>) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
  %v6 = arith.constant 69 : i32
  %v8 = bufferization.to_buffer %v0 read_only : tensor<2x2x3xi32> to memref<2x2x3xi32>
  %v9 = memref.cast %v8 : memref<2x2x3xi32> to memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
  %v10 = bufferization.to_tensor %v5  : memref<2x2x3xi32> to tensor<2x2x3xi32>
  %v11 = bufferization.to_buffer %v10 read_only : tensor<2x2x3xi32> to memref<2x2x3xi32>
  %v12 = memref.cast %v11 : memref<2x2x3xi32> to memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
  %v37 = arith.constant 0 : index
  %v38 = arith.constant 1 : index
  %v39, %v40, %v41, %v42 = scf.for %v13 = %v37 to %v4 step %v38 iter_args(%v14 = %v0, %v15 = %v6, %v16 = %v9, %v17 = %v12) -> (tensor<2x2x3xi32>, i32, memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>, memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>) {
    %v18 = arith.constant 1 : index
    %v19 = arith.constant 2 : index
    %v20 = arith.remui %v13, %v19 : index
    memref.store %v15, %v5[%v18, %v20, %v20] : memref<2x2x3xi32>
    %v21 = arith.constant 1 : index
    %v24 = memref.load %v17[%v20, %v21, %v13] : memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
    %v32 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v14, %v0 : tensor<2x2x3xi32>, tensor<2x2x3xi32>) outs(%v10 : tensor<2x2x3xi32>) {
    ^bb0(%v27: i32, %v28: i32, %v29: i32):
      %v30 = arith.subi %v27, %v28 : i32
      linalg.yield %v30 : i32
    } -> (tensor<2x2x3xi32>)
    %v35 = bufferization.to_buffer %v0 read_only : tensor<2x2x3xi32> to memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
    %v36 = memref.cast %v35 : memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>> to memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
    scf.yield %v14, %v24, %v36, %v17 : tensor<2x2x3xi32>, i32, memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>, memref<2x2x3xi32, strided<[?, ?, ?], offset: ?>>
  }
  return %v0, %v0, %v39 : tensor<2x2x3xi32>, tensor<2x2x3xi32>, tensor<2x2x3xi32>
}
