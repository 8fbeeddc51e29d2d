"""`--explain` leads with the totals, groups repeats and points at the user's own line."""

import bufferize

T = "tensor<4xf32>"
WRITE = f"""func.func @entry(%t: {T}, %x: f32, %i: index) -> {T} {{
  %u = tensor.insert %x into %t[%i] : {T} LOCATION
  return %u : {T}
}}
"""
INSTALLED = '"/env/lib/python3.11/site-packages/torch/nn/linear.py":134:0'


def test_the_innermost_frame_outside_installed_packages_is_quoted(tmp_path):
    model = tmp_path / "model.py"
    model.write_text("def forward(x):\n    return layer(x)\n")
    chain = f'loc(callsite({INSTALLED} at callsite("{model}":2:0 at "{model}":1:0)))'
    text = bufferize.run(WRITE.replace("LOCATION", chain)).explain()
    assert f"{model}:2" in text and "return layer(x)" in text and "linear.py" not in text


def test_the_line_of_the_input_stands_in_where_every_frame_is_installed(tmp_path):
    path = tmp_path / "model.mlir"
    path.write_text(WRITE.replace("LOCATION", f"loc({INSTALLED})"))
    result = bufferize.run(path)
    assert result.copies[0].location[:2] == (str(path), 2)
    assert "%u = tensor.insert" in result.explain()


def test_repeats_are_one_remark_after_the_totals():
    writes = "\n".join(f"%u{n} = tensor.insert %x into %c[%i{n}] : {T}" for n in range(12))
    indices, results, types = (", ".join(form.format(n) for n in range(12)) for form in ("%i{}: index", "%u{}", T))
    result = bufferize.run(f"""func.func @entry(%x: f32, {indices}) -> ({types}) {{
      %c = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : {T}
      {writes}
      return {results} : {types} }}""")
    text = result.explain()
    assert text.splitlines()[1] == "total: 12 copies, 192 B"
    assert text.count("remark:") == 1 and "11 others like it" in text
    assert result.explain(everything=True).count("remark:") == 12


def test_a_copy_is_in_a_loop_where_its_caller_is():
    source = f"""func.func private @step(%x: f32, %i: index) -> {T} {{
      %c = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : {T}
      %u = tensor.insert %x into %c[%i] : {T}
      return %u : {T}
    }}
    func.func @entry(%x: f32, %n: index) -> f32 {{
      %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%y = %x) -> f32 {{
        %u = func.call @step(%y, %i) : (f32, index) -> {T}
        %z = tensor.extract %u[%c1] : {T}
        scf.yield %z : f32
      }}
      return %r : f32 }}"""
    assert [(copy.function, copy.loop_depth) for copy in bufferize.run(source).copies] == [("step", 1)]


def test_a_copy_that_is_made_early_has_the_line_of_its_op_among_the_moves():
    result = bufferize.run(f"""func.func @entry(%t: tensor<8xf32>, %x: {T}) -> tensor<8xf32> {{
      %a = arith.addf %x, %x : {T}
      %r = tensor.insert_slice %a into %t[0] [4] [1] : {T} into tensor<8xf32>
      return %r : tensor<8xf32>
    }}""")
    assert [copy.location.line for copy in result.copies] == [move.location.line for move in result.moves] == [3]
