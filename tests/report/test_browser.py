"""The HTML report, used in Chromium with a pointer and a keyboard."""

import gzip
import re
import shutil
from functools import cache

import pytest

import bufferize
from bufferize.report.page import page as report
from bufferize.sizes.units import in_units
from tests.support import ROOT

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")

HOSTILE = "</script><img src=x onerror='document.title=1'>"


@cache
def workload(name, **options):
    [path] = (ROOT / "benchmarks" / "workloads").glob(f"{name}.mlir*")
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return bufferize.run(data.decode(), bufferize.Options(**options))


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens the report of a result. The test fails if the page logs an error or asks for any other file."""
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 900})
    tab, file, faults = context.new_page(), tmp_path / "report.html", []
    tab.set_default_timeout(20_000)
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
    tab.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))

    def opened(result, title="model.mlir", width=1280):
        file.write_text(report(result, title), encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 900})
        tab.goto(file.as_uri())
        return tab

    yield opened
    context.close()
    assert not faults


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def words(moment):
    return f"{moment.op} at line {moment.location.line}"


def uses(buffer):
    return [f"First use: {words(buffer.first_use)}", f"Last use: {words(buffer.last_use)}"]


def uses_shown(tab):
    return tab.locator("#details .quote > span").all_text_contents()[1:]


def ops_in_view(tab):
    return [int(number) for number in re.match(r"Ops (\d+) to (\d+) of (\d+)", tab.inner_text("#range")).groups()]


def drag(tab, start, end):
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=3)


def test_pointing_at_the_peak_shows_its_op_and_line(show):
    [memory] = workload("unet").memory
    tab = show(workload("unet"))
    tab.mouse.move(*middle(tab.locator("line.peak")))
    expect(tab.locator("#details")).to_contain_text(f"Peak: {in_units(memory.peak)}")
    expect(tab.locator("#details")).to_contain_text(words(memory.peak_at))
    expect(tab.locator("#details code")).to_contain_text(workload("unet").sources.excerpt(memory.peak_at.location).text)
    ticks = tab.locator("#total .tick").all_text_contents()
    assert len(ticks) >= 5
    assert set(ticks) <= {f"line {moment.location.line}" for moment in workload("unet").timelines[0]}


def test_a_buffer_shows_its_uses_and_the_chart_says_what_is_in_view(show):
    result = workload("deep_gpt64")
    tab, [timeline] = show(result), result.timelines
    lines = f"from line {timeline[0].location.line} to line {timeline[-1].location.line}"
    expect(tab.locator("#range")).to_have_text(f"Ops 1 to {len(timeline)} of {len(timeline)}, {lines}")
    tab.locator("#layout .buffer").first.hover()
    assert uses_shown(tab) in [uses(buffer) for buffer in result.memory[0].buffers]


# Points at nine pixels of each buffer, and returns what the details say of each one that is found at all nine.
POINT_AT_ALL = """() => [...document.querySelectorAll("#layout .buffer")].flatMap(shape => {
  shape.scrollIntoView({block: "nearest"});
  const box = shape.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const steps = [-1, 0, 1];
  if (!steps.every(i => steps.every(j => document.elementFromPoint(x + i, y + j) === shape))) return [];
  shape.dispatchEvent(new PointerEvent("pointermove", {bubbles: true, clientX: x, clientY: y}));
  return [[...document.querySelectorAll("#details .quote > span")].slice(1).map(label => label.textContent)];
})"""


@pytest.mark.parametrize(("options", "width"), [({}, 1280), ({"memory": "arena"}, 1280), ({"memory": "arena"}, 480)])
def test_every_buffer_can_be_pointed_at(show, options, width):
    result = workload("gpt2", **options)
    assert sorted(show(result, width=width).evaluate(POINT_AT_ALL)) == sorted(map(uses, result.memory[0].buffers))


def test_a_thin_buffer_is_highlighted_and_pinned(show):
    tab = show(workload("gpt2"))
    thin, other = tab.locator("#layout .buffer[height='4']").last, tab.locator("#layout .buffer").first
    thin.hover()
    expect(thin).to_have_class(re.compile("chosen"))
    described = uses_shown(tab)
    thin.click()
    other.hover()
    assert uses_shown(tab) == described
    expect(thin).to_have_class(re.compile("chosen"))
    tab.keyboard.press("Escape")
    thin.hover()
    other.hover()
    assert uses_shown(tab) != described
    expect(thin).not_to_have_class(re.compile("chosen"))


def test_search_finds_buffers(show):
    buffers = workload("gpt2").memory[0].buffers
    tab, wanted = show(workload("gpt2")), min(buffers, key=lambda buffer: buffer.bytes).type
    tab.fill("#search", wanted)
    expect(tab.locator("#found")).to_have_text(f"{sum(b.type == wanted for b in buffers)} of {len(buffers)} buffers")
    tab.locator("#buffers td button").first.click()
    expect(tab.locator("#details b")).to_have_text(wanted)
    expect(tab.locator("#layout .buffer.chosen")).to_have_count(1)


@pytest.mark.parametrize(
    ("options", "default"), [({}, 128), ({"memory": "arena"}, 128), ({"memory": "arena", "max_dim": 8}, 8)]
)
def test_dynamic_sizes_follow_a_field(show, options, default):
    result = workload("squeezenet_dynamic", **options)
    tab, [memory] = show(result), result.memory
    expect(tab.locator("#formula code")).to_have_text(memory.formula)
    field = tab.get_by_label("arg0.shape[0]")
    expect(field).to_have_value(str(default))
    for batch in (default, 3):
        field.fill(str(batch))
        peak = eval(memory.formula.replace("arg0.shape[0]", str(batch)))
        expect(tab.locator("#figures b").first).to_have_text(in_units(peak))
        expect(tab.locator("#total text").nth(2)).to_have_text(in_units(peak))
        expect(tab.locator("#buffers td").first).to_have_text(in_units(16 * 32 * 32 * 4 * batch))
    field.fill("-1")
    tab.reload()
    expect(field).to_have_value("3")


def test_formulas_mean_what_they_do_in_python(show):
    tab = show(workload("scan_kv_call"))
    formulas = [
        "-3 * arg2 + 100 - 7 - 2",
        "((5 - arg2) // 4) * 3",
        "max(1, min(arg2, 9), 2 * (7 // -2))",
        "arg2 // 2 * 2",
    ]
    for formula in formulas:
        found = tab.evaluate("formula => evaluate(formula, new Map([['arg2', 11]]))", formula)
        assert found == eval(formula, {"arg2": 11})


def test_a_size_with_no_formula_gets_no_height(show):
    source = """func.func @entry(%sizes: tensor<1xindex>, %v: f32) -> tensor<?xf32> {
      %c0 = arith.constant 0 : index
      %n = tensor.extract %sizes[%c0] : tensor<1xindex>
      %t = tensor.splat %v[%n] : tensor<?xf32>
      return %t : tensor<?xf32>
    }"""
    tab = show(bufferize.run(source))
    expect(tab.locator("#figures b").first).to_have_text("unbounded")
    expect(tab.locator("#layout")).to_contain_text("Not to scale: 1 of unknown size")
    tab.locator("#layout .buffer.unsized").hover()
    expect(tab.locator("#details")).to_contain_text("dynamic size")


def test_each_function_has_its_own_figures_and_back_agrees(show):
    result = workload("scan_kv_call")
    tab, peaks = show(result), {memory.function: memory.peak for memory in result.memory}

    def shows(name):
        expect(tab.locator("#figures div").first).to_have_text(f"{in_units(peaks[name])}peak of @{name}")
        expect(tab.locator("#function")).to_have_value(name)
        causes = tab.locator("#copies td:nth-child(3)").all_text_contents()
        assert causes == [copy.cause + copy.remedy for copy in result.copies if copy.function == name]
        own = sum(move.bytes for move in result.moves if move.function == name)
        expect(tab.locator("#figures b").last).to_have_text(in_units(own))
        whole = in_units(sum(move.bytes for move in result.moves))
        expect(tab.locator("#program")).to_contain_text(f"The whole program moves {whole}")

    for name in ("step", "update"):
        tab.select_option("#function", name)
        shows(name)
    for name in ("step", "entry"):
        tab.go_back()
        shows(name)
    tab.get_by_role("link", name="@update").click()
    shows("update")


FOCUS = """() => {
  const focused = document.activeElement, main = document.querySelector("main");
  const box = focused.getBoundingClientRect(), bar = document.getElementById("details").getBoundingClientRect();
  return main.contains(focused) && {
    id: focused.id, isMore: focused.matches("#buffers > button"), isBuffer: focused.matches("#buffers td button"),
    isClear: focused.matches("svg") ? box.top < bar.top : box.top >= 0 && box.bottom <= bar.top,
    uses: [...document.querySelectorAll("#details .quote > span")].slice(1).map(label => label.textContent),
  };
}"""


def test_tab_reaches_the_charts_and_every_buffer_in_plain_view(show):
    tab, stops = show(workload("gpt2")), []
    tab.keyboard.press("Tab")
    while stop := tab.evaluate(FOCUS):
        stops.append(stop)
        tab.keyboard.press("Enter" if stop["isMore"] else "Tab")
    assert {"total", "layout", "search"} <= {stop["id"] for stop in stops}
    assert all(stop["isClear"] for stop in stops)
    reached = [stop["uses"] for stop in stops if stop["isBuffer"]]
    assert sorted(reached) == sorted(map(uses, workload("gpt2").memory[0].buffers))


def test_keys_step_through_a_chart_and_zoom_it(show):
    tab = show(workload("unet"))
    tab.focus("#layout")
    for buffer in sorted(workload("unet").memory[0].buffers, key=lambda buffer: buffer.start)[:3]:
        tab.keyboard.press("ArrowRight")
        assert uses_shown(tab) == uses(buffer)
    tab.keyboard.press("+")
    _, last, count = ops_in_view(tab)
    assert last < count


@pytest.mark.parametrize("chart", ["#total", "#layout"])
def test_a_drag_past_the_edge_zooms(show, chart):
    tab = show(workload("unet"))
    x, y = middle(tab.locator(chart))
    drag(tab, (x, y), (1275, 5))
    assert tab.locator(".band").bounding_box()["width"] > 500
    tab.mouse.up()
    expect(tab.locator(".band")).to_have_count(0)
    first, last, count = ops_in_view(tab)
    assert count / 4 < first < count * 3 / 4
    assert last == count
    drag(tab, (x + 200, y), (x + 300, y))
    assert tab.locator(".band").bounding_box()["x"] == pytest.approx(x + 200, abs=2)
    tab.mouse.up()
    assert first < ops_in_view(tab)[0] < ops_in_view(tab)[1] < count
    tab.mouse.dblclick(x, y)
    assert ops_in_view(tab) == [1, count, count]


@pytest.mark.parametrize("name", ["unet", "squeezenet_dynamic", "scan_kv_call"])
def test_a_narrow_window_does_not_scroll_sideways(show, name):
    tab = show(workload(name), title="long_name_" * 20, width=480)
    tab.locator("#copies .link").first.click()
    for part in ("html", "main", "#details"):
        assert tab.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")
    assert tab.locator("#copies td:nth-child(3)").first.bounding_box()["width"] > 400
    assert tab.locator("#details code").bounding_box()["width"] > 300


def test_the_end_of_the_arena_is_marked(show):
    result = workload("gpt2", memory="arena")
    tab = show(result)
    expect(tab.locator("text.arena-end")).to_have_text(f"The arena ends at {in_units(result.memory[0].arena_bytes)}")
    tops = tab.locator("#layout rect").evaluate_all("shapes => shapes.map(shape => shape.y.baseVal.value)")
    end = float(tab.locator("line.arena-end").get_attribute("y1"))
    assert 0 < sum(top < end - 1 for top in tops) <= sum(buffer.arena is None for buffer in result.memory[0].buffers)
    assert round(end) in tops


def test_a_long_line_marks_the_value_and_expands(show):
    line = f"%new = tensor.insert %v into %t[%i] : tensor<64xi32> // {'and so on ' * 40}to the end"
    header = "func.func @entry(%v: i32, %i: index, %t: tensor<64xi32>) -> tensor<64xi32> {"
    tab = show(bufferize.run(f"{header}\n{line}\nreturn %new : tensor<64xi32>\n}}"))
    tab.get_by_role("button", name="defined").click()
    expect(tab.locator("#details mark")).to_have_text("%t")
    expect(tab.get_by_role("button", name="Expand")).to_have_count(0)
    tab.get_by_role("button", name="copied").click()
    expect(tab.locator("#details mark")).to_have_text("%t")
    quoted = tab.locator("#details code")
    height = quoted.bounding_box()["height"]
    tab.get_by_role("button", name="Expand").click()
    assert quoted.bounding_box()["height"] > 2 * height
    expect(quoted).to_have_text(line)


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [int(channel) / 255 for channel in re.findall(r"\d+", colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_links_stand_out_from_the_page(show, scheme):
    tab = show(workload("scan_kv_call"))
    tab.emulate_media(color_scheme=scheme)
    inks = tab.locator("a, .link, .soft").evaluate_all("all => all.map(one => getComputedStyle(one).color)")
    papers = tab.locator("body, #details").evaluate_all("all => all.map(one => getComputedStyle(one).backgroundColor)")
    pairs = [sorted([luminance(ink), luminance(paper)]) for ink in set(inks) for paper in papers]
    assert min((light + 0.05) / (dark + 0.05) for dark, light in pairs) >= 4.5


def test_the_users_strings_stay_text(show):
    source = f"""func.func @"{HOSTILE}"(%t: tensor<64xi32>, %v: i32, %i: index) -> tensor<64xi32> {{ // {HOSTILE}
      %new = tensor.insert %v into %t[%i] : tensor<64xi32> loc("a<img src=x onerror=f()>.py":3:1)
      return %new : tensor<64xi32>
    }}"""
    tab = show(bufferize.run(source), title=HOSTILE)
    assert tab.title() == f"Memory and copies of {HOSTILE}"
    expect(tab.locator("#figures")).to_contain_text(f"peak of @{HOSTILE}")
    tab.get_by_role("button", name="defined").click()
    expect(tab.locator("#details code")).to_contain_text(f"// {HOSTILE}")
    expect(tab.locator("text.peak")).to_contain_text("<img src=x onerror=f()>.py:")
    expect(tab.locator("img")).to_have_count(0)


def test_a_module_with_no_function(show):
    expect(show(bufferize.run("module {}")).locator("#program")).to_have_text("The whole program moves nothing.")


def test_a_chart_says_how_many_buffers_it_leaves_out(show):
    count, row = 6_010, "tensor<4xf32>"
    step = f"linalg.matvec ins(%w, %v{{}} : tensor<4x4xf32>, {row}) outs(%z : {row}) -> {row}"
    steps = "\n".join(f"%v{n + 1} = {step.format(n)}" for n in range(count))
    head = f"func.func @entry(%w: tensor<4x4xf32>, %v0: {row}, %z: {row}) -> {row}"
    tab = show(bufferize.run(f"{head} {{\n{steps}\nreturn %v{count} : {row} }}"))
    expect(tab.locator("#left-out")).to_contain_text(f"These are the 6000 largest of {count} buffers")
