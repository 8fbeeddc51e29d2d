#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
module {
  func.func @entry(%arg0: tensor<1x300x384xf32>, %arg1: tensor<1x32x384xf32>, %arg2: tensor<32x32xf32>, %arg3: tensor<1152x384xf32>, %arg4: tensor<1152xf32>, %arg5: tensor<384x384xf32>, %arg6: tensor<384xf32>, %arg7: tensor<1536x384xf32>, %arg8: tensor<1536xf32>, %arg9: tensor<384x1536xf32>, %arg10: tensor<384xf32>, %arg11: tensor<384xf32>, %arg12: tensor<384xf32>, %arg13: tensor<384xf32>, %arg14: tensor<384xf32>, %arg15: tensor<1152x384xf32>, %arg16: tensor<1152xf32>, %arg17: tensor<384x384xf32>, %arg18: tensor<384xf32>, %arg19: tensor<1152x384xf32>, %arg20: tensor<1152xf32>, %arg21: tensor<384x384xf32>, %arg22: tensor<384xf32>, %arg23: tensor<1536x384xf32>, %arg24: tensor<1536xf32>, %arg25: tensor<384x1536xf32>, %arg26: tensor<384xf32>, %arg27: tensor<384xf32>, %arg28: tensor<384xf32>, %arg29: tensor<384xf32>, %arg30: tensor<384xf32>, %arg31: tensor<384xf32>, %arg32: tensor<384xf32>) -> tensor<1x32x384xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x6x32x300xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x6x32x32xf32>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<1x6x300x300xf32>
    %cst_7 = arith.constant 0xFFF0000000000000 : f64
    %cst_8 = arith.constant 0.35355339059327379 : f64
    %cst_9 = arith.constant 1.000000e-05 : f64
    %cst_10 = arith.constant 3.840000e+02 : f64
    %cst_11 = arith.constant 3.840000e+02 : f32
    %cst_12 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<1x300x384xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x300x384xf32>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %222 = arith.extf %in : f32 to f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %2 = tensor.empty() : tensor<1x300x1xf64>
    %3 = linalg.fill ins(%cst : f64) outs(%2 : tensor<1x300x1xf64>) -> tensor<1x300x1xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<1x300x384xf64>) outs(%3 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<1x300x1xf64>) outs(%2 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %5 : tensor<1x300x384xf64>, tensor<1x300x1xf64>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.subf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %6 : tensor<1x300x384xf64>, tensor<1x300x384xf64>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.mulf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<1x300x384xf64>) outs(%3 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x300x1xf64>) outs(%2 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %10 = tensor.empty() : tensor<1x300x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<1x300x1xf64>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %222 = arith.truncf %in : f64 to f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %12 = linalg.fill ins(%cst_0 : f32) outs(%10 : tensor<1x300x1xf32>) -> tensor<1x300x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<1x300x384xf32>) outs(%12 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_11 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_9 : f64 to f32
      %223 = arith.addf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x300x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.rsqrt %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %17 = tensor.empty() : tensor<1x300x384xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %14 : tensor<1x300x384xf32>, tensor<1x300x1xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %16 : tensor<1x300x384xf32>, tensor<1x300x1xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %arg11 : tensor<1x300x384xf32>, tensor<384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg12 : tensor<1x300x384xf32>, tensor<384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %22 = tensor.empty() : tensor<300x1x384xf32>
    %transposed = linalg.transpose ins(%21 : tensor<1x300x384xf32>) outs(%22 : tensor<300x1x384xf32>) permutation = [1, 0, 2] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1, 2]] : tensor<300x1x384xf32> into tensor<300x384xf32>
    %23 = tensor.empty() : tensor<384x1152xf32>
    %transposed_13 = linalg.transpose ins(%arg3 : tensor<1152x384xf32>) outs(%23 : tensor<384x1152xf32>) permutation = [1, 0] 
    %24 = tensor.empty() : tensor<300x1152xf32>
    %25 = linalg.fill ins(%cst_0 : f32) outs(%24 : tensor<300x1152xf32>) -> tensor<300x1152xf32>
    %26 = linalg.matmul ins(%collapsed, %transposed_13 : tensor<300x384xf32>, tensor<384x1152xf32>) outs(%25 : tensor<300x1152xf32>) -> tensor<300x1152xf32>
    %27 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%26, %arg4 : tensor<300x1152xf32>, tensor<1152xf32>) outs(%24 : tensor<300x1152xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<300x1152xf32>
    %expanded = tensor.expand_shape %27 [[0, 1], [2, 3, 4]] output_shape [1, 300, 1, 3, 384] : tensor<300x1152xf32> into tensor<1x300x1x3x384xf32>
    %28 = tensor.empty() : tensor<3x300x1x1x384xf32>
    %transposed_14 = linalg.transpose ins(%expanded : tensor<1x300x1x3x384xf32>) outs(%28 : tensor<3x300x1x1x384xf32>) permutation = [3, 1, 2, 0, 4] 
    %collapsed_15 = tensor.collapse_shape %transposed_14 [[0], [1], [2, 3], [4]] : tensor<3x300x1x1x384xf32> into tensor<3x300x1x384xf32>
    %extracted_slice = tensor.extract_slice %collapsed_15[0, 0, 0, 0] [1, 300, 1, 384] [1, 1, 1, 1] : tensor<3x300x1x384xf32> to tensor<1x300x1x384xf32>
    %extracted_slice_16 = tensor.extract_slice %collapsed_15[1, 0, 0, 0] [1, 300, 1, 384] [1, 1, 1, 1] : tensor<3x300x1x384xf32> to tensor<1x300x1x384xf32>
    %extracted_slice_17 = tensor.extract_slice %collapsed_15[2, 0, 0, 0] [1, 300, 1, 384] [1, 1, 1, 1] : tensor<3x300x1x384xf32> to tensor<1x300x1x384xf32>
    %collapsed_18 = tensor.collapse_shape %extracted_slice [[0, 1], [2, 3]] : tensor<1x300x1x384xf32> into tensor<300x384xf32>
    %expanded_19 = tensor.expand_shape %collapsed_18 [[0], [1, 2]] output_shape [300, 6, 64] : tensor<300x384xf32> into tensor<300x6x64xf32>
    %29 = tensor.empty() : tensor<6x300x64xf32>
    %transposed_20 = linalg.transpose ins(%expanded_19 : tensor<300x6x64xf32>) outs(%29 : tensor<6x300x64xf32>) permutation = [1, 0, 2] 
    %collapsed_21 = tensor.collapse_shape %extracted_slice_16 [[0, 1], [2, 3]] : tensor<1x300x1x384xf32> into tensor<300x384xf32>
    %expanded_22 = tensor.expand_shape %collapsed_21 [[0], [1, 2]] output_shape [300, 6, 64] : tensor<300x384xf32> into tensor<300x6x64xf32>
    %transposed_23 = linalg.transpose ins(%expanded_22 : tensor<300x6x64xf32>) outs(%29 : tensor<6x300x64xf32>) permutation = [1, 0, 2] 
    %collapsed_24 = tensor.collapse_shape %extracted_slice_17 [[0, 1], [2, 3]] : tensor<1x300x1x384xf32> into tensor<300x384xf32>
    %expanded_25 = tensor.expand_shape %collapsed_24 [[0], [1, 2]] output_shape [300, 6, 64] : tensor<300x384xf32> into tensor<300x6x64xf32>
    %transposed_26 = linalg.transpose ins(%expanded_25 : tensor<300x6x64xf32>) outs(%29 : tensor<6x300x64xf32>) permutation = [1, 0, 2] 
    %expanded_27 = tensor.expand_shape %transposed_20 [[0, 1], [2], [3]] output_shape [1, 6, 300, 64] : tensor<6x300x64xf32> into tensor<1x6x300x64xf32>
    %expanded_28 = tensor.expand_shape %transposed_23 [[0, 1], [2], [3]] output_shape [1, 6, 300, 64] : tensor<6x300x64xf32> into tensor<1x6x300x64xf32>
    %30 = tensor.empty() : tensor<1x6x300x64xf32>
    %31 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_27 : tensor<1x6x300x64xf32>) outs(%30 : tensor<1x6x300x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x300x64xf32>
    %32 = tensor.empty() : tensor<1x6x64x300xf32>
    %transposed_29 = linalg.transpose ins(%expanded_28 : tensor<1x6x300x64xf32>) outs(%32 : tensor<1x6x64x300xf32>) permutation = [0, 1, 3, 2] 
    %33 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_29 : tensor<1x6x64x300xf32>) outs(%32 : tensor<1x6x64x300xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x64x300xf32>
    %collapsed_30 = tensor.collapse_shape %31 [[0, 1], [2], [3]] : tensor<1x6x300x64xf32> into tensor<6x300x64xf32>
    %collapsed_31 = tensor.collapse_shape %33 [[0, 1], [2], [3]] : tensor<1x6x64x300xf32> into tensor<6x64x300xf32>
    %34 = tensor.empty() : tensor<6x300x300xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%34 : tensor<6x300x300xf32>) -> tensor<6x300x300xf32>
    %36 = linalg.batch_matmul ins(%collapsed_30, %collapsed_31 : tensor<6x300x64xf32>, tensor<6x64x300xf32>) outs(%35 : tensor<6x300x300xf32>) -> tensor<6x300x300xf32>
    %expanded_32 = tensor.expand_shape %36 [[0, 1], [2], [3]] output_shape [1, 6, 300, 300] : tensor<6x300x300xf32> into tensor<1x6x300x300xf32>
    %37 = tensor.empty() : tensor<1x6x300xi64>
    %38 = linalg.fill ins(%c0_i64 : i64) outs(%37 : tensor<1x6x300xi64>) -> tensor<1x6x300xi64>
    %39 = tensor.empty() : tensor<1x6x300xf32>
    %40 = linalg.fill ins(%cst_1 : f32) outs(%39 : tensor<1x6x300xf32>) -> tensor<1x6x300xf32>
    %41:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_32 : tensor<1x6x300x300xf32>) outs(%40, %38 : tensor<1x6x300xf32>, tensor<1x6x300xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %222 = linalg.index 3 : index
      %223 = arith.index_cast %222 : index to i64
      %224 = arith.maximumf %in, %out : f32
      %225 = arith.cmpf ogt, %in, %out : f32
      %226 = arith.select %225, %223, %out_123 : i64
      linalg.yield %224, %226 : f32, i64
    } -> (tensor<1x6x300xf32>, tensor<1x6x300xi64>)
    %expanded_33 = tensor.expand_shape %41#0 [[0], [1], [2, 3]] output_shape [1, 6, 300, 1] : tensor<1x6x300xf32> into tensor<1x6x300x1xf32>
    %42 = tensor.empty() : tensor<1x6x300x300xf32>
    %43 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_32, %expanded_33 : tensor<1x6x300x300xf32>, tensor<1x6x300x1xf32>) outs(%42 : tensor<1x6x300x300xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x300x300xf32>
    %44 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<1x6x300x300xf32>) outs(%42 : tensor<1x6x300x300xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.exp %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x300x300xf32>
    %45 = tensor.empty() : tensor<1x6x300x1xf32>
    %46 = linalg.fill ins(%cst_0 : f32) outs(%45 : tensor<1x6x300x1xf32>) -> tensor<1x6x300x1xf32>
    %47 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%44 : tensor<1x6x300x300xf32>) outs(%46 : tensor<1x6x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x300x1xf32>
    %48 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %47 : tensor<1x6x300x300xf32>, tensor<1x6x300x1xf32>) outs(%42 : tensor<1x6x300x300xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.divf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x300x300xf32>
    %49 = tensor.empty() : tensor<1x6x300x300xi1>
    %50 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_32 : tensor<1x6x300x300xf32>) outs(%49 : tensor<1x6x300x300xi1>) {
    ^bb0(%in: f32, %out: i1):
      %222 = arith.extf %in : f32 to f64
      %223 = arith.cmpf oeq, %222, %cst_7 : f64
      linalg.yield %223 : i1
    } -> tensor<1x6x300x300xi1>
    %51 = tensor.empty() : tensor<1x6x300x1xi1>
    %52 = linalg.fill ins(%true : i1) outs(%51 : tensor<1x6x300x1xi1>) -> tensor<1x6x300x1xi1>
    %53 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%50 : tensor<1x6x300x300xi1>) outs(%52 : tensor<1x6x300x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %222 = arith.andi %in, %out : i1
      linalg.yield %222 : i1
    } -> tensor<1x6x300x1xi1>
    %54 = linalg.generic {indexing_maps = [#map7, #map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %cst_6, %48 : tensor<1x6x300x1xi1>, tensor<1x6x300x300xf32>, tensor<1x6x300x300xf32>) outs(%42 : tensor<1x6x300x300xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %222 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x300x300xf32>
    %collapsed_34 = tensor.collapse_shape %54 [[0, 1], [2], [3]] : tensor<1x6x300x300xf32> into tensor<6x300x300xf32>
    %55 = linalg.fill ins(%cst_0 : f32) outs(%29 : tensor<6x300x64xf32>) -> tensor<6x300x64xf32>
    %56 = linalg.batch_matmul ins(%collapsed_34, %transposed_26 : tensor<6x300x300xf32>, tensor<6x300x64xf32>) outs(%55 : tensor<6x300x64xf32>) -> tensor<6x300x64xf32>
    %expanded_35 = tensor.expand_shape %56 [[0, 1], [2], [3]] output_shape [1, 6, 300, 64] : tensor<6x300x64xf32> into tensor<1x6x300x64xf32>
    %57 = tensor.empty() : tensor<300x1x6x64xf32>
    %transposed_36 = linalg.transpose ins(%expanded_35 : tensor<1x6x300x64xf32>) outs(%57 : tensor<300x1x6x64xf32>) permutation = [2, 0, 1, 3] 
    %collapsed_37 = tensor.collapse_shape %transposed_36 [[0], [1, 2, 3]] : tensor<300x1x6x64xf32> into tensor<300x384xf32>
    %58 = tensor.empty() : tensor<384x384xf32>
    %transposed_38 = linalg.transpose ins(%arg5 : tensor<384x384xf32>) outs(%58 : tensor<384x384xf32>) permutation = [1, 0] 
    %59 = tensor.empty() : tensor<300x384xf32>
    %60 = linalg.fill ins(%cst_0 : f32) outs(%59 : tensor<300x384xf32>) -> tensor<300x384xf32>
    %61 = linalg.matmul ins(%collapsed_37, %transposed_38 : tensor<300x384xf32>, tensor<384x384xf32>) outs(%60 : tensor<300x384xf32>) -> tensor<300x384xf32>
    %62 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%61, %arg6 : tensor<300x384xf32>, tensor<384xf32>) outs(%59 : tensor<300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<300x384xf32>
    %expanded_39 = tensor.expand_shape %62 [[0], [1, 2]] output_shape [300, 1, 384] : tensor<300x384xf32> into tensor<300x1x384xf32>
    %transposed_40 = linalg.transpose ins(%expanded_39 : tensor<300x1x384xf32>) outs(%17 : tensor<1x300x384xf32>) permutation = [1, 0, 2] 
    %63 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %transposed_40 : tensor<1x300x384xf32>, tensor<1x300x384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63 : tensor<1x300x384xf32>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %222 = arith.extf %in : f32 to f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %65 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%64 : tensor<1x300x384xf64>) outs(%3 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<1x300x1xf64>) outs(%2 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %67 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %66 : tensor<1x300x384xf64>, tensor<1x300x1xf64>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.subf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %68 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67, %67 : tensor<1x300x384xf64>, tensor<1x300x384xf64>) outs(%0 : tensor<1x300x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.mulf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x384xf64>
    %69 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%68 : tensor<1x300x384xf64>) outs(%3 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<1x300x1xf64>) outs(%2 : tensor<1x300x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x300x1xf64>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x300x1xf64>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %222 = arith.truncf %in : f64 to f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%63 : tensor<1x300x384xf32>) outs(%12 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_11 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_9 : f64 to f32
      %223 = arith.addf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x300x1xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<1x300x1xf32>) outs(%10 : tensor<1x300x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.rsqrt %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x1xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %73 : tensor<1x300x384xf32>, tensor<1x300x1xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %75 : tensor<1x300x384xf32>, tensor<1x300x1xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %arg13 : tensor<1x300x384xf32>, tensor<384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %arg14 : tensor<1x300x384xf32>, tensor<384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %collapsed_41 = tensor.collapse_shape %79 [[0, 1], [2]] : tensor<1x300x384xf32> into tensor<300x384xf32>
    %80 = tensor.empty() : tensor<384x1536xf32>
    %transposed_42 = linalg.transpose ins(%arg7 : tensor<1536x384xf32>) outs(%80 : tensor<384x1536xf32>) permutation = [1, 0] 
    %81 = tensor.empty() : tensor<300x1536xf32>
    %82 = linalg.fill ins(%cst_0 : f32) outs(%81 : tensor<300x1536xf32>) -> tensor<300x1536xf32>
    %83 = linalg.matmul ins(%collapsed_41, %transposed_42 : tensor<300x384xf32>, tensor<384x1536xf32>) outs(%82 : tensor<300x1536xf32>) -> tensor<300x1536xf32>
    %84 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%83, %arg8 : tensor<300x1536xf32>, tensor<1536xf32>) outs(%81 : tensor<300x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<300x1536xf32>
    %expanded_43 = tensor.expand_shape %84 [[0, 1], [2]] output_shape [1, 300, 1536] : tensor<300x1536xf32> into tensor<1x300x1536xf32>
    %85 = tensor.empty() : tensor<1x300x1536xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_43 : tensor<1x300x1536xf32>) outs(%85 : tensor<1x300x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_12 : f32
      %223 = math.erf %222 : f32
      %224 = arith.addf %223, %cst_2 : f32
      %225 = arith.mulf %224, %cst_3 : f32
      %226 = arith.mulf %in, %225 : f32
      linalg.yield %226 : f32
    } -> tensor<1x300x1536xf32>
    %collapsed_44 = tensor.collapse_shape %86 [[0, 1], [2]] : tensor<1x300x1536xf32> into tensor<300x1536xf32>
    %87 = tensor.empty() : tensor<1536x384xf32>
    %transposed_45 = linalg.transpose ins(%arg9 : tensor<384x1536xf32>) outs(%87 : tensor<1536x384xf32>) permutation = [1, 0] 
    %88 = linalg.matmul ins(%collapsed_44, %transposed_45 : tensor<300x1536xf32>, tensor<1536x384xf32>) outs(%60 : tensor<300x384xf32>) -> tensor<300x384xf32>
    %89 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%88, %arg10 : tensor<300x384xf32>, tensor<384xf32>) outs(%59 : tensor<300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<300x384xf32>
    %expanded_46 = tensor.expand_shape %89 [[0, 1], [2]] output_shape [1, 300, 384] : tensor<300x384xf32> into tensor<1x300x384xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %expanded_46 : tensor<1x300x384xf32>, tensor<1x300x384xf32>) outs(%17 : tensor<1x300x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x300x384xf32>
    %91 = tensor.empty() : tensor<1x32x384xf64>
    %92 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x32x384xf32>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %222 = arith.extf %in : f32 to f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %93 = tensor.empty() : tensor<1x32x1xf64>
    %94 = linalg.fill ins(%cst : f64) outs(%93 : tensor<1x32x1xf64>) -> tensor<1x32x1xf64>
    %95 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%92 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %97 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92, %96 : tensor<1x32x384xf64>, tensor<1x32x1xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.subf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %98 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97, %97 : tensor<1x32x384xf64>, tensor<1x32x384xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.mulf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %99 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%98 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %100 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %101 = tensor.empty() : tensor<1x32x1xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<1x32x1xf64>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %222 = arith.truncf %in : f64 to f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %103 = linalg.fill ins(%cst_0 : f32) outs(%101 : tensor<1x32x1xf32>) -> tensor<1x32x1xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1 : tensor<1x32x384xf32>) outs(%103 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_11 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_9 : f64 to f32
      %223 = arith.addf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x32x1xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.rsqrt %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %108 = tensor.empty() : tensor<1x32x384xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %105 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %107 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %arg27 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %arg28 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %113 = tensor.empty() : tensor<32x1x384xf32>
    %transposed_47 = linalg.transpose ins(%112 : tensor<1x32x384xf32>) outs(%113 : tensor<32x1x384xf32>) permutation = [1, 0, 2] 
    %collapsed_48 = tensor.collapse_shape %transposed_47 [[0], [1, 2]] : tensor<32x1x384xf32> into tensor<32x384xf32>
    %transposed_49 = linalg.transpose ins(%arg15 : tensor<1152x384xf32>) outs(%23 : tensor<384x1152xf32>) permutation = [1, 0] 
    %114 = tensor.empty() : tensor<32x1152xf32>
    %115 = linalg.fill ins(%cst_0 : f32) outs(%114 : tensor<32x1152xf32>) -> tensor<32x1152xf32>
    %116 = linalg.matmul ins(%collapsed_48, %transposed_49 : tensor<32x384xf32>, tensor<384x1152xf32>) outs(%115 : tensor<32x1152xf32>) -> tensor<32x1152xf32>
    %117 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%116, %arg16 : tensor<32x1152xf32>, tensor<1152xf32>) outs(%114 : tensor<32x1152xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x1152xf32>
    %expanded_50 = tensor.expand_shape %117 [[0, 1], [2, 3, 4]] output_shape [1, 32, 1, 3, 384] : tensor<32x1152xf32> into tensor<1x32x1x3x384xf32>
    %118 = tensor.empty() : tensor<3x32x1x1x384xf32>
    %transposed_51 = linalg.transpose ins(%expanded_50 : tensor<1x32x1x3x384xf32>) outs(%118 : tensor<3x32x1x1x384xf32>) permutation = [3, 1, 2, 0, 4] 
    %collapsed_52 = tensor.collapse_shape %transposed_51 [[0], [1], [2, 3], [4]] : tensor<3x32x1x1x384xf32> into tensor<3x32x1x384xf32>
    %extracted_slice_53 = tensor.extract_slice %collapsed_52[0, 0, 0, 0] [1, 32, 1, 384] [1, 1, 1, 1] : tensor<3x32x1x384xf32> to tensor<1x32x1x384xf32>
    %extracted_slice_54 = tensor.extract_slice %collapsed_52[1, 0, 0, 0] [1, 32, 1, 384] [1, 1, 1, 1] : tensor<3x32x1x384xf32> to tensor<1x32x1x384xf32>
    %extracted_slice_55 = tensor.extract_slice %collapsed_52[2, 0, 0, 0] [1, 32, 1, 384] [1, 1, 1, 1] : tensor<3x32x1x384xf32> to tensor<1x32x1x384xf32>
    %collapsed_56 = tensor.collapse_shape %extracted_slice_53 [[0, 1], [2, 3]] : tensor<1x32x1x384xf32> into tensor<32x384xf32>
    %expanded_57 = tensor.expand_shape %collapsed_56 [[0], [1, 2]] output_shape [32, 6, 64] : tensor<32x384xf32> into tensor<32x6x64xf32>
    %119 = tensor.empty() : tensor<6x32x64xf32>
    %transposed_58 = linalg.transpose ins(%expanded_57 : tensor<32x6x64xf32>) outs(%119 : tensor<6x32x64xf32>) permutation = [1, 0, 2] 
    %collapsed_59 = tensor.collapse_shape %extracted_slice_54 [[0, 1], [2, 3]] : tensor<1x32x1x384xf32> into tensor<32x384xf32>
    %expanded_60 = tensor.expand_shape %collapsed_59 [[0], [1, 2]] output_shape [32, 6, 64] : tensor<32x384xf32> into tensor<32x6x64xf32>
    %transposed_61 = linalg.transpose ins(%expanded_60 : tensor<32x6x64xf32>) outs(%119 : tensor<6x32x64xf32>) permutation = [1, 0, 2] 
    %collapsed_62 = tensor.collapse_shape %extracted_slice_55 [[0, 1], [2, 3]] : tensor<1x32x1x384xf32> into tensor<32x384xf32>
    %expanded_63 = tensor.expand_shape %collapsed_62 [[0], [1, 2]] output_shape [32, 6, 64] : tensor<32x384xf32> into tensor<32x6x64xf32>
    %transposed_64 = linalg.transpose ins(%expanded_63 : tensor<32x6x64xf32>) outs(%119 : tensor<6x32x64xf32>) permutation = [1, 0, 2] 
    %expanded_65 = tensor.expand_shape %arg2 [[0, 1, 2], [3]] output_shape [1, 1, 32, 32] : tensor<32x32xf32> into tensor<1x1x32x32xf32>
    %expanded_66 = tensor.expand_shape %transposed_58 [[0, 1], [2], [3]] output_shape [1, 6, 32, 64] : tensor<6x32x64xf32> into tensor<1x6x32x64xf32>
    %expanded_67 = tensor.expand_shape %transposed_61 [[0, 1], [2], [3]] output_shape [1, 6, 32, 64] : tensor<6x32x64xf32> into tensor<1x6x32x64xf32>
    %120 = tensor.empty() : tensor<1x6x32x64xf32>
    %121 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_66 : tensor<1x6x32x64xf32>) outs(%120 : tensor<1x6x32x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x32x64xf32>
    %122 = tensor.empty() : tensor<1x6x64x32xf32>
    %transposed_68 = linalg.transpose ins(%expanded_67 : tensor<1x6x32x64xf32>) outs(%122 : tensor<1x6x64x32xf32>) permutation = [0, 1, 3, 2] 
    %123 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_68 : tensor<1x6x64x32xf32>) outs(%122 : tensor<1x6x64x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x64x32xf32>
    %collapsed_69 = tensor.collapse_shape %121 [[0, 1], [2], [3]] : tensor<1x6x32x64xf32> into tensor<6x32x64xf32>
    %collapsed_70 = tensor.collapse_shape %123 [[0, 1], [2], [3]] : tensor<1x6x64x32xf32> into tensor<6x64x32xf32>
    %124 = tensor.empty() : tensor<6x32x32xf32>
    %125 = linalg.fill ins(%cst_0 : f32) outs(%124 : tensor<6x32x32xf32>) -> tensor<6x32x32xf32>
    %126 = linalg.batch_matmul ins(%collapsed_69, %collapsed_70 : tensor<6x32x64xf32>, tensor<6x64x32xf32>) outs(%125 : tensor<6x32x32xf32>) -> tensor<6x32x32xf32>
    %expanded_71 = tensor.expand_shape %126 [[0, 1], [2], [3]] output_shape [1, 6, 32, 32] : tensor<6x32x32xf32> into tensor<1x6x32x32xf32>
    %127 = tensor.empty() : tensor<1x6x32x32xf32>
    %128 = linalg.generic {indexing_maps = [#map5, #map8, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_71, %expanded_65 : tensor<1x6x32x32xf32>, tensor<1x1x32x32xf32>) outs(%127 : tensor<1x6x32x32xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x32xf32>
    %129 = tensor.empty() : tensor<1x6x32xi64>
    %130 = linalg.fill ins(%c0_i64 : i64) outs(%129 : tensor<1x6x32xi64>) -> tensor<1x6x32xi64>
    %131 = tensor.empty() : tensor<1x6x32xf32>
    %132 = linalg.fill ins(%cst_1 : f32) outs(%131 : tensor<1x6x32xf32>) -> tensor<1x6x32xf32>
    %133:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%128 : tensor<1x6x32x32xf32>) outs(%132, %130 : tensor<1x6x32xf32>, tensor<1x6x32xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %222 = linalg.index 3 : index
      %223 = arith.index_cast %222 : index to i64
      %224 = arith.maximumf %in, %out : f32
      %225 = arith.cmpf ogt, %in, %out : f32
      %226 = arith.select %225, %223, %out_123 : i64
      linalg.yield %224, %226 : f32, i64
    } -> (tensor<1x6x32xf32>, tensor<1x6x32xi64>)
    %expanded_72 = tensor.expand_shape %133#0 [[0], [1], [2, 3]] output_shape [1, 6, 32, 1] : tensor<1x6x32xf32> into tensor<1x6x32x1xf32>
    %134 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128, %expanded_72 : tensor<1x6x32x32xf32>, tensor<1x6x32x1xf32>) outs(%127 : tensor<1x6x32x32xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x32xf32>
    %135 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%134 : tensor<1x6x32x32xf32>) outs(%127 : tensor<1x6x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.exp %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x32xf32>
    %136 = tensor.empty() : tensor<1x6x32x1xf32>
    %137 = linalg.fill ins(%cst_0 : f32) outs(%136 : tensor<1x6x32x1xf32>) -> tensor<1x6x32x1xf32>
    %138 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%135 : tensor<1x6x32x32xf32>) outs(%137 : tensor<1x6x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x1xf32>
    %139 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%135, %138 : tensor<1x6x32x32xf32>, tensor<1x6x32x1xf32>) outs(%127 : tensor<1x6x32x32xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.divf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x32xf32>
    %140 = tensor.empty() : tensor<1x6x32x32xi1>
    %141 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128 : tensor<1x6x32x32xf32>) outs(%140 : tensor<1x6x32x32xi1>) {
    ^bb0(%in: f32, %out: i1):
      %222 = arith.extf %in : f32 to f64
      %223 = arith.cmpf oeq, %222, %cst_7 : f64
      linalg.yield %223 : i1
    } -> tensor<1x6x32x32xi1>
    %142 = tensor.empty() : tensor<1x6x32x1xi1>
    %143 = linalg.fill ins(%true : i1) outs(%142 : tensor<1x6x32x1xi1>) -> tensor<1x6x32x1xi1>
    %144 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%141 : tensor<1x6x32x32xi1>) outs(%143 : tensor<1x6x32x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %222 = arith.andi %in, %out : i1
      linalg.yield %222 : i1
    } -> tensor<1x6x32x1xi1>
    %145 = linalg.generic {indexing_maps = [#map7, #map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%144, %cst_5, %139 : tensor<1x6x32x1xi1>, tensor<1x6x32x32xf32>, tensor<1x6x32x32xf32>) outs(%127 : tensor<1x6x32x32xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %222 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x32xf32>
    %collapsed_73 = tensor.collapse_shape %145 [[0, 1], [2], [3]] : tensor<1x6x32x32xf32> into tensor<6x32x32xf32>
    %146 = linalg.fill ins(%cst_0 : f32) outs(%119 : tensor<6x32x64xf32>) -> tensor<6x32x64xf32>
    %147 = linalg.batch_matmul ins(%collapsed_73, %transposed_64 : tensor<6x32x32xf32>, tensor<6x32x64xf32>) outs(%146 : tensor<6x32x64xf32>) -> tensor<6x32x64xf32>
    %expanded_74 = tensor.expand_shape %147 [[0, 1], [2], [3]] output_shape [1, 6, 32, 64] : tensor<6x32x64xf32> into tensor<1x6x32x64xf32>
    %148 = tensor.empty() : tensor<32x1x6x64xf32>
    %transposed_75 = linalg.transpose ins(%expanded_74 : tensor<1x6x32x64xf32>) outs(%148 : tensor<32x1x6x64xf32>) permutation = [2, 0, 1, 3] 
    %collapsed_76 = tensor.collapse_shape %transposed_75 [[0], [1, 2, 3]] : tensor<32x1x6x64xf32> into tensor<32x384xf32>
    %transposed_77 = linalg.transpose ins(%arg17 : tensor<384x384xf32>) outs(%58 : tensor<384x384xf32>) permutation = [1, 0] 
    %149 = tensor.empty() : tensor<32x384xf32>
    %150 = linalg.fill ins(%cst_0 : f32) outs(%149 : tensor<32x384xf32>) -> tensor<32x384xf32>
    %151 = linalg.matmul ins(%collapsed_76, %transposed_77 : tensor<32x384xf32>, tensor<384x384xf32>) outs(%150 : tensor<32x384xf32>) -> tensor<32x384xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%151, %arg18 : tensor<32x384xf32>, tensor<384xf32>) outs(%149 : tensor<32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x384xf32>
    %expanded_78 = tensor.expand_shape %152 [[0], [1, 2]] output_shape [32, 1, 384] : tensor<32x384xf32> into tensor<32x1x384xf32>
    %transposed_79 = linalg.transpose ins(%expanded_78 : tensor<32x1x384xf32>) outs(%108 : tensor<1x32x384xf32>) permutation = [1, 0, 2] 
    %153 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %transposed_79 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %154 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x32x384xf32>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %222 = arith.extf %in : f32 to f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %155 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%154 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %156 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %157 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %156 : tensor<1x32x384xf64>, tensor<1x32x1xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.subf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %158 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157, %157 : tensor<1x32x384xf64>, tensor<1x32x384xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.mulf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %159 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%158 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %160 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %161 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160 : tensor<1x32x1xf64>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %222 = arith.truncf %in : f64 to f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %162 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%153 : tensor<1x32x384xf32>) outs(%103 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %163 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_11 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_9 : f64 to f32
      %223 = arith.addf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x32x1xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.rsqrt %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %166 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153, %163 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166, %165 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %arg29 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %169 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %arg30 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %transposed_80 = linalg.transpose ins(%169 : tensor<1x32x384xf32>) outs(%113 : tensor<32x1x384xf32>) permutation = [1, 0, 2] 
    %transposed_81 = linalg.transpose ins(%90 : tensor<1x300x384xf32>) outs(%22 : tensor<300x1x384xf32>) permutation = [1, 0, 2] 
    %extracted_slice_82 = tensor.extract_slice %arg19[0, 0] [384, 384] [1, 1] : tensor<1152x384xf32> to tensor<384x384xf32>
    %extracted_slice_83 = tensor.extract_slice %arg19[384, 0] [768, 384] [1, 1] : tensor<1152x384xf32> to tensor<768x384xf32>
    %extracted_slice_84 = tensor.extract_slice %arg20[0] [384] [1] : tensor<1152xf32> to tensor<384xf32>
    %extracted_slice_85 = tensor.extract_slice %arg20[384] [768] [1] : tensor<1152xf32> to tensor<768xf32>
    %collapsed_86 = tensor.collapse_shape %transposed_80 [[0], [1, 2]] : tensor<32x1x384xf32> into tensor<32x384xf32>
    %transposed_87 = linalg.transpose ins(%extracted_slice_82 : tensor<384x384xf32>) outs(%58 : tensor<384x384xf32>) permutation = [1, 0] 
    %170 = linalg.matmul ins(%collapsed_86, %transposed_87 : tensor<32x384xf32>, tensor<384x384xf32>) outs(%150 : tensor<32x384xf32>) -> tensor<32x384xf32>
    %171 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%170, %extracted_slice_84 : tensor<32x384xf32>, tensor<384xf32>) outs(%149 : tensor<32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x384xf32>
    %collapsed_88 = tensor.collapse_shape %transposed_81 [[0], [1, 2]] : tensor<300x1x384xf32> into tensor<300x384xf32>
    %172 = tensor.empty() : tensor<384x768xf32>
    %transposed_89 = linalg.transpose ins(%extracted_slice_83 : tensor<768x384xf32>) outs(%172 : tensor<384x768xf32>) permutation = [1, 0] 
    %173 = tensor.empty() : tensor<300x768xf32>
    %174 = linalg.fill ins(%cst_0 : f32) outs(%173 : tensor<300x768xf32>) -> tensor<300x768xf32>
    %175 = linalg.matmul ins(%collapsed_88, %transposed_89 : tensor<300x384xf32>, tensor<384x768xf32>) outs(%174 : tensor<300x768xf32>) -> tensor<300x768xf32>
    %176 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%175, %extracted_slice_85 : tensor<300x768xf32>, tensor<768xf32>) outs(%173 : tensor<300x768xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<300x768xf32>
    %expanded_90 = tensor.expand_shape %176 [[0, 1], [2, 3, 4]] output_shape [1, 300, 1, 2, 384] : tensor<300x768xf32> into tensor<1x300x1x2x384xf32>
    %177 = tensor.empty() : tensor<2x300x1x1x384xf32>
    %transposed_91 = linalg.transpose ins(%expanded_90 : tensor<1x300x1x2x384xf32>) outs(%177 : tensor<2x300x1x1x384xf32>) permutation = [3, 1, 2, 0, 4] 
    %collapsed_92 = tensor.collapse_shape %transposed_91 [[0], [1], [2, 3], [4]] : tensor<2x300x1x1x384xf32> into tensor<2x300x1x384xf32>
    %extracted_slice_93 = tensor.extract_slice %collapsed_92[0, 0, 0, 0] [1, 300, 1, 384] [1, 1, 1, 1] : tensor<2x300x1x384xf32> to tensor<1x300x1x384xf32>
    %extracted_slice_94 = tensor.extract_slice %collapsed_92[1, 0, 0, 0] [1, 300, 1, 384] [1, 1, 1, 1] : tensor<2x300x1x384xf32> to tensor<1x300x1x384xf32>
    %expanded_95 = tensor.expand_shape %171 [[0], [1, 2]] output_shape [32, 6, 64] : tensor<32x384xf32> into tensor<32x6x64xf32>
    %transposed_96 = linalg.transpose ins(%expanded_95 : tensor<32x6x64xf32>) outs(%119 : tensor<6x32x64xf32>) permutation = [1, 0, 2] 
    %collapsed_97 = tensor.collapse_shape %extracted_slice_93 [[0, 1], [2, 3]] : tensor<1x300x1x384xf32> into tensor<300x384xf32>
    %expanded_98 = tensor.expand_shape %collapsed_97 [[0], [1, 2]] output_shape [300, 6, 64] : tensor<300x384xf32> into tensor<300x6x64xf32>
    %transposed_99 = linalg.transpose ins(%expanded_98 : tensor<300x6x64xf32>) outs(%29 : tensor<6x300x64xf32>) permutation = [1, 0, 2] 
    %collapsed_100 = tensor.collapse_shape %extracted_slice_94 [[0, 1], [2, 3]] : tensor<1x300x1x384xf32> into tensor<300x384xf32>
    %expanded_101 = tensor.expand_shape %collapsed_100 [[0], [1, 2]] output_shape [300, 6, 64] : tensor<300x384xf32> into tensor<300x6x64xf32>
    %transposed_102 = linalg.transpose ins(%expanded_101 : tensor<300x6x64xf32>) outs(%29 : tensor<6x300x64xf32>) permutation = [1, 0, 2] 
    %expanded_103 = tensor.expand_shape %transposed_96 [[0, 1], [2], [3]] output_shape [1, 6, 32, 64] : tensor<6x32x64xf32> into tensor<1x6x32x64xf32>
    %expanded_104 = tensor.expand_shape %transposed_99 [[0, 1], [2], [3]] output_shape [1, 6, 300, 64] : tensor<6x300x64xf32> into tensor<1x6x300x64xf32>
    %178 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_103 : tensor<1x6x32x64xf32>) outs(%120 : tensor<1x6x32x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x32x64xf32>
    %transposed_105 = linalg.transpose ins(%expanded_104 : tensor<1x6x300x64xf32>) outs(%32 : tensor<1x6x64x300xf32>) permutation = [0, 1, 3, 2] 
    %179 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_105 : tensor<1x6x64x300xf32>) outs(%32 : tensor<1x6x64x300xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_8 : f64 to f32
      %223 = arith.mulf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x6x64x300xf32>
    %collapsed_106 = tensor.collapse_shape %178 [[0, 1], [2], [3]] : tensor<1x6x32x64xf32> into tensor<6x32x64xf32>
    %collapsed_107 = tensor.collapse_shape %179 [[0, 1], [2], [3]] : tensor<1x6x64x300xf32> into tensor<6x64x300xf32>
    %180 = tensor.empty() : tensor<6x32x300xf32>
    %181 = linalg.fill ins(%cst_0 : f32) outs(%180 : tensor<6x32x300xf32>) -> tensor<6x32x300xf32>
    %182 = linalg.batch_matmul ins(%collapsed_106, %collapsed_107 : tensor<6x32x64xf32>, tensor<6x64x300xf32>) outs(%181 : tensor<6x32x300xf32>) -> tensor<6x32x300xf32>
    %expanded_108 = tensor.expand_shape %182 [[0, 1], [2], [3]] output_shape [1, 6, 32, 300] : tensor<6x32x300xf32> into tensor<1x6x32x300xf32>
    %183:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_108 : tensor<1x6x32x300xf32>) outs(%132, %130 : tensor<1x6x32xf32>, tensor<1x6x32xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %222 = linalg.index 3 : index
      %223 = arith.index_cast %222 : index to i64
      %224 = arith.maximumf %in, %out : f32
      %225 = arith.cmpf ogt, %in, %out : f32
      %226 = arith.select %225, %223, %out_123 : i64
      linalg.yield %224, %226 : f32, i64
    } -> (tensor<1x6x32xf32>, tensor<1x6x32xi64>)
    %expanded_109 = tensor.expand_shape %183#0 [[0], [1], [2, 3]] output_shape [1, 6, 32, 1] : tensor<1x6x32xf32> into tensor<1x6x32x1xf32>
    %184 = tensor.empty() : tensor<1x6x32x300xf32>
    %185 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_108, %expanded_109 : tensor<1x6x32x300xf32>, tensor<1x6x32x1xf32>) outs(%184 : tensor<1x6x32x300xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x300xf32>
    %186 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185 : tensor<1x6x32x300xf32>) outs(%184 : tensor<1x6x32x300xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.exp %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x300xf32>
    %187 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%186 : tensor<1x6x32x300xf32>) outs(%137 : tensor<1x6x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x1xf32>
    %188 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %187 : tensor<1x6x32x300xf32>, tensor<1x6x32x1xf32>) outs(%184 : tensor<1x6x32x300xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.divf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x300xf32>
    %189 = tensor.empty() : tensor<1x6x32x300xi1>
    %190 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_108 : tensor<1x6x32x300xf32>) outs(%189 : tensor<1x6x32x300xi1>) {
    ^bb0(%in: f32, %out: i1):
      %222 = arith.extf %in : f32 to f64
      %223 = arith.cmpf oeq, %222, %cst_7 : f64
      linalg.yield %223 : i1
    } -> tensor<1x6x32x300xi1>
    %191 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%190 : tensor<1x6x32x300xi1>) outs(%143 : tensor<1x6x32x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %222 = arith.andi %in, %out : i1
      linalg.yield %222 : i1
    } -> tensor<1x6x32x1xi1>
    %192 = linalg.generic {indexing_maps = [#map7, #map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%191, %cst_4, %188 : tensor<1x6x32x1xi1>, tensor<1x6x32x300xf32>, tensor<1x6x32x300xf32>) outs(%184 : tensor<1x6x32x300xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %222 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %222 : f32
    } -> tensor<1x6x32x300xf32>
    %collapsed_110 = tensor.collapse_shape %192 [[0, 1], [2], [3]] : tensor<1x6x32x300xf32> into tensor<6x32x300xf32>
    %193 = linalg.batch_matmul ins(%collapsed_110, %transposed_102 : tensor<6x32x300xf32>, tensor<6x300x64xf32>) outs(%146 : tensor<6x32x64xf32>) -> tensor<6x32x64xf32>
    %expanded_111 = tensor.expand_shape %193 [[0, 1], [2], [3]] output_shape [1, 6, 32, 64] : tensor<6x32x64xf32> into tensor<1x6x32x64xf32>
    %transposed_112 = linalg.transpose ins(%expanded_111 : tensor<1x6x32x64xf32>) outs(%148 : tensor<32x1x6x64xf32>) permutation = [2, 0, 1, 3] 
    %collapsed_113 = tensor.collapse_shape %transposed_112 [[0], [1, 2, 3]] : tensor<32x1x6x64xf32> into tensor<32x384xf32>
    %transposed_114 = linalg.transpose ins(%arg21 : tensor<384x384xf32>) outs(%58 : tensor<384x384xf32>) permutation = [1, 0] 
    %194 = linalg.matmul ins(%collapsed_113, %transposed_114 : tensor<32x384xf32>, tensor<384x384xf32>) outs(%150 : tensor<32x384xf32>) -> tensor<32x384xf32>
    %195 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%194, %arg22 : tensor<32x384xf32>, tensor<384xf32>) outs(%149 : tensor<32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x384xf32>
    %expanded_115 = tensor.expand_shape %195 [[0], [1, 2]] output_shape [32, 1, 384] : tensor<32x384xf32> into tensor<32x1x384xf32>
    %transposed_116 = linalg.transpose ins(%expanded_115 : tensor<32x1x384xf32>) outs(%108 : tensor<1x32x384xf32>) permutation = [1, 0, 2] 
    %196 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153, %transposed_116 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %197 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<1x32x384xf32>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %222 = arith.extf %in : f32 to f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %198 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%197 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %199 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %200 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197, %199 : tensor<1x32x384xf64>, tensor<1x32x1xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.subf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %201 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200, %200 : tensor<1x32x384xf64>, tensor<1x32x384xf64>) outs(%91 : tensor<1x32x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %222 = arith.mulf %in, %in_123 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x384xf64>
    %202 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%201 : tensor<1x32x384xf64>) outs(%94 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.addf %in, %out : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %203 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202 : tensor<1x32x1xf64>) outs(%93 : tensor<1x32x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %222 = arith.divf %in, %cst_10 : f64
      linalg.yield %222 : f64
    } -> tensor<1x32x1xf64>
    %204 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<1x32x1xf64>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %222 = arith.truncf %in : f64 to f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %205 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%196 : tensor<1x32x384xf32>) outs(%103 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.addf %in, %out : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %206 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_11 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %207 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.truncf %cst_9 : f64 to f32
      %223 = arith.addf %in, %222 : f32
      linalg.yield %223 : f32
    } -> tensor<1x32x1xf32>
    %208 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207 : tensor<1x32x1xf32>) outs(%101 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = math.rsqrt %in : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x1xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %206 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.subf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %210 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209, %208 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210, %arg31 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.mulf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %212 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211, %arg32 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    %collapsed_117 = tensor.collapse_shape %212 [[0, 1], [2]] : tensor<1x32x384xf32> into tensor<32x384xf32>
    %transposed_118 = linalg.transpose ins(%arg23 : tensor<1536x384xf32>) outs(%80 : tensor<384x1536xf32>) permutation = [1, 0] 
    %213 = tensor.empty() : tensor<32x1536xf32>
    %214 = linalg.fill ins(%cst_0 : f32) outs(%213 : tensor<32x1536xf32>) -> tensor<32x1536xf32>
    %215 = linalg.matmul ins(%collapsed_117, %transposed_118 : tensor<32x384xf32>, tensor<384x1536xf32>) outs(%214 : tensor<32x1536xf32>) -> tensor<32x1536xf32>
    %216 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%215, %arg24 : tensor<32x1536xf32>, tensor<1536xf32>) outs(%213 : tensor<32x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x1536xf32>
    %expanded_119 = tensor.expand_shape %216 [[0, 1], [2]] output_shape [1, 32, 1536] : tensor<32x1536xf32> into tensor<1x32x1536xf32>
    %217 = tensor.empty() : tensor<1x32x1536xf32>
    %218 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_119 : tensor<1x32x1536xf32>) outs(%217 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %222 = arith.divf %in, %cst_12 : f32
      %223 = math.erf %222 : f32
      %224 = arith.addf %223, %cst_2 : f32
      %225 = arith.mulf %224, %cst_3 : f32
      %226 = arith.mulf %in, %225 : f32
      linalg.yield %226 : f32
    } -> tensor<1x32x1536xf32>
    %collapsed_120 = tensor.collapse_shape %218 [[0, 1], [2]] : tensor<1x32x1536xf32> into tensor<32x1536xf32>
    %transposed_121 = linalg.transpose ins(%arg25 : tensor<384x1536xf32>) outs(%87 : tensor<1536x384xf32>) permutation = [1, 0] 
    %219 = linalg.matmul ins(%collapsed_120, %transposed_121 : tensor<32x1536xf32>, tensor<1536x384xf32>) outs(%150 : tensor<32x384xf32>) -> tensor<32x384xf32>
    %220 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%219, %arg26 : tensor<32x384xf32>, tensor<384xf32>) outs(%149 : tensor<32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<32x384xf32>
    %expanded_122 = tensor.expand_shape %220 [[0, 1], [2]] output_shape [1, 32, 384] : tensor<32x384xf32> into tensor<1x32x384xf32>
    %221 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %expanded_122 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%108 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %222 = arith.addf %in, %in_123 : f32
      linalg.yield %222 : f32
    } -> tensor<1x32x384xf32>
    return %221 : tensor<1x32x384xf32>
  }
}
