func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32> {bufferization.writable = false}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
  %v6, %v7 = "custom.scratch_and_copy"(%v1)  : (tensor<4x2xi32>) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v8 = arith.constant 2 : index
  %v33 = arith.constant 0 : index
  %v34 = arith.constant 1 : index
  %v35, %v36 = scf.for %v9 = %v33 to %v8 step %v34 iter_args(%v10 = %v7, %v11 = %v7) -> (tensor<4x2xi32>, tensor<4x2xi32>) {
    %v12 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v9)
    %v21 = arith.constant 0 : index
    %v22 = arith.constant 1 : index
    %v23 = scf.for %v13 = %v21 to %v12 step %v22 iter_args(%v14 = %v7) -> (tensor<4x2xi32>) {
      %v20 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v10, %v11 : tensor<4x2xi32>, tensor<4x2xi32>) outs(%v14 : tensor<4x2xi32>) {
      ^bb0(%v15: i32, %v16: i32, %v17: i32):
        %both19 = arith.muli %v15, %v16 : i32
        %v18 = arith.addi %both19, %v15 : i32
        linalg.yield %v18 : i32
      } -> (tensor<4x2xi32>)
      scf.yield %v20 : tensor<4x2xi32>
    }
    scf.yield %v11, %v0 : tensor<4x2xi32>, tensor<4x2xi32>
  }
  return %v0, %v7 : tensor<4x2xi32>, tensor<4x2xi32>
}
