func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> () {
  %v6 = arith.constant 0 : index
  cf.cond_br %v2, ^turn9(%v6, %v0 : index, tensor<4x2xi32>), ^turn9(%v6, %v0 : index, tensor<4x2xi32>)
^turn9(%v11: index, %v12: tensor<4x2xi32>):
  %v13 = arith.constant 1 : index
  %v14 = arith.addi %v11, %v13 : index
  %v15 = arith.cmpi ult, %v14, %v5 : index
  %v97 = func.call @helper16(%v0, %v12, %v3, %v11) : (tensor<4x2xi32>, tensor<4x2xi32>, i1, index) -> (tensor<4x2xi32>)
  cf.cond_br %v15, ^turn9(%v14, %v12 : index, tensor<4x2xi32>), ^done10(%v12 : tensor<4x2xi32>)
^done10(%v111: tensor<4x2xi32>):
  return
}
func.func private @helper16(%v17: tensor<4x2xi32>, %v18: tensor<4x2xi32>, %v19: i1, %v20: index) -> (tensor<4x2xi32>) {
  %v21 = arith.constant dense<[25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25]> : tensor<48xi32>
  %v22 = memref.alloc() : memref<48xi32>
  bufferization.materialize_in_destination %v21 in writable %v22 : (tensor<48xi32>, memref<48xi32>) -> ()
  %v35 = memref.subview %v22[24] [4] [1] : memref<48xi32> to memref<4xi32, strided<[1], offset: 24>>
  %v36 = bufferization.to_tensor %v35 restrict : memref<4xi32, strided<[1], offset: 24>> to tensor<4xi32>
  %v86 = memref.subview %v22[27] [4] [1] : memref<48xi32> to memref<4xi32, strided<[1], offset: 27>>
  bufferization.materialize_in_destination %v36 in writable %v86 : (tensor<4xi32>, memref<4xi32, strided<[1], offset: 27>>) -> ()
  return %v18 : tensor<4x2xi32>
}
