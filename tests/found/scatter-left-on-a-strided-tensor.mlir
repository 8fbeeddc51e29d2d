func.func @entry(%v0: tensor<?xi32> {bufferization.writable = false}, %v1: i1, %v2: i1, %v3: index, %v4: index, %v5: memref<?xi32>) -> () {
  %v10 = func.call @helper7(%v0) : (tensor<?xi32>) -> (memref<?xi32>)
  %v13 = arith.constant 0 : index
  %v14 = arith.constant 1 : index
  %v15 = arith.constant 6 : index
  %v17 = arith.constant 0 : i32
  %v19 = scf.for %v16 = %v13 to %v15 step %v14 iter_args(%v18 = %v17) -> i32 {
    %v21 = memref.load %v10[%v16] : memref<?xi32>
    %v20 = arith.addi %v18, %v21 : i32
    scf.yield %v20 : i32
  }
  %v59 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%v0 : tensor<?xi32>) {
  ^bb0(%v27: i32):
    %v28 = linalg.index 0 : index
    %v41 = arith.constant 0 : index
    %v42 = tensor.extract_slice %v0[5] [4] [%v41] : tensor<?xi32> to tensor<4xi32>
    %v43 = arith.constant dense<[1, 2]> : vector<2xindex>
    %v44 = arith.constant 0 : index
    %v45 = arith.constant dense<[true, true]> : vector<2xi1>
    %v46 = arith.constant dense<[36, 63]> : vector<2xi32>
    %v47 = vector.scatter %v42[%v44] [%v43], %v45, %v46 : tensor<4xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> -> tensor<4xi32>
    linalg.yield %v19 : i32
  } -> (tensor<?xi32>)
  return
}
func.func private @helper7(%v8: tensor<?xi32>) -> (memref<?xi32>) {
  %v9 = bufferization.to_buffer %v8 read_only : tensor<?xi32> to memref<?xi32>
  return %v9 : memref<?xi32>
}
