func.func @entry(%v0: tensor<4x2xi32>, %v1: tensor<4x2xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<4x2xi32>) {
  %v6 = memref.alloc() : memref<4x2xi32>
  bufferization.materialize_in_destination %v0 in writable %v6 : (tensor<4x2xi32>, memref<4x2xi32>) -> ()
  %v7 = memref.subview %v6[%v5, 0] [1, 2] [1, 1] : memref<4x2xi32> to memref<1x2xi32, strided<[2, 1], offset: ?>>
  %v8 = bufferization.to_tensor %v7  : memref<1x2xi32, strided<[2, 1], offset: ?>> to tensor<1x2xi32>
  %v23 = arith.constant 0 : index
  %v24 = arith.constant 1 : index
  cf.br ^top25(%v23, %v0, %v1, %v8 : index, tensor<4x2xi32>, tensor<4x2xi32>, tensor<1x2xi32>)
^top25(%v28: index, %v29: tensor<4x2xi32>, %v30: tensor<4x2xi32>, %v31: tensor<1x2xi32>):
  %v32, %v33 = "custom.scratch_and_copy"(%v1)  : (tensor<4x2xi32>) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  %v51 = arith.cmpi ult, %v28, %v24 : index
  cf.cond_br %v51, ^again26, ^done27(%v29, %v30, %v31 : tensor<4x2xi32>, tensor<4x2xi32>, tensor<1x2xi32>)
^again26:
  %v52 = arith.constant 1 : index
  %v53 = arith.addi %v28, %v52 : index
  cf.br ^top25(%v53, %v29, %v29, %v31 : index, tensor<4x2xi32>, tensor<4x2xi32>, tensor<1x2xi32>)
^done27(%v63: tensor<4x2xi32>, %v64: tensor<4x2xi32>, %v65: tensor<1x2xi32>):
  return %v64 : tensor<4x2xi32>
}
