// The format that the import dialog describes: where a file's grids and numbers are, and what their codes mean.

/** @param {Data} description @param {Data} data */
const viewOf = (description, data) => (description.input === 'csv' ? sheets.read(data) : data);

/** The number in a field, if the file has it. @param {Data} view @param {Data[] | undefined} path */
function numberAt(view, path) {
  const value = paths.get(view, path);
  return value === undefined || value === null ? undefined : whole(value, String(path?.at(-1)));
}

/** The codes of each grid, top row first. A level may lack any grid but the first. @param {Data} description @param {Data} view */
function codesOf(description, view) {
  let width = numberAt(view, description.width);
  let height = numberAt(view, description.height);
  /** @type {(string[][] | undefined)[]} */
  const found = description.grids.map((/** @type {Data} */ one, /** @type {number} */ index) => {
    const value = paths.get(view, one.path);
    if (index > 0 && (value ?? []).length === 0) return undefined;
    const rows = planes.read(value, width, height);
    const name = one.path.join('.') || 'the file';
    if (!rows)
      throw new Error(`expected a grid in ${name}, whose rows are all as long${width ? `, ${width} wide` : ''}`);
    width ??= rows[0].length;
    height ??= rows.length;
    if (rows[0].length !== width || rows.length !== height) {
      throw new Error(`expected ${width} by ${height} cells in ${name}, found ${rows[0].length} by ${rows.length}`);
    }
    return description.flip ? rows.reverse() : rows;
  });
  return { found, width: width ?? 0, height: height ?? 0 };
}

/** @param {{ piece: string, hp?: number }} named */
const pieceOf = (named) => piece(named.piece, named.hp ? { hp: named.hp } : {});

/** @param {Data} first @param {Data} second */
const isSameGoal = (first, second) => ['type', 'color', 'tag', 'kind'].every((key) => first[key] === second[key]);

/** Reports the items of a level's lists of goals that no goal of the description reads. @param {Data} description @param {Data} view */
function reportOtherGoals(description, view) {
  /** @type {Data[][]} */
  const fields = description.goals.flatMap((/** @type {Data} */ one) => (one.field ? [one.field] : []));
  const holders = fields.map((field) => paths.get(view, field.slice(0, -1)));
  const named = Object.keys(view).filter((key) => /goal|target|objective|mission/i.test(key));
  const used = fields.filter((field) => typeof field.at(-2) === 'object').map((field) => field.slice(0, -2));
  for (const path of used.concat(named.map((key) => [key]))) {
    const list = paths.get(view, path);
    const items = Array.isArray(list) ? list.filter((item) => item?.constructor === Object) : [];
    for (const item of items.filter((one) => !holders.includes(one))) {
      const name = Object.values(item).find((value) => typeof value === 'string') ?? JSON.stringify(item);
      unsupported(`The goal “${name}” in ${path.at(-1)} is unknown, and is left out.`);
    }
  }
}

/** @type {typeof globalThis.gridFormat} */
function gridFormat(description) {
  const { title, input, extensions, list } = description;
  /** @type {Legend[]} */
  const legends = description.grids.map((/** @type {Data} */ one, /** @type {number} */ index) =>
    legend(
      index === 0 ? 'code' : `${one.path.join('.')} code`,
      Object.fromEntries(Object.keys(one.codes).map((code) => [code, cell(one.codes[code].map(pieceOf))])),
    ),
  );

  /** People type a spreadsheet's codes in either case. @param {number} index @param {string} code */
  function spelling(index, code) {
    const known = description.grids[index].codes;
    if (input !== 'csv' || Object.hasOwn(known, code)) return code;
    return Object.keys(known).find((other) => other.toLowerCase() === code.toLowerCase()) ?? code;
  }

  /** @param {Data} data @returns {GridLevel} */
  function read(data) {
    const view = viewOf(description, data);
    const { found, width, height } = codesOf(description, view);
    const cells = grid(width, height, (x, y) =>
      cell(found.map((rows, index) => rows && legends[index].read(spelling(index, rows[y][x])))),
    );
    const places = cells.flat();
    const goals = description.goals.flatMap((/** @type {Data} */ one) => {
      const count = numberAt(view, one.field);
      if (one.field) return count ? [{ ...one.goal, count }] : [];
      return places.some((place) => holds(place, one.goal)) ? [one.goal] : [];
    });
    reportOtherGoals(description, view);
    const placed = places.filter((place) => place.block?.kind === 'ingredient').length;
    const toDrop = (goals.find((/** @type {Data} */ goal) => goal.type === 'ingredients')?.count ?? 0) - placed;
    if ((placed > 0 || toDrop > 0) && !places.some((place) => place.exit)) addBottomExits(cells);
    const seconds = numberAt(view, description.seconds);
    const moves = description.moves ? paths.get(view, description.moves) : description.usualMoves;
    return {
      ruleSet: description.ruleSet,
      grid: cells,
      config: {
        ...(seconds ? limitOf(seconds, true) : limitOf(whole(moves, String(description.moves?.at(-1))), false)),
        colors: numberAt(view, description.colors) ?? description.usualColors,
        spawners: places.some((place) => place.spawner) ? 'marked' : 'columnTops',
        goals,
        drops:
          toDrop > 0
            ? [{ name: 'cherry', blocks: [piece('Cherry').block], anySpawner: true, least: 1, total: toDrop }]
            : [],
      },
    };
  }

  /** @param {WrittenLevel} level @param {Data} original */
  function write(level, original) {
    const data = original ?? JSON.parse(JSON.stringify(description.newLevel));
    const view = viewOf(description, data);
    const { found, width, height } = codesOf(description, view);
    const { config } = level;
    const firstGrid = paths.get(view, description.grids[0].path);
    // Spawners and exits that the reader adds by itself need no code.
    const tops = level.grid[0].map((_, x) => level.grid.findIndex((row) => row[x].ground !== '#'));
    const marked = level.grid.some((row, y) => row.some((place, x) => Boolean(place.spawner) !== (y === tops[x])));
    const holder = { view };
    found.forEach((old, index) => {
      const path = ['view', ...description.grids[index].path];
      const rows = level.grid.map((row, y) =>
        row.map((place, x) => {
          const before = old?.[y]?.[x];
          const known = before === undefined ? undefined : spelling(index, before);
          const spawner = place.spawner && (marked || (known !== undefined && legends[index].read(known).spawner));
          const code = legends[index].write({ ...place, spawner }, known);
          return code === known ? (before ?? code) : code;
        }),
      );
      if (!old && rows.flat().every((code) => code === legends[index].write({}))) return;
      const like = Array.isArray(paths.get(holder, path)) || old ? paths.get(holder, path) : firstGrid;
      paths.set(holder, path, planes.write(like, description.flip ? rows.reverse() : rows, width, height));
    });
    /** A field that the file has is set to 0 and not removed. @param {Data[] | undefined} path @param {number | undefined} number */
    function put(path, number) {
      const old = paths.get(view, path);
      if (!path || (number === undefined && old === undefined)) return;
      const value = number ?? (path.some((step) => typeof step === 'object') ? undefined : 0);
      paths.set(view, path, typeof old === 'string' && value !== undefined ? String(value) : value);
    }
    put(description.width, level.grid[0].length);
    put(description.height, level.grid.length);
    put(description.moves, config.moveLimit);
    put(description.seconds, config.timeLimit);
    put(description.colors, level.colors.length);
    for (const one of description.goals) {
      put(one.field, config.goals.find((/** @type {Data} */ goal) => isSameGoal(goal, one.goal))?.count);
    }
    return input === 'csv' ? sheets.write(data, holder.view) : holder.view;
  }

  /** @param {Data} data */
  function recognises(data) {
    const { found } = codesOf(description, viewOf(description, list ? paths.get(data, list)[0] : data));
    return found.length > 0;
  }

  entries.description = () => description;
  entries.codes = (data) => codesOf(description, viewOf(description, data)).found.map((rows) => rows?.flat() ?? []);
  return { title, input, extensions, list, recognises, read, write };
}

/** Whether a cell has a piece that the goal counts. @param {GridCell} place @param {Data} goal */
function holds(place, goal) {
  if (goal.type === 'ingredients') return place.block?.kind === 'ingredient';
  if (goal.tag) return Boolean(place.block?.tags?.includes(goal.tag));
  return [place.overlay, place.item, ...(place.layers ?? [])].some((part) => part && part.kind === goal.kind);
}

Object.assign(globalThis, { gridFormat });
