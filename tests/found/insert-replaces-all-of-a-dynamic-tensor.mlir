func.func @entry(%v0: tensor<4xi32>, %v1: tensor<?xi32> {bufferization.writable = true}, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<?xi32>) {
  %v6 = arith.constant 0 : index
  %v7 = arith.constant 1 : index
  %v8 = arith.addi %v5, %v7 : index
  %v9 = vector.create_mask %v8 : vector<4xi1>
  %v10 = tensor.extract %v0[%v5] : tensor<4xi32>
  %v11 = vector.transfer_read %v1[%v6], %v10, %v9 {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : tensor<?xi32>, vector<4xi32>
  %v12 = arith.constant 0 : index
  %v13 = vector.transfer_write %v11, %v1[%v12] {in_bounds = [true], permutation_map = affine_map<(d0) -> (d0)>} : vector<4xi32>, tensor<?xi32>
  %v14 = arith.constant 0 : index
  %v15 = arith.constant 3 : index
  %v64, %v65 = scf.while (%v16 = %v14, %v17 = %v13) : (index, tensor<?xi32>) -> (index, tensor<?xi32>) {
    %v18 = arith.cmpi ult, %v16, %v15 : index
    scf.condition(%v18) %v16, %v17 : index, tensor<?xi32>
  } do {
  ^bb0(%v19: index, %v20: tensor<?xi32>):
    %v21 = arith.constant 1 : index
    %v22 = arith.addi %v19, %v21 : index
    %v26 = arith.constant 2 : index
    %v47, %v48 = scf.index_switch %v26 -> tensor<?xi32>, tensor<?xi32>
    case 0 {
      scf.yield %v1, %v1 : tensor<?xi32>, tensor<?xi32>
    }
    case 1 {
      %v44 = tensor.cast %v20 : tensor<?xi32> to tensor<4xi32>
      %v45 = tensor.insert_slice %v44 into %v13[0] [4] [1] : tensor<4xi32> into tensor<?xi32>
      scf.yield %v45, %v45 : tensor<?xi32>, tensor<?xi32>
    }
    default {
      scf.yield %v1, %v1 : tensor<?xi32>, tensor<?xi32>
    }
    scf.yield %v22, %v48 : index, tensor<?xi32>
  }
  return %v65 : tensor<?xi32>
}
