// A random search for a short vector. A step is kept only if it helps, so which buffer survives depends on the data.
!point = tensor<32768xf32>
!moves = tensor<96x32768xf32>
func.func @entry(%start: !point, %moves: !moves) -> (!point, tensor<96xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = arith.constant 96 : index
  %zero = arith.constant 0.0 : f32
  %stride = arith.constant 0.005 : f32
  %worst = arith.constant 1.0e30 : f32
  %blank = tensor.empty() : !point
  %no_log = tensor.empty() : tensor<96xf32>
  %no_sum = tensor.from_elements %zero : tensor<f32>
  %end:3 = scf.for %step = %c0 to %steps step %c1 iter_args(%best = %start, %lowest = %worst, %log = %no_log)
      -> (!point, f32, tensor<96xf32>) {
    %move = tensor.extract_slice %moves[%step, 0] [1, 32768] [1, 1] : !moves to !point
    %trial = linalg.map ins(%best, %move : !point, !point) outs(%blank : !point) (%b: f32, %m: f32, %unused: f32) {
      %nudge = arith.mulf %m, %stride : f32
      %moved = arith.addf %b, %nudge : f32
      linalg.yield %moved : f32
    }
    %sum = linalg.dot ins(%trial, %trial : !point, !point) outs(%no_sum : tensor<f32>) -> tensor<f32>
    %length = tensor.extract %sum[] : tensor<f32>
    %helps = arith.cmpf olt, %length, %lowest : f32
    %kept:2 = scf.if %helps -> (!point, f32) {
      scf.yield %trial, %length : !point, f32
    } else {
      scf.yield %best, %lowest : !point, f32
    }
    %longer = tensor.insert %kept#1 into %log[%step] : tensor<96xf32>
    scf.yield %kept#0, %kept#1, %longer : !point, f32, tensor<96xf32>
  }
  return %end#0, %end#2 : !point, tensor<96xf32>
}
