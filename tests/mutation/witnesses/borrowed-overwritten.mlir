func.func @entry(%v0: tensor<3x3xi32>, %v1: tensor<3x3xi32>, %v2: i1, %v3: i1, %v4: index, %v5: index) -> (tensor<3x3xi32>) {
  %v36 = ml_program.global_load @state35 : tensor<3x3xi32>
  ml_program.global_store @state35 = %v0 : tensor<3x3xi32>
  return %v36 : tensor<3x3xi32>
}
ml_program.global private mutable @state35(dense<[[32, 51, 99], [72, 32, 52], [39, 95, 28]]> : tensor<3x3xi32>) : tensor<3x3xi32>
