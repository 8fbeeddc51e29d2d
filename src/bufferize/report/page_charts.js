// The two charts. They share the range of positions that is in view.

const LEFT = 70, TOP = 18, AXIS = 22, TOTAL_HEIGHT = 100, LAYOUT_HEIGHT = 220;  // in pixels, as are the next
const SMALLEST = 4;  // side of a buffer that can be pointed at
const TICK_SPACING = 130, SNAP = 6, LEAST_DRAG = 4;
const MOST_DRAWN = 6000;  // buffers at once

function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

const charts = {
  memory: null,
  view: [0, 1],
  width: 0,
  shapes: new Map(),  // of each buffer
  buffers: new Map(),  // of each shape that can be pointed at

  x(position) {
    const [from, to] = this.view;
    return LEFT + clamp((position - from) / (to - from), 0, 1) * (this.width - LEFT);
  },

  positionAt(x) {
    const [from, to] = this.view;
    return from + clamp((x - LEFT) / (this.width - LEFT), 0, 1) * (to - from);
  },

  inView(position) {
    return this.view[0] <= position && position < this.view[1];
  },

  show(memory, view = memory.extent) {
    this.memory = memory;
    byId("memory").hidden = !memory.held.length && !memory.buffers.length;
    this.zoom(...view);
  },

  zoom(from, to) {
    if (byId("memory").hidden) return;
    const [first, last] = this.memory.extent, span = clamp(Math.ceil(to) - Math.floor(from), 1, last - first);
    const start = clamp(Math.floor(from), first, last - span);
    this.view = [start, start + span];
    this.width = Math.floor(byId("total").getBoundingClientRect().width);
    byId("reset").disabled = span === last - first;
    this.sayRange();
    this.drawTotal(byId("total"));
    this.drawLayout(byId("layout"));
    this.highlight();
  },

  centreOn(position, scale = 1) {
    const half = (this.view[1] - this.view[0]) * scale / 2;
    this.zoom(position - half, position + half);
  },

  sayRange() {
    const {timeline} = this.memory, [from, to] = this.view.map(position => countBefore(timeline, position));
    const lines = () => `from ${lineOf(timeline[from].location)} to ${lineOf(timeline[to - 1].location)}`;
    byId("range").textContent = from < to ? `Ops ${from + 1} to ${to} of ${timeline.length}, ${lines()}` : "No op is in view";
  },

  // Draws both axes, and returns the function from bytes to a height.
  frame(svg, height, most) {
    const y = bytes => TOP + height * (1 - bytes / Math.max(most, 1)), floor = TOP + height;
    for (const bytes of most ? [0, most / 2, most] : [0]) {
      draw(svg, "line", {class: "grid", x1: LEFT, x2: this.width, y1: y(bytes), y2: y(bytes)});
      draw(svg, "text", {x: LEFT - 8, y: y(bytes) + 4, "text-anchor": "end"}, inUnits(Math.round(bytes)));
    }
    let free = 0;
    for (let left = LEFT; left < this.width; left += TICK_SPACING) {
      const moment = momentAt(this.memory, Math.floor(this.positionAt(left)));
      const x = moment && this.inView(moment.position) ? this.x(moment.position + 0.5) : -1;
      if (x < free) continue;
      const label = draw(svg, "text", {class: "tick", x: x + 3, y: floor + 15}, lineOf(moment.location));
      free = x + label.getComputedTextLength() + 12;
      if (free > this.width) label.remove();
      else draw(svg, "line", {class: "grid", x1: x, x2: x, y1: floor, y2: floor + 15});
    }
    return y;
  },

  drawTotal(svg) {
    svg.replaceChildren();
    svg.setAttribute("height", TOP + TOTAL_HEIGHT + AXIS);
    const {levels, peak} = this.memory, y = this.frame(svg, TOTAL_HEIGHT, peak.bytes);
    const steps = levels.map(({position, bytes}) => `H${this.x(position)}V${y(bytes)}`);
    draw(svg, "path", {class: "area", d: `M${LEFT} ${y(0)}${steps.join("")}Z`});
    if (!peak.bytes || !this.inView(peak.position)) return;
    const x = this.x(peak.position + 0.5), moment = momentAt(this.memory, peak.position);
    draw(svg, "line", {class: "peak", x1: x, x2: x, y1: TOP - 3, y2: y(0)});
    const label = draw(svg, "text", {class: "peak", y: TOP - 7}, moment ? `Peak: ${opAndLine(moment)}` : "Peak");
    const length = label.getComputedTextLength();
    label.setAttribute("x", Math.min(Math.max(x - length / 2, LEFT), this.width - length));
  },

  drawLayout(svg) {
    svg.replaceChildren();
    this.shapes.clear();
    this.buffers.clear();
    const {buffers, ceiling} = this.memory, height = ceiling ? LAYOUT_HEIGHT : 0, y = this.frame(svg, height, ceiling);
    const visible = buffers.filter(buffer => buffer.end >= this.view[0] && buffer.start < this.view[1]);
    const drawn = visible.sort((a, b) => b.bytes - a.bytes).slice(0, MOST_DRAWN), small = [];
    byId("left-out").textContent = drawn.length < visible.length
      ? `These are the ${drawn.length} largest of ${visible.length} buffers. Zoom in or search for the others.` : "";

    const slivers = draw(svg, "g", {});
    for (const buffer of drawn) {
      const x = Math.round(this.x(buffer.start)), width = Math.round(this.x(buffer.end + 1)) - x;
      this.shapes.set(buffer, []);
      if (buffer.bytes !== null) {
        const top = Math.round(y(buffer.bottom + buffer.bytes)), height = Math.round(y(buffer.bottom)) - top;
        if (Math.min(width, height) >= SMALLEST) {
          this.drawBuffer(svg, buffer, "buffer", {x, y: top, width, height});
          continue;
        }
        this.drawBuffer(slivers, buffer, "sliver", {x, y: top, width: width || 0.5, height: height || 0.5});
      }
      small.push({buffer, x: Math.min(x, this.width - SMALLEST), width: Math.max(width, SMALLEST)});
    }
    this.markArenas(svg, y);
    svg.setAttribute("height", this.drawLanes(svg, small, TOP + height + AXIS));
  },

  drawBuffer(parent, buffer, kind, box) {
    const tone = buffer.bytes === null ? "unsized" : isLive(buffer, this.memory.peak.position) ? "at-peak" : "";
    const shape = draw(parent, "rect", {class: `${kind} ${tone}`, ...box});
    this.shapes.get(buffer).push(shape);
    this.buffers.set(shape, buffer);
  },

  // Enlarging a buffer in place would hide its neighbours or falsify offsets, so it gets a handle in a lane below.
  drawLanes(svg, boxes, top) {
    if (!boxes.length) return top;
    const unsized = boxes.filter(box => box.buffer.bytes === null).length, thin = boxes.length - unsized;
    const kinds = [thin && `${thin} too thin to point at above`, unsized && `${unsized} of unknown size (grey)`];
    draw(svg, "text", {x: LEFT, y: top + 11}, `Not to scale: ${kinds.filter(Boolean).join(", ")}`);
    const ends = [], first = top + 17;
    for (const {buffer, x, width} of boxes.sort((a, b) => a.x - b.x)) {
      const free = ends.findIndex(end => end <= x), lane = free < 0 ? ends.length : free;
      ends[lane] = x + width;
      this.drawBuffer(svg, buffer, "buffer", {x, y: first + lane * SMALLEST, width, height: SMALLEST});
    }
    return first + ends.length * SMALLEST + 2;
  },

  markArenas(svg, y) {
    const {arenas, has_workspace: hasWorkspace} = this.memory;
    let labelled = Infinity;
    arenas.forEach(({base, bytes}, number) => {
      const top = y(base + bytes), name = arenas.length > 1 ? `Arena ${number + 1}` : hasWorkspace ? "The workspace" : "The arena";
      draw(svg, "line", {class: "arena-end", x1: LEFT, x2: this.width, y1: top, y2: top});
      if (labelled - top < 12) return;
      labelled = top;
      draw(svg, "text", {class: "arena-end", x: LEFT + 4, y: top - 4}, `${name} ends at ${inUnits(bytes)}`);
    });
  },

  highlight() {
    const {buffer, position} = details.subject ?? {};
    for (const shape of byId("layout").querySelectorAll(".chosen")) shape.classList.remove("chosen");
    for (const shape of this.shapes.get(buffer) ?? []) shape.classList.add("chosen");
    byId("total").querySelector(".cursor")?.remove();
    if (!this.inView(position)) return;
    const x = this.x(position + 0.5);
    draw(byId("total"), "line", {class: "cursor", x1: x, x2: x, y1: TOP, y2: TOP + TOTAL_HEIGHT});
  },
};

// `subjectAt` gives what is under the pointer, and `subjectBeside` what an arrow key moves to.
function listen(svg, subjectAt, subjectBeside) {
  const xOf = event => clamp(event.clientX - svg.getBoundingClientRect().left, LEFT, charts.width);
  let drag = null;
  const endDrag = () => {
    drag?.band?.remove();
    drag = null;
  };
  svg.onpointerdown = event => {
    if (event.button) return;
    drag = {from: xOf(event), subject: subjectAt(event.target, xOf(event))};
    svg.setPointerCapture(event.pointerId);
  };
  svg.onpointermove = event => {
    const x = xOf(event);
    if (!drag) {
      const subject = subjectAt(event.target, x);
      if (subject) details.preview(subject);
    } else if (drag.band || Math.abs(x - drag.from) >= LEAST_DRAG) {
      drag.band?.remove();
      drag.band = draw(svg, "rect", {class: "band", x: Math.min(x, drag.from), width: Math.abs(x - drag.from), height: "100%"});
    }
  };
  svg.onpointerup = event => {
    if (!drag) return;
    const {from, band, subject} = drag, to = xOf(event);
    endDrag();
    if (!band) details.show(subject, Boolean(subject));
    else if (Math.abs(to - from) >= LEAST_DRAG) charts.zoom(...[from, to].sort((a, b) => a - b).map(x => charts.positionAt(x)));
  };
  svg.onpointercancel = endDrag;
  svg.ondblclick = () => {
    details.clear();
    charts.show(charts.memory);
  };
  svg.onkeydown = event => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = {ArrowLeft: -1, ArrowRight: 1}[event.key], scale = {"+": 0.5, "=": 0.5, "-": 2}[event.key];
    const subject = step && subjectBeside(step);
    if (subject) details.pin(subject);
    const position = details.subject?.position ?? details.subject?.buffer?.start;
    if (scale || (subject && !charts.inView(position))) charts.centreOn(position ?? (charts.view[0] + charts.view[1]) / 2, scale);
    if (step || scale) event.preventDefault();
  };
}

listen(byId("total"), (_, x) => {
  const {memory, view} = charts, peak = memory.peak.position;
  const isAtPeak = charts.inView(peak) && Math.abs(x - charts.x(peak + 0.5)) <= SNAP;
  return aboutPosition(memory, isAtPeak ? peak : Math.min(Math.floor(charts.positionAt(x)), view[1] - 1));
}, step => {
  const {memory} = charts, from = details.subject?.position;
  if (from === undefined) return aboutPosition(memory, memory.peak.position);
  const moment = memory.timeline[step > 0 ? countBefore(memory.timeline, from + 1) : countBefore(memory.timeline, from) - 1];
  return moment && aboutPosition(memory, moment.position);
});

listen(byId("layout"), shape => (charts.buffers.has(shape) ? aboutBuffer(charts.buffers.get(shape)) : null), step => {
  const ordered = [...charts.memory.buffers].sort((a, b) => a.start - b.start);
  const buffer = ordered[Math.max(ordered.indexOf(details.subject?.buffer) + step, 0)];
  return buffer && aboutBuffer(buffer);
});
