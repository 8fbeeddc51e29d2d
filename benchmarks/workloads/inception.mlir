#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @entry(%arg0: tensor<2x3x96x96xf32>, %arg1: tensor<32x3x3x3xf32>, %arg2: tensor<32xf32>, %arg3: tensor<8x32x1x1xf32>, %arg4: tensor<8xf32>, %arg5: tensor<8x32x1x1xf32>, %arg6: tensor<8xf32>, %arg7: tensor<8x8x3x3xf32>, %arg8: tensor<8xf32>, %arg9: tensor<8x32x1x1xf32>, %arg10: tensor<8xf32>, %arg11: tensor<8x8x5x5xf32>, %arg12: tensor<8xf32>, %arg13: tensor<8x32x1x1xf32>, %arg14: tensor<8xf32>, %arg15: tensor<8x32x1x1xf32>, %arg16: tensor<8xf32>, %arg17: tensor<8x32x1x1xf32>, %arg18: tensor<8xf32>, %arg19: tensor<8x8x3x3xf32>, %arg20: tensor<8xf32>, %arg21: tensor<8x32x1x1xf32>, %arg22: tensor<8xf32>, %arg23: tensor<8x8x5x5xf32>, %arg24: tensor<8xf32>, %arg25: tensor<8x32x1x1xf32>, %arg26: tensor<8xf32>, %arg27: tensor<8x32x1x1xf32>, %arg28: tensor<8xf32>, %arg29: tensor<8x32x1x1xf32>, %arg30: tensor<8xf32>, %arg31: tensor<8x8x3x3xf32>, %arg32: tensor<8xf32>, %arg33: tensor<8x32x1x1xf32>, %arg34: tensor<8xf32>, %arg35: tensor<8x8x5x5xf32>, %arg36: tensor<8xf32>, %arg37: tensor<8x32x1x1xf32>, %arg38: tensor<8xf32>, %arg39: tensor<8x32x1x1xf32>, %arg40: tensor<8xf32>, %arg41: tensor<8x32x1x1xf32>, %arg42: tensor<8xf32>, %arg43: tensor<8x8x3x3xf32>, %arg44: tensor<8xf32>, %arg45: tensor<8x32x1x1xf32>, %arg46: tensor<8xf32>, %arg47: tensor<8x8x5x5xf32>, %arg48: tensor<8xf32>, %arg49: tensor<8x32x1x1xf32>, %arg50: tensor<8xf32>, %arg51: tensor<10x32xf32>, %arg52: tensor<10xf32>) -> tensor<2x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 2.304000e+03 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x3x96x96xf32> to tensor<2x3x98x98xf32>
    %0 = tensor.empty() : tensor<2x32x48x48xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<32xf32>) outs(%0 : tensor<2x32x48x48xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %arg1 : tensor<2x3x98x98xf32>, tensor<32x3x3x3xf32>) outs(%broadcasted : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<2x32x48x48xf32>) outs(%0 : tensor<2x32x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x32x48x48xf32>
    %3 = tensor.empty() : tensor<2x8x48x48xf32>
    %broadcasted_2 = linalg.broadcast ins(%arg4 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %4 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %arg3 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_2 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_3 = linalg.broadcast ins(%arg6 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %6 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %arg5 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_3 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_4 = tensor.pad %7 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x50x50xf32>
    %broadcasted_5 = linalg.broadcast ins(%arg8 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %8 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_4, %arg7 : tensor<2x8x50x50xf32>, tensor<8x8x3x3xf32>) outs(%broadcasted_5 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_6 = linalg.broadcast ins(%arg10 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %10 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %arg9 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_6 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_7 = tensor.pad %11 low[0, 0, 2, 2] high[0, 0, 2, 2] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x52x52xf32>
    %broadcasted_8 = linalg.broadcast ins(%arg12 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %12 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_7, %arg11 : tensor<2x8x52x52xf32>, tensor<8x8x5x5xf32>) outs(%broadcasted_8 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_9 = tensor.pad %2 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x32x48x48xf32> to tensor<2x32x50x50xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %15 = tensor.empty() : tensor<3x3xf32>
    %16 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_9, %15 : tensor<2x32x50x50xf32>, tensor<3x3xf32>) outs(%14 : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_10 = linalg.broadcast ins(%arg14 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %17 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%16, %arg13 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_10 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %concat = tensor.concat dim(1) %5, %9, %13, %18 : (tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_11 = linalg.broadcast ins(%arg16 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %19 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat, %arg15 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_11 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_12 = linalg.broadcast ins(%arg18 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %21 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat, %arg17 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_12 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_13 = tensor.pad %22 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x50x50xf32>
    %broadcasted_14 = linalg.broadcast ins(%arg20 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %23 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_13, %arg19 : tensor<2x8x50x50xf32>, tensor<8x8x3x3xf32>) outs(%broadcasted_14 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_15 = linalg.broadcast ins(%arg22 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %25 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat, %arg21 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_15 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_16 = tensor.pad %26 low[0, 0, 2, 2] high[0, 0, 2, 2] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x52x52xf32>
    %broadcasted_17 = linalg.broadcast ins(%arg24 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %27 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_16, %arg23 : tensor<2x8x52x52xf32>, tensor<8x8x5x5xf32>) outs(%broadcasted_17 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_18 = tensor.pad %concat low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x32x48x48xf32> to tensor<2x32x50x50xf32>
    %29 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_18, %15 : tensor<2x32x50x50xf32>, tensor<3x3xf32>) outs(%14 : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_19 = linalg.broadcast ins(%arg26 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %30 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%29, %arg25 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_19 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %concat_20 = tensor.concat dim(1) %20, %24, %28, %31 : (tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_21 = linalg.broadcast ins(%arg28 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %32 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_20, %arg27 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_21 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_22 = linalg.broadcast ins(%arg30 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %34 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_20, %arg29 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_22 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_23 = tensor.pad %35 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x50x50xf32>
    %broadcasted_24 = linalg.broadcast ins(%arg32 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %36 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_23, %arg31 : tensor<2x8x50x50xf32>, tensor<8x8x3x3xf32>) outs(%broadcasted_24 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_25 = linalg.broadcast ins(%arg34 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %38 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_20, %arg33 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_25 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_26 = tensor.pad %39 low[0, 0, 2, 2] high[0, 0, 2, 2] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x52x52xf32>
    %broadcasted_27 = linalg.broadcast ins(%arg36 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %40 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_26, %arg35 : tensor<2x8x52x52xf32>, tensor<8x8x5x5xf32>) outs(%broadcasted_27 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_28 = tensor.pad %concat_20 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x32x48x48xf32> to tensor<2x32x50x50xf32>
    %42 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_28, %15 : tensor<2x32x50x50xf32>, tensor<3x3xf32>) outs(%14 : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_29 = linalg.broadcast ins(%arg38 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %43 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%42, %arg37 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_29 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %concat_30 = tensor.concat dim(1) %33, %37, %41, %44 : (tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_31 = linalg.broadcast ins(%arg40 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %45 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_30, %arg39 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_31 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_32 = linalg.broadcast ins(%arg42 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %47 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_30, %arg41 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_32 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_33 = tensor.pad %48 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x50x50xf32>
    %broadcasted_34 = linalg.broadcast ins(%arg44 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %49 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_33, %arg43 : tensor<2x8x50x50xf32>, tensor<8x8x3x3xf32>) outs(%broadcasted_34 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %broadcasted_35 = linalg.broadcast ins(%arg46 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %51 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%concat_30, %arg45 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_35 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_36 = tensor.pad %52 low[0, 0, 2, 2] high[0, 0, 2, 2] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst : f32
    } : tensor<2x8x48x48xf32> to tensor<2x8x52x52xf32>
    %broadcasted_37 = linalg.broadcast ins(%arg48 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %53 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_36, %arg47 : tensor<2x8x52x52xf32>, tensor<8x8x5x5xf32>) outs(%broadcasted_37 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %padded_38 = tensor.pad %concat_30 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg53: index, %arg54: index, %arg55: index, %arg56: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x32x48x48xf32> to tensor<2x32x50x50xf32>
    %55 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_38, %15 : tensor<2x32x50x50xf32>, tensor<3x3xf32>) outs(%14 : tensor<2x32x48x48xf32>) -> tensor<2x32x48x48xf32>
    %broadcasted_39 = linalg.broadcast ins(%arg50 : tensor<8xf32>) outs(%3 : tensor<2x8x48x48xf32>) dimensions = [0, 2, 3] 
    %56 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%55, %arg49 : tensor<2x32x48x48xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_39 : tensor<2x8x48x48xf32>) -> tensor<2x8x48x48xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56 : tensor<2x8x48x48xf32>) outs(%3 : tensor<2x8x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.cmpf ugt, %in, %cst : f32
      %68 = arith.select %67, %in, %cst : f32
      linalg.yield %68 : f32
    } -> tensor<2x8x48x48xf32>
    %concat_40 = tensor.concat dim(1) %46, %50, %54, %57 : (tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>, tensor<2x8x48x48xf32>) -> tensor<2x32x48x48xf32>
    %58 = tensor.empty() : tensor<2x32xf32>
    %59 = linalg.fill ins(%cst : f32) outs(%58 : tensor<2x32xf32>) -> tensor<2x32xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%concat_40 : tensor<2x32x48x48xf32>) outs(%59 : tensor<2x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.addf %in, %out : f32
      linalg.yield %67 : f32
    } -> tensor<2x32xf32>
    %61 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%60 : tensor<2x32xf32>) outs(%58 : tensor<2x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.divf %in, %cst_1 : f32
      linalg.yield %67 : f32
    } -> tensor<2x32xf32>
    %62 = tensor.empty() : tensor<32x10xf32>
    %transposed = linalg.transpose ins(%arg51 : tensor<10x32xf32>) outs(%62 : tensor<32x10xf32>) permutation = [1, 0] 
    %63 = tensor.empty() : tensor<2x10xf32>
    %64 = linalg.fill ins(%cst : f32) outs(%63 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %65 = linalg.matmul ins(%61, %transposed : tensor<2x32xf32>, tensor<32x10xf32>) outs(%64 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %66 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%65, %arg52 : tensor<2x10xf32>, tensor<10xf32>) outs(%63 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %67 = arith.addf %in, %in_41 : f32
      linalg.yield %67 : f32
    } -> tensor<2x10xf32>
    return %66 : tensor<2x10xf32>
  }
}
