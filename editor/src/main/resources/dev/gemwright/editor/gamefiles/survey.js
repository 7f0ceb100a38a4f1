// Looks through files of an unknown format for their grids and numbers, which the import dialog then offers.

/** The names that games give their fields. @type {Record<string, RegExp>} */
const USUAL_NAMES = {
  width: /^(\w*width|\w*col(umn)?s|w|size_?x)$/i,
  height: /^(\w*height|\w*rows|h|size_?y)$/i,
  moves: /move|turn|step/i,
  seconds: /second|time_?limit|^time$/i,
  colors: /colou?rs|colou?r_?count/i,
};
const MAX_DEPTH = 5;

/** @param {Data} value */
const isNumber = (value) => Number.isInteger(value) || (typeof value === 'string' && /^\d{1,9}$/.test(value));

/** @param {Data} value */
const isObject = (value) => value !== null && typeof value === 'object';

/** The members of a value with their steps. An item is found by its type, since lists of goals vary. @param {Data} value @returns {Data[][]} */
function membersOf(value) {
  if (!Array.isArray(value)) return isObject(value) ? Object.entries(value) : [];
  if (value.length > 8) return [];
  return value.map((item, index) => {
    const keys = isObject(item) && !Array.isArray(item) ? Object.keys(item) : [];
    const key =
      keys.find((one) => typeof item[one] === 'string') ?? keys.find((one) => /type|kind|id$|item/i.test(one));
    return [key === undefined || keys.some((one) => isObject(item[one])) ? index : { key, is: item[key] }, item];
  });
}

/** Calls a visitor on each value, and goes into those for which it returns false. @param {Data} value @param {Data[]} path */
function walk(value, path, /** @type {(value: Data, path: Data[]) => boolean} */ visit) {
  if (visit(value, path) || path.length === MAX_DEPTH) return;
  for (const [step, member] of membersOf(value)) {
    if (step !== path.at(-1)?.key) walk(member, [...path, step], visit);
  }
}

/** @param {Data} level */
function contentsOf(level) {
  /** @type {{ path: Data[], example: Data }[]} */
  const fields = [];
  walk(level, [], (value, path) => {
    if (isNumber(value)) fields.push({ path, example: value });
    return false;
  });
  /** @param {string} role */
  const named = (role) => fields.find((field) => USUAL_NAMES[role].test(String(field.path.at(-1))));
  const [width, height] = ['width', 'height'].map((role) => Number(named(role)?.example) || undefined);
  /** @type {{ path: Data[], cols: number, rows: number }[]} */
  const grids = [];
  walk(level, [], (value, path) => {
    const rows = value?.length > 0 ? planes.read(value, width, height) : undefined;
    // A sentence can be cut into rows too, but few of its letters repeat.
    if (!rows || (typeof value === 'string' && new Set(rows.flat()).size * 3 > rows.length * rows[0].length))
      return false;
    grids.push({ path, cols: rows[0].length, rows: rows.length });
    return true;
  });
  /** @param {Data[]} path */
  const inGrid = (path) => grids.some((one) => one.path.every((step, index) => step === path[index]));
  const guesses = Object.fromEntries(Object.keys(USUAL_NAMES).map((role) => [role, named(role)?.path]));
  return { grids, fields: fields.filter((field) => !inGrid(field.path)), guesses };
}

/** The path of the list of levels, if the file holds several. @param {Data} data */
function listIn(data) {
  const own = isObject(data) && !Array.isArray(data) ? Object.keys(data) : [];
  if (own.some((key) => isNumber(data[key]) && (USUAL_NAMES.moves.test(key) || USUAL_NAMES.width.test(key))))
    return undefined;
  /** @param {Data} value */
  const isLevels = (value) =>
    Array.isArray(value) && isObject(value[0]) && !Array.isArray(value[0]) && contentsOf(value[0]).grids.length > 0;
  const key = own.find((one) => isLevels(data[one]));
  return isLevels(data) ? [] : key === undefined ? undefined : [key];
}

/** The first with each path. @param {Data[]} found */
const distinct = (found) => [...Map.groupBy(found, (one) => JSON.stringify(one.path)).values()].map((same) => same[0]);

entries.survey = (input, files) => {
  const list = input === 'json' ? listIn(files[0]) : undefined;
  /** @type {Data[]} */
  const items = list ? files.flatMap((/** @type {Data} */ data) => paths.get(data, list) ?? []).slice(0, 100) : files;
  const all = items
    .flatMap((item) => {
      try {
        return [{ item, ...contentsOf(input === 'csv' ? sheets.read(item) : item) }];
      } catch {
        // The import says what is wrong with this one.
        return [];
      }
    })
    .filter((one) => one.grids.length > 0);
  if (all.length === 0 && input === 'csv') sheets.read(items[0]);
  return {
    list,
    newLevel: all[0]?.item,
    grids: distinct(all.flatMap((one) => one.grids)).sort(
      (/** @type {Data} */ a, /** @type {Data} */ b) => b.cols * b.rows - a.cols * a.rows,
    ),
    fields: distinct(all.flatMap((one) => one.fields)),
    guesses: Object.fromEntries(
      Object.keys(USUAL_NAMES).map((role) => [role, all.find((one) => one.guesses[role])?.guesses?.[role]]),
    ),
  };
};
