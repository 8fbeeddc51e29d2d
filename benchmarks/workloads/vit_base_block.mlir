#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @entry(%arg0: tensor<1x197x768xf32>, %arg1: tensor<2304x768xf32>, %arg2: tensor<2304xf32>, %arg3: tensor<768x768xf32>, %arg4: tensor<768xf32>, %arg5: tensor<3072x768xf32>, %arg6: tensor<3072xf32>, %arg7: tensor<768x3072xf32>, %arg8: tensor<768xf32>, %arg9: tensor<768xf32>, %arg10: tensor<768xf32>, %arg11: tensor<768xf32>, %arg12: tensor<768xf32>) -> tensor<1x197x768xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x12x197x197xf32>
    %cst_5 = arith.constant 0xFFF0000000000000 : f64
    %cst_6 = arith.constant 0.35355339059327379 : f64
    %cst_7 = arith.constant 1.000000e-05 : f64
    %cst_8 = arith.constant 7.680000e+02 : f64
    %cst_9 = arith.constant 7.680000e+02 : f32
    %cst_10 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<1x197x768xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x197x768xf32>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %91 = arith.extf %in : f32 to f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %2 = tensor.empty() : tensor<1x197x1xf64>
    %3 = linalg.fill ins(%cst : f64) outs(%2 : tensor<1x197x1xf64>) -> tensor<1x197x1xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<1x197x768xf64>) outs(%3 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.addf %in, %out : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<1x197x1xf64>) outs(%2 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.divf %in, %cst_8 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %5 : tensor<1x197x768xf64>, tensor<1x197x1xf64>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f64, %in_45: f64, %out: f64):
      %91 = arith.subf %in, %in_45 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %6 : tensor<1x197x768xf64>, tensor<1x197x768xf64>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f64, %in_45: f64, %out: f64):
      %91 = arith.mulf %in, %in_45 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<1x197x768xf64>) outs(%3 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.addf %in, %out : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x197x1xf64>) outs(%2 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.divf %in, %cst_8 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %10 = tensor.empty() : tensor<1x197x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<1x197x1xf64>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %91 = arith.truncf %in : f64 to f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %12 = linalg.fill ins(%cst_0 : f32) outs(%10 : tensor<1x197x1xf32>) -> tensor<1x197x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<1x197x768xf32>) outs(%12 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.addf %in, %out : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.divf %in, %cst_9 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.truncf %cst_7 : f64 to f32
      %92 = arith.addf %in, %91 : f32
      linalg.yield %92 : f32
    } -> tensor<1x197x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = math.rsqrt %in : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %17 = tensor.empty() : tensor<1x197x768xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %14 : tensor<1x197x768xf32>, tensor<1x197x1xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.subf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %16 : tensor<1x197x768xf32>, tensor<1x197x1xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.mulf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %arg9 : tensor<1x197x768xf32>, tensor<768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.mulf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg10 : tensor<1x197x768xf32>, tensor<768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %22 = tensor.empty() : tensor<197x1x768xf32>
    %transposed = linalg.transpose ins(%21 : tensor<1x197x768xf32>) outs(%22 : tensor<197x1x768xf32>) permutation = [1, 0, 2] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1, 2]] : tensor<197x1x768xf32> into tensor<197x768xf32>
    %23 = tensor.empty() : tensor<768x2304xf32>
    %transposed_11 = linalg.transpose ins(%arg1 : tensor<2304x768xf32>) outs(%23 : tensor<768x2304xf32>) permutation = [1, 0] 
    %24 = tensor.empty() : tensor<197x2304xf32>
    %25 = linalg.fill ins(%cst_0 : f32) outs(%24 : tensor<197x2304xf32>) -> tensor<197x2304xf32>
    %26 = linalg.matmul ins(%collapsed, %transposed_11 : tensor<197x768xf32>, tensor<768x2304xf32>) outs(%25 : tensor<197x2304xf32>) -> tensor<197x2304xf32>
    %27 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%26, %arg2 : tensor<197x2304xf32>, tensor<2304xf32>) outs(%24 : tensor<197x2304xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<197x2304xf32>
    %expanded = tensor.expand_shape %27 [[0, 1], [2, 3, 4]] output_shape [1, 197, 1, 3, 768] : tensor<197x2304xf32> into tensor<1x197x1x3x768xf32>
    %28 = tensor.empty() : tensor<3x197x1x1x768xf32>
    %transposed_12 = linalg.transpose ins(%expanded : tensor<1x197x1x3x768xf32>) outs(%28 : tensor<3x197x1x1x768xf32>) permutation = [3, 1, 2, 0, 4] 
    %collapsed_13 = tensor.collapse_shape %transposed_12 [[0], [1], [2, 3], [4]] : tensor<3x197x1x1x768xf32> into tensor<3x197x1x768xf32>
    %extracted_slice = tensor.extract_slice %collapsed_13[0, 0, 0, 0] [1, 197, 1, 768] [1, 1, 1, 1] : tensor<3x197x1x768xf32> to tensor<1x197x1x768xf32>
    %extracted_slice_14 = tensor.extract_slice %collapsed_13[1, 0, 0, 0] [1, 197, 1, 768] [1, 1, 1, 1] : tensor<3x197x1x768xf32> to tensor<1x197x1x768xf32>
    %extracted_slice_15 = tensor.extract_slice %collapsed_13[2, 0, 0, 0] [1, 197, 1, 768] [1, 1, 1, 1] : tensor<3x197x1x768xf32> to tensor<1x197x1x768xf32>
    %collapsed_16 = tensor.collapse_shape %extracted_slice [[0, 1], [2, 3]] : tensor<1x197x1x768xf32> into tensor<197x768xf32>
    %expanded_17 = tensor.expand_shape %collapsed_16 [[0], [1, 2]] output_shape [197, 12, 64] : tensor<197x768xf32> into tensor<197x12x64xf32>
    %29 = tensor.empty() : tensor<12x197x64xf32>
    %transposed_18 = linalg.transpose ins(%expanded_17 : tensor<197x12x64xf32>) outs(%29 : tensor<12x197x64xf32>) permutation = [1, 0, 2] 
    %collapsed_19 = tensor.collapse_shape %extracted_slice_14 [[0, 1], [2, 3]] : tensor<1x197x1x768xf32> into tensor<197x768xf32>
    %expanded_20 = tensor.expand_shape %collapsed_19 [[0], [1, 2]] output_shape [197, 12, 64] : tensor<197x768xf32> into tensor<197x12x64xf32>
    %transposed_21 = linalg.transpose ins(%expanded_20 : tensor<197x12x64xf32>) outs(%29 : tensor<12x197x64xf32>) permutation = [1, 0, 2] 
    %collapsed_22 = tensor.collapse_shape %extracted_slice_15 [[0, 1], [2, 3]] : tensor<1x197x1x768xf32> into tensor<197x768xf32>
    %expanded_23 = tensor.expand_shape %collapsed_22 [[0], [1, 2]] output_shape [197, 12, 64] : tensor<197x768xf32> into tensor<197x12x64xf32>
    %transposed_24 = linalg.transpose ins(%expanded_23 : tensor<197x12x64xf32>) outs(%29 : tensor<12x197x64xf32>) permutation = [1, 0, 2] 
    %expanded_25 = tensor.expand_shape %transposed_18 [[0, 1], [2], [3]] output_shape [1, 12, 197, 64] : tensor<12x197x64xf32> into tensor<1x12x197x64xf32>
    %expanded_26 = tensor.expand_shape %transposed_21 [[0, 1], [2], [3]] output_shape [1, 12, 197, 64] : tensor<12x197x64xf32> into tensor<1x12x197x64xf32>
    %30 = tensor.empty() : tensor<1x12x197x64xf32>
    %31 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25 : tensor<1x12x197x64xf32>) outs(%30 : tensor<1x12x197x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.truncf %cst_6 : f64 to f32
      %92 = arith.mulf %in, %91 : f32
      linalg.yield %92 : f32
    } -> tensor<1x12x197x64xf32>
    %32 = tensor.empty() : tensor<1x12x64x197xf32>
    %transposed_27 = linalg.transpose ins(%expanded_26 : tensor<1x12x197x64xf32>) outs(%32 : tensor<1x12x64x197xf32>) permutation = [0, 1, 3, 2] 
    %33 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_27 : tensor<1x12x64x197xf32>) outs(%32 : tensor<1x12x64x197xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.truncf %cst_6 : f64 to f32
      %92 = arith.mulf %in, %91 : f32
      linalg.yield %92 : f32
    } -> tensor<1x12x64x197xf32>
    %collapsed_28 = tensor.collapse_shape %31 [[0, 1], [2], [3]] : tensor<1x12x197x64xf32> into tensor<12x197x64xf32>
    %collapsed_29 = tensor.collapse_shape %33 [[0, 1], [2], [3]] : tensor<1x12x64x197xf32> into tensor<12x64x197xf32>
    %34 = tensor.empty() : tensor<12x197x197xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%34 : tensor<12x197x197xf32>) -> tensor<12x197x197xf32>
    %36 = linalg.batch_matmul ins(%collapsed_28, %collapsed_29 : tensor<12x197x64xf32>, tensor<12x64x197xf32>) outs(%35 : tensor<12x197x197xf32>) -> tensor<12x197x197xf32>
    %expanded_30 = tensor.expand_shape %36 [[0, 1], [2], [3]] output_shape [1, 12, 197, 197] : tensor<12x197x197xf32> into tensor<1x12x197x197xf32>
    %37 = tensor.empty() : tensor<1x12x197xi64>
    %38 = linalg.fill ins(%c0_i64 : i64) outs(%37 : tensor<1x12x197xi64>) -> tensor<1x12x197xi64>
    %39 = tensor.empty() : tensor<1x12x197xf32>
    %40 = linalg.fill ins(%cst_1 : f32) outs(%39 : tensor<1x12x197xf32>) -> tensor<1x12x197xf32>
    %41:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_30 : tensor<1x12x197x197xf32>) outs(%40, %38 : tensor<1x12x197xf32>, tensor<1x12x197xi64>) {
    ^bb0(%in: f32, %out: f32, %out_45: i64):
      %91 = linalg.index 3 : index
      %92 = arith.index_cast %91 : index to i64
      %93 = arith.maximumf %in, %out : f32
      %94 = arith.cmpf ogt, %in, %out : f32
      %95 = arith.select %94, %92, %out_45 : i64
      linalg.yield %93, %95 : f32, i64
    } -> (tensor<1x12x197xf32>, tensor<1x12x197xi64>)
    %expanded_31 = tensor.expand_shape %41#0 [[0], [1], [2, 3]] output_shape [1, 12, 197, 1] : tensor<1x12x197xf32> into tensor<1x12x197x1xf32>
    %42 = tensor.empty() : tensor<1x12x197x197xf32>
    %43 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_30, %expanded_31 : tensor<1x12x197x197xf32>, tensor<1x12x197x1xf32>) outs(%42 : tensor<1x12x197x197xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.subf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x12x197x197xf32>
    %44 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<1x12x197x197xf32>) outs(%42 : tensor<1x12x197x197xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = math.exp %in : f32
      linalg.yield %91 : f32
    } -> tensor<1x12x197x197xf32>
    %45 = tensor.empty() : tensor<1x12x197x1xf32>
    %46 = linalg.fill ins(%cst_0 : f32) outs(%45 : tensor<1x12x197x1xf32>) -> tensor<1x12x197x1xf32>
    %47 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%44 : tensor<1x12x197x197xf32>) outs(%46 : tensor<1x12x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.addf %in, %out : f32
      linalg.yield %91 : f32
    } -> tensor<1x12x197x1xf32>
    %48 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %47 : tensor<1x12x197x197xf32>, tensor<1x12x197x1xf32>) outs(%42 : tensor<1x12x197x197xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.divf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x12x197x197xf32>
    %49 = tensor.empty() : tensor<1x12x197x197xi1>
    %50 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_30 : tensor<1x12x197x197xf32>) outs(%49 : tensor<1x12x197x197xi1>) {
    ^bb0(%in: f32, %out: i1):
      %91 = arith.extf %in : f32 to f64
      %92 = arith.cmpf oeq, %91, %cst_5 : f64
      linalg.yield %92 : i1
    } -> tensor<1x12x197x197xi1>
    %51 = tensor.empty() : tensor<1x12x197x1xi1>
    %52 = linalg.fill ins(%true : i1) outs(%51 : tensor<1x12x197x1xi1>) -> tensor<1x12x197x1xi1>
    %53 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%50 : tensor<1x12x197x197xi1>) outs(%52 : tensor<1x12x197x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %91 = arith.andi %in, %out : i1
      linalg.yield %91 : i1
    } -> tensor<1x12x197x1xi1>
    %54 = linalg.generic {indexing_maps = [#map7, #map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %cst_4, %48 : tensor<1x12x197x1xi1>, tensor<1x12x197x197xf32>, tensor<1x12x197x197xf32>) outs(%42 : tensor<1x12x197x197xf32>) {
    ^bb0(%in: i1, %in_45: f32, %in_46: f32, %out: f32):
      %91 = arith.select %in, %in_45, %in_46 : f32
      linalg.yield %91 : f32
    } -> tensor<1x12x197x197xf32>
    %collapsed_32 = tensor.collapse_shape %54 [[0, 1], [2], [3]] : tensor<1x12x197x197xf32> into tensor<12x197x197xf32>
    %55 = linalg.fill ins(%cst_0 : f32) outs(%29 : tensor<12x197x64xf32>) -> tensor<12x197x64xf32>
    %56 = linalg.batch_matmul ins(%collapsed_32, %transposed_24 : tensor<12x197x197xf32>, tensor<12x197x64xf32>) outs(%55 : tensor<12x197x64xf32>) -> tensor<12x197x64xf32>
    %expanded_33 = tensor.expand_shape %56 [[0, 1], [2], [3]] output_shape [1, 12, 197, 64] : tensor<12x197x64xf32> into tensor<1x12x197x64xf32>
    %57 = tensor.empty() : tensor<197x1x12x64xf32>
    %transposed_34 = linalg.transpose ins(%expanded_33 : tensor<1x12x197x64xf32>) outs(%57 : tensor<197x1x12x64xf32>) permutation = [2, 0, 1, 3] 
    %collapsed_35 = tensor.collapse_shape %transposed_34 [[0], [1, 2, 3]] : tensor<197x1x12x64xf32> into tensor<197x768xf32>
    %58 = tensor.empty() : tensor<768x768xf32>
    %transposed_36 = linalg.transpose ins(%arg3 : tensor<768x768xf32>) outs(%58 : tensor<768x768xf32>) permutation = [1, 0] 
    %59 = tensor.empty() : tensor<197x768xf32>
    %60 = linalg.fill ins(%cst_0 : f32) outs(%59 : tensor<197x768xf32>) -> tensor<197x768xf32>
    %61 = linalg.matmul ins(%collapsed_35, %transposed_36 : tensor<197x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<197x768xf32>) -> tensor<197x768xf32>
    %62 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%61, %arg4 : tensor<197x768xf32>, tensor<768xf32>) outs(%59 : tensor<197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<197x768xf32>
    %expanded_37 = tensor.expand_shape %62 [[0], [1, 2]] output_shape [197, 1, 768] : tensor<197x768xf32> into tensor<197x1x768xf32>
    %transposed_38 = linalg.transpose ins(%expanded_37 : tensor<197x1x768xf32>) outs(%17 : tensor<1x197x768xf32>) permutation = [1, 0, 2] 
    %63 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %transposed_38 : tensor<1x197x768xf32>, tensor<1x197x768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63 : tensor<1x197x768xf32>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %91 = arith.extf %in : f32 to f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %65 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%64 : tensor<1x197x768xf64>) outs(%3 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.addf %in, %out : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<1x197x1xf64>) outs(%2 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.divf %in, %cst_8 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %67 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %66 : tensor<1x197x768xf64>, tensor<1x197x1xf64>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f64, %in_45: f64, %out: f64):
      %91 = arith.subf %in, %in_45 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %68 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67, %67 : tensor<1x197x768xf64>, tensor<1x197x768xf64>) outs(%0 : tensor<1x197x768xf64>) {
    ^bb0(%in: f64, %in_45: f64, %out: f64):
      %91 = arith.mulf %in, %in_45 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x768xf64>
    %69 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%68 : tensor<1x197x768xf64>) outs(%3 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.addf %in, %out : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<1x197x1xf64>) outs(%2 : tensor<1x197x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %91 = arith.divf %in, %cst_8 : f64
      linalg.yield %91 : f64
    } -> tensor<1x197x1xf64>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x197x1xf64>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %91 = arith.truncf %in : f64 to f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%63 : tensor<1x197x768xf32>) outs(%12 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.addf %in, %out : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.divf %in, %cst_9 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.truncf %cst_7 : f64 to f32
      %92 = arith.addf %in, %91 : f32
      linalg.yield %92 : f32
    } -> tensor<1x197x1xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<1x197x1xf32>) outs(%10 : tensor<1x197x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = math.rsqrt %in : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x1xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %73 : tensor<1x197x768xf32>, tensor<1x197x1xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.subf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %75 : tensor<1x197x768xf32>, tensor<1x197x1xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.mulf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %arg11 : tensor<1x197x768xf32>, tensor<768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.mulf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %arg12 : tensor<1x197x768xf32>, tensor<768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    %collapsed_39 = tensor.collapse_shape %79 [[0, 1], [2]] : tensor<1x197x768xf32> into tensor<197x768xf32>
    %80 = tensor.empty() : tensor<768x3072xf32>
    %transposed_40 = linalg.transpose ins(%arg5 : tensor<3072x768xf32>) outs(%80 : tensor<768x3072xf32>) permutation = [1, 0] 
    %81 = tensor.empty() : tensor<197x3072xf32>
    %82 = linalg.fill ins(%cst_0 : f32) outs(%81 : tensor<197x3072xf32>) -> tensor<197x3072xf32>
    %83 = linalg.matmul ins(%collapsed_39, %transposed_40 : tensor<197x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<197x3072xf32>) -> tensor<197x3072xf32>
    %84 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%83, %arg6 : tensor<197x3072xf32>, tensor<3072xf32>) outs(%81 : tensor<197x3072xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<197x3072xf32>
    %expanded_41 = tensor.expand_shape %84 [[0, 1], [2]] output_shape [1, 197, 3072] : tensor<197x3072xf32> into tensor<1x197x3072xf32>
    %85 = tensor.empty() : tensor<1x197x3072xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_41 : tensor<1x197x3072xf32>) outs(%85 : tensor<1x197x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %91 = arith.divf %in, %cst_10 : f32
      %92 = math.erf %91 : f32
      %93 = arith.addf %92, %cst_2 : f32
      %94 = arith.mulf %93, %cst_3 : f32
      %95 = arith.mulf %in, %94 : f32
      linalg.yield %95 : f32
    } -> tensor<1x197x3072xf32>
    %collapsed_42 = tensor.collapse_shape %86 [[0, 1], [2]] : tensor<1x197x3072xf32> into tensor<197x3072xf32>
    %87 = tensor.empty() : tensor<3072x768xf32>
    %transposed_43 = linalg.transpose ins(%arg7 : tensor<768x3072xf32>) outs(%87 : tensor<3072x768xf32>) permutation = [1, 0] 
    %88 = linalg.matmul ins(%collapsed_42, %transposed_43 : tensor<197x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<197x768xf32>) -> tensor<197x768xf32>
    %89 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%88, %arg8 : tensor<197x768xf32>, tensor<768xf32>) outs(%59 : tensor<197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<197x768xf32>
    %expanded_44 = tensor.expand_shape %89 [[0, 1], [2]] output_shape [1, 197, 768] : tensor<197x768xf32> into tensor<1x197x768xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %expanded_44 : tensor<1x197x768xf32>, tensor<1x197x768xf32>) outs(%17 : tensor<1x197x768xf32>) {
    ^bb0(%in: f32, %in_45: f32, %out: f32):
      %91 = arith.addf %in, %in_45 : f32
      linalg.yield %91 : f32
    } -> tensor<1x197x768xf32>
    return %90 : tensor<1x197x768xf32>
  }
}
