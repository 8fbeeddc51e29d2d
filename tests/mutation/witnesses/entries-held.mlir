func.func @entry(%x: tensor<4xi32> {bufferization.writable = true}, %n: index) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mark = arith.constant 99 : i32
  cf.br ^loop(%x, %c0 : tensor<4xi32>, index)
^loop(%old: tensor<4xi32>, %i: index):
  %f = linalg.fill ins(%mark : i32) outs(%x : tensor<4xi32>) -> tensor<4xi32>
  %new = linalg.add ins(%old, %f : tensor<4xi32>, tensor<4xi32>) outs(%old : tensor<4xi32>) -> tensor<4xi32>
  %j = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %i, %n : index
  cf.cond_br %more, ^loop(%new, %j : tensor<4xi32>, index), ^end
^end:
  return %new : tensor<4xi32>
}
