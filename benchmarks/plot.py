"""Draws compile time against program size, with a panel for each shape, and run time against a limit on memory."""

import math
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.tables import Row, Table

PANELS_ACROSS = 4


def draw(sweeps: dict[str, Table], sizes: list[int], mlir_timeout: float, path: Path) -> None:
    """`sweeps` has a table for each interface, and all of them list the same shapes."""
    names = [row.name for row in next(iter(sweeps.values())).rows]
    across = min(PANELS_ACROSS, len(names))
    down = math.ceil(len(names) / across)
    figure = Figure(figsize=(max(6, 2.6 * across), 2 * down + 1), layout="constrained")
    panels = list(figure.subplots(down, across, sharex=True, sharey=True, squeeze=False).flat)
    for position, (name, panel) in enumerate(zip(names, panels, strict=False)):
        panel.set(title=name, xscale="log", yscale="log")
        panel.grid(alpha=0.3)
        for interface, table in sweeps.items():
            if interface == "mlir":
                draw_mlir(panel, table.rows[position], sizes, mlir_timeout)
            else:
                panel.plot(*finished(table.rows[position], sizes), marker="o", markersize=3, label=interface)
    for panel in panels[len(names) :]:
        panel.set_visible(False)
    figure.supxlabel("operations")
    figure.supylabel("seconds")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=5, frameon=False)
    save(figure, path)


def draw_fits(table: Table, path: Path) -> None:
    figure = Figure(figsize=(6, 2.8), layout="constrained")
    panel = figure.subplots(subplot_kw={"title": table.title, "xlabel": "limit, MiB", "ylabel": "run time, ms"})
    limits, taken = ([row.values[key] for row in table.rows] for key in ("limit", "seconds"))
    panel.plot([limit / 2**20 for limit in limits], [1000 * each for each in taken], marker="o", label="fitted")
    panel.axhline(1000 * taken[0], color="black", linestyle="--", label="no limit")
    panel.set(xlim=(0, None), ylim=(0, 1200 * max(taken)))
    panel.grid(alpha=0.3)
    panel.legend(loc="lower right", frameon=False)
    save(figure, path)


def save(figure: Figure, path: Path) -> None:
    # Text as text, and no date or random ids, keep the file small and its changes readable.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "scaling"}):
        figure.savefig(path, metadata={"Date": None})


def finished(row: Row, sizes: list[int]) -> tuple[list[int], list[float]]:
    reached = [ops for ops in sizes if f"seconds_{ops}" in row.values]
    return reached, [row.values[f"seconds_{ops}"] for ops in reached]


def draw_mlir(panel: Axes, row: Row, sizes: list[int], timeout: float) -> None:
    reached, seconds = finished(row, sizes)
    panel.plot(reached, seconds, color="black", marker="s", markersize=3, label="MLIR")
    stopped = [sizes[len(reached)]] if row.timed_out else []
    panel.plot(stopped, [timeout] * len(stopped), "k^", fillstyle="none", label=f"MLIR, stopped at {timeout:g} s")
    if row.failures and not row.timed_out:
        panel.annotate("MLIR fails", (0.04, 0.88), xycoords="axes fraction")
