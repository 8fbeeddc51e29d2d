"""The HTML report, in a real browser."""

import os
import re
import shutil
import subprocess

import pytest

import bufferize
from bufferize.report.page import page

HOSTILE = "</script><img src=x onerror='document.title=1'>"
SOURCE = f"""func.func @"{HOSTILE}"(%t: tensor<64xi32>, %v: i32, %i: index) -> i32 {{
  %new = tensor.insert %v into %t[%i] : tensor<64xi32> // {HOSTILE}
  %e = tensor.extract %new[%i] : tensor<64xi32>
  return %e : i32
}}"""
# Follows a link, and reports whether the chart has any paint on it.
PROBE = """<script>document.querySelector("#copies a").click();
const chart = document.getElementById("layout"), middle = chart.getContext("2d").getImageData(400, 60, 1, 1);
document.body.append(`painted: ${middle.data[3] > 0}`);</script></body>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_draws_and_keeps_names_as_text(tmp_path):
    html = page(bufferize.run(SOURCE, bufferize.Options(memory="arena")), HOSTILE)
    (tmp_path / "report.html").write_text(html.replace("</body>", PROBE), encoding="utf-8")
    flags = [
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [
        "chromium",
        *flags,
        f"--user-data-dir={tmp_path / 'profile'}",
        "--dump-dom",
        (tmp_path / "report.html").as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    shown = re.sub(r"<script.*?</script>", "", dom, flags=re.DOTALL)
    assert "<img" not in shown
    assert "Memory and copies of &lt;/script&gt;&lt;img" in shown
    assert "%new = tensor.insert %v into %t[%i] : tensor&lt;64xi32&gt; // &lt;/script" in shown
    assert "Arena layout" in shown
    assert "<b>256 B</b>" in shown
    assert "painted: true" in shown
