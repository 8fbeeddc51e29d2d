#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @entry(%arg0: tensor<?x32xf32>, %arg1: tensor<?x7xi64>, %arg2: tensor<256x32xf32>, %arg3: tensor<256x32xf32>, %arg4: tensor<256x32xf32>, %arg5: tensor<256x32xf32>, %arg6: tensor<256x32xf32>, %arg7: tensor<256x32xf32>, %arg8: tensor<256x32xf32>, %arg9: tensor<128x32xf32>, %arg10: tensor<128xf32>, %arg11: tensor<32x128xf32>, %arg12: tensor<32xf32>, %arg13: tensor<128x96xf32>, %arg14: tensor<128xf32>, %arg15: tensor<1x128xf32>, %arg16: tensor<1xf32>) -> tensor<?x1xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c256 = arith.constant 256 : index
    %cst_2 = arith.constant 1.41421354 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x32xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty() : tensor<32x128xf32>
    %transposed = linalg.transpose ins(%arg9 : tensor<128x32xf32>) outs(%1 : tensor<32x128xf32>) permutation = [1, 0] 
    %2 = tensor.empty(%dim) : tensor<?x128xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x128xf32>) -> tensor<?x128xf32>
    %4 = linalg.matmul ins(%arg0, %transposed : tensor<?x32xf32>, tensor<32x128xf32>) outs(%3 : tensor<?x128xf32>) -> tensor<?x128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%4, %arg10 : tensor<?x128xf32>, tensor<128xf32>) outs(%2 : tensor<?x128xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %41 = arith.addf %in, %in_23 : f32
      linalg.yield %41 : f32
    } -> tensor<?x128xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<?x128xf32>) outs(%2 : tensor<?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.divf %in, %cst_2 : f32
      %42 = math.erf %41 : f32
      %43 = arith.addf %42, %cst_0 : f32
      %44 = arith.mulf %43, %cst_1 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    } -> tensor<?x128xf32>
    %7 = tensor.empty() : tensor<128x32xf32>
    %transposed_3 = linalg.transpose ins(%arg11 : tensor<32x128xf32>) outs(%7 : tensor<128x32xf32>) permutation = [1, 0] 
    %8 = tensor.empty(%dim) : tensor<?x32xf32>
    %9 = linalg.fill ins(%cst : f32) outs(%8 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %10 = linalg.matmul ins(%6, %transposed_3 : tensor<?x128xf32>, tensor<128x32xf32>) outs(%9 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%10, %arg12 : tensor<?x32xf32>, tensor<32xf32>) outs(%8 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %41 = arith.addf %in, %in_23 : f32
      linalg.yield %41 : f32
    } -> tensor<?x32xf32>
    %dim_4 = tensor.dim %arg1, %c0 : tensor<?x7xi64>
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed = tensor.collapse_shape %extracted_slice [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %12 = tensor.empty(%dim_4) : tensor<?x32xf32>
    %13 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg2[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_5 = tensor.extract_slice %arg1[0, 1] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_6 = tensor.collapse_shape %extracted_slice_5 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %14 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_6 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg3[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_7 = tensor.extract_slice %arg1[0, 2] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_8 = tensor.collapse_shape %extracted_slice_7 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %15 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_8 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg4[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_9 = tensor.extract_slice %arg1[0, 3] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_10 = tensor.collapse_shape %extracted_slice_9 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %16 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_10 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg5[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_11 = tensor.extract_slice %arg1[0, 4] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_12 = tensor.collapse_shape %extracted_slice_11 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %17 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_12 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg6[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_13 = tensor.extract_slice %arg1[0, 5] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_14 = tensor.collapse_shape %extracted_slice_13 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %18 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_14 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg7[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %extracted_slice_15 = tensor.extract_slice %arg1[0, 6] [%dim_4, 1] [1, 1] : tensor<?x7xi64> to tensor<?x1xi64>
    %collapsed_16 = tensor.collapse_shape %extracted_slice_15 [[0, 1]] : tensor<?x1xi64> into tensor<?xi64>
    %19 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_16 : tensor<?xi64>) outs(%12 : tensor<?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %41 = arith.index_cast %in : i64 to index
      %42 = linalg.index 1 : index
      %43 = arith.cmpi slt, %41, %c256 : index
      cf.assert %43, "index must be smaller than dim size"
      %44 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %44, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg8[%41, %42] : tensor<256x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32xf32>
    %concat = tensor.concat dim(1) %11, %13, %14, %15, %16, %17, %18, %19 : (tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>, tensor<?x32xf32>) -> tensor<?x256xf32>
    %dim_17 = tensor.dim %11, %c0 : tensor<?x32xf32>
    %expanded = tensor.expand_shape %concat [[0], [1, 2]] output_shape [%dim_17, 8, 32] : tensor<?x256xf32> into tensor<?x8x32xf32>
    %20 = tensor.empty(%dim_17) : tensor<?x32x8xf32>
    %transposed_18 = linalg.transpose ins(%expanded : tensor<?x8x32xf32>) outs(%20 : tensor<?x32x8xf32>) permutation = [0, 2, 1] 
    %21 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %21, "unimplemented: dynamic negative broadcast sizes"
    %22 = tensor.empty(%dim) : tensor<?x8x32xf32>
    %23 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel", "parallel"]} outs(%22 : tensor<?x8x32xf32>) {
    ^bb0(%out: f32):
      %41 = linalg.index 0 : index
      %42 = linalg.index 1 : index
      %43 = linalg.index 2 : index
      %44 = arith.cmpi eq, %dim_17, %c1 : index
      %45 = arith.select %44, %c0, %41 : index
      %extracted = tensor.extract %expanded[%45, %42, %43] : tensor<?x8x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x8x32xf32>
    cf.assert %21, "unimplemented: dynamic negative broadcast sizes"
    %24 = tensor.empty(%dim) : tensor<?x32x8xf32>
    %25 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel", "parallel"]} outs(%24 : tensor<?x32x8xf32>) {
    ^bb0(%out: f32):
      %41 = linalg.index 0 : index
      %42 = linalg.index 1 : index
      %43 = linalg.index 2 : index
      %44 = arith.cmpi eq, %dim_17, %c1 : index
      %45 = arith.select %44, %c0, %41 : index
      %extracted = tensor.extract %transposed_18[%45, %42, %43] : tensor<?x32x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x32x8xf32>
    %26 = tensor.empty(%dim) : tensor<?x8x8xf32>
    %27 = linalg.fill ins(%cst : f32) outs(%26 : tensor<?x8x8xf32>) -> tensor<?x8x8xf32>
    %28 = linalg.batch_matmul ins(%23, %25 : tensor<?x8x32xf32>, tensor<?x32x8xf32>) outs(%27 : tensor<?x8x8xf32>) -> tensor<?x8x8xf32>
    %collapsed_19 = tensor.collapse_shape %28 [[0], [1, 2]] : tensor<?x8x8xf32> into tensor<?x64xf32>
    %concat_20 = tensor.concat dim(1) %11, %collapsed_19 : (tensor<?x32xf32>, tensor<?x64xf32>) -> tensor<?x96xf32>
    %29 = tensor.empty() : tensor<96x128xf32>
    %transposed_21 = linalg.transpose ins(%arg13 : tensor<128x96xf32>) outs(%29 : tensor<96x128xf32>) permutation = [1, 0] 
    %30 = tensor.empty(%dim_17) : tensor<?x128xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<?x128xf32>) -> tensor<?x128xf32>
    %32 = linalg.matmul ins(%concat_20, %transposed_21 : tensor<?x96xf32>, tensor<96x128xf32>) outs(%31 : tensor<?x128xf32>) -> tensor<?x128xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%32, %arg14 : tensor<?x128xf32>, tensor<128xf32>) outs(%30 : tensor<?x128xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %41 = arith.addf %in, %in_23 : f32
      linalg.yield %41 : f32
    } -> tensor<?x128xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%33 : tensor<?x128xf32>) outs(%30 : tensor<?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x128xf32>
    %35 = tensor.empty() : tensor<128x1xf32>
    %transposed_22 = linalg.transpose ins(%arg15 : tensor<1x128xf32>) outs(%35 : tensor<128x1xf32>) permutation = [1, 0] 
    %36 = tensor.empty(%dim_17) : tensor<?x1xf32>
    %37 = linalg.fill ins(%cst : f32) outs(%36 : tensor<?x1xf32>) -> tensor<?x1xf32>
    %38 = linalg.matmul ins(%34, %transposed_22 : tensor<?x128xf32>, tensor<128x1xf32>) outs(%37 : tensor<?x1xf32>) -> tensor<?x1xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%38, %arg16 : tensor<?x1xf32>, tensor<1xf32>) outs(%36 : tensor<?x1xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %41 = arith.addf %in, %in_23 : f32
      linalg.yield %41 : f32
    } -> tensor<?x1xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<?x1xf32>) outs(%36 : tensor<?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.negf %in : f32
      %42 = math.exp %41 : f32
      %43 = arith.addf %42, %cst_0 : f32
      %44 = arith.divf %cst_0, %43 : f32
      linalg.yield %44 : f32
    } -> tensor<?x1xf32>
    return %40 : tensor<?x1xf32>
  }
}
