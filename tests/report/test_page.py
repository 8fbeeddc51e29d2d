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
    place = data["places"][data["copies"][0]["location"]]
    line = data["lines"][place["text"]]
    assert line.lstrip() == "%new = tensor.insert %v into %t[%i] : tensor<64xi32> // </script><!-- $script"
    assert line[slice(*place["meant"])] == "%t"


def test_a_line_stands_once_however_many_copies_it_has():
    types = ", ".join(["tensor<4xi32>"] * 20)
    source = f"func.func @entry(%t: tensor<4xi32>) -> ({types}) {{\n return {', '.join(['%t'] * 20)} : {types} }}"
    html = page(bufferize.run(source), "")
    assert len(data_of(html)["copies"]) == 20
    assert html.count("return %t, %t") == 1


def test_the_last_use_of_a_returned_buffer_is_the_return():
    data = data_of(page(bufferize.run(SOURCE), ""))
    [buffer] = data["functions"][0]["buffers"]
    assert buffer["last_use"]["op"] == "func.return"
    assert data["places"][buffer["last_use"]["location"]]["line"] == 3
