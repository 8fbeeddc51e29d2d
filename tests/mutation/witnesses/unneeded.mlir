func.func @entry(%x: tensor<4xi32>, %n: index) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^loop(%x, %c0 : tensor<4xi32>, index)
^loop(%old: tensor<4xi32>, %i: index):
  %new = arith.addi %old, %old : tensor<4xi32>
  %j = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %i, %n : index
  cf.cond_br %more, ^loop(%new, %j : tensor<4xi32>, index), ^end
^end:
  return %old : tensor<4xi32>
}
