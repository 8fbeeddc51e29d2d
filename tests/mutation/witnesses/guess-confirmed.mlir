func.func @entry(%v0: tensor<2x4xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v5 = arith.constant 2 : index
  %v20, %v21 = "custom.repeat"(%v5, %v0, %v0) ({
  ^bb0(%v6: index, %v7: tensor<2x4xi32>, %v8: tensor<2x4xi32>):
    "custom.again"(%v8, %v7)  : (tensor<2x4xi32>, tensor<2x4xi32>) -> ()
  }, {}) : (index, tensor<2x4xi32>, tensor<2x4xi32>) -> (tensor<2x4xi32>, tensor<2x4xi32>)
  return
}
