func.func @entry(%v0: tensor<4x?xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v65 = arith.constant 0 : index
  %v66 = arith.constant 1 : index
  %v67 = scf.for %v6 = %v65 to %v5 step %v66 iter_args(%v7 = %v1) -> (tensor<4x2xi32>) {
    %v13 = arith.constant 0 : index
    %v14 = arith.constant 1 : index
    %v15 = arith.constant 1 : index
    %v16 = tensor.extract %v0[%v14, %v15] : tensor<4x?xi32>
    %v17 = arith.constant 3 : index
    %v61, %v62, %v63, %v64 = scf.while (%v18 = %v13, %v19 = %v7, %v20 = %v16) : (index, tensor<4x2xi32>, i32) -> (index, tensor<4x2xi32>, i32, tensor<4x2xi32>) {
      %v30 = tensor.cast %v7 : tensor<4x2xi32> to tensor<4x?xi32>
      %v37 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v1, %v30 : tensor<4x2xi32>, tensor<4x?xi32>) outs(%v1 : tensor<4x2xi32>) {
      ^bb0(%v32: i32, %v33: i32, %v34: i32):
        %both36 = arith.muli %v32, %v33 : i32
        %v35 = arith.addi %both36, %v32 : i32
        linalg.yield %v35 : i32
      } -> (tensor<4x2xi32>)
      %v38 = tensor.extract_slice %v30[0, 0] [4, 2] [1, 1] : tensor<4x?xi32> to tensor<4x2xi32>
      %v43 = arith.cmpi ult, %v18, %v17 : index
      scf.condition(%v43) %v18, %v38, %v20, %v1 : index, tensor<4x2xi32>, i32, tensor<4x2xi32>
    } do {
    ^bb0(%v44: index, %v45: tensor<4x2xi32>, %v46: i32, %v47: tensor<4x2xi32>):
      %v48 = arith.constant 1 : index
      %v49 = arith.addi %v44, %v48 : index
      scf.yield %v49, %v45, %v46 : index, tensor<4x2xi32>, i32
    }
    scf.yield %v62 : tensor<4x2xi32>
  }
  return
}
