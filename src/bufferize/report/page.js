// The figures and tables of the chosen function. The URL's hash says which that is, and at what dimensions.

const DEFAULT_DIMENSION = 128, FIRST_ROWS = 10, MORE_ROWS = 100;
const NO_MEMORY = {formula: null, unbounded: null, bounds: {}, arenas: [], buffers: [], held: [], timeline: []};

// By name. Functions of different modules may share one, and a region that is no function may still move data.
const functions = new Map();
for (const record of data.functions) {
  let key = record.name;
  for (let number = 2; functions.has(key); number++) key = `${record.name} (${number})`;
  functions.set(key, record);
}
for (const {function: name} of [...data.copies, ...data.moves]) {
  if (!functions.has(name)) functions.set(name, {...NO_MEMORY, name});
}

const bufferRows = new Map();
const hashOf = (key, dimensions = []) => `#${new URLSearchParams([["function", key], ...dimensions])}`;
const largestFirst = buffers => [...buffers].sort((a, b) => (b.bytes === null) - (a.bytes === null) || b.bytes - a.bytes);
const totalOf = rows => inUnits(rows.reduce((bytes, row) => bytes + (row.bytes ?? 0), 0));
const amount = row => [inUnits(row.bytes), row.loop_depth ? make("div.soft", `at loop depth ${row.loop_depth}`) : ""];

function table(id, headings, items, cellsOf, nothing, onRow = () => {}) {
  if (!items.length) return byId(id).replaceChildren(make("p.soft", nothing));
  const body = make("tbody"), more = make("button");
  function extend(count) {
    for (const item of items.slice(body.rows.length, body.rows.length + count)) {
      const cells = cellsOf(item).map(cell => make("td", ...[cell].flat()));
      cells.forEach((cell, column) => { cell.dataset.heading = headings[column]; });
      onRow(item, body.appendChild(make("tr", ...cells)));
    }
    more.textContent = `Show more (${items.length - body.rows.length} left)`;
    more.hidden = body.rows.length === items.length;
  }
  more.onclick = () => {
    const firstNew = body.rows.length;
    extend(MORE_ROWS);
    body.rows[firstNew].querySelector("button").focus();
  };
  extend(FIRST_ROWS);
  byId(id).replaceChildren(make("table", make("thead", make("tr", ...headings.map(text => make("th", text)))), body), more);
}

function sourceLink(row, label, place, text = lineOf(place)) {
  return action(text, () => details.pin({heading: row.type, facts: inUnits(row.bytes), quotes: [[label, place]]}));
}

function caveats(moves) {
  const unsized = moves.filter(move => move.bytes === null).length, looped = moves.filter(move => move.loop_depth).length;
  return (unsized ? `, not counting ${unsized} of dynamic size` : "") + (looped ? `, with ${looped} in loops counted once` : "");
}

function kindsOf(moves) {
  const groups = Object.keys(data.kinds).map(kind => [kind, moves.filter(move => move.kind === kind)]);
  const words = ([kind, own]) => {
    const size = own.every(move => move.bytes === null) ? inUnits(null) : totalOf(own);
    return `${counted(own.length, kind, data.kinds[kind])} (${size})`;
  };
  return groups.filter(([, own]) => own.length).map(words).join(", ");
}

function movedBy(label, moves) {
  return make("div", moves.length ? `${label} moves ${totalOf(moves)}${caveats(moves)}: ${kindsOf(moves)}.` : `${label} moves nothing.`);
}

const ownOf = (rows, record) => rows.filter(row => row.function === record.name);

function showFigures(memory) {
  const moves = ownOf(data.moves, memory), copies = ownOf(data.copies, memory);
  const sized = rows => (rows.length && rows.every(row => row.bytes === null) ? "dynamic" : totalOf(rows) + (rows.some(row => row.bytes === null) ? " + dynamic" : ""));
  const figures = [
    [memory.peakBytes === null ? "unbounded" : inUnits(memory.peakBytes), `peak of @${memory.name}`],
    ...(memory.arenas.length ? [[totalOf(memory.arenas), memory.has_workspace ? "workspace" : "arena"]] : []),
    [memory.buffers.length, memory.buffers.length === 1 ? "buffer" : "buffers"],
    [sized(copies), `in ${counted(copies.length, "copy", "copies")}`],
    [sized(moves), "moved"],
  ];
  byId("figures").replaceChildren(...figures.map(([figure, label]) => make("div", make("b", figure), label)));
  const own = functions.size > 1 ? [movedBy(`@${memory.name}`, moves)] : [];
  byId("program").replaceChildren(...own, movedBy("The whole program", data.moves));
}

function showMoves(record) {
  const roles = {location: "copied", definition: "defined", write: "written", read: "in the way"};
  const links = copy => Object.entries(roles).filter(([key]) => copy[key] !== null)
    .map(([key, role]) => sourceLink(copy, `${copy.name ?? "The tensor"}: ${role}`, copy[key], `${role}: ${lineOf(copy[key])}`));
  table("copies", ["Size", "What", "Why, and what would remove it", "Source"], ownOf(data.copies, record), copy => [
    amount(copy),
    [make("div", make("code", [copy.op, copy.name].filter(Boolean).join(" of "))), make("code", copy.type)],
    [copy.cause, make("div.soft", copy.remedy)],
    links(copy).map(link => make("div", link)),
  ], "There are none.");

  const counts = new Map();
  for (const {function: name} of data.copies) if (name !== record.name) counts.set(name, (counts.get(name) ?? 0) + 1);
  byId("elsewhere").replaceChildren(counts.size ? "Other functions have copies too: " : "");
  for (const [name, count] of counts) byId("elsewhere").append(Object.assign(make("a", `@${name}`), {href: hashOf(name)}), ` (${count}) `);

  table("moves", ["Size", "Kind", "Type", "Source"], ownOf(data.moves, record),
    move => [amount(move), move.kind, make("code", move.type), sourceLink(move, `The ${move.kind}`, move.location)], "Nothing is moved.");
}

function showBuffers() {
  const {buffers} = charts.memory, terms = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = buffer => {
    const {heading, facts, quotes} = aboutBuffer(buffer);
    const places = quotes.map(([label, place]) => `${label} line ${data.places[place].file}:${data.places[place].line}`);
    const text = [heading, facts, ...places].join(" ").toLowerCase();
    return terms.every(term => text.includes(term));
  };
  const found = largestFirst(terms.length ? buffers.filter(matches) : buffers);
  byId("found").textContent = `${found.length} of ${counted(buffers.length, "buffer")}`;
  bufferRows.clear();
  table("buffers", ["Size", "Type", "Offset", "First use", "Last use"], found, buffer => {
    const choose = action(make("code", buffer.type), () => {
      details.pin(aboutBuffer(buffer));
      if (!charts.shapes.has(buffer)) charts.zoom(buffer.start, buffer.end + 1);
    });
    choose.onfocus = () => details.preview(aboutBuffer(buffer));
    return [inUnits(buffer.bytes), choose, buffer.offset ?? "", opAndLine(buffer.first_use), opAndLine(buffer.last_use)];
  }, buffers.length ? "No buffer matches." : "It allocates none.", (buffer, row) => bufferRows.set(buffer, row));
}

function showMemory(memory, view) {
  details.clear();
  showFigures(memory);
  const hasOthers = memory.buffers.some(buffer => buffer.arena === null);
  byId("layout-title").textContent = memory.arenas.length ? `Arena layout${hasOthers ? ", with other buffers above it" : ""}` : "Buffer lifetimes";
  charts.show(memory, view);
  table("peak", ["Size", "What", "Source"], largestFirst(memory.held.filter(buffer => isLive(buffer, memory.peak.position))),
    buffer => [inUnits(buffer.bytes), make("code", buffer.type), sourceLink(buffer, "Allocated", buffer.location)], "Nothing is held.");
  showBuffers();
}

// Makes a field for each dimension, and returns their values.
function showDimensions(key, record, given) {
  const dimensions = new Map();
  byId("dimensions").replaceChildren(...dimensionsOf(record).map(name => {
    const bound = record.bounds[name], fallback = bound ?? DEFAULT_DIMENSION;
    const field = Object.assign(make("input"), {type: "number", name, required: true, min: 0, max: bound ?? Number.MAX_SAFE_INTEGER});
    field.value = given.get(name) ?? fallback;
    if (!field.validity.valid) field.value = fallback;
    dimensions.set(name, field.valueAsNumber);
    field.oninput = () => {
      if (!field.validity.valid) return;
      dimensions.set(name, field.valueAsNumber);
      history.replaceState(null, "", hashOf(key, dimensions));
      showMemory(measure(record, dimensions), charts.view);
    };
    field.onchange = () => field.reportValidity();
    return make("label", make("code", name), " ", field, make("span.soft", bound === undefined ? " has no bound" : ` is at most ${bound}`));
  }));
  const unbounded = record.unbounded ? [`The peak has no formula: ${record.unbounded}. The charts count only what has a size.`] : [];
  byId("formula").replaceChildren(...(record.formula ? ["The peak is ", make("code", record.formula), " bytes. This page shows it at:"] : unbounded));
  return dimensions;
}

function followHash() {
  const given = new URLSearchParams(location.hash.slice(1));
  const key = functions.has(given.get("function")) ? given.get("function") : [...functions.keys()][0];
  const record = functions.get(key) ?? {...NO_MEMORY, name: "module"};
  byId("function").value = key;
  byId("search").value = "";
  for (const name of document.querySelectorAll(".name")) name.textContent = `@${record.name}`;
  showMoves(record);
  showMemory(measure(record, showDimensions(key, record, given)));
}

document.title = byId("title").textContent = `Memory and copies of ${data.title || "the input"}`;
for (const key of functions.keys()) byId("function").append(new Option(`@${key}`, key));
byId("chooser").hidden = functions.size < 2;
byId("function").onchange = event => { location.hash = hashOf(event.target.value); };
byId("search").oninput = showBuffers;
byId("reset").onclick = () => {
  charts.show(charts.memory);
  byId("total").focus();
};
details.onchange = () => {
  charts.highlight();
  byId("buffers").querySelector(".chosen")?.classList.remove("chosen");
  bufferRows.get(details.subject?.buffer)?.classList.add("chosen");
};
addEventListener("keydown", event => event.key === "Escape" && details.clear());
addEventListener("hashchange", followHash);
addEventListener("resize", () => {
  charts.zoom(...charts.view);
  details.offerToExpand();
});
followHash();
