func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index, %v11: memref<4x2xi32>) -> () {
  %v6 = arith.constant 1 : index
  %v7 = arith.constant 1 : index
  %v8 = tensor.extract %v1[%v6, %v7] : tensor<4x2xi32>
  %v12 = bufferization.to_tensor %v11 restrict writable : memref<4x2xi32> to tensor<4x2xi32>
  %v39 = arith.constant 0 : index
  %v40 = arith.constant 1 : index
  %v41 = scf.for %v24 = %v39 to %v5 step %v40 iter_args(%v25 = %v12) -> (tensor<4x2xi32>) {
    %v38 = scf.if %v2 -> (tensor<4x2xi32>) {
      %v30 = memref.alloca_scope -> tensor<4x2xi32> {
        %v28 = memref.alloca() : memref<4x2xi32>
        bufferization.materialize_in_destination %v1 in writable %v28 : (tensor<4x2xi32>, memref<4x2xi32>) -> ()
        linalg.fill ins(%v8 : i32) outs(%v28 : memref<4x2xi32>)
        memref.alloca_scope.return %v0 : tensor<4x2xi32>
      }
      scf.yield %v25 : tensor<4x2xi32>
    } else {
      %v31 = bufferization.alloc_tensor() : tensor<4x2xi32>
      %v37 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%v25, %v0 : tensor<4x2xi32>, tensor<4x2xi32>) outs(%v31 : tensor<4x2xi32>) {
      ^bb0(%v32: i32, %v33: i32, %v34: i32):
        %both36 = arith.muli %v32, %v33 : i32
        %v35 = arith.addi %both36, %v32 : i32
        linalg.yield %v35 : i32
      } -> (tensor<4x2xi32>)
      scf.yield %v37 : tensor<4x2xi32>
    }
    scf.yield %v38 : tensor<4x2xi32>
  }
  return
}
