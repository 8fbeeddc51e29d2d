#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @entry(%arg0: tensor<2x16x4096xf32>, %arg1: tensor<32x16x2xf32>, %arg2: tensor<32xf32>, %arg3: tensor<32x16x2xf32>, %arg4: tensor<32xf32>, %arg5: tensor<32x16x2xf32>, %arg6: tensor<32xf32>, %arg7: tensor<32x16x2xf32>, %arg8: tensor<32xf32>, %arg9: tensor<32x16x2xf32>, %arg10: tensor<32xf32>, %arg11: tensor<32x16x2xf32>, %arg12: tensor<32xf32>, %arg13: tensor<16x16x1xf32>, %arg14: tensor<16xf32>, %arg15: tensor<16x16x1xf32>, %arg16: tensor<16xf32>, %arg17: tensor<16x16x1xf32>, %arg18: tensor<16xf32>, %arg19: tensor<16x16x1xf32>, %arg20: tensor<16xf32>, %arg21: tensor<16x16x1xf32>, %arg22: tensor<16xf32>, %arg23: tensor<16x16x1xf32>, %arg24: tensor<16xf32>) -> tensor<2x16x4096xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<2x16x4096xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4097xf32>
    %0 = tensor.empty() : tensor<2x32x4096xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %1 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded, %arg1 : tensor<2x16x4097xf32>, tensor<32x16x2xf32>) outs(%broadcasted : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice = tensor.extract_slice %1[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_2 = tensor.extract_slice %1[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %2 = tensor.empty() : tensor<2x16x4096xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_2 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %4 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_3 = linalg.broadcast ins(%arg14 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %6 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%5, %arg13 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_3 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %6 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_1, %6 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %padded_4 = tensor.pad %7 low[0, 0, 2] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4098xf32>
    %broadcasted_5 = linalg.broadcast ins(%arg4 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %9 = linalg.conv_1d_ncw_fcw {dilations = dense<2> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded_4, %arg3 : tensor<2x16x4098xf32>, tensor<32x16x2xf32>) outs(%broadcasted_5 : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice_6 = tensor.extract_slice %9[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_7 = tensor.extract_slice %9[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_6 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_7 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %11 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_8 = linalg.broadcast ins(%arg16 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %13 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%12, %arg15 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_8 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %13 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %13 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %padded_9 = tensor.pad %14 low[0, 0, 4] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4100xf32>
    %broadcasted_10 = linalg.broadcast ins(%arg6 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %16 = linalg.conv_1d_ncw_fcw {dilations = dense<4> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded_9, %arg5 : tensor<2x16x4100xf32>, tensor<32x16x2xf32>) outs(%broadcasted_10 : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice_11 = tensor.extract_slice %16[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_12 = tensor.extract_slice %16[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_11 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_12 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %18 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_13 = linalg.broadcast ins(%arg18 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %20 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%19, %arg17 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_13 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %20 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %20 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %padded_14 = tensor.pad %21 low[0, 0, 8] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4104xf32>
    %broadcasted_15 = linalg.broadcast ins(%arg8 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %23 = linalg.conv_1d_ncw_fcw {dilations = dense<8> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded_14, %arg7 : tensor<2x16x4104xf32>, tensor<32x16x2xf32>) outs(%broadcasted_15 : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice_16 = tensor.extract_slice %23[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_17 = tensor.extract_slice %23[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_16 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_17 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %25 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_18 = linalg.broadcast ins(%arg20 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %27 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%26, %arg19 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_18 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %27 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %27 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %padded_19 = tensor.pad %28 low[0, 0, 16] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4112xf32>
    %broadcasted_20 = linalg.broadcast ins(%arg10 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %30 = linalg.conv_1d_ncw_fcw {dilations = dense<16> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded_19, %arg9 : tensor<2x16x4112xf32>, tensor<32x16x2xf32>) outs(%broadcasted_20 : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice_21 = tensor.extract_slice %30[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_22 = tensor.extract_slice %30[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_21 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_22 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %32 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_23 = linalg.broadcast ins(%arg22 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %34 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%33, %arg21 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_23 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %34 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %34 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %padded_24 = tensor.pad %35 low[0, 0, 32] high[0, 0, 0] {
    ^bb0(%arg25: index, %arg26: index, %arg27: index):
      tensor.yield %cst : f32
    } : tensor<2x16x4096xf32> to tensor<2x16x4128xf32>
    %broadcasted_25 = linalg.broadcast ins(%arg12 : tensor<32xf32>) outs(%0 : tensor<2x32x4096xf32>) dimensions = [0, 2] 
    %37 = linalg.conv_1d_ncw_fcw {dilations = dense<32> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded_24, %arg11 : tensor<2x16x4128xf32>, tensor<32x16x2xf32>) outs(%broadcasted_25 : tensor<2x32x4096xf32>) -> tensor<2x32x4096xf32>
    %extracted_slice_26 = tensor.extract_slice %37[0, 0, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %extracted_slice_27 = tensor.extract_slice %37[0, 16, 0] [2, 16, 4096] [1, 1, 1] : tensor<2x32x4096xf32> to tensor<2x16x4096xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_26 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_27 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst_0 : f32
      %47 = arith.divf %cst_0, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x16x4096xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %39 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.mulf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %broadcasted_28 = linalg.broadcast ins(%arg24 : tensor<16xf32>) outs(%2 : tensor<2x16x4096xf32>) dimensions = [0, 2] 
    %41 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%40, %arg23 : tensor<2x16x4096xf32>, tensor<16x16x1xf32>) outs(%broadcasted_28 : tensor<2x16x4096xf32>) -> tensor<2x16x4096xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36, %41 : tensor<2x16x4096xf32>, tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %44 = arith.addf %in, %in_29 : f32
      linalg.yield %44 : f32
    } -> tensor<2x16x4096xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x16x4096xf32>) outs(%2 : tensor<2x16x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.cmpf ugt, %in, %cst : f32
      %45 = arith.select %44, %in, %cst : f32
      linalg.yield %45 : f32
    } -> tensor<2x16x4096xf32>
    return %43 : tensor<2x16x4096xf32>
  }
}
