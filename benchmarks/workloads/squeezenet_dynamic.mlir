#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @entry(%arg0: tensor<?x3x32x32xf32>, %arg1: tensor<16x3x3x3xf32>, %arg2: tensor<16xf32>, %arg3: tensor<4x16x1x1xf32>, %arg4: tensor<4xf32>, %arg5: tensor<8x4x1x1xf32>, %arg6: tensor<8xf32>, %arg7: tensor<8x4x3x3xf32>, %arg8: tensor<8xf32>, %arg9: tensor<4x16x1x1xf32>, %arg10: tensor<4xf32>, %arg11: tensor<8x4x1x1xf32>, %arg12: tensor<8xf32>, %arg13: tensor<8x4x3x3xf32>, %arg14: tensor<8xf32>, %arg15: tensor<4x16x1x1xf32>, %arg16: tensor<4xf32>, %arg17: tensor<8x4x1x1xf32>, %arg18: tensor<8xf32>, %arg19: tensor<8x4x3x3xf32>, %arg20: tensor<8xf32>, %arg21: tensor<10x16x1x1xf32>, %arg22: tensor<10xf32>) -> tensor<?x10xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 2.560000e+02 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x32x32xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg23: index, %arg24: index, %arg25: index, %arg26: index):
      tensor.yield %cst : f32
    } : tensor<?x3x32x32xf32> to tensor<?x3x34x34xf32>
    %0 = tensor.empty(%dim) : tensor<?x16x32x32xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<16xf32>) outs(%0 : tensor<?x16x32x32xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %arg1 : tensor<?x3x34x34xf32>, tensor<16x3x3x3xf32>) outs(%broadcasted : tensor<?x16x32x32xf32>) -> tensor<?x16x32x32xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<?x16x32x32xf32>) outs(%0 : tensor<?x16x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x16x32x32xf32>
    %3 = tensor.empty(%dim) : tensor<?x4x32x32xf32>
    %broadcasted_2 = linalg.broadcast ins(%arg4 : tensor<4xf32>) outs(%3 : tensor<?x4x32x32xf32>) dimensions = [0, 2, 3] 
    %4 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %arg3 : tensor<?x16x32x32xf32>, tensor<4x16x1x1xf32>) outs(%broadcasted_2 : tensor<?x4x32x32xf32>) -> tensor<?x4x32x32xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4 : tensor<?x4x32x32xf32>) outs(%3 : tensor<?x4x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x4x32x32xf32>
    %6 = tensor.empty(%dim) : tensor<?x8x32x32xf32>
    %broadcasted_3 = linalg.broadcast ins(%arg6 : tensor<8xf32>) outs(%6 : tensor<?x8x32x32xf32>) dimensions = [0, 2, 3] 
    %7 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%5, %arg5 : tensor<?x4x32x32xf32>, tensor<8x4x1x1xf32>) outs(%broadcasted_3 : tensor<?x8x32x32xf32>) -> tensor<?x8x32x32xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7 : tensor<?x8x32x32xf32>) outs(%6 : tensor<?x8x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x32x32xf32>
    %padded_4 = tensor.pad %5 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg23: index, %arg24: index, %arg25: index, %arg26: index):
      tensor.yield %cst : f32
    } : tensor<?x4x32x32xf32> to tensor<?x4x34x34xf32>
    %broadcasted_5 = linalg.broadcast ins(%arg8 : tensor<8xf32>) outs(%6 : tensor<?x8x32x32xf32>) dimensions = [0, 2, 3] 
    %9 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_4, %arg7 : tensor<?x4x34x34xf32>, tensor<8x4x3x3xf32>) outs(%broadcasted_5 : tensor<?x8x32x32xf32>) -> tensor<?x8x32x32xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<?x8x32x32xf32>) outs(%6 : tensor<?x8x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x32x32xf32>
    %concat = tensor.concat dim(1) %8, %10 : (tensor<?x8x32x32xf32>, tensor<?x8x32x32xf32>) -> tensor<?x16x32x32xf32>
    %dim_6 = tensor.dim %8, %c0 : tensor<?x8x32x32xf32>
    %11 = tensor.empty(%dim_6) : tensor<?x4x32x32xf32>
    %broadcasted_7 = linalg.broadcast ins(%arg10 : tensor<4xf32>) outs(%11 : tensor<?x4x32x32xf32>) dimensions = [0, 2, 3] 
    %12 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat, %arg9 : tensor<?x16x32x32xf32>, tensor<4x16x1x1xf32>) outs(%broadcasted_7 : tensor<?x4x32x32xf32>) -> tensor<?x4x32x32xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12 : tensor<?x4x32x32xf32>) outs(%11 : tensor<?x4x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x4x32x32xf32>
    %14 = tensor.empty(%dim_6) : tensor<?x8x32x32xf32>
    %broadcasted_8 = linalg.broadcast ins(%arg12 : tensor<8xf32>) outs(%14 : tensor<?x8x32x32xf32>) dimensions = [0, 2, 3] 
    %15 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%13, %arg11 : tensor<?x4x32x32xf32>, tensor<8x4x1x1xf32>) outs(%broadcasted_8 : tensor<?x8x32x32xf32>) -> tensor<?x8x32x32xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15 : tensor<?x8x32x32xf32>) outs(%14 : tensor<?x8x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x32x32xf32>
    %padded_9 = tensor.pad %13 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg23: index, %arg24: index, %arg25: index, %arg26: index):
      tensor.yield %cst : f32
    } : tensor<?x4x32x32xf32> to tensor<?x4x34x34xf32>
    %broadcasted_10 = linalg.broadcast ins(%arg14 : tensor<8xf32>) outs(%14 : tensor<?x8x32x32xf32>) dimensions = [0, 2, 3] 
    %17 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_9, %arg13 : tensor<?x4x34x34xf32>, tensor<8x4x3x3xf32>) outs(%broadcasted_10 : tensor<?x8x32x32xf32>) -> tensor<?x8x32x32xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<?x8x32x32xf32>) outs(%14 : tensor<?x8x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x32x32xf32>
    %concat_11 = tensor.concat dim(1) %16, %18 : (tensor<?x8x32x32xf32>, tensor<?x8x32x32xf32>) -> tensor<?x16x32x32xf32>
    %dim_12 = tensor.dim %16, %c0 : tensor<?x8x32x32xf32>
    %19 = arith.cmpi eq, %dim_6, %dim_12 : index
    cf.assert %19, "mismatched size for broadcast"
    %20 = tensor.empty(%dim_6) : tensor<?x16x32x32xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat, %concat_11 : tensor<?x16x32x32xf32>, tensor<?x16x32x32xf32>) outs(%20 : tensor<?x16x32x32xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %41 = arith.addf %in, %in_20 : f32
      linalg.yield %41 : f32
    } -> tensor<?x16x32x32xf32>
    %22 = tensor.empty(%dim_6) : tensor<?x16x16x16xf32>
    %23 = linalg.fill ins(%cst_0 : f32) outs(%22 : tensor<?x16x16x16xf32>) -> tensor<?x16x16x16xf32>
    %24 = tensor.empty() : tensor<2x2xf32>
    %25 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%21, %24 : tensor<?x16x32x32xf32>, tensor<2x2xf32>) outs(%23 : tensor<?x16x16x16xf32>) -> tensor<?x16x16x16xf32>
    %26 = tensor.empty(%dim_6) : tensor<?x4x16x16xf32>
    %broadcasted_13 = linalg.broadcast ins(%arg16 : tensor<4xf32>) outs(%26 : tensor<?x4x16x16xf32>) dimensions = [0, 2, 3] 
    %27 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%25, %arg15 : tensor<?x16x16x16xf32>, tensor<4x16x1x1xf32>) outs(%broadcasted_13 : tensor<?x4x16x16xf32>) -> tensor<?x4x16x16xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<?x4x16x16xf32>) outs(%26 : tensor<?x4x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x4x16x16xf32>
    %29 = tensor.empty(%dim_6) : tensor<?x8x16x16xf32>
    %broadcasted_14 = linalg.broadcast ins(%arg18 : tensor<8xf32>) outs(%29 : tensor<?x8x16x16xf32>) dimensions = [0, 2, 3] 
    %30 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%28, %arg17 : tensor<?x4x16x16xf32>, tensor<8x4x1x1xf32>) outs(%broadcasted_14 : tensor<?x8x16x16xf32>) -> tensor<?x8x16x16xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<?x8x16x16xf32>) outs(%29 : tensor<?x8x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x16x16xf32>
    %padded_15 = tensor.pad %28 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg23: index, %arg24: index, %arg25: index, %arg26: index):
      tensor.yield %cst : f32
    } : tensor<?x4x16x16xf32> to tensor<?x4x18x18xf32>
    %broadcasted_16 = linalg.broadcast ins(%arg20 : tensor<8xf32>) outs(%29 : tensor<?x8x16x16xf32>) dimensions = [0, 2, 3] 
    %32 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_15, %arg19 : tensor<?x4x18x18xf32>, tensor<8x4x3x3xf32>) outs(%broadcasted_16 : tensor<?x8x16x16xf32>) -> tensor<?x8x16x16xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<?x8x16x16xf32>) outs(%29 : tensor<?x8x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x8x16x16xf32>
    %concat_17 = tensor.concat dim(1) %31, %33 : (tensor<?x8x16x16xf32>, tensor<?x8x16x16xf32>) -> tensor<?x16x16x16xf32>
    %dim_18 = tensor.dim %31, %c0 : tensor<?x8x16x16xf32>
    %34 = tensor.empty(%dim_18) : tensor<?x10x16x16xf32>
    %broadcasted_19 = linalg.broadcast ins(%arg22 : tensor<10xf32>) outs(%34 : tensor<?x10x16x16xf32>) dimensions = [0, 2, 3] 
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_17, %arg21 : tensor<?x16x16x16xf32>, tensor<10x16x1x1xf32>) outs(%broadcasted_19 : tensor<?x10x16x16xf32>) -> tensor<?x10x16x16xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35 : tensor<?x10x16x16xf32>) outs(%34 : tensor<?x10x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.cmpf ugt, %in, %cst : f32
      %42 = arith.select %41, %in, %cst : f32
      linalg.yield %42 : f32
    } -> tensor<?x10x16x16xf32>
    %37 = tensor.empty(%dim_18) : tensor<?x10xf32>
    %38 = linalg.fill ins(%cst : f32) outs(%37 : tensor<?x10xf32>) -> tensor<?x10xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%36 : tensor<?x10x16x16xf32>) outs(%38 : tensor<?x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.addf %in, %out : f32
      linalg.yield %41 : f32
    } -> tensor<?x10xf32>
    %40 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<?x10xf32>) outs(%37 : tensor<?x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %41 = arith.divf %in, %cst_1 : f32
      linalg.yield %41 : f32
    } -> tensor<?x10xf32>
    return %40 : tensor<?x10xf32>
  }
}
