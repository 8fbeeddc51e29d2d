#map = affine_map<()[s0] -> (s0 * 12)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> ()>
module {
  func.func @entry(%arg0: tensor<?x12x48xf32>, %arg1: tensor<?x48xf32>, %arg2: tensor<144x48xf32>, %arg3: tensor<144xf32>, %arg4: tensor<144x48xf32>, %arg5: tensor<144xf32>) -> (tensor<?x12x48xf32>, tensor<?x48xf32>) {
    %c0 = arith.constant 0 : index
    %c12 = arith.constant 12 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant dense<1> : tensor<i64>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<?x12x48xf32> into tensor<?x48xf32>
    %0 = tensor.empty() : tensor<48x144xf32>
    %transposed = linalg.transpose ins(%arg2 : tensor<144x48xf32>) outs(%0 : tensor<48x144xf32>) permutation = [1, 0] 
    %dim = tensor.dim %arg0, %c0 : tensor<?x12x48xf32>
    %1 = affine.apply #map()[%dim]
    %2 = tensor.empty(%1) : tensor<?x144xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %4 = linalg.matmul ins(%collapsed, %transposed : tensor<?x48xf32>, tensor<48x144xf32>) outs(%3 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%4, %arg3 : tensor<?x144xf32>, tensor<144xf32>) outs(%2 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %6 = arith.divsi %1, %c12 : index
    %expanded = tensor.expand_shape %5 [[0, 1], [2]] output_shape [%6, 12, 144] : tensor<?x144xf32> into tensor<?x12x144xf32>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_2 = tensor.extract_slice %expanded[0, 1, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_3 = tensor.extract_slice %expanded[0, 2, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_4 = tensor.extract_slice %expanded[0, 3, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_5 = tensor.extract_slice %expanded[0, 4, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_6 = tensor.extract_slice %expanded[0, 5, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_7 = tensor.extract_slice %expanded[0, 6, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_8 = tensor.extract_slice %expanded[0, 7, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_9 = tensor.extract_slice %expanded[0, 8, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_10 = tensor.extract_slice %expanded[0, 9, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_11 = tensor.extract_slice %expanded[0, 10, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %extracted_slice_12 = tensor.extract_slice %expanded[0, 11, 0] [%6, 1, 144] [1, 1, 1] : tensor<?x12x144xf32> to tensor<?x1x144xf32>
    %collapsed_13 = tensor.collapse_shape %extracted_slice [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_14 = tensor.collapse_shape %extracted_slice_2 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_15 = tensor.collapse_shape %extracted_slice_3 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_16 = tensor.collapse_shape %extracted_slice_4 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_17 = tensor.collapse_shape %extracted_slice_5 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_18 = tensor.collapse_shape %extracted_slice_6 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_19 = tensor.collapse_shape %extracted_slice_7 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_20 = tensor.collapse_shape %extracted_slice_8 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_21 = tensor.collapse_shape %extracted_slice_9 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_22 = tensor.collapse_shape %extracted_slice_10 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_23 = tensor.collapse_shape %extracted_slice_11 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %collapsed_24 = tensor.collapse_shape %extracted_slice_12 [[0, 1], [2]] : tensor<?x1x144xf32> into tensor<?x144xf32>
    %extracted_slice_25 = tensor.extract_slice %collapsed_13[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_26 = tensor.extract_slice %collapsed_13[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_27 = tensor.extract_slice %collapsed_13[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %transposed_28 = linalg.transpose ins(%arg4 : tensor<144x48xf32>) outs(%0 : tensor<48x144xf32>) permutation = [1, 0] 
    %dim_29 = tensor.dim %arg1, %c0 : tensor<?x48xf32>
    %7 = tensor.empty(%dim_29) : tensor<?x144xf32>
    %8 = linalg.fill ins(%cst : f32) outs(%7 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %9 = linalg.matmul ins(%arg1, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%8 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%9, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%7 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_30 = tensor.extract_slice %10[0, 0] [%dim_29, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_31 = tensor.extract_slice %10[0, 48] [%dim_29, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_32 = tensor.extract_slice %10[0, 96] [%dim_29, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %11 = arith.cmpi eq, %6, %dim_29 : index
    cf.assert %11, "mismatched size for broadcast"
    %12 = tensor.empty(%6) : tensor<?x48xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_25, %extracted_slice_30 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    cf.assert %11, "mismatched size for broadcast"
    %15 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_26, %extracted_slice_31 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%15 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %17 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %16 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    cf.assert %11, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%14, %extracted_slice_32 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_27, %18 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%19 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%17, %20 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    cf.assert %11, "mismatched size for broadcast"
    %22 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%16, %arg1 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%21, %22 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_33 = tensor.extract_slice %collapsed_14[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_34 = tensor.extract_slice %collapsed_14[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_35 = tensor.extract_slice %collapsed_14[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %24 = tensor.empty(%6) : tensor<?x144xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %26 = linalg.matmul ins(%23, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%26, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_36 = tensor.extract_slice %27[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_37 = tensor.extract_slice %27[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_38 = tensor.extract_slice %27[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_33, %extracted_slice_36 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%28 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_34, %extracted_slice_37 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %31 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%29, %extracted_slice_38 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_35, %33 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%34 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%32, %35 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%31, %23 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%36, %37 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_39 = tensor.extract_slice %collapsed_15[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_40 = tensor.extract_slice %collapsed_15[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_41 = tensor.extract_slice %collapsed_15[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %39 = linalg.matmul ins(%38, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%39, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_42 = tensor.extract_slice %40[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_43 = tensor.extract_slice %40[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_44 = tensor.extract_slice %40[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_39, %extracted_slice_42 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%41 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_40, %extracted_slice_43 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %45 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %44 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%42, %extracted_slice_44 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_41, %46 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%45, %48 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%44, %38 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%49, %50 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_45 = tensor.extract_slice %collapsed_16[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_46 = tensor.extract_slice %collapsed_16[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_47 = tensor.extract_slice %collapsed_16[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %52 = linalg.matmul ins(%51, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%52, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_48 = tensor.extract_slice %53[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_49 = tensor.extract_slice %53[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_50 = tensor.extract_slice %53[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_45, %extracted_slice_48 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%54 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %56 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_46, %extracted_slice_49 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%56 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %58 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %57 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%55, %extracted_slice_50 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_47, %59 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%60 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%58, %61 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %63 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%57, %51 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%62, %63 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_51 = tensor.extract_slice %collapsed_17[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_52 = tensor.extract_slice %collapsed_17[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_53 = tensor.extract_slice %collapsed_17[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %65 = linalg.matmul ins(%64, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%65, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_54 = tensor.extract_slice %66[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_55 = tensor.extract_slice %66[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_56 = tensor.extract_slice %66[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %67 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_51, %extracted_slice_54 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%67 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_52, %extracted_slice_55 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%69 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %71 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %70 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%68, %extracted_slice_56 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_53, %72 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%73 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%71, %74 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%70, %64 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%75, %76 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_57 = tensor.extract_slice %collapsed_18[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_58 = tensor.extract_slice %collapsed_18[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_59 = tensor.extract_slice %collapsed_18[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %78 = linalg.matmul ins(%77, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%78, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_60 = tensor.extract_slice %79[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_61 = tensor.extract_slice %79[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_62 = tensor.extract_slice %79[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_57, %extracted_slice_60 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%80 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_58, %extracted_slice_61 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%82 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %84 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %83 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%81, %extracted_slice_62 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_59, %85 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%86 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%84, %87 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%83, %77 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%88, %89 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_63 = tensor.extract_slice %collapsed_19[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_64 = tensor.extract_slice %collapsed_19[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_65 = tensor.extract_slice %collapsed_19[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %91 = linalg.matmul ins(%90, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%91, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_66 = tensor.extract_slice %92[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_67 = tensor.extract_slice %92[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_68 = tensor.extract_slice %92[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_63, %extracted_slice_66 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%93 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_64, %extracted_slice_67 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%95 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %97 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %96 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%94, %extracted_slice_68 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_65, %98 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%99 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%97, %100 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%96, %90 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%101, %102 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_69 = tensor.extract_slice %collapsed_20[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_70 = tensor.extract_slice %collapsed_20[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_71 = tensor.extract_slice %collapsed_20[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %104 = linalg.matmul ins(%103, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%104, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_72 = tensor.extract_slice %105[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_73 = tensor.extract_slice %105[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_74 = tensor.extract_slice %105[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_69, %extracted_slice_72 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%106 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_70, %extracted_slice_73 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%108 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %110 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %109 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%107, %extracted_slice_74 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_71, %111 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%112 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%110, %113 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%109, %103 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%114, %115 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_75 = tensor.extract_slice %collapsed_21[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_76 = tensor.extract_slice %collapsed_21[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_77 = tensor.extract_slice %collapsed_21[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %117 = linalg.matmul ins(%116, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%117, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_78 = tensor.extract_slice %118[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_79 = tensor.extract_slice %118[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_80 = tensor.extract_slice %118[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_75, %extracted_slice_78 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%119 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_76, %extracted_slice_79 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%121 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %123 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %122 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%120, %extracted_slice_80 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_77, %124 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%125 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%123, %126 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%122, %116 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%127, %128 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_81 = tensor.extract_slice %collapsed_22[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_82 = tensor.extract_slice %collapsed_22[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_83 = tensor.extract_slice %collapsed_22[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %130 = linalg.matmul ins(%129, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%130, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_84 = tensor.extract_slice %131[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_85 = tensor.extract_slice %131[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_86 = tensor.extract_slice %131[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_81, %extracted_slice_84 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%132 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %134 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_82, %extracted_slice_85 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%134 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %136 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %135 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %137 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%133, %extracted_slice_86 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_83, %137 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%138 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%136, %139 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%135, %129 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%140, %141 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_87 = tensor.extract_slice %collapsed_23[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_88 = tensor.extract_slice %collapsed_23[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_89 = tensor.extract_slice %collapsed_23[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %143 = linalg.matmul ins(%142, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%143, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_90 = tensor.extract_slice %144[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_91 = tensor.extract_slice %144[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_92 = tensor.extract_slice %144[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_87, %extracted_slice_90 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%145 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_88, %extracted_slice_91 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%147 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %149 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %148 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%146, %extracted_slice_92 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_89, %150 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%151 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%149, %152 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%148, %142 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%153, %154 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %extracted_slice_93 = tensor.extract_slice %collapsed_24[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_94 = tensor.extract_slice %collapsed_24[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_95 = tensor.extract_slice %collapsed_24[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %156 = linalg.matmul ins(%155, %transposed_28 : tensor<?x48xf32>, tensor<48x144xf32>) outs(%25 : tensor<?x144xf32>) -> tensor<?x144xf32>
    %157 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%156, %arg5 : tensor<?x144xf32>, tensor<144xf32>) outs(%24 : tensor<?x144xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x144xf32>
    %extracted_slice_96 = tensor.extract_slice %157[0, 0] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_97 = tensor.extract_slice %157[0, 48] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %extracted_slice_98 = tensor.extract_slice %157[0, 96] [%6, 48] [1, 1] : tensor<?x144xf32> to tensor<?x48xf32>
    %158 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_93, %extracted_slice_96 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%158 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_94, %extracted_slice_97 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%160 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = arith.negf %in : f32
      %170 = math.exp %169 : f32
      %171 = arith.addf %170, %cst_0 : f32
      %172 = arith.divf %cst_0, %171 : f32
      linalg.yield %172 : f32
    } -> tensor<?x48xf32>
    %162 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_1, %161 : tensor<i64>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: i64, %in_101: f32, %out: f32):
      %169 = arith.sitofp %in : i64 to f32
      %170 = arith.subf %169, %in_101 : f32
      linalg.yield %170 : f32
    } -> tensor<?x48xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%159, %extracted_slice_98 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_95, %163 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%164 : tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %169 = math.tanh %in : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %166 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%162, %165 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %167 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%161, %155 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.mulf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %168 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%166, %167 : tensor<?x48xf32>, tensor<?x48xf32>) outs(%12 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_101: f32, %out: f32):
      %169 = arith.addf %in, %in_101 : f32
      linalg.yield %169 : f32
    } -> tensor<?x48xf32>
    %concat = tensor.concat dim(1) %23, %38, %51, %64, %77, %90, %103, %116, %129, %142, %155, %168 : (tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>, tensor<?x48xf32>) -> tensor<?x576xf32>
    %dim_99 = tensor.dim %23, %c0 : tensor<?x48xf32>
    %expanded_100 = tensor.expand_shape %concat [[0], [1, 2]] output_shape [%dim_99, 12, 48] : tensor<?x576xf32> into tensor<?x12x48xf32>
    return %expanded_100, %168 : tensor<?x12x48xf32>, tensor<?x48xf32>
  }
}
