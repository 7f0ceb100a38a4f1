// Finds values in a game's data by their paths, and reads and writes the shapes in which games store a grid.

/** A step is a key, an index, or `{key, is}` for the item of a list that has that value. @param {Data} data @param {Data} step */
const stepInto = (data, step) =>
  typeof step === 'object' ? data?.find?.((/** @type {Data} */ item) => item?.[step.key] === step.is) : data?.[step];

/** @type {typeof paths.get} */
const get = (data, path) => path?.reduce(stepInto, data);

/** Undefined removes a key, and with it an item that was found by a step `{key, is}`. @type {typeof paths.set} */
function set(data, path, value) {
  const [step, next] = path;
  const old = stepInto(data, step);
  if (value === undefined && old === undefined) return;
  if (value === undefined && typeof step === 'object') data.splice(data.indexOf(old), 1);
  else if (path.length === 1) data[step] = value;
  else {
    const inner = old ?? (typeof step === 'object' ? { [step.key]: step.is } : typeof next === 'string' ? {} : []);
    if (typeof step !== 'object') data[step] = inner;
    else if (!old) data.push(inner);
    set(inner, path.slice(1), value);
  }
}

/** @param {Data} item */
const axesOf = (item) =>
  [
    ['x', 'y'],
    ['col', 'row'],
    ['column', 'row'],
  ].find((keys) => keys.every((key) => Number.isInteger(item?.[key])));

/** @param {Data} value @returns {string} */
function codeOf(value) {
  if (typeof value === 'string') return value;
  const axes = axesOf(value) ?? [];
  return JSON.stringify(value, (key, member) => (axes.includes(key) ? undefined : member)) ?? 'null';
}

/** @param {string} text @param {string} gap */
const split = (text, gap) => (gap === '' ? text.split('') : text.trim().split(gap === ' ' ? /\s+/ : /\s*,\s*/));

/** @param {Data[][]} rows */
const isGrid = (rows) => rows.length >= 3 && rows[0].length >= 3 && rows.every((row) => row.length === rows[0].length);

/** @param {Data[]} cells @param {number | undefined} width */
function inRows(cells, width) {
  const cols = width ?? Math.sqrt(cells.length);
  const count = Number.isInteger(cols) && cols > 0 ? Math.ceil(cells.length / cols) : 0;
  return Array.from({ length: count }, (_, y) => cells.slice(y * cols, (y + 1) * cols));
}

/** @typedef {{ cells: Data[][], pack: (cells: Data[][]) => Data }} Shape */

/** Items that each give their own place. A place with no item has the empty code. @param {Data[]} items @returns {Shape} */
function placedShape(items, /** @type {number | undefined} */ width, /** @type {number | undefined} */ height) {
  const [across, down] = axesOf(items[0]) ?? ['x', 'y'];
  /** @param {string} axis */
  const reach = (axis) =>
    Math.min(
      65,
      items.reduce((most, item) => Math.max(most, item[axis] + 1), 0),
    );
  const places = new Map(items.map((item) => [`${item[across]},${item[down]}`, item]));
  const cells = Array.from({ length: height ?? reach(down) }, (_, y) =>
    Array.from({ length: width ?? reach(across) }, (__, x) => places.get(`${x},${y}`) ?? ''),
  );
  return {
    cells,
    pack(rows) {
      const placed = new Map([...places.keys()].map((key) => [key, /** @type {Data} */ (undefined)]));
      rows.forEach((row, y) =>
        row.forEach((one, x) => one && placed.set(`${x},${y}`, { ...one, [across]: x, [down]: y })),
      );
      return [...placed.values()].filter(Boolean);
    },
  };
}

/** Every way in which the value might be a grid, the likeliest first. @param {Data} value @returns {Shape[]} */
function shapesOf(value, /** @type {number | undefined} */ width, /** @type {number | undefined} */ height) {
  const gaps = [',', ' ', ''];
  /** @param {string[]} lines @param {(lines: string[]) => Data} join @returns {Shape[]} */
  const ofLines = (lines, join) =>
    gaps.map((gap) => ({
      cells: lines.map((line) => split(line, gap)),
      pack: (rows) => join(rows.map((row) => row.join(gap))),
    }));
  if (typeof value === 'string') {
    return ['\n', ';', '|', '/']
      .flatMap((end) =>
        ofLines(value.split(end).filter(Boolean), (lines) => lines.join(end) + (value.endsWith(end) ? end : '')),
      )
      .concat(gaps.map((gap) => ({ cells: inRows(split(value, gap), width), pack: (rows) => rows.flat().join(gap) })));
  }
  if (!Array.isArray(value)) return [];
  if (value.every(axesOf)) return [placedShape(value, width, height)];
  if (value.every(Array.isArray)) return [{ cells: value, pack: (rows) => rows }];
  /** @type {Shape} */
  const flat = { cells: inRows(value, width), pack: (rows) => rows.flatMap((row) => row) };
  const lines = value.every((item) => typeof item === 'string') ? ofLines(value, (rows) => rows) : [];
  return value.length > 20 && lines.every((shape) => shape.cells[0].length !== width)
    ? [flat, ...lines]
    : [...lines, flat];
}

/** @param {Data} value @param {number} [width] @param {number} [height] */
const shapeOf = (value, width, height) => shapesOf(value, width, height).find((shape) => isGrid(shape.cells));

/** @type {typeof planes.write} */
function write(old, rows, width, height) {
  const shape = shapeOf(old, width, height);
  const before = shape?.cells.flatMap((row) => row) ?? [];
  const values = new Map(before.map((value) => [codeOf(value), value]));
  const holdsTexts = before.some((value) => typeof value === 'string' && value !== '');
  /** @param {string} code */
  function valueOf(code) {
    if (values.has(code)) return values.get(code);
    return !holdsTexts && /^([[{]|-?(0|[1-9]\d*)(\.\d+)?$|(true|false|null)$)/.test(code) ? JSON.parse(code) : code;
  }
  const cells = rows.map((row) => row.map(valueOf));
  return shape ? shape.pack(cells) : cells;
}

Object.assign(globalThis, {
  paths: { get, set },
  planes: {
    /** @type {typeof planes.read} */
    read: (value, width, height) => shapeOf(value, width, height)?.cells.map((row) => row.map(codeOf)),
    write,
  },
});
