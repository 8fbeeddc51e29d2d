"""Changes a program on tensors until its peak is within `--max-memory`, before any buffer is placed.

| Term    | Meaning                                                                    | Defined in     |
|---------|----------------------------------------------------------------------------|----------------|
| load    | An estimate of the bytes that are live at each op of a block               | `load.py`      |
| cut     | A tensor and the axis along which a loop goes through it, piece by piece   | `cuts.py`      |
| stretch | The ops that become the body of one such loop. Its last op is its root     | `stretches.py` |

`fitter.py` reorders, then has `recomputing.py` clone what is cheap, and then has `tiling.py` make the loops.
"""
