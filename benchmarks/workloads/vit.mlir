#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1) -> (d1)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map10 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @entry(%arg0: tensor<4x3x64x64xf32>, %arg1: tensor<1x1x64xf32>, %arg2: tensor<1x65x64xf32>, %arg3: tensor<64x3x8x8xf32>, %arg4: tensor<64xf32>, %arg5: tensor<64xf32>, %arg6: tensor<64xf32>, %arg7: tensor<192x64xf32>, %arg8: tensor<192xf32>, %arg9: tensor<64x64xf32>, %arg10: tensor<64xf32>, %arg11: tensor<64xf32>, %arg12: tensor<64xf32>, %arg13: tensor<256x64xf32>, %arg14: tensor<256xf32>, %arg15: tensor<64x256xf32>, %arg16: tensor<64xf32>, %arg17: tensor<64xf32>, %arg18: tensor<64xf32>, %arg19: tensor<192x64xf32>, %arg20: tensor<192xf32>, %arg21: tensor<64x64xf32>, %arg22: tensor<64xf32>, %arg23: tensor<64xf32>, %arg24: tensor<64xf32>, %arg25: tensor<256x64xf32>, %arg26: tensor<256xf32>, %arg27: tensor<64x256xf32>, %arg28: tensor<64xf32>, %arg29: tensor<64xf32>, %arg30: tensor<64xf32>, %arg31: tensor<192x64xf32>, %arg32: tensor<192xf32>, %arg33: tensor<64x64xf32>, %arg34: tensor<64xf32>, %arg35: tensor<64xf32>, %arg36: tensor<64xf32>, %arg37: tensor<256x64xf32>, %arg38: tensor<256xf32>, %arg39: tensor<64x256xf32>, %arg40: tensor<64xf32>, %arg41: tensor<64xf32>, %arg42: tensor<64xf32>, %arg43: tensor<192x64xf32>, %arg44: tensor<192xf32>, %arg45: tensor<64x64xf32>, %arg46: tensor<64xf32>, %arg47: tensor<64xf32>, %arg48: tensor<64xf32>, %arg49: tensor<256x64xf32>, %arg50: tensor<256xf32>, %arg51: tensor<64x256xf32>, %arg52: tensor<64xf32>, %arg53: tensor<64xf32>, %arg54: tensor<64xf32>, %arg55: tensor<10x64xf32>, %arg56: tensor<10xf32>) -> tensor<4x10xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant 1.000000e-05 : f64
    %cst_5 = arith.constant 6.400000e+01 : f64
    %cst_6 = arith.constant 6.400000e+01 : f32
    %cst_7 = arith.constant 2.500000e-01 : f32
    %cst_8 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<4x1x64xf32>
    %collapsed = tensor.collapse_shape %arg1 [[0, 1], [2]] : tensor<1x1x64xf32> into tensor<1x64xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed : tensor<1x64xf32>) outs(%0 : tensor<4x1x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x1x64xf32>
    %2 = tensor.empty() : tensor<4x64x8x8xf32>
    %broadcasted = linalg.broadcast ins(%arg4 : tensor<64xf32>) outs(%2 : tensor<4x64x8x8xf32>) dimensions = [0, 2, 3] 
    %3 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<8> : vector<2xi64>} ins(%arg0, %arg3 : tensor<4x3x64x64xf32>, tensor<64x3x8x8xf32>) outs(%broadcasted : tensor<4x64x8x8xf32>) -> tensor<4x64x8x8xf32>
    %collapsed_9 = tensor.collapse_shape %3 [[0], [1], [2, 3]] : tensor<4x64x8x8xf32> into tensor<4x64x64xf32>
    %4 = tensor.empty() : tensor<4x64x64xf32>
    %transposed = linalg.transpose ins(%collapsed_9 : tensor<4x64x64xf32>) outs(%4 : tensor<4x64x64xf32>) permutation = [0, 2, 1] 
    %concat = tensor.concat dim(1) %1, %transposed : (tensor<4x1x64xf32>, tensor<4x64x64xf32>) -> tensor<4x65x64xf32>
    %5 = tensor.empty() : tensor<4x65x64xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat, %arg2 : tensor<4x65x64xf32>, tensor<1x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %7 = tensor.empty() : tensor<4x65x64xf64>
    %8 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %9 = tensor.empty() : tensor<4x65x1xf64>
    %10 = linalg.fill ins(%cst_0 : f64) outs(%9 : tensor<4x65x1xf64>) -> tensor<4x65x1xf64>
    %11 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%8 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %13 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %12 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %14 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %13 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %15 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%14 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %17 = tensor.empty() : tensor<4x65x1xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %19 = linalg.fill ins(%cst : f32) outs(%17 : tensor<4x65x1xf32>) -> tensor<4x65x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%6 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %21 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %23 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25, %arg5 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %arg6 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_10 = tensor.collapse_shape %27 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %28 = tensor.empty() : tensor<64x192xf32>
    %transposed_11 = linalg.transpose ins(%arg7 : tensor<192x64xf32>) outs(%28 : tensor<64x192xf32>) permutation = [1, 0] 
    %29 = tensor.empty() : tensor<260x192xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<260x192xf32>) -> tensor<260x192xf32>
    %31 = linalg.matmul ins(%collapsed_10, %transposed_11 : tensor<260x64xf32>, tensor<64x192xf32>) outs(%30 : tensor<260x192xf32>) -> tensor<260x192xf32>
    %32 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%31, %arg8 : tensor<260x192xf32>, tensor<192xf32>) outs(%29 : tensor<260x192xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x192xf32>
    %expanded = tensor.expand_shape %32 [[0, 1], [2]] output_shape [4, 65, 192] : tensor<260x192xf32> into tensor<4x65x192xf32>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 0] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_12 = tensor.extract_slice %expanded[0, 0, 64] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_13 = tensor.extract_slice %expanded[0, 0, 128] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %expanded_14 = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %33 = tensor.empty() : tensor<4x4x65x16xf32>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_16 = tensor.expand_shape %extracted_slice_12 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %expanded_17 = tensor.expand_shape %extracted_slice_13 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_18 = linalg.transpose ins(%expanded_17 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %34 = tensor.empty() : tensor<4x4x16x65xf32>
    %transposed_19 = linalg.transpose ins(%expanded_16 : tensor<4x65x4x16xf32>) outs(%34 : tensor<4x4x16x65xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_20 = tensor.collapse_shape %transposed_15 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %collapsed_21 = tensor.collapse_shape %transposed_19 [[0, 1], [2], [3]] : tensor<4x4x16x65xf32> into tensor<16x16x65xf32>
    %35 = tensor.empty() : tensor<16x65x65xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<16x65x65xf32>) -> tensor<16x65x65xf32>
    %37 = linalg.batch_matmul ins(%collapsed_20, %collapsed_21 : tensor<16x65x16xf32>, tensor<16x16x65xf32>) outs(%36 : tensor<16x65x65xf32>) -> tensor<16x65x65xf32>
    %expanded_22 = tensor.expand_shape %37 [[0, 1], [2], [3]] output_shape [4, 4, 65, 65] : tensor<16x65x65xf32> into tensor<4x4x65x65xf32>
    %38 = tensor.empty() : tensor<4x4x65x65xf32>
    %39 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_22 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.mulf %in, %cst_7 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %40 = tensor.empty() : tensor<4x4x65xi64>
    %41 = linalg.fill ins(%c0_i64 : i64) outs(%40 : tensor<4x4x65xi64>) -> tensor<4x4x65xi64>
    %42 = tensor.empty() : tensor<4x4x65xf32>
    %43 = linalg.fill ins(%cst_1 : f32) outs(%42 : tensor<4x4x65xf32>) -> tensor<4x4x65xf32>
    %44:2 = linalg.generic {indexing_maps = [#map7, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%39 : tensor<4x4x65x65xf32>) outs(%43, %41 : tensor<4x4x65xf32>, tensor<4x4x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_127: i64):
      %268 = linalg.index 3 : index
      %269 = arith.index_cast %268 : index to i64
      %270 = arith.maximumf %in, %out : f32
      %271 = arith.cmpf ogt, %in, %out : f32
      %272 = arith.select %271, %269, %out_127 : i64
      linalg.yield %270, %272 : f32, i64
    } -> (tensor<4x4x65xf32>, tensor<4x4x65xi64>)
    %expanded_23 = tensor.expand_shape %44#0 [[0], [1], [2, 3]] output_shape [4, 4, 65, 1] : tensor<4x4x65xf32> into tensor<4x4x65x1xf32>
    %45 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_23 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %46 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.exp %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %47 = tensor.empty() : tensor<4x4x65x1xf32>
    %48 = linalg.fill ins(%cst : f32) outs(%47 : tensor<4x4x65x1xf32>) -> tensor<4x4x65x1xf32>
    %49 = linalg.generic {indexing_maps = [#map7, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%46 : tensor<4x4x65x65xf32>) outs(%48 : tensor<4x4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x1xf32>
    %50 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46, %49 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.divf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %collapsed_24 = tensor.collapse_shape %50 [[0, 1], [2], [3]] : tensor<4x4x65x65xf32> into tensor<16x65x65xf32>
    %collapsed_25 = tensor.collapse_shape %transposed_18 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %51 = tensor.empty() : tensor<16x65x16xf32>
    %52 = linalg.fill ins(%cst : f32) outs(%51 : tensor<16x65x16xf32>) -> tensor<16x65x16xf32>
    %53 = linalg.batch_matmul ins(%collapsed_24, %collapsed_25 : tensor<16x65x65xf32>, tensor<16x65x16xf32>) outs(%52 : tensor<16x65x16xf32>) -> tensor<16x65x16xf32>
    %expanded_26 = tensor.expand_shape %53 [[0, 1], [2], [3]] output_shape [4, 4, 65, 16] : tensor<16x65x16xf32> into tensor<4x4x65x16xf32>
    %54 = tensor.empty() : tensor<4x65x4x16xf32>
    %transposed_27 = linalg.transpose ins(%expanded_26 : tensor<4x4x65x16xf32>) outs(%54 : tensor<4x65x4x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_28 = tensor.collapse_shape %transposed_27 [[0, 1], [2, 3]] : tensor<4x65x4x16xf32> into tensor<260x64xf32>
    %55 = tensor.empty() : tensor<64x64xf32>
    %transposed_29 = linalg.transpose ins(%arg9 : tensor<64x64xf32>) outs(%55 : tensor<64x64xf32>) permutation = [1, 0] 
    %56 = tensor.empty() : tensor<260x64xf32>
    %57 = linalg.fill ins(%cst : f32) outs(%56 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %58 = linalg.matmul ins(%collapsed_28, %transposed_29 : tensor<260x64xf32>, tensor<64x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %59 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%58, %arg10 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_30 = tensor.expand_shape %59 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %expanded_30 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %62 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%61 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %63 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %64 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %63 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %65 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %64 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %66 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%65 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %67 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %68 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%60 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %70 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %72 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74, %arg11 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %arg12 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_31 = tensor.collapse_shape %76 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %77 = tensor.empty() : tensor<64x256xf32>
    %transposed_32 = linalg.transpose ins(%arg13 : tensor<256x64xf32>) outs(%77 : tensor<64x256xf32>) permutation = [1, 0] 
    %78 = tensor.empty() : tensor<260x256xf32>
    %79 = linalg.fill ins(%cst : f32) outs(%78 : tensor<260x256xf32>) -> tensor<260x256xf32>
    %80 = linalg.matmul ins(%collapsed_31, %transposed_32 : tensor<260x64xf32>, tensor<64x256xf32>) outs(%79 : tensor<260x256xf32>) -> tensor<260x256xf32>
    %81 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%80, %arg14 : tensor<260x256xf32>, tensor<256xf32>) outs(%78 : tensor<260x256xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x256xf32>
    %expanded_33 = tensor.expand_shape %81 [[0, 1], [2]] output_shape [4, 65, 256] : tensor<260x256xf32> into tensor<4x65x256xf32>
    %82 = tensor.empty() : tensor<4x65x256xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_33 : tensor<4x65x256xf32>) outs(%82 : tensor<4x65x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_8 : f32
      %269 = math.erf %268 : f32
      %270 = arith.addf %269, %cst_2 : f32
      %271 = arith.mulf %270, %cst_3 : f32
      %272 = arith.mulf %in, %271 : f32
      linalg.yield %272 : f32
    } -> tensor<4x65x256xf32>
    %collapsed_34 = tensor.collapse_shape %83 [[0, 1], [2]] : tensor<4x65x256xf32> into tensor<260x256xf32>
    %84 = tensor.empty() : tensor<256x64xf32>
    %transposed_35 = linalg.transpose ins(%arg15 : tensor<64x256xf32>) outs(%84 : tensor<256x64xf32>) permutation = [1, 0] 
    %85 = linalg.matmul ins(%collapsed_34, %transposed_35 : tensor<260x256xf32>, tensor<256x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %86 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%85, %arg16 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_36 = tensor.expand_shape %86 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %expanded_36 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %89 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%88 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %90 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %91 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88, %90 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %92 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %91 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %93 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%92 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %94 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %95 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%87 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %97 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100, %99 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %arg17 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %arg18 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_37 = tensor.collapse_shape %103 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_38 = linalg.transpose ins(%arg19 : tensor<192x64xf32>) outs(%28 : tensor<64x192xf32>) permutation = [1, 0] 
    %104 = linalg.matmul ins(%collapsed_37, %transposed_38 : tensor<260x64xf32>, tensor<64x192xf32>) outs(%30 : tensor<260x192xf32>) -> tensor<260x192xf32>
    %105 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%104, %arg20 : tensor<260x192xf32>, tensor<192xf32>) outs(%29 : tensor<260x192xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x192xf32>
    %expanded_39 = tensor.expand_shape %105 [[0, 1], [2]] output_shape [4, 65, 192] : tensor<260x192xf32> into tensor<4x65x192xf32>
    %extracted_slice_40 = tensor.extract_slice %expanded_39[0, 0, 0] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_41 = tensor.extract_slice %expanded_39[0, 0, 64] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_42 = tensor.extract_slice %expanded_39[0, 0, 128] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %expanded_43 = tensor.expand_shape %extracted_slice_40 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_44 = linalg.transpose ins(%expanded_43 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_45 = tensor.expand_shape %extracted_slice_41 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %expanded_46 = tensor.expand_shape %extracted_slice_42 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_47 = linalg.transpose ins(%expanded_46 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_48 = linalg.transpose ins(%expanded_45 : tensor<4x65x4x16xf32>) outs(%34 : tensor<4x4x16x65xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_49 = tensor.collapse_shape %transposed_44 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %collapsed_50 = tensor.collapse_shape %transposed_48 [[0, 1], [2], [3]] : tensor<4x4x16x65xf32> into tensor<16x16x65xf32>
    %106 = linalg.batch_matmul ins(%collapsed_49, %collapsed_50 : tensor<16x65x16xf32>, tensor<16x16x65xf32>) outs(%36 : tensor<16x65x65xf32>) -> tensor<16x65x65xf32>
    %expanded_51 = tensor.expand_shape %106 [[0, 1], [2], [3]] output_shape [4, 4, 65, 65] : tensor<16x65x65xf32> into tensor<4x4x65x65xf32>
    %107 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_51 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.mulf %in, %cst_7 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %108:2 = linalg.generic {indexing_maps = [#map7, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%107 : tensor<4x4x65x65xf32>) outs(%43, %41 : tensor<4x4x65xf32>, tensor<4x4x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_127: i64):
      %268 = linalg.index 3 : index
      %269 = arith.index_cast %268 : index to i64
      %270 = arith.maximumf %in, %out : f32
      %271 = arith.cmpf ogt, %in, %out : f32
      %272 = arith.select %271, %269, %out_127 : i64
      linalg.yield %270, %272 : f32, i64
    } -> (tensor<4x4x65xf32>, tensor<4x4x65xi64>)
    %expanded_52 = tensor.expand_shape %108#0 [[0], [1], [2, 3]] output_shape [4, 4, 65, 1] : tensor<4x4x65xf32> into tensor<4x4x65x1xf32>
    %109 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107, %expanded_52 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %110 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.exp %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %111 = linalg.generic {indexing_maps = [#map7, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%110 : tensor<4x4x65x65xf32>) outs(%48 : tensor<4x4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x1xf32>
    %112 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %111 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.divf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %collapsed_53 = tensor.collapse_shape %112 [[0, 1], [2], [3]] : tensor<4x4x65x65xf32> into tensor<16x65x65xf32>
    %collapsed_54 = tensor.collapse_shape %transposed_47 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %113 = linalg.batch_matmul ins(%collapsed_53, %collapsed_54 : tensor<16x65x65xf32>, tensor<16x65x16xf32>) outs(%52 : tensor<16x65x16xf32>) -> tensor<16x65x16xf32>
    %expanded_55 = tensor.expand_shape %113 [[0, 1], [2], [3]] output_shape [4, 4, 65, 16] : tensor<16x65x16xf32> into tensor<4x4x65x16xf32>
    %transposed_56 = linalg.transpose ins(%expanded_55 : tensor<4x4x65x16xf32>) outs(%54 : tensor<4x65x4x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_57 = tensor.collapse_shape %transposed_56 [[0, 1], [2, 3]] : tensor<4x65x4x16xf32> into tensor<260x64xf32>
    %transposed_58 = linalg.transpose ins(%arg21 : tensor<64x64xf32>) outs(%55 : tensor<64x64xf32>) permutation = [1, 0] 
    %114 = linalg.matmul ins(%collapsed_57, %transposed_58 : tensor<260x64xf32>, tensor<64x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %115 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%114, %arg22 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_59 = tensor.expand_shape %115 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %expanded_59 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %118 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%117 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %119 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %120 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %119 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %121 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120, %120 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %122 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%121 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %123 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%116 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %126 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %128 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %arg23 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131, %arg24 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_60 = tensor.collapse_shape %132 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_61 = linalg.transpose ins(%arg25 : tensor<256x64xf32>) outs(%77 : tensor<64x256xf32>) permutation = [1, 0] 
    %133 = linalg.matmul ins(%collapsed_60, %transposed_61 : tensor<260x64xf32>, tensor<64x256xf32>) outs(%79 : tensor<260x256xf32>) -> tensor<260x256xf32>
    %134 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%133, %arg26 : tensor<260x256xf32>, tensor<256xf32>) outs(%78 : tensor<260x256xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x256xf32>
    %expanded_62 = tensor.expand_shape %134 [[0, 1], [2]] output_shape [4, 65, 256] : tensor<260x256xf32> into tensor<4x65x256xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_62 : tensor<4x65x256xf32>) outs(%82 : tensor<4x65x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_8 : f32
      %269 = math.erf %268 : f32
      %270 = arith.addf %269, %cst_2 : f32
      %271 = arith.mulf %270, %cst_3 : f32
      %272 = arith.mulf %in, %271 : f32
      linalg.yield %272 : f32
    } -> tensor<4x65x256xf32>
    %collapsed_63 = tensor.collapse_shape %135 [[0, 1], [2]] : tensor<4x65x256xf32> into tensor<260x256xf32>
    %transposed_64 = linalg.transpose ins(%arg27 : tensor<64x256xf32>) outs(%84 : tensor<256x64xf32>) permutation = [1, 0] 
    %136 = linalg.matmul ins(%collapsed_63, %transposed_64 : tensor<260x256xf32>, tensor<256x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %137 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%136, %arg28 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_65 = tensor.expand_shape %137 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %expanded_65 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %140 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%139 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %142 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %141 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %143 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142, %142 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %144 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%143 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %145 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %146 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%138 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %148 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %150 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152, %arg29 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153, %arg30 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_66 = tensor.collapse_shape %154 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_67 = linalg.transpose ins(%arg31 : tensor<192x64xf32>) outs(%28 : tensor<64x192xf32>) permutation = [1, 0] 
    %155 = linalg.matmul ins(%collapsed_66, %transposed_67 : tensor<260x64xf32>, tensor<64x192xf32>) outs(%30 : tensor<260x192xf32>) -> tensor<260x192xf32>
    %156 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%155, %arg32 : tensor<260x192xf32>, tensor<192xf32>) outs(%29 : tensor<260x192xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x192xf32>
    %expanded_68 = tensor.expand_shape %156 [[0, 1], [2]] output_shape [4, 65, 192] : tensor<260x192xf32> into tensor<4x65x192xf32>
    %extracted_slice_69 = tensor.extract_slice %expanded_68[0, 0, 0] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_70 = tensor.extract_slice %expanded_68[0, 0, 64] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_71 = tensor.extract_slice %expanded_68[0, 0, 128] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %expanded_72 = tensor.expand_shape %extracted_slice_69 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_73 = linalg.transpose ins(%expanded_72 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_74 = tensor.expand_shape %extracted_slice_70 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %expanded_75 = tensor.expand_shape %extracted_slice_71 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_76 = linalg.transpose ins(%expanded_75 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_77 = linalg.transpose ins(%expanded_74 : tensor<4x65x4x16xf32>) outs(%34 : tensor<4x4x16x65xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_78 = tensor.collapse_shape %transposed_73 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %collapsed_79 = tensor.collapse_shape %transposed_77 [[0, 1], [2], [3]] : tensor<4x4x16x65xf32> into tensor<16x16x65xf32>
    %157 = linalg.batch_matmul ins(%collapsed_78, %collapsed_79 : tensor<16x65x16xf32>, tensor<16x16x65xf32>) outs(%36 : tensor<16x65x65xf32>) -> tensor<16x65x65xf32>
    %expanded_80 = tensor.expand_shape %157 [[0, 1], [2], [3]] output_shape [4, 4, 65, 65] : tensor<16x65x65xf32> into tensor<4x4x65x65xf32>
    %158 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_80 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.mulf %in, %cst_7 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %159:2 = linalg.generic {indexing_maps = [#map7, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%158 : tensor<4x4x65x65xf32>) outs(%43, %41 : tensor<4x4x65xf32>, tensor<4x4x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_127: i64):
      %268 = linalg.index 3 : index
      %269 = arith.index_cast %268 : index to i64
      %270 = arith.maximumf %in, %out : f32
      %271 = arith.cmpf ogt, %in, %out : f32
      %272 = arith.select %271, %269, %out_127 : i64
      linalg.yield %270, %272 : f32, i64
    } -> (tensor<4x4x65xf32>, tensor<4x4x65xi64>)
    %expanded_81 = tensor.expand_shape %159#0 [[0], [1], [2, 3]] output_shape [4, 4, 65, 1] : tensor<4x4x65xf32> into tensor<4x4x65x1xf32>
    %160 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%158, %expanded_81 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %161 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.exp %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %162 = linalg.generic {indexing_maps = [#map7, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%161 : tensor<4x4x65x65xf32>) outs(%48 : tensor<4x4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x1xf32>
    %163 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%161, %162 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.divf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %collapsed_82 = tensor.collapse_shape %163 [[0, 1], [2], [3]] : tensor<4x4x65x65xf32> into tensor<16x65x65xf32>
    %collapsed_83 = tensor.collapse_shape %transposed_76 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %164 = linalg.batch_matmul ins(%collapsed_82, %collapsed_83 : tensor<16x65x65xf32>, tensor<16x65x16xf32>) outs(%52 : tensor<16x65x16xf32>) -> tensor<16x65x16xf32>
    %expanded_84 = tensor.expand_shape %164 [[0, 1], [2], [3]] output_shape [4, 4, 65, 16] : tensor<16x65x16xf32> into tensor<4x4x65x16xf32>
    %transposed_85 = linalg.transpose ins(%expanded_84 : tensor<4x4x65x16xf32>) outs(%54 : tensor<4x65x4x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_86 = tensor.collapse_shape %transposed_85 [[0, 1], [2, 3]] : tensor<4x65x4x16xf32> into tensor<260x64xf32>
    %transposed_87 = linalg.transpose ins(%arg33 : tensor<64x64xf32>) outs(%55 : tensor<64x64xf32>) permutation = [1, 0] 
    %165 = linalg.matmul ins(%collapsed_86, %transposed_87 : tensor<260x64xf32>, tensor<64x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %166 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%165, %arg34 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_88 = tensor.expand_shape %166 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %167 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %expanded_88 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %168 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %169 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%168 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %170 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %171 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %170 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %172 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %171 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %173 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%172 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %174 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %175 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%167 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %177 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180, %179 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %182 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181, %arg35 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %183 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182, %arg36 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_89 = tensor.collapse_shape %183 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_90 = linalg.transpose ins(%arg37 : tensor<256x64xf32>) outs(%77 : tensor<64x256xf32>) permutation = [1, 0] 
    %184 = linalg.matmul ins(%collapsed_89, %transposed_90 : tensor<260x64xf32>, tensor<64x256xf32>) outs(%79 : tensor<260x256xf32>) -> tensor<260x256xf32>
    %185 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%184, %arg38 : tensor<260x256xf32>, tensor<256xf32>) outs(%78 : tensor<260x256xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x256xf32>
    %expanded_91 = tensor.expand_shape %185 [[0, 1], [2]] output_shape [4, 65, 256] : tensor<260x256xf32> into tensor<4x65x256xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_91 : tensor<4x65x256xf32>) outs(%82 : tensor<4x65x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_8 : f32
      %269 = math.erf %268 : f32
      %270 = arith.addf %269, %cst_2 : f32
      %271 = arith.mulf %270, %cst_3 : f32
      %272 = arith.mulf %in, %271 : f32
      linalg.yield %272 : f32
    } -> tensor<4x65x256xf32>
    %collapsed_92 = tensor.collapse_shape %186 [[0, 1], [2]] : tensor<4x65x256xf32> into tensor<260x256xf32>
    %transposed_93 = linalg.transpose ins(%arg39 : tensor<64x256xf32>) outs(%84 : tensor<256x64xf32>) permutation = [1, 0] 
    %187 = linalg.matmul ins(%collapsed_92, %transposed_93 : tensor<260x256xf32>, tensor<256x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %188 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%187, %arg40 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_94 = tensor.expand_shape %188 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %expanded_94 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %191 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%190 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %192 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%191 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %193 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%190, %192 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %194 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %193 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %195 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%194 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %196 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%195 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %197 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %198 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%189 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %199 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %200 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %201 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %202 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189, %199 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202, %201 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203, %arg41 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204, %arg42 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_95 = tensor.collapse_shape %205 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_96 = linalg.transpose ins(%arg43 : tensor<192x64xf32>) outs(%28 : tensor<64x192xf32>) permutation = [1, 0] 
    %206 = linalg.matmul ins(%collapsed_95, %transposed_96 : tensor<260x64xf32>, tensor<64x192xf32>) outs(%30 : tensor<260x192xf32>) -> tensor<260x192xf32>
    %207 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%206, %arg44 : tensor<260x192xf32>, tensor<192xf32>) outs(%29 : tensor<260x192xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x192xf32>
    %expanded_97 = tensor.expand_shape %207 [[0, 1], [2]] output_shape [4, 65, 192] : tensor<260x192xf32> into tensor<4x65x192xf32>
    %extracted_slice_98 = tensor.extract_slice %expanded_97[0, 0, 0] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_99 = tensor.extract_slice %expanded_97[0, 0, 64] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %extracted_slice_100 = tensor.extract_slice %expanded_97[0, 0, 128] [4, 65, 64] [1, 1, 1] : tensor<4x65x192xf32> to tensor<4x65x64xf32>
    %expanded_101 = tensor.expand_shape %extracted_slice_98 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_102 = linalg.transpose ins(%expanded_101 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_103 = tensor.expand_shape %extracted_slice_99 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %expanded_104 = tensor.expand_shape %extracted_slice_100 [[0], [1], [2, 3]] output_shape [4, 65, 4, 16] : tensor<4x65x64xf32> into tensor<4x65x4x16xf32>
    %transposed_105 = linalg.transpose ins(%expanded_104 : tensor<4x65x4x16xf32>) outs(%33 : tensor<4x4x65x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_106 = linalg.transpose ins(%expanded_103 : tensor<4x65x4x16xf32>) outs(%34 : tensor<4x4x16x65xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_107 = tensor.collapse_shape %transposed_102 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %collapsed_108 = tensor.collapse_shape %transposed_106 [[0, 1], [2], [3]] : tensor<4x4x16x65xf32> into tensor<16x16x65xf32>
    %208 = linalg.batch_matmul ins(%collapsed_107, %collapsed_108 : tensor<16x65x16xf32>, tensor<16x16x65xf32>) outs(%36 : tensor<16x65x65xf32>) -> tensor<16x65x65xf32>
    %expanded_109 = tensor.expand_shape %208 [[0, 1], [2], [3]] output_shape [4, 4, 65, 65] : tensor<16x65x65xf32> into tensor<4x4x65x65xf32>
    %209 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_109 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.mulf %in, %cst_7 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %210:2 = linalg.generic {indexing_maps = [#map7, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%209 : tensor<4x4x65x65xf32>) outs(%43, %41 : tensor<4x4x65xf32>, tensor<4x4x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_127: i64):
      %268 = linalg.index 3 : index
      %269 = arith.index_cast %268 : index to i64
      %270 = arith.maximumf %in, %out : f32
      %271 = arith.cmpf ogt, %in, %out : f32
      %272 = arith.select %271, %269, %out_127 : i64
      linalg.yield %270, %272 : f32, i64
    } -> (tensor<4x4x65xf32>, tensor<4x4x65xi64>)
    %expanded_110 = tensor.expand_shape %210#0 [[0], [1], [2, 3]] output_shape [4, 4, 65, 1] : tensor<4x4x65xf32> into tensor<4x4x65x1xf32>
    %211 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%209, %expanded_110 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %212 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211 : tensor<4x4x65x65xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.exp %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %213 = linalg.generic {indexing_maps = [#map7, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%212 : tensor<4x4x65x65xf32>) outs(%48 : tensor<4x4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x1xf32>
    %214 = linalg.generic {indexing_maps = [#map7, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %213 : tensor<4x4x65x65xf32>, tensor<4x4x65x1xf32>) outs(%38 : tensor<4x4x65x65xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.divf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x4x65x65xf32>
    %collapsed_111 = tensor.collapse_shape %214 [[0, 1], [2], [3]] : tensor<4x4x65x65xf32> into tensor<16x65x65xf32>
    %collapsed_112 = tensor.collapse_shape %transposed_105 [[0, 1], [2], [3]] : tensor<4x4x65x16xf32> into tensor<16x65x16xf32>
    %215 = linalg.batch_matmul ins(%collapsed_111, %collapsed_112 : tensor<16x65x65xf32>, tensor<16x65x16xf32>) outs(%52 : tensor<16x65x16xf32>) -> tensor<16x65x16xf32>
    %expanded_113 = tensor.expand_shape %215 [[0, 1], [2], [3]] output_shape [4, 4, 65, 16] : tensor<16x65x16xf32> into tensor<4x4x65x16xf32>
    %transposed_114 = linalg.transpose ins(%expanded_113 : tensor<4x4x65x16xf32>) outs(%54 : tensor<4x65x4x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_115 = tensor.collapse_shape %transposed_114 [[0, 1], [2, 3]] : tensor<4x65x4x16xf32> into tensor<260x64xf32>
    %transposed_116 = linalg.transpose ins(%arg45 : tensor<64x64xf32>) outs(%55 : tensor<64x64xf32>) permutation = [1, 0] 
    %216 = linalg.matmul ins(%collapsed_115, %transposed_116 : tensor<260x64xf32>, tensor<64x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %217 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%216, %arg46 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_117 = tensor.expand_shape %217 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %218 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189, %expanded_117 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %219 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<4x65x64xf32>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %220 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%219 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %221 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %222 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%219, %221 : tensor<4x65x64xf64>, tensor<4x65x1xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %223 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222, %222 : tensor<4x65x64xf64>, tensor<4x65x64xf64>) outs(%7 : tensor<4x65x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x64xf64>
    %224 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%223 : tensor<4x65x64xf64>) outs(%10 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<4x65x1xf64>) outs(%9 : tensor<4x65x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x65x1xf64>
    %226 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%225 : tensor<4x65x1xf64>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %227 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%218 : tensor<4x65x64xf32>) outs(%19 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %229 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x65x1xf32>
    %230 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%229 : tensor<4x65x1xf32>) outs(%17 : tensor<4x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x1xf32>
    %231 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218, %228 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %232 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231, %230 : tensor<4x65x64xf32>, tensor<4x65x1xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %233 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232, %arg47 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %234 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233, %arg48 : tensor<4x65x64xf32>, tensor<64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %collapsed_118 = tensor.collapse_shape %234 [[0, 1], [2]] : tensor<4x65x64xf32> into tensor<260x64xf32>
    %transposed_119 = linalg.transpose ins(%arg49 : tensor<256x64xf32>) outs(%77 : tensor<64x256xf32>) permutation = [1, 0] 
    %235 = linalg.matmul ins(%collapsed_118, %transposed_119 : tensor<260x64xf32>, tensor<64x256xf32>) outs(%79 : tensor<260x256xf32>) -> tensor<260x256xf32>
    %236 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%235, %arg50 : tensor<260x256xf32>, tensor<256xf32>) outs(%78 : tensor<260x256xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x256xf32>
    %expanded_120 = tensor.expand_shape %236 [[0, 1], [2]] output_shape [4, 65, 256] : tensor<260x256xf32> into tensor<4x65x256xf32>
    %237 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_120 : tensor<4x65x256xf32>) outs(%82 : tensor<4x65x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_8 : f32
      %269 = math.erf %268 : f32
      %270 = arith.addf %269, %cst_2 : f32
      %271 = arith.mulf %270, %cst_3 : f32
      %272 = arith.mulf %in, %271 : f32
      linalg.yield %272 : f32
    } -> tensor<4x65x256xf32>
    %collapsed_121 = tensor.collapse_shape %237 [[0, 1], [2]] : tensor<4x65x256xf32> into tensor<260x256xf32>
    %transposed_122 = linalg.transpose ins(%arg51 : tensor<64x256xf32>) outs(%84 : tensor<256x64xf32>) permutation = [1, 0] 
    %238 = linalg.matmul ins(%collapsed_121, %transposed_122 : tensor<260x256xf32>, tensor<256x64xf32>) outs(%57 : tensor<260x64xf32>) -> tensor<260x64xf32>
    %239 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%238, %arg52 : tensor<260x64xf32>, tensor<64xf32>) outs(%56 : tensor<260x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<260x64xf32>
    %expanded_123 = tensor.expand_shape %239 [[0, 1], [2]] output_shape [4, 65, 64] : tensor<260x64xf32> into tensor<4x65x64xf32>
    %240 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218, %expanded_123 : tensor<4x65x64xf32>, tensor<4x65x64xf32>) outs(%5 : tensor<4x65x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x65x64xf32>
    %extracted_slice_124 = tensor.extract_slice %240[0, 0, 0] [4, 1, 64] [1, 1, 1] : tensor<4x65x64xf32> to tensor<4x1x64xf32>
    %collapsed_125 = tensor.collapse_shape %extracted_slice_124 [[0, 1], [2]] : tensor<4x1x64xf32> into tensor<4x64xf32>
    %241 = tensor.empty() : tensor<4x64xf64>
    %242 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%collapsed_125 : tensor<4x64xf32>) outs(%241 : tensor<4x64xf64>) {
    ^bb0(%in: f32, %out: f64):
      %268 = arith.extf %in : f32 to f64
      linalg.yield %268 : f64
    } -> tensor<4x64xf64>
    %243 = tensor.empty() : tensor<4x1xf64>
    %244 = linalg.fill ins(%cst_0 : f64) outs(%243 : tensor<4x1xf64>) -> tensor<4x1xf64>
    %245 = linalg.generic {indexing_maps = [#map5, #map10], iterator_types = ["parallel", "reduction"]} ins(%242 : tensor<4x64xf64>) outs(%244 : tensor<4x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x1xf64>
    %246 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%245 : tensor<4x1xf64>) outs(%243 : tensor<4x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x1xf64>
    %247 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel"]} ins(%242, %246 : tensor<4x64xf64>, tensor<4x1xf64>) outs(%241 : tensor<4x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.subf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x64xf64>
    %248 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%247, %247 : tensor<4x64xf64>, tensor<4x64xf64>) outs(%241 : tensor<4x64xf64>) {
    ^bb0(%in: f64, %in_127: f64, %out: f64):
      %268 = arith.mulf %in, %in_127 : f64
      linalg.yield %268 : f64
    } -> tensor<4x64xf64>
    %249 = linalg.generic {indexing_maps = [#map5, #map10], iterator_types = ["parallel", "reduction"]} ins(%248 : tensor<4x64xf64>) outs(%244 : tensor<4x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.addf %in, %out : f64
      linalg.yield %268 : f64
    } -> tensor<4x1xf64>
    %250 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%249 : tensor<4x1xf64>) outs(%243 : tensor<4x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %268 = arith.divf %in, %cst_5 : f64
      linalg.yield %268 : f64
    } -> tensor<4x1xf64>
    %251 = tensor.empty() : tensor<4x1xf32>
    %252 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%250 : tensor<4x1xf64>) outs(%251 : tensor<4x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %268 = arith.truncf %in : f64 to f32
      linalg.yield %268 : f32
    } -> tensor<4x1xf32>
    %253 = linalg.fill ins(%cst : f32) outs(%251 : tensor<4x1xf32>) -> tensor<4x1xf32>
    %254 = linalg.generic {indexing_maps = [#map5, #map10], iterator_types = ["parallel", "reduction"]} ins(%collapsed_125 : tensor<4x64xf32>) outs(%253 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.addf %in, %out : f32
      linalg.yield %268 : f32
    } -> tensor<4x1xf32>
    %255 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%254 : tensor<4x1xf32>) outs(%251 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.divf %in, %cst_6 : f32
      linalg.yield %268 : f32
    } -> tensor<4x1xf32>
    %256 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%252 : tensor<4x1xf32>) outs(%251 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = arith.truncf %cst_4 : f64 to f32
      %269 = arith.addf %in, %268 : f32
      linalg.yield %269 : f32
    } -> tensor<4x1xf32>
    %257 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%256 : tensor<4x1xf32>) outs(%251 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %268 = math.rsqrt %in : f32
      linalg.yield %268 : f32
    } -> tensor<4x1xf32>
    %258 = tensor.empty() : tensor<4x64xf32>
    %259 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel"]} ins(%collapsed_125, %255 : tensor<4x64xf32>, tensor<4x1xf32>) outs(%258 : tensor<4x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.subf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x64xf32>
    %260 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel"]} ins(%259, %257 : tensor<4x64xf32>, tensor<4x1xf32>) outs(%258 : tensor<4x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x64xf32>
    %261 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%260, %arg53 : tensor<4x64xf32>, tensor<64xf32>) outs(%258 : tensor<4x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.mulf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x64xf32>
    %262 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%261, %arg54 : tensor<4x64xf32>, tensor<64xf32>) outs(%258 : tensor<4x64xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x64xf32>
    %263 = tensor.empty() : tensor<64x10xf32>
    %transposed_126 = linalg.transpose ins(%arg55 : tensor<10x64xf32>) outs(%263 : tensor<64x10xf32>) permutation = [1, 0] 
    %264 = tensor.empty() : tensor<4x10xf32>
    %265 = linalg.fill ins(%cst : f32) outs(%264 : tensor<4x10xf32>) -> tensor<4x10xf32>
    %266 = linalg.matmul ins(%262, %transposed_126 : tensor<4x64xf32>, tensor<64x10xf32>) outs(%265 : tensor<4x10xf32>) -> tensor<4x10xf32>
    %267 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%266, %arg56 : tensor<4x10xf32>, tensor<10xf32>) outs(%264 : tensor<4x10xf32>) {
    ^bb0(%in: f32, %in_127: f32, %out: f32):
      %268 = arith.addf %in, %in_127 : f32
      linalg.yield %268 : f32
    } -> tensor<4x10xf32>
    return %267 : tensor<4x10xf32>
  }
}
