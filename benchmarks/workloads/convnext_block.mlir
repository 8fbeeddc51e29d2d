#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @entry(%arg0: tensor<2x384x14x14xf32>, %arg1: tensor<384xf32>, %arg2: tensor<384x1x7x7xf32>, %arg3: tensor<384xf32>, %arg4: tensor<384xf32>, %arg5: tensor<384xf32>, %arg6: tensor<1536x384xf32>, %arg7: tensor<1536xf32>, %arg8: tensor<384x1536xf32>, %arg9: tensor<384xf32>) -> tensor<2x384x14x14xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %cst_3 = arith.constant 1.000000e-05 : f64
    %cst_4 = arith.constant 3.840000e+02 : f64
    %cst_5 = arith.constant 3.840000e+02 : f32
    %cst_6 = arith.constant 1.41421354 : f32
    %padded = tensor.pad %arg0 low[0, 0, 3, 3] high[0, 0, 3, 3] {
    ^bb0(%arg10: index, %arg11: index, %arg12: index, %arg13: index):
      tensor.yield %cst : f32
    } : tensor<2x384x14x14xf32> to tensor<2x384x20x20xf32>
    %0 = tensor.empty() : tensor<2x384x14x14xf32>
    %broadcasted = linalg.broadcast ins(%arg3 : tensor<384xf32>) outs(%0 : tensor<2x384x14x14xf32>) dimensions = [0, 2, 3] 
    %collapsed = tensor.collapse_shape %arg2 [[0, 1], [2], [3]] : tensor<384x1x7x7xf32> into tensor<384x7x7xf32>
    %1 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %collapsed : tensor<2x384x20x20xf32>, tensor<384x7x7xf32>) outs(%broadcasted : tensor<2x384x14x14xf32>) -> tensor<2x384x14x14xf32>
    %2 = tensor.empty() : tensor<2x14x14x384xf32>
    %transposed = linalg.transpose ins(%1 : tensor<2x384x14x14xf32>) outs(%2 : tensor<2x14x14x384xf32>) permutation = [0, 2, 3, 1] 
    %3 = tensor.empty() : tensor<2x14x14x384xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x14x14x384xf32>) outs(%3 : tensor<2x14x14x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %38 = arith.extf %in : f32 to f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x384xf64>
    %5 = tensor.empty() : tensor<2x14x14x1xf64>
    %6 = linalg.fill ins(%cst_0 : f64) outs(%5 : tensor<2x14x14x1xf64>) -> tensor<2x14x14x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%4 : tensor<2x14x14x384xf64>) outs(%6 : tensor<2x14x14x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %38 = arith.addf %in, %out : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7 : tensor<2x14x14x1xf64>) outs(%5 : tensor<2x14x14x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %38 = arith.divf %in, %cst_4 : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4, %8 : tensor<2x14x14x384xf64>, tensor<2x14x14x1xf64>) outs(%3 : tensor<2x14x14x384xf64>) {
    ^bb0(%in: f64, %in_13: f64, %out: f64):
      %38 = arith.subf %in, %in_13 : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x384xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %9 : tensor<2x14x14x384xf64>, tensor<2x14x14x384xf64>) outs(%3 : tensor<2x14x14x384xf64>) {
    ^bb0(%in: f64, %in_13: f64, %out: f64):
      %38 = arith.mulf %in, %in_13 : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x384xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%10 : tensor<2x14x14x384xf64>) outs(%6 : tensor<2x14x14x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %38 = arith.addf %in, %out : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<2x14x14x1xf64>) outs(%5 : tensor<2x14x14x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %38 = arith.divf %in, %cst_4 : f64
      linalg.yield %38 : f64
    } -> tensor<2x14x14x1xf64>
    %13 = tensor.empty() : tensor<2x14x14x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12 : tensor<2x14x14x1xf64>) outs(%13 : tensor<2x14x14x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %38 = arith.truncf %in : f64 to f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x1xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%13 : tensor<2x14x14x1xf32>) -> tensor<2x14x14x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%transposed : tensor<2x14x14x384xf32>) outs(%15 : tensor<2x14x14x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16 : tensor<2x14x14x1xf32>) outs(%13 : tensor<2x14x14x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_5 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14 : tensor<2x14x14x1xf32>) outs(%13 : tensor<2x14x14x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_3 : f64 to f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    } -> tensor<2x14x14x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%18 : tensor<2x14x14x1xf32>) outs(%13 : tensor<2x14x14x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.rsqrt %in : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed, %17 : tensor<2x14x14x384xf32>, tensor<2x14x14x1xf32>) outs(%2 : tensor<2x14x14x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.subf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x384xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %19 : tensor<2x14x14x384xf32>, tensor<2x14x14x1xf32>) outs(%2 : tensor<2x14x14x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.mulf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x384xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %arg4 : tensor<2x14x14x384xf32>, tensor<384xf32>) outs(%2 : tensor<2x14x14x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.mulf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x384xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %arg5 : tensor<2x14x14x384xf32>, tensor<384xf32>) outs(%2 : tensor<2x14x14x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.addf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x384xf32>
    %collapsed_7 = tensor.collapse_shape %23 [[0, 1, 2], [3]] : tensor<2x14x14x384xf32> into tensor<392x384xf32>
    %24 = tensor.empty() : tensor<384x1536xf32>
    %transposed_8 = linalg.transpose ins(%arg6 : tensor<1536x384xf32>) outs(%24 : tensor<384x1536xf32>) permutation = [1, 0] 
    %25 = tensor.empty() : tensor<392x1536xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<392x1536xf32>) -> tensor<392x1536xf32>
    %27 = linalg.matmul ins(%collapsed_7, %transposed_8 : tensor<392x384xf32>, tensor<384x1536xf32>) outs(%26 : tensor<392x1536xf32>) -> tensor<392x1536xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%27, %arg7 : tensor<392x1536xf32>, tensor<1536xf32>) outs(%25 : tensor<392x1536xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.addf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<392x1536xf32>
    %expanded = tensor.expand_shape %28 [[0, 1, 2], [3]] output_shape [2, 14, 14, 1536] : tensor<392x1536xf32> into tensor<2x14x14x1536xf32>
    %29 = tensor.empty() : tensor<2x14x14x1536xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x14x14x1536xf32>) outs(%29 : tensor<2x14x14x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_6 : f32
      %39 = math.erf %38 : f32
      %40 = arith.addf %39, %cst_1 : f32
      %41 = arith.mulf %40, %cst_2 : f32
      %42 = arith.mulf %in, %41 : f32
      linalg.yield %42 : f32
    } -> tensor<2x14x14x1536xf32>
    %collapsed_9 = tensor.collapse_shape %30 [[0, 1, 2], [3]] : tensor<2x14x14x1536xf32> into tensor<392x1536xf32>
    %31 = tensor.empty() : tensor<1536x384xf32>
    %transposed_10 = linalg.transpose ins(%arg8 : tensor<384x1536xf32>) outs(%31 : tensor<1536x384xf32>) permutation = [1, 0] 
    %32 = tensor.empty() : tensor<392x384xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<392x384xf32>) -> tensor<392x384xf32>
    %34 = linalg.matmul ins(%collapsed_9, %transposed_10 : tensor<392x1536xf32>, tensor<1536x384xf32>) outs(%33 : tensor<392x384xf32>) -> tensor<392x384xf32>
    %35 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%34, %arg9 : tensor<392x384xf32>, tensor<384xf32>) outs(%32 : tensor<392x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.addf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<392x384xf32>
    %expanded_11 = tensor.expand_shape %35 [[0, 1, 2], [3]] output_shape [2, 14, 14, 384] : tensor<392x384xf32> into tensor<2x14x14x384xf32>
    %36 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %expanded_11 : tensor<384xf32>, tensor<2x14x14x384xf32>) outs(%2 : tensor<2x14x14x384xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.mulf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x14x14x384xf32>
    %transposed_12 = linalg.transpose ins(%36 : tensor<2x14x14x384xf32>) outs(%0 : tensor<2x384x14x14xf32>) permutation = [0, 3, 1, 2] 
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %transposed_12 : tensor<2x384x14x14xf32>, tensor<2x384x14x14xf32>) outs(%0 : tensor<2x384x14x14xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %38 = arith.addf %in, %in_13 : f32
      linalg.yield %38 : f32
    } -> tensor<2x384x14x14xf32>
    return %37 : tensor<2x384x14x14xf32>
  }
}
