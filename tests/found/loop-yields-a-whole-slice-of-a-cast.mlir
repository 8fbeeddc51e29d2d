func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x2x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index, %v6: memref<2x2x3xi32>) -> (tensor<?x?x?xi32>) {
  %v7 = tensor.empty() : tensor<2x2x3xi32>
  %v13 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v1, %v0 : tensor<2x2x3xi32>, tensor<2x2x3xi32>) outs(%v7 : tensor<2x2x3xi32>) {
  ^bb0(%v8: i32, %v9: i32, %v10: i32):
    %both12 = arith.muli %v8, %v9 : i32
    %v11 = arith.addi %both12, %v8 : i32
    linalg.yield %v11 : i32
  } -> (tensor<2x2x3xi32>)
  %v14 = memref.subview %v6[0, 0, 0] [2, 2, 3] [1, 1, 1] : memref<2x2x3xi32> to memref<2x2x3xi32, strided<[6, 3, 1], offset: 0>>
  %v15 = bufferization.to_tensor %v14 restrict writable : memref<2x2x3xi32, strided<[6, 3, 1], offset: 0>> to tensor<2x2x3xi32>
  %v16 = arith.constant 1 : index
  %v17 = arith.constant 2 : index
  %v18 = arith.constant 2 : index
  %v19 = arith.constant 3 : index
  %v20 = tensor.cast %v13 : tensor<2x2x3xi32> to tensor<?x?x?xi32>
  %v21 = tensor.insert_slice %v20 into %v15[0, 0, 0] [%v17, %v18, %v19] [%v16, 1, 1] : tensor<?x?x?xi32> into tensor<2x2x3xi32>
  %v22 = arith.constant 2 : index
  %v23 = arith.remui %v5, %v22 : index
  %v24 = tensor.extract_slice %v20[1, 0, 0] [%v23, 2, 3] [1, 1, 1] : tensor<?x?x?xi32> to tensor<?x2x3xi32>
  %v25 = arith.constant 50 : i32
  %v30 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v24 : tensor<?x2x3xi32>) outs(%v24 : tensor<?x2x3xi32>) {
  ^bb0(%v26: i32, %v27: i32):
    %v28 = arith.subi %v26, %v25 : i32
    linalg.yield %v28 : i32
  } -> (tensor<?x2x3xi32>)
  %v31 = tensor.insert_slice %v30 into %v20[1, 0, 0] [%v23, 2, 3] [1, 1, 1] : tensor<?x2x3xi32> into tensor<?x?x?xi32>
  %v32 = bufferization.alloc_tensor() copy(%v20) : tensor<?x?x?xi32>
  %v33 = tensor.cast %v32 : tensor<?x?x?xi32> to tensor<2x2x3xi32>
  %v34 = arith.constant 0 : index
  %v35 = "custom.rows"(%v33, %v34)  : (tensor<2x2x3xi32>, index) -> (tensor<2x2x3xi32>)
  %v36 = arith.constant 2 : index
  %v37 = arith.index_cast %v36 : index to i32
  %v38 = tensor.from_elements %v37 : tensor<i32>
  %v39 = tensor.cast %v20 : tensor<?x?x?xi32> to tensor<2x2x3xi32>
  %v52, %v53, %v54 = stablehlo.while(%v40 = %v38, %v41 = %v35, %v42 = %v39) : tensor<i32>, tensor<2x2x3xi32>, tensor<2x2x3xi32> cond {
    %v50 = arith.constant dense<0> : tensor<i32>
    %v51 = arith.cmpi sgt, %v40, %v50 : tensor<i32>
    stablehlo.return %v51 : tensor<i1>
  } do {
    %v43 = arith.constant 2 : index
    %v44 = arith.remui %v4, %v43 : index
    %v45 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v44)
    %v46 = tensor.insert %v37 into %v31[%v44, %v44, %v45] : tensor<?x?x?xi32>
    %v47 = tensor.extract_slice %v46[0, 0, 0] [2, 2, 3] [1, 1, 1] : tensor<?x?x?xi32> to tensor<2x2x3xi32>
    %v48 = arith.constant dense<1> : tensor<i32>
    %v49 = arith.subi %v40, %v48 : tensor<i32>
    stablehlo.return %v49, %v47, %v35 : tensor<i32>, tensor<2x2x3xi32>, tensor<2x2x3xi32>
  }
  %v55 = tensor.insert_slice %v53 into %v33[%v34, 0, 0] [2, 2, 3] [1, 1, 1] : tensor<2x2x3xi32> into tensor<2x2x3xi32>
  %v56 = bufferization.alloc_tensor() copy(%v21) : tensor<2x2x3xi32>
  return %v32 : tensor<?x?x?xi32>
}
