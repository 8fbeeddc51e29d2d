#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @entry(%arg0: tensor<2x3x128x128xf32>, %arg1: tensor<8x3x3x3xf32>, %arg2: tensor<8xf32>, %arg3: tensor<32x8x1x1xf32>, %arg4: tensor<32xf32>, %arg5: tensor<32x1x3x3xf32>, %arg6: tensor<32xf32>, %arg7: tensor<8x32x1x1xf32>, %arg8: tensor<8xf32>, %arg9: tensor<32x8x1x1xf32>, %arg10: tensor<32xf32>, %arg11: tensor<32x1x3x3xf32>, %arg12: tensor<32xf32>, %arg13: tensor<16x32x1x1xf32>, %arg14: tensor<16xf32>, %arg15: tensor<64x16x1x1xf32>, %arg16: tensor<64xf32>, %arg17: tensor<64x1x3x3xf32>, %arg18: tensor<64xf32>, %arg19: tensor<16x64x1x1xf32>, %arg20: tensor<16xf32>, %arg21: tensor<64x16x1x1xf32>, %arg22: tensor<64xf32>, %arg23: tensor<64x1x3x3xf32>, %arg24: tensor<64xf32>, %arg25: tensor<24x64x1x1xf32>, %arg26: tensor<24xf32>, %arg27: tensor<96x24x1x1xf32>, %arg28: tensor<96xf32>, %arg29: tensor<96x1x3x3xf32>, %arg30: tensor<96xf32>, %arg31: tensor<24x96x1x1xf32>, %arg32: tensor<24xf32>, %arg33: tensor<96x24x1x1xf32>, %arg34: tensor<96xf32>, %arg35: tensor<96x1x3x3xf32>, %arg36: tensor<96xf32>, %arg37: tensor<24x96x1x1xf32>, %arg38: tensor<24xf32>, %arg39: tensor<10x24xf32>, %arg40: tensor<10xf32>) -> tensor<2x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<6.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant 2.560000e+02 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x3x128x128xf32> to tensor<2x3x130x130xf32>
    %0 = tensor.empty() : tensor<2x8x64x64xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<8xf32>) outs(%0 : tensor<2x8x64x64xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %arg1 : tensor<2x3x130x130xf32>, tensor<8x3x3x3xf32>) outs(%broadcasted : tensor<2x8x64x64xf32>) -> tensor<2x8x64x64xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<2x8x64x64xf32>) outs(%0 : tensor<2x8x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.cmpf ugt, %in, %cst : f32
      %66 = arith.select %65, %in, %cst : f32
      linalg.yield %66 : f32
    } -> tensor<2x8x64x64xf32>
    %3 = tensor.empty() : tensor<2x32x64x64xf32>
    %broadcasted_3 = linalg.broadcast ins(%arg4 : tensor<32xf32>) outs(%3 : tensor<2x32x64x64xf32>) dimensions = [0, 2, 3] 
    %4 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %arg3 : tensor<2x8x64x64xf32>, tensor<32x8x1x1xf32>) outs(%broadcasted_3 : tensor<2x32x64x64xf32>) -> tensor<2x32x64x64xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4, %cst_1 : tensor<2x32x64x64xf32>, tensor<f32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %5 : tensor<f32>, tensor<2x32x64x64xf32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %padded_4 = tensor.pad %6 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x32x64x64xf32> to tensor<2x32x66x66xf32>
    %broadcasted_5 = linalg.broadcast ins(%arg6 : tensor<32xf32>) outs(%3 : tensor<2x32x64x64xf32>) dimensions = [0, 2, 3] 
    %collapsed = tensor.collapse_shape %arg5 [[0, 1], [2], [3]] : tensor<32x1x3x3xf32> into tensor<32x3x3xf32>
    %7 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_4, %collapsed : tensor<2x32x66x66xf32>, tensor<32x3x3xf32>) outs(%broadcasted_5 : tensor<2x32x64x64xf32>) -> tensor<2x32x64x64xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %cst_1 : tensor<2x32x64x64xf32>, tensor<f32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %8 : tensor<f32>, tensor<2x32x64x64xf32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %broadcasted_6 = linalg.broadcast ins(%arg8 : tensor<8xf32>) outs(%0 : tensor<2x8x64x64xf32>) dimensions = [0, 2, 3] 
    %10 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%9, %arg7 : tensor<2x32x64x64xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_6 : tensor<2x8x64x64xf32>) -> tensor<2x8x64x64xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %10 : tensor<2x8x64x64xf32>, tensor<2x8x64x64xf32>) outs(%0 : tensor<2x8x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.addf %in, %in_32 : f32
      linalg.yield %65 : f32
    } -> tensor<2x8x64x64xf32>
    %broadcasted_7 = linalg.broadcast ins(%arg10 : tensor<32xf32>) outs(%3 : tensor<2x32x64x64xf32>) dimensions = [0, 2, 3] 
    %12 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%11, %arg9 : tensor<2x8x64x64xf32>, tensor<32x8x1x1xf32>) outs(%broadcasted_7 : tensor<2x32x64x64xf32>) -> tensor<2x32x64x64xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %cst_1 : tensor<2x32x64x64xf32>, tensor<f32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %13 : tensor<f32>, tensor<2x32x64x64xf32>) outs(%3 : tensor<2x32x64x64xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x64x64xf32>
    %padded_8 = tensor.pad %14 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x32x64x64xf32> to tensor<2x32x66x66xf32>
    %15 = tensor.empty() : tensor<2x32x32x32xf32>
    %broadcasted_9 = linalg.broadcast ins(%arg12 : tensor<32xf32>) outs(%15 : tensor<2x32x32x32xf32>) dimensions = [0, 2, 3] 
    %collapsed_10 = tensor.collapse_shape %arg11 [[0, 1], [2], [3]] : tensor<32x1x3x3xf32> into tensor<32x3x3xf32>
    %16 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_8, %collapsed_10 : tensor<2x32x66x66xf32>, tensor<32x3x3xf32>) outs(%broadcasted_9 : tensor<2x32x32x32xf32>) -> tensor<2x32x32x32xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %cst_1 : tensor<2x32x32x32xf32>, tensor<f32>) outs(%15 : tensor<2x32x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x32x32xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %17 : tensor<f32>, tensor<2x32x32x32xf32>) outs(%15 : tensor<2x32x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x32x32x32xf32>
    %19 = tensor.empty() : tensor<2x16x32x32xf32>
    %broadcasted_11 = linalg.broadcast ins(%arg14 : tensor<16xf32>) outs(%19 : tensor<2x16x32x32xf32>) dimensions = [0, 2, 3] 
    %20 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%18, %arg13 : tensor<2x32x32x32xf32>, tensor<16x32x1x1xf32>) outs(%broadcasted_11 : tensor<2x16x32x32xf32>) -> tensor<2x16x32x32xf32>
    %21 = tensor.empty() : tensor<2x64x32x32xf32>
    %broadcasted_12 = linalg.broadcast ins(%arg16 : tensor<64xf32>) outs(%21 : tensor<2x64x32x32xf32>) dimensions = [0, 2, 3] 
    %22 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%20, %arg15 : tensor<2x16x32x32xf32>, tensor<64x16x1x1xf32>) outs(%broadcasted_12 : tensor<2x64x32x32xf32>) -> tensor<2x64x32x32xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %cst_1 : tensor<2x64x32x32xf32>, tensor<f32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %23 : tensor<f32>, tensor<2x64x32x32xf32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %padded_13 = tensor.pad %24 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x64x32x32xf32> to tensor<2x64x34x34xf32>
    %broadcasted_14 = linalg.broadcast ins(%arg18 : tensor<64xf32>) outs(%21 : tensor<2x64x32x32xf32>) dimensions = [0, 2, 3] 
    %collapsed_15 = tensor.collapse_shape %arg17 [[0, 1], [2], [3]] : tensor<64x1x3x3xf32> into tensor<64x3x3xf32>
    %25 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_13, %collapsed_15 : tensor<2x64x34x34xf32>, tensor<64x3x3xf32>) outs(%broadcasted_14 : tensor<2x64x32x32xf32>) -> tensor<2x64x32x32xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25, %cst_1 : tensor<2x64x32x32xf32>, tensor<f32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %26 : tensor<f32>, tensor<2x64x32x32xf32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %broadcasted_16 = linalg.broadcast ins(%arg20 : tensor<16xf32>) outs(%19 : tensor<2x16x32x32xf32>) dimensions = [0, 2, 3] 
    %28 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%27, %arg19 : tensor<2x64x32x32xf32>, tensor<16x64x1x1xf32>) outs(%broadcasted_16 : tensor<2x16x32x32xf32>) -> tensor<2x16x32x32xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %28 : tensor<2x16x32x32xf32>, tensor<2x16x32x32xf32>) outs(%19 : tensor<2x16x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.addf %in, %in_32 : f32
      linalg.yield %65 : f32
    } -> tensor<2x16x32x32xf32>
    %broadcasted_17 = linalg.broadcast ins(%arg22 : tensor<64xf32>) outs(%21 : tensor<2x64x32x32xf32>) dimensions = [0, 2, 3] 
    %30 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%29, %arg21 : tensor<2x16x32x32xf32>, tensor<64x16x1x1xf32>) outs(%broadcasted_17 : tensor<2x64x32x32xf32>) -> tensor<2x64x32x32xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %cst_1 : tensor<2x64x32x32xf32>, tensor<f32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %31 : tensor<f32>, tensor<2x64x32x32xf32>) outs(%21 : tensor<2x64x32x32xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x32x32xf32>
    %padded_18 = tensor.pad %32 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x64x32x32xf32> to tensor<2x64x34x34xf32>
    %33 = tensor.empty() : tensor<2x64x16x16xf32>
    %broadcasted_19 = linalg.broadcast ins(%arg24 : tensor<64xf32>) outs(%33 : tensor<2x64x16x16xf32>) dimensions = [0, 2, 3] 
    %collapsed_20 = tensor.collapse_shape %arg23 [[0, 1], [2], [3]] : tensor<64x1x3x3xf32> into tensor<64x3x3xf32>
    %34 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_18, %collapsed_20 : tensor<2x64x34x34xf32>, tensor<64x3x3xf32>) outs(%broadcasted_19 : tensor<2x64x16x16xf32>) -> tensor<2x64x16x16xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %cst_1 : tensor<2x64x16x16xf32>, tensor<f32>) outs(%33 : tensor<2x64x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x16x16xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %35 : tensor<f32>, tensor<2x64x16x16xf32>) outs(%33 : tensor<2x64x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x64x16x16xf32>
    %37 = tensor.empty() : tensor<2x24x16x16xf32>
    %broadcasted_21 = linalg.broadcast ins(%arg26 : tensor<24xf32>) outs(%37 : tensor<2x24x16x16xf32>) dimensions = [0, 2, 3] 
    %38 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%36, %arg25 : tensor<2x64x16x16xf32>, tensor<24x64x1x1xf32>) outs(%broadcasted_21 : tensor<2x24x16x16xf32>) -> tensor<2x24x16x16xf32>
    %39 = tensor.empty() : tensor<2x96x16x16xf32>
    %broadcasted_22 = linalg.broadcast ins(%arg28 : tensor<96xf32>) outs(%39 : tensor<2x96x16x16xf32>) dimensions = [0, 2, 3] 
    %40 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%38, %arg27 : tensor<2x24x16x16xf32>, tensor<96x24x1x1xf32>) outs(%broadcasted_22 : tensor<2x96x16x16xf32>) -> tensor<2x96x16x16xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %cst_1 : tensor<2x96x16x16xf32>, tensor<f32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %41 : tensor<f32>, tensor<2x96x16x16xf32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %padded_23 = tensor.pad %42 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x96x16x16xf32> to tensor<2x96x18x18xf32>
    %broadcasted_24 = linalg.broadcast ins(%arg30 : tensor<96xf32>) outs(%39 : tensor<2x96x16x16xf32>) dimensions = [0, 2, 3] 
    %collapsed_25 = tensor.collapse_shape %arg29 [[0, 1], [2], [3]] : tensor<96x1x3x3xf32> into tensor<96x3x3xf32>
    %43 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_23, %collapsed_25 : tensor<2x96x18x18xf32>, tensor<96x3x3xf32>) outs(%broadcasted_24 : tensor<2x96x16x16xf32>) -> tensor<2x96x16x16xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %cst_1 : tensor<2x96x16x16xf32>, tensor<f32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %44 : tensor<f32>, tensor<2x96x16x16xf32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %broadcasted_26 = linalg.broadcast ins(%arg32 : tensor<24xf32>) outs(%37 : tensor<2x24x16x16xf32>) dimensions = [0, 2, 3] 
    %46 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%45, %arg31 : tensor<2x96x16x16xf32>, tensor<24x96x1x1xf32>) outs(%broadcasted_26 : tensor<2x24x16x16xf32>) -> tensor<2x24x16x16xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %46 : tensor<2x24x16x16xf32>, tensor<2x24x16x16xf32>) outs(%37 : tensor<2x24x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.addf %in, %in_32 : f32
      linalg.yield %65 : f32
    } -> tensor<2x24x16x16xf32>
    %broadcasted_27 = linalg.broadcast ins(%arg34 : tensor<96xf32>) outs(%39 : tensor<2x96x16x16xf32>) dimensions = [0, 2, 3] 
    %48 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%47, %arg33 : tensor<2x24x16x16xf32>, tensor<96x24x1x1xf32>) outs(%broadcasted_27 : tensor<2x96x16x16xf32>) -> tensor<2x96x16x16xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %cst_1 : tensor<2x96x16x16xf32>, tensor<f32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %49 : tensor<f32>, tensor<2x96x16x16xf32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %padded_28 = tensor.pad %50 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg41: index, %arg42: index, %arg43: index, %arg44: index):
      tensor.yield %cst : f32
    } : tensor<2x96x16x16xf32> to tensor<2x96x18x18xf32>
    %broadcasted_29 = linalg.broadcast ins(%arg36 : tensor<96xf32>) outs(%39 : tensor<2x96x16x16xf32>) dimensions = [0, 2, 3] 
    %collapsed_30 = tensor.collapse_shape %arg35 [[0, 1], [2], [3]] : tensor<96x1x3x3xf32> into tensor<96x3x3xf32>
    %51 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_28, %collapsed_30 : tensor<2x96x18x18xf32>, tensor<96x3x3xf32>) outs(%broadcasted_29 : tensor<2x96x16x16xf32>) -> tensor<2x96x16x16xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %cst_1 : tensor<2x96x16x16xf32>, tensor<f32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf ogt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %52 : tensor<f32>, tensor<2x96x16x16xf32>) outs(%39 : tensor<2x96x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.cmpf olt, %in, %in_32 : f32
      %66 = arith.select %65, %in, %in_32 : f32
      linalg.yield %66 : f32
    } -> tensor<2x96x16x16xf32>
    %broadcasted_31 = linalg.broadcast ins(%arg38 : tensor<24xf32>) outs(%37 : tensor<2x24x16x16xf32>) dimensions = [0, 2, 3] 
    %54 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%53, %arg37 : tensor<2x96x16x16xf32>, tensor<24x96x1x1xf32>) outs(%broadcasted_31 : tensor<2x24x16x16xf32>) -> tensor<2x24x16x16xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %54 : tensor<2x24x16x16xf32>, tensor<2x24x16x16xf32>) outs(%37 : tensor<2x24x16x16xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.addf %in, %in_32 : f32
      linalg.yield %65 : f32
    } -> tensor<2x24x16x16xf32>
    %56 = tensor.empty() : tensor<2x24xf32>
    %57 = linalg.fill ins(%cst : f32) outs(%56 : tensor<2x24xf32>) -> tensor<2x24xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%55 : tensor<2x24x16x16xf32>) outs(%57 : tensor<2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.addf %in, %out : f32
      linalg.yield %65 : f32
    } -> tensor<2x24xf32>
    %59 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%58 : tensor<2x24xf32>) outs(%56 : tensor<2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.divf %in, %cst_2 : f32
      linalg.yield %65 : f32
    } -> tensor<2x24xf32>
    %60 = tensor.empty() : tensor<24x10xf32>
    %transposed = linalg.transpose ins(%arg39 : tensor<10x24xf32>) outs(%60 : tensor<24x10xf32>) permutation = [1, 0] 
    %61 = tensor.empty() : tensor<2x10xf32>
    %62 = linalg.fill ins(%cst : f32) outs(%61 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %63 = linalg.matmul ins(%59, %transposed : tensor<2x24xf32>, tensor<24x10xf32>) outs(%62 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %64 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%63, %arg40 : tensor<2x10xf32>, tensor<10xf32>) outs(%61 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %in_32: f32, %out: f32):
      %65 = arith.addf %in, %in_32 : f32
      linalg.yield %65 : f32
    } -> tensor<2x10xf32>
    return %64 : tensor<2x10xf32>
  }
}
