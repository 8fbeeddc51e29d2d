"""Random tensor programs with NumPy as the truth, written to provoke aliasing bugs.

    python -m tests.generator --count 20000 --jobs 2      # a campaign; failures are shrunk and written to a folder
    python -m tests.generator --replay FOLDER/NAME.json   # one of them again

To cover another op, add a rule to `rules/`: a function that emits the op's text with a lambda that computes it.
An op that MLIR cannot run, or may run in more than one order, also needs a rewrite in `harness/`.
"""
