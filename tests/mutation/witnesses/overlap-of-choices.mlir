func.func @entry(%v0: tensor<8xi32> {bufferization.writable = true}, %v1: tensor<8xi32>, %v2: tensor<8xi32>, %v3: i1, %v4: i1, %v5: index, %v6: index) -> (tensor<8xi32>) {
  cf.cond_br %v3, ^join20(%v2, %v2 : tensor<8xi32>, tensor<8xi32>), ^join20(%v0, %v0 : tensor<8xi32>, tensor<8xi32>)
^join20(%v21: tensor<8xi32>, %v22: tensor<8xi32>):
  %v23 = affine.apply affine_map<(d) -> (d * 1 + 3)>(%v5)
  %v24 = tensor.extract %v22[%v23] : tensor<8xi32>
  %v28 = arith.constant 1 : index
  %v29 = tensor.insert %v24 into %v21[%v28] : tensor<8xi32>
  return %v22 : tensor<8xi32>
}
