func.func @entry(%v0: tensor<2x4xi32>, %v1: tensor<2x4xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v41 = scf.if %v3 -> (tensor<2x4xi32>) {
    %v6 = arith.constant dense<[85, 78, 19]> : tensor<3xi32>
    %v7 = memref.alloc() : memref<3xi32>
    bufferization.materialize_in_destination %v6 in writable %v7 : (tensor<3xi32>, memref<3xi32>) -> ()
    %v8 = arith.constant 1 : index
    %v9 = async.create_group %v8 : !async.group
    %v29 = arith.constant 0 : index
    %v30 = arith.constant 1 : index
    %v31 = scf.for %v10 = %v29 to %v8 step %v30 iter_args(%v11 = %v1) -> (tensor<2x4xi32>) {
      %v27 = async.execute {
        %v19 = bufferization.alloc_tensor() : tensor<i32>
        %v20 = arith.constant 45 : i32
        %v21 = linalg.fill ins(%v20 : i32) outs(%v19 : tensor<i32>) -> tensor<i32>
        %v25 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} ins(%v11 : tensor<2x4xi32>) outs(%v21 : tensor<i32>) {
        ^bb0(%v22: i32, %v23: i32):
          %v24 = arith.addi %v22, %v23 : i32
          linalg.yield %v24 : i32
        } -> (tensor<i32>)
        %v26 = tensor.extract %v25[] : tensor<i32>
        memref.store %v26, %v7[%v10] : memref<3xi32>
        async.yield
      }
      %v28 = async.add_to_group %v27, %v9 : !async.token
      scf.yield %v11 : tensor<2x4xi32>
    }
    async.await_all %v9
    scf.yield %v0 : tensor<2x4xi32>
  } else {
    scf.yield %v1 : tensor<2x4xi32>
  }
  return
}
