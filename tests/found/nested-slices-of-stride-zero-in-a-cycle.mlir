func.func @entry(%v0: tensor<?x4xi32>, %v1: tensor<4x4xi32>, %v2: tensor<8xi32> {bufferization.writable = true}, %v3: i1, %v4: i1, %v5: index, %v6: index) -> () {
  %v10 = arith.constant 0 : index
  %v12 = arith.constant 2 : index
  cf.cond_br %v4, ^turn13(%v10, %v1, %v1 : index, tensor<4x4xi32>, tensor<4x4xi32>), ^turn13(%v10, %v1, %v1 : index, tensor<4x4xi32>, tensor<4x4xi32>)
^turn13(%v15: index, %v16: tensor<4x4xi32>, %v17: tensor<4x4xi32>):
  %v18 = arith.constant 1 : index
  %v19 = arith.addi %v15, %v18 : index
  %v20 = arith.cmpi ult, %v19, %v12 : index
  %v27 = tensor.extract_slice %v17[1, 2] [1, 2] [1, 1] : tensor<4x4xi32> to tensor<2xi32>
  %v28 = arith.constant 2 : index
  %v29 = arith.remui %v15, %v28 : index
  %v30 = tensor.extract_slice %v27[%v29] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %v32 = arith.constant 33 : i32
  %v33 = arith.constant 0 : index
  %v34 = tensor.insert %v32 into %v30[%v33] : tensor<1xi32>
  %v35 = arith.constant 0 : index
  %v36 = tensor.extract_slice %v34[0] [2] [%v35] : tensor<1xi32> to tensor<2xi32>
  %v47 = arith.constant 0 : index
  %v48 = tensor.extract_slice %v36[0] [3] [%v47] : tensor<2xi32> to tensor<3xi32>
  %v49 = arith.constant 1 : index
  %v50 = tensor.insert_slice %v30 into %v48[%v49] [1] [2] : tensor<1xi32> into tensor<3xi32>
  %v51 = tensor.extract %v50[%v29] : tensor<3xi32>
  %v52 = tensor.splat %v51 : tensor<3xi32>
  %v53 = tensor.insert_slice %v52 into %v36[0] [3] [%v47] : tensor<3xi32> into tensor<2xi32>
  %v67 = tensor.insert_slice %v53 into %v17[1, 2] [1, 2] [1, 1] : tensor<2xi32> into tensor<4x4xi32>
  cf.cond_br %v20, ^turn13(%v19, %v16, %v67 : index, tensor<4x4xi32>, tensor<4x4xi32>), ^done14(%v16, %v67 : tensor<4x4xi32>, tensor<4x4xi32>)
^done14(%v68: tensor<4x4xi32>, %v69: tensor<4x4xi32>):
  return
}
