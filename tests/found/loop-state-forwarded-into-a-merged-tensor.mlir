func.func @entry(%v0: tensor<2x2x3xi32>, %v1: tensor<2x?x?xi32> {bufferization.writable = false}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<2x?x?xi32>) {
  %v6 = arith.constant 1 : index
  %v7 = arith.constant 1 : index
  %v8 = tensor.empty() : tensor<1x2x3xi32>
  %v9 = arith.constant 58 : i32
  %v10 = linalg.fill ins(%v9 : i32) outs(%v8 : tensor<1x2x3xi32>) -> tensor<1x2x3xi32>
  %v11 = tensor.insert_slice %v10 into %v1[0, 0, 0] [1, 2, 3] [%v6, %v7, 1] : tensor<1x2x3xi32> into tensor<2x?x?xi32>
  %v12 = arith.constant 3 : index
  %v13 = arith.remui %v5, %v12 : index
  %v16 = tensor.extract_slice %v11[0, 0, 0] [2, 2, 3] [1, 1, 1] : tensor<2x?x?xi32> to tensor<2x2x3xi32>
  %v17 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v13)
  %v59 = arith.constant 0 : index
  %v60 = arith.constant 1 : index
  %v61, %v62, %v63 = scf.for %v18 = %v59 to %v17 step %v60 iter_args(%v19 = %v16, %v20 = %v16, %v21 = %v16) -> (tensor<2x2x3xi32>, tensor<2x2x3xi32>, tensor<2x2x3xi32>) {
    %v22 = affine.apply affine_map<(d) -> (d * 1 + 1)>(%v13)
    %v45, %v46, %v47 = scf.index_switch %v22 -> tensor<2x2x3xi32>, tensor<2x2x3xi32>, i32
    case 0 {
      %v29 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%v11 : tensor<2x?x?xi32>) outs(%v19 : tensor<2x2x3xi32>) {
      ^bb0(%v25: i32, %v26: i32):
        %both28 = arith.muli %v25, %v26 : i32
        %v27 = arith.addi %both28, %v25 : i32
        linalg.yield %v27 : i32
      } -> (tensor<2x2x3xi32>)
      %v30 = arith.constant 54 : i32
      scf.yield %v29, %v21, %v30 : tensor<2x2x3xi32>, tensor<2x2x3xi32>, i32
    }
    case 1 {
      %v37 = arith.constant 9 : i32
      scf.yield %v0, %v20, %v37 : tensor<2x2x3xi32>, tensor<2x2x3xi32>, i32
    }
    default {
      %v44 = arith.constant 28 : i32
      scf.yield %v0, %v0, %v44 : tensor<2x2x3xi32>, tensor<2x2x3xi32>, i32
    }
    %v48 = arith.constant 2 : index
    %v49 = arith.remui %v13, %v48 : index
    %v50 = arith.constant 2 : index
    %v51 = tensor.insert %v47 into %v19[%v49, %v49, %v50] : tensor<2x2x3xi32>
    %v52 = tensor.extract_slice %v20[0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<2x2x3xi32> to tensor<3xi32>
    %v58 = tensor.insert_slice %v52 into %v20[0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<3xi32> into tensor<2x2x3xi32>
    scf.yield %v51, %v58, %v21 : tensor<2x2x3xi32>, tensor<2x2x3xi32>, tensor<2x2x3xi32>
  }
  %v64 = tensor.insert_slice %v61 into %v11[0, 0, 0] [2, 2, 3] [1, 1, 1] : tensor<2x2x3xi32> into tensor<2x?x?xi32>
  return %v64 : tensor<2x?x?xi32>
}
