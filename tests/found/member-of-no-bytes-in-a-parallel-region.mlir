func.func @entry(%v0: tensor<4xi32>, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<3xi32>) {
  %v6 = memref.get_global @memory5 : memref<4xi32>
  %v7 = arith.constant 1 : index
  %v8 = memref.subview %v6[0] [3] [%v7] : memref<4xi32> to memref<3xi32, strided<[?], offset: 0>>
  %v9 = bufferization.to_tensor %v8  : memref<3xi32, strided<[?], offset: 0>> to tensor<3xi32>
  %v10 = arith.constant 2 : index
  %v11 = arith.remui %v3, %v10 : index
  %v12 = memref.subview %v6[%v11] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: ?>>
  %v61 = scf.forall (%v13) in (3) shared_outs(%v14 = %v9) -> (tensor<3xi32>) {
    %v50 = tensor.extract_slice %v14[%v13] [1] [1] : tensor<3xi32> to tensor<1xi32>
    %v51 = tensor.extract_slice %v9[1] [0] [1] : tensor<3xi32> to tensor<0xi32>
    %v52 = tensor.cast %v51 : tensor<0xi32> to tensor<?xi32>
    %v58 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v51 : tensor<0xi32>) outs(%v52 : tensor<?xi32>) {
    ^bb0(%v54: i32, %v55: i32):
      %twice57 = arith.addi %v54, %v54 : i32
      %v56 = arith.subi %twice57, %v55 : i32
      linalg.yield %v56 : i32
    } -> (tensor<?xi32>)
    %v59 = tensor.cast %v58 : tensor<?xi32> to tensor<0xi32>
    %v60 = tensor.insert_slice %v59 into %v50[0] [0] [2] : tensor<0xi32> into tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v60 into %v14[%v13] [1] [1] : tensor<1xi32> into tensor<3xi32>
    }
  }
  bufferization.materialize_in_destination %v61 in writable %v12 : (tensor<3xi32>, memref<3xi32, strided<[1], offset: ?>>) -> ()
  return %v9 : tensor<3xi32>
}
memref.global "private" @memory5 : memref<4xi32> = dense<[19, 58, 79, 85]>
