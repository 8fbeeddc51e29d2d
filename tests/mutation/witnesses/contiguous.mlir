func.func @entry(%x: tensor<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<true> : vector<2xi1>
  %at = arith.constant dense<[0, 1]> : vector<2xi32>
  %none = arith.constant dense<0> : vector<2xi32>
  %s = tensor.extract_slice %x[0] [2] [2] : tensor<4xi32> to tensor<2xi32>
  %v = vector.gather %s[%c0] [%at], %all, %none : tensor<2xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %e = vector.extract %v[1] : i32 from vector<2xi32>
  return %e : i32
}
