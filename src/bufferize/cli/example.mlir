// One step of a decoder: two layers that start from one zero fill, and a cache that gets the new row.
func.func @step(%x: tensor<8x64xf32>, %w: tensor<64x64xf32>, %cache: tensor<256x64xf32>, %row: index)
    -> tensor<256x64xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<8x64xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<8x64xf32>) -> tensor<8x64xf32>
  %first = linalg.matmul ins(%x, %w : tensor<8x64xf32>, tensor<64x64xf32>)
      outs(%zeros : tensor<8x64xf32>) -> tensor<8x64xf32>
  %active = linalg.tanh ins(%first : tensor<8x64xf32>) outs(%empty : tensor<8x64xf32>) -> tensor<8x64xf32>
  %second = linalg.matmul ins(%active, %w : tensor<8x64xf32>, tensor<64x64xf32>)
      outs(%zeros : tensor<8x64xf32>) -> tensor<8x64xf32>
  %updated = tensor.insert_slice %second into %cache[%row, 0] [8, 64] [1, 1]
      : tensor<8x64xf32> into tensor<256x64xf32>
  return %updated : tensor<256x64xf32>
}
