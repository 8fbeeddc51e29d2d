ml_program.global private mutable @g(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
func.func @entry(%v: i32, %x: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %first = ml_program.global_load @g : tensor<2xi32>
  %old = ml_program.global_load @g : tensor<2xi32>
  %new = tensor.insert %v into %old[%c0] : tensor<2xi32>
  %n = tensor.extract %new[%c0] : tensor<2xi32>
  %d = arith.subi %n, %v : i32
  %i = arith.index_cast %d : i32 to index
  %e = tensor.extract %first[%i] : tensor<2xi32>
  ml_program.global_store @g = %new : tensor<2xi32>
  return %e : i32
}
