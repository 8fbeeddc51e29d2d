func.func @entry(%x: tensor<?xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %a = arith.addi %x, %x : tensor<?xi32>
  %e = tensor.extract %a[%c1] : tensor<?xi32>
  return %e : i32
}
