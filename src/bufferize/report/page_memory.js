// Works out one function's memory at given dimensions: sizes, offsets and the peak. Nothing here draws.

const MOST_SEARCHED = 2000;  // with more buffers live than this, the next goes on top without a search for a gap

const largest = (values, least = 0) => values.reduce((a, b) => Math.max(a, b), least);
const isLive = (buffer, position) => buffer.start <= position && position <= buffer.end;

function dimensionsOf(record) {
  const sizes = [...record.buffers, ...record.held].map(buffer => buffer.formula);
  const formulas = [record.formula, ...sizes, ...record.arenas.flatMap(arena => arena.layouts)];
  return [...new Set(formulas.flatMap(dimensionsIn))].sort((a, b) => a.localeCompare(b, "en", {numeric: true}));
}

// A size stays null if no formula gives it.
function measure(record, dimensions) {
  const valueOf = formula => {
    const value = evaluate(formula, dimensions);
    return value && Math.max(value, 0);
  };
  const sized = buffer => ({...buffer, bytes: buffer.formula ? valueOf(buffer.formula) : buffer.bytes});

  let top = 0;
  const arenas = record.arenas.map(arena => {
    const sizes = arena.layouts.map(valueOf);
    const bytes = sizes.length ? Math.min(...sizes) : arena.bytes, base = top;
    top += bytes;
    return {bytes, base, layout: sizes.indexOf(bytes)};  // the program takes the smallest layout
  });
  const buffers = record.buffers.map(sized);
  for (const buffer of buffers.filter(buffer => buffer.arena !== null)) {
    const {base, layout} = arenas[buffer.arena];
    if (layout >= 0) buffer.offset = valueOf(buffer.offsets[layout]);
    buffer.bottom = base + buffer.offset;
  }
  const ceiling = stack(buffers.filter(buffer => buffer.arena === null && buffer.bytes !== null), top);

  const held = record.held.map(sized), levels = levelsOf(held);
  const peak = levels.reduce((best, level) => (level.bytes > best.bytes ? level : best), levels[0] ?? {position: 0, bytes: 0});
  const spans = [...buffers, ...held, ...record.timeline.map(({position}) => ({start: position, end: position}))];
  const extent = [spans.reduce((a, span) => Math.min(a, span.start), Infinity), largest(spans.map(span => span.end + 1))];
  const peakBytes = record.formula ? valueOf(record.formula) : record.unbounded ? null : peak.bytes;
  return {...record, arenas, buffers, held, levels, peak, peakBytes, ceiling, extent};
}

// Buffers outside an arena have no address, so each gets the lowest gap above `floor`. Returns the highest top.
function stack(buffers, floor) {
  let live = [], ceiling = floor;
  for (const buffer of buffers.sort((a, b) => a.start - b.start || b.end - a.end)) {
    let bottom = floor, at = 0;
    if (live.length < MOST_SEARCHED) {
      live = live.filter(other => other.end >= buffer.start);
      for (; at < live.length && live[at].bottom - bottom < buffer.bytes; at++) bottom = live[at].bottom + live[at].bytes;
    } else [bottom, at] = [ceiling, live.length];
    live.splice(at, 0, Object.assign(buffer, {bottom}));
    ceiling = Math.max(ceiling, bottom + buffer.bytes);
  }
  return ceiling;
}

// The bytes held from each position at which they change.
function levelsOf(held) {
  const changes = new Map();
  for (const {start, end, bytes} of held) {
    changes.set(start, (changes.get(start) ?? 0) + (bytes ?? 0));
    changes.set(end + 1, (changes.get(end + 1) ?? 0) - (bytes ?? 0));
  }
  let bytes = 0;
  return [...changes].sort((a, b) => a[0] - b[0]).map(([position, change]) => ({position, bytes: (bytes += change)}));
}

// How many of the items, which are in order, come before the position.
function countBefore(items, position) {
  let low = 0, high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].position < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

// Memory is taken just before the op that needs it, so a position belongs to the next op that does any work.
const momentAt = (memory, position) => memory.timeline[countBefore(memory.timeline, position)] ?? memory.timeline.at(-1);
const bytesAt = (memory, position) => memory.levels[countBefore(memory.levels, position + 1) - 1]?.bytes ?? 0;
