func.func @entry(%v0: tensor<4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v5 = tensor.extract %v0[%v4] : tensor<4xi32>
  %v14 = arith.constant 1 : index
  %v32 = arith.constant 0 : index
  %v33 = arith.constant 1 : index
  %v34 = scf.for %v15 = %v32 to %v14 step %v33 iter_args(%v16 = %v0) -> (tensor<4xi32>) {
    scf.yield %v0 : tensor<4xi32>
  }
  %v39 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v0 : tensor<4xi32>) outs(%v34 : tensor<4xi32>) {
  ^bb0(%v35: i32, %v36: i32):
    %both38 = arith.muli %v35, %v36 : i32
    %v37 = arith.addi %both38, %v35 : i32
    linalg.yield %v37 : i32
  } -> (tensor<4xi32>)
  %v40 = arith.constant 3 : index
  %v72 = arith.constant 0 : index
  %v73 = arith.constant 1 : index
  %v74 = scf.for %v41 = %v72 to %v40 step %v73 iter_args(%v42 = %v34) -> (tensor<4xi32>) {
    %v47 = arith.constant 2 : index
    %v61 = arith.constant 0 : index
    %v62 = arith.constant 1 : index
    %v63 = scf.for %v48 = %v61 to %v47 step %v62 iter_args(%v49 = %v42) -> (tensor<4xi32>) {
      %v59 = func.call @helper43(%v5, %v49) : (i32, tensor<4xi32>) -> (tensor<4xi32>)
      scf.yield %v0 : tensor<4xi32>
    }
    %v71 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v34, %v0 : tensor<4xi32>, tensor<4xi32>) outs(%v42 : tensor<4xi32>) {
    ^bb0(%v66: i32, %v67: i32, %v68: i32):
      %v69 = arith.subi %v66, %v67 : i32
      linalg.yield %v69 : i32
    } -> (tensor<4xi32>)
    scf.yield %v71 : tensor<4xi32>
  }
  return
}
func.func private @helper43(%v44: i32, %v45: tensor<4xi32>) -> (tensor<4xi32>) {
  %v46 = tensor.splat %v44 : tensor<4xi32>
  return %v46 : tensor<4xi32>
}
