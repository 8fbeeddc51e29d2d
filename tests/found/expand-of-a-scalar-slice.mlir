func.func @entry(%v0: tensor<8xi32> {bufferization.writable = true}, %v1: i1, %v2: i1, %v3: index, %v4: index) -> () {
  %v5 = tensor.empty() : tensor<i32>
  %v6 = arith.constant 85 : i32
  %v7 = linalg.fill ins(%v6 : i32) outs(%v5 : tensor<i32>) -> tensor<i32>
  %v8 = linalg.reduce { arith.addi } ins(%v0 : tensor<8xi32>) outs(%v7 : tensor<i32>) dimensions = [0]
  %v21 = tensor.extract_slice %v8[] [] [] : tensor<i32> to tensor<i32>
  %v35 = tensor.expand_shape %v21 [] output_shape [1] : tensor<i32> into tensor<1xi32>
  return
}
