// The words for sizes and places, and the bar at the foot of the page that describes one thing.

const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Strings among the children become text nodes.
function make(tagAndClass, ...children) {
  const [tag, className] = tagAndClass.split(".");
  const element = Object.assign(document.createElement(tag), className && {className});
  element.append(...children);
  return element;
}

const action = (label, onclick) => Object.assign(make("button.link", label), {onclick});
const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

// Rounds as Python does, so that the figures are those of --explain.
const FOUR_DIGITS = new Intl.NumberFormat("en", {maximumSignificantDigits: 4, roundingMode: "halfEven", useGrouping: false});

function inUnits(bytes) {
  if (bytes === null) return "dynamic size";
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${FOUR_DIGITS.format(bytes / 1024 ** power)} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

const hasOneFile = new Set(data.places.filter(place => place.line).map(place => place.file)).size < 2;

function lineOf(place) {
  const {file, line} = data.places[place];
  if (!line) return "an unknown line";
  return hasOneFile ? `line ${line}` : `${file.split(/[\\/]/).at(-1)}:${line}`;
}

const opAndLine = moment => `${moment.op} at ${lineOf(moment.location)}`;

function quote(label, place) {
  const {file, text, meant: [start, end]} = data.places[place], characters = [...data.lines[text]];  // as Python counts them
  const [before, meant, after] = [[0, start], [start, end], [end]].map(span => characters.slice(...span).join(""));
  const line = make("code", make("span.before", make("bdi", before.trimStart())), meant && make("mark", meant), make("span", after));
  const row = make("div.quote", Object.assign(make("span.soft", `${label} at ${lineOf(place)}`), {title: file}), line);
  const toggle = action("Expand", () => {
    toggle.textContent = row.classList.toggle("expanded") ? "Collapse" : "Expand";
  });
  row.append(toggle);
  return row;
}

// A subject is what the bar describes: a heading, quotes as [label, place], and the buffer or position that it is about.
function aboutBuffer(buffer) {
  const {type, bytes, formula, offset, first_use: first, last_use: last} = buffer;
  const facts = inUnits(bytes) + (formula ? ` = ${formula}` : "") + (offset === null ? "" : `, at offset ${offset}`);
  const uses = [[`First use: ${first.op}`, first.location], [`Last use: ${last.op}`, last.location]];
  return {buffer, heading: type, facts, quotes: [["Allocated", buffer.location], ...uses]};
}

function aboutPosition(memory, position) {
  const moment = momentAt(memory, position), bytes = inUnits(bytesAt(memory, position));
  const heading = position === memory.peak.position ? `Peak: ${bytes}` : `${bytes} held`;
  const facts = `in ${counted(memory.held.filter(buffer => isLive(buffer, position)).length, "block")}`;
  return {position, heading, facts, quotes: moment ? [[moment.op, moment.location]] : []};
}

const details = {
  subject: null,
  isPinned: false,
  onchange: () => {},

  // What is pointed at or has the focus. It stays up afterwards, so that its lines can be expanded.
  preview(subject) {
    if (!this.isPinned) this.show(subject, false);
  },

  pin(subject) {
    this.show(subject, true);
  },

  clear() {
    this.show(null, false);
  },

  show(subject, isPinned) {
    Object.assign(this, {subject, isPinned});
    const bar = byId("details");
    if (subject) {
      const heading = make("p", make("b", subject.heading), " ", subject.facts, isPinned ? action("Unpin", () => this.clear()) : "");
      bar.replaceChildren(heading, ...subject.quotes.map(([label, place]) => quote(label, place)));
      this.offerToExpand();
    } else bar.replaceChildren(make("p.soft", "Point at a chart, or choose a buffer or a line, to see its source here."));
    this.onchange();
  },

  offerToExpand() {
    for (const row of byId("details").querySelectorAll(".quote:not(.expanded)")) {
      row.lastChild.hidden = ![...row.querySelector("code").children].some(part => part.scrollWidth > part.clientWidth);
    }
  },
};
