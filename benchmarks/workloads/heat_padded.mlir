// Explicit heat diffusion with a cold boundary. The state is padded on every step, and has a dynamic row count.
#same = affine_map<(i, j) -> (i, j)>
func.func @entry(%start: tensor<?x2048xf32>) -> tensor<?x2048xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = arith.constant 100 : index
  %cold = arith.constant 0.0 : f32
  %rate = arith.constant 0.125 : f32
  %kept = arith.constant 0.5 : f32
  %rows = tensor.dim %start, %c0 : tensor<?x2048xf32>
  %end = scf.for %step = %c0 to %steps step %c1 iter_args(%heat = %start) -> tensor<?x2048xf32> {
    %framed = tensor.pad %heat low[1, 1] high[1, 1] {
    ^bb0(%i: index, %j: index):
      tensor.yield %cold : f32
    } : tensor<?x2048xf32> to tensor<?x2050xf32>
    %north = tensor.extract_slice %framed[0, 1] [%rows, 2048] [1, 1] : tensor<?x2050xf32> to tensor<?x2048xf32>
    %south = tensor.extract_slice %framed[2, 1] [%rows, 2048] [1, 1] : tensor<?x2050xf32> to tensor<?x2048xf32>
    %west = tensor.extract_slice %framed[1, 0] [%rows, 2048] [1, 1] : tensor<?x2050xf32> to tensor<?x2048xf32>
    %east = tensor.extract_slice %framed[1, 2] [%rows, 2048] [1, 1] : tensor<?x2050xf32> to tensor<?x2048xf32>
    %blank = tensor.empty(%rows) : tensor<?x2048xf32>
    %next = linalg.generic
        {indexing_maps = [#same, #same, #same, #same, #same, #same], iterator_types = ["parallel", "parallel"]}
        ins(%heat, %north, %south, %west, %east
            : tensor<?x2048xf32>, tensor<?x2048xf32>, tensor<?x2048xf32>, tensor<?x2048xf32>, tensor<?x2048xf32>)
        outs(%blank : tensor<?x2048xf32>) {
    ^bb0(%here: f32, %n: f32, %s: f32, %w: f32, %e: f32, %unused: f32):
      %vertical = arith.addf %n, %s : f32
      %horizontal = arith.addf %w, %e : f32
      %around = arith.addf %vertical, %horizontal : f32
      %gained = arith.mulf %around, %rate : f32
      %left = arith.mulf %here, %kept : f32
      %new = arith.addf %left, %gained : f32
      linalg.yield %new : f32
    } -> tensor<?x2048xf32>
    scf.yield %next : tensor<?x2048xf32>
  }
  return %end : tensor<?x2048xf32>
}
