func.func @entry(%v0: tensor<3x3xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v6 = arith.constant 3 : index
  %v7 = arith.remui %v4, %v6 : index
  %v8 = tensor.extract %v0[%v7, %v7] : tensor<3x3xi32>
  %v14 = ml_program.global_load @state13 : tensor<3x3xi32>
  %v31 = func.call @helper19(%v8) : (i32) -> (i32)
  ml_program.global_store @state13 = %v14 : tensor<3x3xi32>
  return
}
ml_program.global private mutable @state13(dense<[[8, 93, 45], [79, 89, 3], [75, 2, 98]]> : tensor<3x3xi32>) : tensor<3x3xi32>
func.func private @helper19(%v20: i32) -> (i32) {
  %v21 = ml_program.global_load @state13 : tensor<3x3xi32>
  %v22 = tensor.empty() : tensor<i32>
  %v23 = linalg.fill ins(%v20 : i32) outs(%v22 : tensor<i32>) -> tensor<i32>
  %v27 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} ins(%v21 : tensor<3x3xi32>) outs(%v23 : tensor<i32>) {
  ^bb0(%v24: i32, %v25: i32):
    %v26 = arith.addi %v24, %v25 : i32
    linalg.yield %v26 : i32
  } -> (tensor<i32>)
  return %v20 : i32
}
