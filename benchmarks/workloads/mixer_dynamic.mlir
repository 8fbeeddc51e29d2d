#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map4 = affine_map<()[s0] -> (s0 * 48)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1) -> (d1)>
#map7 = affine_map<()[s0] -> (s0 * 16)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @entry(%arg0: tensor<?x3x32x32xf32>, %arg1: tensor<48x3x8x8xf32>, %arg2: tensor<48xf32>, %arg3: tensor<48xf32>, %arg4: tensor<48xf32>, %arg5: tensor<32x16xf32>, %arg6: tensor<32xf32>, %arg7: tensor<16x32xf32>, %arg8: tensor<16xf32>, %arg9: tensor<48xf32>, %arg10: tensor<48xf32>, %arg11: tensor<96x48xf32>, %arg12: tensor<96xf32>, %arg13: tensor<48x96xf32>, %arg14: tensor<48xf32>, %arg15: tensor<48xf32>, %arg16: tensor<48xf32>, %arg17: tensor<32x16xf32>, %arg18: tensor<32xf32>, %arg19: tensor<16x32xf32>, %arg20: tensor<16xf32>, %arg21: tensor<48xf32>, %arg22: tensor<48xf32>, %arg23: tensor<96x48xf32>, %arg24: tensor<96xf32>, %arg25: tensor<48x96xf32>, %arg26: tensor<48xf32>, %arg27: tensor<48xf32>, %arg28: tensor<48xf32>, %arg29: tensor<32x16xf32>, %arg30: tensor<32xf32>, %arg31: tensor<16x32xf32>, %arg32: tensor<16xf32>, %arg33: tensor<48xf32>, %arg34: tensor<48xf32>, %arg35: tensor<96x48xf32>, %arg36: tensor<96xf32>, %arg37: tensor<48x96xf32>, %arg38: tensor<48xf32>, %arg39: tensor<48xf32>, %arg40: tensor<48xf32>, %arg41: tensor<32x16xf32>, %arg42: tensor<32xf32>, %arg43: tensor<16x32xf32>, %arg44: tensor<16xf32>, %arg45: tensor<48xf32>, %arg46: tensor<48xf32>, %arg47: tensor<96x48xf32>, %arg48: tensor<96xf32>, %arg49: tensor<48x96xf32>, %arg50: tensor<48xf32>, %arg51: tensor<10x48xf32>, %arg52: tensor<10xf32>) -> tensor<?x10xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c48 = arith.constant 48 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c16 = arith.constant 16 : index
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %cst_3 = arith.constant 1.000000e-05 : f64
    %cst_4 = arith.constant 4.800000e+01 : f64
    %cst_5 = arith.constant 4.800000e+01 : f32
    %cst_6 = arith.constant 1.41421354 : f32
    %cst_7 = arith.constant 1.600000e+01 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x32x32xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<?x48x4x4xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<48xf32>) outs(%1 : tensor<?x48x4x4xf32>) dimensions = [0, 2, 3] 
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<8> : vector<2xi64>} ins(%arg0, %arg1 : tensor<?x3x32x32xf32>, tensor<48x3x8x8xf32>) outs(%broadcasted : tensor<?x48x4x4xf32>) -> tensor<?x48x4x4xf32>
    %collapsed = tensor.collapse_shape %2 [[0], [1], [2, 3]] : tensor<?x48x4x4xf32> into tensor<?x48x16xf32>
    %3 = tensor.empty(%dim) : tensor<?x16x48xf32>
    %transposed = linalg.transpose ins(%collapsed : tensor<?x48x16xf32>) outs(%3 : tensor<?x16x48xf32>) permutation = [0, 2, 1] 
    %4 = tensor.empty(%dim) : tensor<?x16x48xf64>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %6 = tensor.empty(%dim) : tensor<?x16x1xf64>
    %7 = linalg.fill ins(%cst_0 : f64) outs(%6 : tensor<?x16x1xf64>) -> tensor<?x16x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%5 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %9 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %10 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %14 = tensor.empty(%dim) : tensor<?x16x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %16 = linalg.fill ins(%cst : f32) outs(%14 : tensor<?x16x1xf32>) -> tensor<?x16x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%transposed : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed, %18 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %20 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %arg3 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %arg4 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %25 = tensor.empty(%dim) : tensor<?x48x16xf32>
    %transposed_8 = linalg.transpose ins(%24 : tensor<?x16x48xf32>) outs(%25 : tensor<?x48x16xf32>) permutation = [0, 2, 1] 
    %26 = tensor.empty() : tensor<16x32xf32>
    %transposed_9 = linalg.transpose ins(%arg5 : tensor<32x16xf32>) outs(%26 : tensor<16x32xf32>) permutation = [1, 0] 
    %27 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %27, "unimplemented: dynamic negative broadcast sizes"
    %28 = tensor.empty(%dim) : tensor<?x48x16xf32>
    %29 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%28 : tensor<?x48x16xf32>) {
    ^bb0(%out: f32):
      %228 = linalg.index 0 : index
      %229 = linalg.index 1 : index
      %230 = linalg.index 2 : index
      %231 = arith.cmpi eq, %dim, %c1 : index
      %232 = arith.select %231, %c0, %228 : index
      %extracted = tensor.extract %transposed_8[%232, %229, %230] : tensor<?x48x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x48x16xf32>
    cf.assert %27, "negative values not allowed in new dimensions"
    %30 = tensor.empty(%dim) : tensor<?x16x32xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_9 : tensor<16x32xf32>) outs(%30 : tensor<?x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x16x32xf32>
    %32 = tensor.empty(%dim) : tensor<?x48x32xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<?x48x32xf32>) -> tensor<?x48x32xf32>
    %34 = linalg.batch_matmul ins(%29, %31 : tensor<?x48x16xf32>, tensor<?x16x32xf32>) outs(%33 : tensor<?x48x32xf32>) -> tensor<?x48x32xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34, %arg6 : tensor<?x48x32xf32>, tensor<32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48x32xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<?x48x32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x48x32xf32>
    %collapsed_10 = tensor.collapse_shape %36 [[0, 1], [2]] : tensor<?x48x32xf32> into tensor<?x32xf32>
    %37 = tensor.empty() : tensor<32x16xf32>
    %transposed_11 = linalg.transpose ins(%arg7 : tensor<16x32xf32>) outs(%37 : tensor<32x16xf32>) permutation = [1, 0] 
    %38 = affine.apply #map4()[%dim]
    %39 = tensor.empty(%38) : tensor<?x16xf32>
    %40 = linalg.fill ins(%cst : f32) outs(%39 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %41 = linalg.matmul ins(%collapsed_10, %transposed_11 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%40 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %42 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%41, %arg8 : tensor<?x16xf32>, tensor<16xf32>) outs(%39 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16xf32>
    %43 = arith.divsi %38, %c48 : index
    %expanded = tensor.expand_shape %42 [[0, 1], [2]] output_shape [%43, 48, 16] : tensor<?x16xf32> into tensor<?x48x16xf32>
    %44 = tensor.empty(%43) : tensor<?x16x48xf32>
    %transposed_12 = linalg.transpose ins(%expanded : tensor<?x48x16xf32>) outs(%44 : tensor<?x16x48xf32>) permutation = [0, 2, 1] 
    %45 = arith.cmpi eq, %dim, %43 : index
    cf.assert %45, "mismatched size for broadcast"
    %46 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed, %transposed_12 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %48 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%47 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %50 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47, %49 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %51 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50, %50 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %52 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%51 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %53 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%46 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %56 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59, %58 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %arg9 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %arg10 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %collapsed_13 = tensor.collapse_shape %62 [[0, 1], [2]] : tensor<?x16x48xf32> into tensor<?x48xf32>
    %63 = tensor.empty() : tensor<48x96xf32>
    %transposed_14 = linalg.transpose ins(%arg11 : tensor<96x48xf32>) outs(%63 : tensor<48x96xf32>) permutation = [1, 0] 
    %64 = affine.apply #map7()[%dim]
    %65 = tensor.empty(%64) : tensor<?x96xf32>
    %66 = linalg.fill ins(%cst : f32) outs(%65 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %67 = linalg.matmul ins(%collapsed_13, %transposed_14 : tensor<?x48xf32>, tensor<48x96xf32>) outs(%66 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %68 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%67, %arg12 : tensor<?x96xf32>, tensor<96xf32>) outs(%65 : tensor<?x96xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x96xf32>
    %69 = arith.divsi %64, %c16 : index
    %expanded_15 = tensor.expand_shape %68 [[0, 1], [2]] output_shape [%69, 16, 96] : tensor<?x96xf32> into tensor<?x16x96xf32>
    %70 = tensor.empty(%69) : tensor<?x16x96xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_15 : tensor<?x16x96xf32>) outs(%70 : tensor<?x16x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x16x96xf32>
    %collapsed_16 = tensor.collapse_shape %71 [[0, 1], [2]] : tensor<?x16x96xf32> into tensor<?x96xf32>
    %72 = tensor.empty() : tensor<96x48xf32>
    %transposed_17 = linalg.transpose ins(%arg13 : tensor<48x96xf32>) outs(%72 : tensor<96x48xf32>) permutation = [1, 0] 
    %73 = affine.apply #map7()[%69]
    %74 = tensor.empty(%73) : tensor<?x48xf32>
    %75 = linalg.fill ins(%cst : f32) outs(%74 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %76 = linalg.matmul ins(%collapsed_16, %transposed_17 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%75 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %77 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%76, %arg14 : tensor<?x48xf32>, tensor<48xf32>) outs(%74 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %78 = arith.divsi %73, %c16 : index
    %expanded_18 = tensor.expand_shape %77 [[0, 1], [2]] output_shape [%78, 16, 48] : tensor<?x48xf32> into tensor<?x16x48xf32>
    %79 = arith.cmpi eq, %dim, %78 : index
    cf.assert %79, "mismatched size for broadcast"
    %80 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %expanded_18 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %82 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%81 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %83 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %84 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %83 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %85 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %84 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %86 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%85 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%80 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %90 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %92 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %arg15 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %arg16 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %transposed_19 = linalg.transpose ins(%96 : tensor<?x16x48xf32>) outs(%25 : tensor<?x48x16xf32>) permutation = [0, 2, 1] 
    %transposed_20 = linalg.transpose ins(%arg17 : tensor<32x16xf32>) outs(%26 : tensor<16x32xf32>) permutation = [1, 0] 
    cf.assert %27, "unimplemented: dynamic negative broadcast sizes"
    %97 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%28 : tensor<?x48x16xf32>) {
    ^bb0(%out: f32):
      %228 = linalg.index 0 : index
      %229 = linalg.index 1 : index
      %230 = linalg.index 2 : index
      %231 = arith.cmpi eq, %dim, %c1 : index
      %232 = arith.select %231, %c0, %228 : index
      %extracted = tensor.extract %transposed_19[%232, %229, %230] : tensor<?x48x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x48x16xf32>
    cf.assert %27, "negative values not allowed in new dimensions"
    %98 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_20 : tensor<16x32xf32>) outs(%30 : tensor<?x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x16x32xf32>
    %99 = linalg.batch_matmul ins(%97, %98 : tensor<?x48x16xf32>, tensor<?x16x32xf32>) outs(%33 : tensor<?x48x32xf32>) -> tensor<?x48x32xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %arg18 : tensor<?x48x32xf32>, tensor<32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48x32xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<?x48x32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x48x32xf32>
    %collapsed_21 = tensor.collapse_shape %101 [[0, 1], [2]] : tensor<?x48x32xf32> into tensor<?x32xf32>
    %transposed_22 = linalg.transpose ins(%arg19 : tensor<16x32xf32>) outs(%37 : tensor<32x16xf32>) permutation = [1, 0] 
    %102 = linalg.matmul ins(%collapsed_21, %transposed_22 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%40 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %103 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%102, %arg20 : tensor<?x16xf32>, tensor<16xf32>) outs(%39 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16xf32>
    %expanded_23 = tensor.expand_shape %103 [[0, 1], [2]] output_shape [%43, 48, 16] : tensor<?x16xf32> into tensor<?x48x16xf32>
    %transposed_24 = linalg.transpose ins(%expanded_23 : tensor<?x48x16xf32>) outs(%44 : tensor<?x16x48xf32>) permutation = [0, 2, 1] 
    cf.assert %45, "mismatched size for broadcast"
    %104 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %transposed_24 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %106 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%105 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %108 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %107 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %109 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108, %108 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %110 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%109 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %111 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %112 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%104 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %114 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %116 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %arg21 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119, %arg22 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %collapsed_25 = tensor.collapse_shape %120 [[0, 1], [2]] : tensor<?x16x48xf32> into tensor<?x48xf32>
    %transposed_26 = linalg.transpose ins(%arg23 : tensor<96x48xf32>) outs(%63 : tensor<48x96xf32>) permutation = [1, 0] 
    %121 = linalg.matmul ins(%collapsed_25, %transposed_26 : tensor<?x48xf32>, tensor<48x96xf32>) outs(%66 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %122 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%121, %arg24 : tensor<?x96xf32>, tensor<96xf32>) outs(%65 : tensor<?x96xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x96xf32>
    %expanded_27 = tensor.expand_shape %122 [[0, 1], [2]] output_shape [%69, 16, 96] : tensor<?x96xf32> into tensor<?x16x96xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_27 : tensor<?x16x96xf32>) outs(%70 : tensor<?x16x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x16x96xf32>
    %collapsed_28 = tensor.collapse_shape %123 [[0, 1], [2]] : tensor<?x16x96xf32> into tensor<?x96xf32>
    %transposed_29 = linalg.transpose ins(%arg25 : tensor<48x96xf32>) outs(%72 : tensor<96x48xf32>) permutation = [1, 0] 
    %124 = linalg.matmul ins(%collapsed_28, %transposed_29 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%75 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %125 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%124, %arg26 : tensor<?x48xf32>, tensor<48xf32>) outs(%74 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %expanded_30 = tensor.expand_shape %125 [[0, 1], [2]] output_shape [%78, 16, 48] : tensor<?x48xf32> into tensor<?x16x48xf32>
    cf.assert %79, "mismatched size for broadcast"
    %126 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %expanded_30 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %128 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%127 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %129 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %130 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127, %129 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %131 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %130 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %132 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%131 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %133 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%133 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%126 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%135 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %137 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %139 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %136 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %138 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %141 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %arg27 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %142 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141, %arg28 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %transposed_31 = linalg.transpose ins(%142 : tensor<?x16x48xf32>) outs(%25 : tensor<?x48x16xf32>) permutation = [0, 2, 1] 
    %transposed_32 = linalg.transpose ins(%arg29 : tensor<32x16xf32>) outs(%26 : tensor<16x32xf32>) permutation = [1, 0] 
    cf.assert %27, "unimplemented: dynamic negative broadcast sizes"
    %143 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%28 : tensor<?x48x16xf32>) {
    ^bb0(%out: f32):
      %228 = linalg.index 0 : index
      %229 = linalg.index 1 : index
      %230 = linalg.index 2 : index
      %231 = arith.cmpi eq, %dim, %c1 : index
      %232 = arith.select %231, %c0, %228 : index
      %extracted = tensor.extract %transposed_31[%232, %229, %230] : tensor<?x48x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x48x16xf32>
    cf.assert %27, "negative values not allowed in new dimensions"
    %144 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_32 : tensor<16x32xf32>) outs(%30 : tensor<?x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x16x32xf32>
    %145 = linalg.batch_matmul ins(%143, %144 : tensor<?x48x16xf32>, tensor<?x16x32xf32>) outs(%33 : tensor<?x48x32xf32>) -> tensor<?x48x32xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %arg30 : tensor<?x48x32xf32>, tensor<32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48x32xf32>
    %147 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<?x48x32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x48x32xf32>
    %collapsed_33 = tensor.collapse_shape %147 [[0, 1], [2]] : tensor<?x48x32xf32> into tensor<?x32xf32>
    %transposed_34 = linalg.transpose ins(%arg31 : tensor<16x32xf32>) outs(%37 : tensor<32x16xf32>) permutation = [1, 0] 
    %148 = linalg.matmul ins(%collapsed_33, %transposed_34 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%40 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %149 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%148, %arg32 : tensor<?x16xf32>, tensor<16xf32>) outs(%39 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16xf32>
    %expanded_35 = tensor.expand_shape %149 [[0, 1], [2]] output_shape [%43, 48, 16] : tensor<?x16xf32> into tensor<?x48x16xf32>
    %transposed_36 = linalg.transpose ins(%expanded_35 : tensor<?x48x16xf32>) outs(%44 : tensor<?x16x48xf32>) permutation = [0, 2, 1] 
    cf.assert %45, "mismatched size for broadcast"
    %150 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %transposed_36 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %152 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%151 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %153 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %154 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %153 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %155 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %154 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %156 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%155 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %157 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%156 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %159 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%150 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %161 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %162 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %163 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %160 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163, %162 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %arg33 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %166 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %arg34 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %collapsed_37 = tensor.collapse_shape %166 [[0, 1], [2]] : tensor<?x16x48xf32> into tensor<?x48xf32>
    %transposed_38 = linalg.transpose ins(%arg35 : tensor<96x48xf32>) outs(%63 : tensor<48x96xf32>) permutation = [1, 0] 
    %167 = linalg.matmul ins(%collapsed_37, %transposed_38 : tensor<?x48xf32>, tensor<48x96xf32>) outs(%66 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %168 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%167, %arg36 : tensor<?x96xf32>, tensor<96xf32>) outs(%65 : tensor<?x96xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x96xf32>
    %expanded_39 = tensor.expand_shape %168 [[0, 1], [2]] output_shape [%69, 16, 96] : tensor<?x96xf32> into tensor<?x16x96xf32>
    %169 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_39 : tensor<?x16x96xf32>) outs(%70 : tensor<?x16x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x16x96xf32>
    %collapsed_40 = tensor.collapse_shape %169 [[0, 1], [2]] : tensor<?x16x96xf32> into tensor<?x96xf32>
    %transposed_41 = linalg.transpose ins(%arg37 : tensor<48x96xf32>) outs(%72 : tensor<96x48xf32>) permutation = [1, 0] 
    %170 = linalg.matmul ins(%collapsed_40, %transposed_41 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%75 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %171 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%170, %arg38 : tensor<?x48xf32>, tensor<48xf32>) outs(%74 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %expanded_42 = tensor.expand_shape %171 [[0, 1], [2]] output_shape [%78, 16, 48] : tensor<?x48xf32> into tensor<?x16x48xf32>
    cf.assert %79, "mismatched size for broadcast"
    %172 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %expanded_42 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %173 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %174 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%173 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %176 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173, %175 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %177 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176, %176 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %178 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%177 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %179 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %180 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %181 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%172 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %182 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %184 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172, %182 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %186 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %184 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186, %arg39 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %188 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187, %arg40 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %transposed_43 = linalg.transpose ins(%188 : tensor<?x16x48xf32>) outs(%25 : tensor<?x48x16xf32>) permutation = [0, 2, 1] 
    %transposed_44 = linalg.transpose ins(%arg41 : tensor<32x16xf32>) outs(%26 : tensor<16x32xf32>) permutation = [1, 0] 
    cf.assert %27, "unimplemented: dynamic negative broadcast sizes"
    %189 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%28 : tensor<?x48x16xf32>) {
    ^bb0(%out: f32):
      %228 = linalg.index 0 : index
      %229 = linalg.index 1 : index
      %230 = linalg.index 2 : index
      %231 = arith.cmpi eq, %dim, %c1 : index
      %232 = arith.select %231, %c0, %228 : index
      %extracted = tensor.extract %transposed_43[%232, %229, %230] : tensor<?x48x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x48x16xf32>
    cf.assert %27, "negative values not allowed in new dimensions"
    %190 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_44 : tensor<16x32xf32>) outs(%30 : tensor<?x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x16x32xf32>
    %191 = linalg.batch_matmul ins(%189, %190 : tensor<?x48x16xf32>, tensor<?x16x32xf32>) outs(%33 : tensor<?x48x32xf32>) -> tensor<?x48x32xf32>
    %192 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%191, %arg42 : tensor<?x48x32xf32>, tensor<32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48x32xf32>
    %193 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%192 : tensor<?x48x32xf32>) outs(%32 : tensor<?x48x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x48x32xf32>
    %collapsed_45 = tensor.collapse_shape %193 [[0, 1], [2]] : tensor<?x48x32xf32> into tensor<?x32xf32>
    %transposed_46 = linalg.transpose ins(%arg43 : tensor<16x32xf32>) outs(%37 : tensor<32x16xf32>) permutation = [1, 0] 
    %194 = linalg.matmul ins(%collapsed_45, %transposed_46 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%40 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %195 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%194, %arg44 : tensor<?x16xf32>, tensor<16xf32>) outs(%39 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16xf32>
    %expanded_47 = tensor.expand_shape %195 [[0, 1], [2]] output_shape [%43, 48, 16] : tensor<?x16xf32> into tensor<?x48x16xf32>
    %transposed_48 = linalg.transpose ins(%expanded_47 : tensor<?x48x16xf32>) outs(%44 : tensor<?x16x48xf32>) permutation = [0, 2, 1] 
    cf.assert %45, "mismatched size for broadcast"
    %196 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172, %transposed_48 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %197 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<?x16x48xf32>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f32, %out: f64):
      %228 = arith.extf %in : f32 to f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %198 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%197 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %199 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %200 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197, %199 : tensor<?x16x48xf64>, tensor<?x16x1xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.subf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %201 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200, %200 : tensor<?x16x48xf64>, tensor<?x16x48xf64>) outs(%4 : tensor<?x16x48xf64>) {
    ^bb0(%in: f64, %in_56: f64, %out: f64):
      %228 = arith.mulf %in, %in_56 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x48xf64>
    %202 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%201 : tensor<?x16x48xf64>) outs(%7 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.addf %in, %out : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %203 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202 : tensor<?x16x1xf64>) outs(%6 : tensor<?x16x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %228 = arith.divf %in, %cst_4 : f64
      linalg.yield %228 : f64
    } -> tensor<?x16x1xf64>
    %204 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<?x16x1xf64>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %228 = arith.truncf %in : f64 to f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %205 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%196 : tensor<?x16x48xf32>) outs(%16 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %206 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_5 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %207 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_3 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<?x16x1xf32>
    %208 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207 : tensor<?x16x1xf32>) outs(%14 : tensor<?x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x1xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %206 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.subf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %210 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209, %208 : tensor<?x16x48xf32>, tensor<?x16x1xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210, %arg45 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.mulf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %212 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211, %arg46 : tensor<?x16x48xf32>, tensor<48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %collapsed_49 = tensor.collapse_shape %212 [[0, 1], [2]] : tensor<?x16x48xf32> into tensor<?x48xf32>
    %transposed_50 = linalg.transpose ins(%arg47 : tensor<96x48xf32>) outs(%63 : tensor<48x96xf32>) permutation = [1, 0] 
    %213 = linalg.matmul ins(%collapsed_49, %transposed_50 : tensor<?x48xf32>, tensor<48x96xf32>) outs(%66 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %214 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%213, %arg48 : tensor<?x96xf32>, tensor<96xf32>) outs(%65 : tensor<?x96xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x96xf32>
    %expanded_51 = tensor.expand_shape %214 [[0, 1], [2]] output_shape [%69, 16, 96] : tensor<?x96xf32> into tensor<?x16x96xf32>
    %215 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_51 : tensor<?x16x96xf32>) outs(%70 : tensor<?x16x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_6 : f32
      %229 = math.erf %228 : f32
      %230 = arith.addf %229, %cst_1 : f32
      %231 = arith.mulf %230, %cst_2 : f32
      %232 = arith.mulf %in, %231 : f32
      linalg.yield %232 : f32
    } -> tensor<?x16x96xf32>
    %collapsed_52 = tensor.collapse_shape %215 [[0, 1], [2]] : tensor<?x16x96xf32> into tensor<?x96xf32>
    %transposed_53 = linalg.transpose ins(%arg49 : tensor<48x96xf32>) outs(%72 : tensor<96x48xf32>) permutation = [1, 0] 
    %216 = linalg.matmul ins(%collapsed_52, %transposed_53 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%75 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %217 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%216, %arg50 : tensor<?x48xf32>, tensor<48xf32>) outs(%74 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %expanded_54 = tensor.expand_shape %217 [[0, 1], [2]] output_shape [%78, 16, 48] : tensor<?x48xf32> into tensor<?x16x48xf32>
    cf.assert %79, "mismatched size for broadcast"
    %218 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %expanded_54 : tensor<?x16x48xf32>, tensor<?x16x48xf32>) outs(%3 : tensor<?x16x48xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x16x48xf32>
    %219 = tensor.empty(%dim) : tensor<?x48xf32>
    %220 = linalg.fill ins(%cst : f32) outs(%219 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %221 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "reduction", "parallel"]} ins(%218 : tensor<?x16x48xf32>) outs(%220 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %222 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%221 : tensor<?x48xf32>) outs(%219 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_7 : f32
      linalg.yield %228 : f32
    } -> tensor<?x48xf32>
    %223 = tensor.empty() : tensor<48x10xf32>
    %transposed_55 = linalg.transpose ins(%arg51 : tensor<10x48xf32>) outs(%223 : tensor<48x10xf32>) permutation = [1, 0] 
    %224 = tensor.empty(%dim) : tensor<?x10xf32>
    %225 = linalg.fill ins(%cst : f32) outs(%224 : tensor<?x10xf32>) -> tensor<?x10xf32>
    %226 = linalg.matmul ins(%222, %transposed_55 : tensor<?x48xf32>, tensor<48x10xf32>) outs(%225 : tensor<?x10xf32>) -> tensor<?x10xf32>
    %227 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%226, %arg52 : tensor<?x10xf32>, tensor<10xf32>) outs(%224 : tensor<?x10xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %228 = arith.addf %in, %in_56 : f32
      linalg.yield %228 : f32
    } -> tensor<?x10xf32>
    return %227 : tensor<?x10xf32>
  }
}
