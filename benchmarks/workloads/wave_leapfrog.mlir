// A vibrating string with fixed ends. Each step needs the two before it, so three time levels rotate.
!string = tensor<131072xf32>
!inner = tensor<131070xf32>
#same = affine_map<(i) -> (i)>
func.func @entry(%first: !string, %second: !string) -> !string {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = arith.constant 150 : index
  %zero = arith.constant 0.0 : f32
  %half = arith.constant 0.5 : f32
  %blank = tensor.empty() : !string
  %rest = linalg.fill ins(%zero : f32) outs(%blank : !string) -> !string
  %end:2 = scf.for %step = %c0 to %steps step %c1 iter_args(%past = %first, %now = %second) -> (!string, !string) {
    %before = tensor.extract_slice %past[1] [131070] [1] : !string to !inner
    %left = tensor.extract_slice %now[0] [131070] [1] : !string to !inner
    %middle = tensor.extract_slice %now[1] [131070] [1] : !string to !inner
    %right = tensor.extract_slice %now[2] [131070] [1] : !string to !inner
    %scratch = tensor.empty() : !inner
    %moved = linalg.generic {indexing_maps = [#same, #same, #same, #same, #same], iterator_types = ["parallel"]}
        ins(%before, %left, %middle, %right : !inner, !inner, !inner, !inner) outs(%scratch : !inner) {
    ^bb0(%b: f32, %l: f32, %m: f32, %r: f32, %unused: f32):
      %sides = arith.addf %l, %r : f32
      %pull = arith.mulf %sides, %half : f32
      %speed = arith.subf %m, %b : f32
      %new = arith.addf %pull, %speed : f32
      linalg.yield %new : f32
    } -> !inner
    %next = tensor.insert_slice %moved into %rest[1] [131070] [1] : !inner into !string
    scf.yield %now, %next : !string, !string
  }
  return %end#1 : !string
}
