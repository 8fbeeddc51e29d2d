func.func @entry(%t0: tensor<12xi32> {bufferization.writable = true}, %p: tensor<1xi32>) -> (tensor<12xi32>, i32) {
  %c0 = arith.constant 0 : index
  %mark = arith.constant 99 : i32
  %s = tensor.extract_slice %t0[10] [2] [1] : tensor<12xi32> to tensor<2xi32>
  %u = tensor.insert %mark into %s[%c0] : tensor<2xi32>
  %e = tensor.extract %u[%c0] : tensor<2xi32>
  %t1 = tensor.insert_slice %p into %t0[0] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t2 = tensor.insert_slice %p into %t1[1] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t3 = tensor.insert_slice %p into %t2[2] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t4 = tensor.insert_slice %p into %t3[3] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t5 = tensor.insert_slice %p into %t4[4] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t6 = tensor.insert_slice %p into %t5[5] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t7 = tensor.insert_slice %p into %t6[6] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t8 = tensor.insert_slice %p into %t7[7] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t9 = tensor.insert_slice %p into %t8[8] [1] [1] : tensor<1xi32> into tensor<12xi32>
  %t10 = tensor.insert_slice %p into %t9[9] [1] [1] : tensor<1xi32> into tensor<12xi32>
  return %t10, %e : tensor<12xi32>, i32
}
