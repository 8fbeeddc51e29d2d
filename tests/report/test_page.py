"""The HTML report as a file. test_browser.py uses it."""

import json
import re

import bufferize
from bufferize.report.page import page

SOURCE = """func.func @entry(%t: tensor<64xi32>, %v: i32, %i: index) -> tensor<64xi32> {
  %new = tensor.insert %v into %t[%i] : tensor<64xi32> // </script><!-- $script
  return %new : tensor<64xi32>
}"""


def data_of(html):
    return json.loads(re.search(r'<script id="data" type="application/json">(.*?)</script>', html)[1])


def test_the_page_is_one_file_that_may_load_nothing():
    html = page(bufferize.run(SOURCE), "model.mlir")
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', html)[1]
    assert policy.startswith("default-src 'none';")
    assert "unsafe" not in policy
    assert not re.search(r"https?:|\b(src|href)=|@import|url\(", html)


def test_no_text_of_the_users_ends_the_data_or_is_taken_for_a_placeholder():
    data = data_of(page(bufferize.run(SOURCE), "</script>$style"))
    assert data["title"] == "</script>$style"
    parts = data["places"][data["copies"][0]["location"]]["parts"]
    assert parts == ["%new = tensor.insert %v into ", "%t", "[%i] : tensor<64xi32> // </script><!-- $script"]


def test_the_last_use_of_a_returned_buffer_is_the_return():
    data = data_of(page(bufferize.run(SOURCE), ""))
    [buffer] = data["functions"][0]["buffers"]
    assert buffer["last_use"]["op"] == "func.return"
    assert data["places"][buffer["last_use"]["location"]]["line"] == 3
