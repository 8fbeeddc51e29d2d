// A two-layer recurrent network as a scan. Both layers call one cell, and the upper one's states are collected.
!state = tensor<32x96xf32>
!weights = tensor<96x96xf32>
!sequence = tensor<64x32x96xf32>

func.func private @cell(%input: !state, %state: !state, %from_input: !weights, %from_state: !weights) -> !state {
  %zero = arith.constant 0.0 : f32
  %blank = tensor.empty() : !state
  %zeros = linalg.fill ins(%zero : f32) outs(%blank : !state) -> !state
  %fresh = linalg.matmul ins(%input, %from_input : !state, !weights) outs(%zeros : !state) -> !state
  %mixed = linalg.matmul ins(%state, %from_state : !state, !weights) outs(%fresh : !state) -> !state
  %next = linalg.map { math.tanh } ins(%mixed : !state) outs(%blank : !state)
  return %next : !state
}

func.func @entry(%inputs: !sequence, %start: !state, %w0: !weights, %u0: !weights, %w1: !weights, %u1: !weights)
    -> (!sequence, !state) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = arith.constant 64 : index
  %blank = tensor.empty() : !sequence
  %end:3 = scf.for %step = %c0 to %steps step %c1 iter_args(%lower = %start, %upper = %start, %outputs = %blank)
      -> (!state, !state, !sequence) {
    %input = tensor.extract_slice %inputs[%step, 0, 0] [1, 32, 96] [1, 1, 1] : !sequence to !state
    %next_lower = func.call @cell(%input, %lower, %w0, %u0) : (!state, !state, !weights, !weights) -> !state
    %next_upper = func.call @cell(%next_lower, %upper, %w1, %u1) : (!state, !state, !weights, !weights) -> !state
    %more = tensor.insert_slice %next_upper into %outputs[%step, 0, 0] [1, 32, 96] [1, 1, 1] : !state into !sequence
    scf.yield %next_lower, %next_upper, %more : !state, !state, !sequence
  }
  return %end#2, %end#0 : !sequence, !state
}
