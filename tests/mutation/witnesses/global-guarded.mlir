ml_program.global private mutable @g(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
func.func private @peek() -> i32 {
  %c0 = arith.constant 0 : index
  %now = ml_program.global_load @g : tensor<2xi32>
  %e = tensor.extract %now[%c0] : tensor<2xi32>
  return %e : i32
}
func.func @entry(%v: i32, %x: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %old = ml_program.global_load @g : tensor<2xi32>
  %new = tensor.insert %v into %old[%c0] : tensor<2xi32>
  %e = func.call @peek() : () -> i32
  ml_program.global_store @g = %new : tensor<2xi32>
  return %e : i32
}
