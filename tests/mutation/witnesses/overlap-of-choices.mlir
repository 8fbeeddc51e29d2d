func.func @entry(%v0: tensor<3x3xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %v5 = arith.constant 2 : index
  %v6 = arith.remui %v4, %v5 : index
  %v7 = tensor.extract_slice %v0[0, %v6] [2, 2] [2, 1] : tensor<3x3xi32> to tensor<2x2xi32>
  %v8 = arith.constant 0 : index
  %v9 = arith.constant 0 : index
  %v10 = vector.create_mask %v6 : vector<2xi1>
  %v11 = arith.constant 1 : index
  %v14 = tensor.extract %v7[%v11, %v6] : tensor<2x2xi32>
  %v15 = vector.transfer_read %v7[%v8, %v9], %v14, %v10 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d1)>} : tensor<2x2xi32>, vector<2xi32>
  %v16 = arith.constant 0 : index
  %v17 = arith.constant 0 : index
  %v18 = vector.transfer_write %v15, %v7[%v16, %v17] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<2xi32>, tensor<2x2xi32>
  %v19 = arith.select %v1, %v7, %v18 : tensor<2x2xi32>
  %v20 = arith.constant dense<[6, 96, 62, 29]> : vector<4xi32>
  %v21 = arith.constant 1 : index
  %v22 = arith.constant 0 : index
  %v23 = vector.transfer_write %v20, %v19[%v21, %v22] {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<4xi32>, tensor<2x2xi32>
  return %v23, %v18 : tensor<2x2xi32>, tensor<2x2xi32>
}
