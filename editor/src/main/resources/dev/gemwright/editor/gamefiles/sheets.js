// Finds the board and the labelled values in a spreadsheet, among its titles, headings and empty rows.

const HEIGHTS = ['height', 'rows'];

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** Whether the texts count up, as in 1 2 3, A B C or col1 col2 col3. @param {string[]} texts */
function countsUp(texts) {
  const numbers = texts.map((text) => (/^[a-z]$/i.test(text) ? text.charCodeAt(0) : Number(/\d+$/.exec(text)?.[0])));
  return numbers.length >= 3 && numbers.every((number, index) => number === numbers[0] + index);
}

/**
 * The places of the labelled values, and the rows that are left for the board.
 * @param {string[][]} cells
 */
function findFields(cells) {
  const uses = Map.groupBy(cells.flat(), (text) => text.toLowerCase());
  /** @param {string} text */
  const isLabel = (text) =>
    /[^\W\d_]{3}|[\u00c0-\uffff]{2}|\s/.test(text) &&
    ungrouped(text) === text &&
    uses.get(text.toLowerCase())?.length === 1;
  const used = cells.flatMap((row, y) => (filled(row).length > 0 ? [y] : []));
  const widths = [...Map.groupBy(used, (y) => filled(cells[y]).length)];
  const usual = widths.sort((a, b) => b[0] * b[1].length - a[0] * a[1].length)[0]?.[0];
  /** @type {Map<string, number[]>} */
  const fields = new Map();
  /** @param {string} label @param {number} y @param {number} x */
  const note = (label, y, x) => fields.set(label.toLowerCase().replace(/\s*[:=]$/, ''), [y, x]);
  /** @param {number | undefined} y */
  const isHeading = (y) =>
    y !== undefined &&
    filled(cells[y]).length > 1 &&
    filled(cells[y]).every(isLabel) &&
    filled(cells[y]).length !== usual;

  /** Whether the row is a title, or labels that each have a value on their right. @param {number} y */
  function takeRow(y) {
    const texts = filled(cells[y]);
    if (!isLabel(texts[0]) || countsUp(texts)) return false;
    if (texts.length === usual && texts.filter(isLabel).length * 2 < texts.length) return false;
    cells[y].forEach(
      (text, x) => isLabel(text) && cells[y][x + 1] && !isLabel(cells[y][x + 1]) && note(text, y, x + 1),
    );
    return true;
  }

  /** Whether the rows are labels over their values. @param {number} above @param {number} below */
  function takePair(above, below) {
    if (!isHeading(above) || below === undefined || filled(cells[below]).length > filled(cells[above]).length)
      return false;
    // Two rows such as "name, Cave" and "moves, 20" are labels beside their values.
    if (filled(cells[above]).length === 2 && isLabel(filled(cells[below])[0])) return false;
    cells[above].forEach((text, x) => text && note(text, below, x));
    return true;
  }

  while (used.length > 0) {
    if (takePair(used[0], used[1])) used.splice(0, 2);
    else if (takeRow(used[0])) used.shift();
    else if (takePair(used[used.length - 2], used[used.length - 1])) used.splice(-2);
    else if (takeRow(used[used.length - 1])) used.pop();
    else break;
  }
  return { fields, used };
}

/** @param {string[][]} rows */
function layoutOf(rows) {
  const cells = rows.map((row) => row.map((text) => text.trim().replace(/^(-?\d+)[.,](00?|0{4,})$/, '$1')));
  const { fields, used } = findFields(cells);
  /** Whether the last of some texts is found nowhere else, as with a number of a column. @param {string[]} texts @param {string[]} others */
  const isRuler = (texts, others) => countsUp(texts) && !others.includes(texts[texts.length - 1]);
  if (
    used.length > 3 &&
    isRuler(
      filled(cells[used[0]]),
      used.slice(1).flatMap((y) => filled(cells[y]).slice(1)),
    )
  )
    used.shift();
  if (used.length < 3) throw new Error(`expected a board of at least three rows, found ${used.length}`);

  let left = used.reduce((least, y) => Math.min(least, cells[y].findIndex(Boolean)), Infinity);
  const margin = left;
  if (
    isRuler(
      used.map((y) => cells[y][margin] ?? ''),
      used.flatMap((y) => cells[y].slice(margin + 1)),
    )
  )
    left++;
  let right = used.reduce((most, y) => Math.max(most, cells[y].findLastIndex(Boolean) + 1), 0);
  if (used.every((y) => filled(cells[y].slice(left)).length === right - left))
    return { cells, fields, lines: used, left, right };

  // An empty cell is a code here, so a row of them is part of the board, and an empty line is not.
  const lines = cells.flatMap((row, y) => (y >= used[0] && y <= used[used.length - 1] && row.length > 1 ? [y] : []));
  const doubtful = [used[0] - 1, used[used.length - 1] + 1].find(
    (y) => cells[y]?.length > 1 && filled(cells[y]).length === 0,
  );
  const stated = HEIGHTS.flatMap((label) => (fields.has(label) ? [fields.get(label) ?? []] : [])).map(([y, x]) =>
    Number(cells[y][x]),
  );
  if (doubtful !== undefined && stated[0] !== lines.length) {
    throw new Error(
      `row ${doubtful + 1} is empty, and so are some cells of the board, so it may be a row of the board or a gap; delete it, or give its cells a code`,
    );
  }
  right = Math.max(right, cells[used[0]].length);
  return { cells, fields, lines, left: left > margin ? left : 0, right };
}

/** A value without the marks between its thousands. @param {string | undefined} text */
const ungrouped = (text = '') => (/^[1-9]\d{0,2}([.,'\s]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text);

/** The board as `grid`, and each value under its label in lower case. @type {typeof sheets.read} */
function read(rows) {
  const { cells, fields, lines, left, right } = layoutOf(rows);
  const values = Object.fromEntries(
    [...fields].map(([label, at]) => [label, ungrouped(cells[at[0]][at[1]]) || undefined]),
  );
  return {
    ...values,
    grid: lines.map((y) => Array.from({ length: right - left }, (_, x) => cells[y][left + x] ?? '')),
  };
}

/** The rows with the changes that were made to their sheet. A cell that says the same keeps its spelling. @type {typeof sheets.write} */
function write(rows, sheet) {
  const { cells, fields, lines, left, right } = layoutOf(rows);
  const out = rows.map((row) => row.slice());
  fields.forEach(([y, x], label) => {
    if (String(sheet[label] ?? '') !== ungrouped(cells[y][x])) out[y][x] = String(sheet[label] ?? '');
  });
  /** @type {string[][]} */
  const board = sheet.grid.map((/** @type {string[]} */ codes, /** @type {number} */ index) => {
    const y = lines[Math.min(index, lines.length - 1)];
    const spelled = codes.map((code, x) => (code === cells[y][left + x] ? rows[y][left + x] : String(code)));
    return rows[y].slice(0, left).concat(spelled, rows[y].slice(right));
  });
  const added = Object.keys(sheet)
    .filter((label) => label !== 'grid' && !fields.has(label) && sheet[label] !== undefined)
    .map((label) => [label, String(sheet[label])]);
  return out.flatMap((row, y) => {
    const index = lines.indexOf(y);
    if (index < 0) return [row];
    return (index === 0 ? added : []).concat(board.slice(index, index === lines.length - 1 ? undefined : index + 1));
  });
}

Object.assign(globalThis, { sheets: { read, write } });
