// Jelly Garden, for Unity: a text file for each level, with lines of settings and then two digits for each cell.

definePiece('Pillar', piece('Crate', { tags: ['pillar'], hitFilter: [] }), { look: { drawing: 'stone' } });
definePiece('Acorn', { block: { kind: 'ingredient', tags: ['acorn'] } });
definePiece('Pear', { block: { kind: 'ingredient', tags: ['pear'] } });

const FLOORS = legend('floor', { 0: piece('Hole'), 1: {}, 2: piece('Jelly'), 5: piece('Jelly', { hp: 2 }) });
const OBSTACLES = legend('obstacle', {
  0: {},
  3: piece('Chain'),
  4: piece('Crate'),
  6: piece('Pillar'),
  7: piece('Mould'),
});
/** @type {Record<string, GridCell>} */
const INGREDIENTS = { acorn: piece('Acorn'), pear: piece('Pear') };
const [SCORE, COLLECT, DROP, CLEAR] = [0, 1, 2, 3];
/** @type {Record<number, GoalLegend>} */
const ITEMS = {
  [COLLECT]: goalLegend(
    Object.fromEntries([0, 1, 2, 3, 4, 5].map((color) => [color + 1, { type: 'clearColor', color }])),
  ),
  [DROP]: goalLegend({ 1: { type: 'exitTagged', tag: 'acorn' }, 2: { type: 'exitTagged', tag: 'pear' } }),
};

/** @param {string} line */
const isRow = (line) => /^\s*\d/.test(line);

/** @param {string} line */
const wordsOf = (line) => line.trim().split(/\s+/);

/** @param {string} line */
const nameOf = (line) => wordsOf(line.replace(/[-\d/].*/, '').toUpperCase()).join(' ');

/** The numbers of a line of settings. @param {string[]} lines @param {string} name @param {number} least */
function setting(lines, name, least) {
  const numbers = lines.find((line) => nameOf(line) === name)?.match(/-?\d+/g) ?? [];
  if (numbers.length < least)
    throw new Error(`expected a line ${name} with ${least === 1 ? 'a number' : `${least} numbers`}`);
  return numbers.map(Number);
}

/** @param {string[]} lines */
const isJuiceFresh = (lines) => lines.some((line) => /^\s*(GETSTARS|CAGE|BOMBS)\b/i.test(line));

/** @param {string[]} lines @returns {GridLevel} */
function read(lines) {
  if (isJuiceFresh(lines)) {
    throw new Error('it has a line GETSTARS, CAGE or BOMBS, so it is from Juice Fresh, whose codes mean other things');
  }
  const [mode] = setting(lines, 'MODE', 1);
  const [inSeconds, limit] = setting(lines, 'LIMIT', 2);
  const stars = setting(lines, 'STARS', 1);
  const codes = lines.filter(isRow).map(wordsOf);
  const hasSize = lines.some((line) => nameOf(line) === 'SIZE');
  const [cols, rows] = hasSize ? setting(lines, 'SIZE', 2) : [codes[0]?.length ?? 0, codes.length];
  const cells = grid(cols, rows, (x, y) => {
    const code = codes[y]?.[x];
    if (!/^\d\d$/.test(code)) throw new Error(`expected two digits for the cell ${x},${y}, found ${code ?? 'nothing'}`);
    return code[0] === '0' ? piece('Hole') : cell(FLOORS.read(code[0]), OBSTACLES.read(code[1]));
  });
  const counts = setting(lines, 'COLLECT COUNT', 0);
  const items = (ITEMS[mode] ? setting(lines, 'COLLECT ITEMS', 1) : []).flatMap((item, index) =>
    item > 0 && counts[index] > 0 ? ITEMS[mode].read(String(item), counts[index]) : [],
  );
  if (mode < SCORE || mode > CLEAR) unsupported(`The mode ${mode} is unknown, and is played for its score alone.`);
  const drops = (mode === DROP ? [...new Set(items.map((goal) => goal.tag))] : []).map((tag) => ({
    name: tag,
    blocks: [INGREDIENTS[tag].block],
    anySpawner: true,
    least: 1,
    total: items.find((goal) => goal.tag === tag).count,
  }));
  if (mode === DROP) addBottomExits(cells);
  return {
    grid: cells,
    config: {
      ...limitOf(limit, inSeconds === 1),
      colors: within(setting(lines, 'COLOR LIMIT', 1)[0], 'COLOR LIMIT', 2, 6),
      tapActivatesSpecials: false,
      fallThroughHoles: true,
      spawners: 'columnTops',
      goals: items.concat(
        mode === CLEAR ? [{ type: 'clearLayer', kind: 'jelly' }] : [],
        stars[0] > 0 ? [{ type: 'score', count: stars[0] }] : [],
      ),
      drops,
    },
    stars,
  };
}

/** @param {WrittenLevel} level @param {string[] | null} original */
function write(level, original) {
  const old = original ?? [];
  const { config } = level;
  /** @param {string} type */
  const goalOf = (type) => config.goals.find((/** @type {Data} */ goal) => goal.type === type);
  const mode = goalOf('clearLayer') ? CLEAR : goalOf('exitTagged') ? DROP : goalOf('clearColor') ? COLLECT : SCORE;
  const items = ITEMS[mode]?.write(config.goals, []) ?? [];
  const stars = [0, 1, 2].map((index) => level.stars[index] ?? 0);
  // The first star is the score goal too, so whichever of them was edited counts.
  if (goalOf('score') && goalOf('score').count !== setting(old, 'STARS', 0)[0]) stars[0] = goalOf('score').count;
  const settings = new Map([
    ['MODE', [mode]],
    ['SIZE', [level.grid[0].length, level.grid.length]],
    ['LIMIT', config.timeLimit ? [1, config.timeLimit] : [0, config.moveLimit ?? 0]],
    ['COLOR LIMIT', [level.colors.length]],
    ['STARS', stars],
    ['COLLECT COUNT', [0, 1].map((index) => items[index]?.count ?? 0)],
    ['COLLECT ITEMS', [0, 1].map((index) => items[index]?.code ?? 0)],
  ]);
  /** @param {string} name */
  const lineOf = (name) => `${name} ${settings.get(name)?.join('/')}`;
  const oldRows = old.filter(isRow);
  const rows = level.grid.map((row, y) => {
    const before = wordsOf(oldRows[y] ?? '');
    const codes = row.map((place, x) =>
      place.ground === '#' && before[x]?.[0] === '0' ? before[x] : FLOORS.write(place) + OBSTACLES.write(place),
    );
    return codes.join(' ') + (oldRows[0]?.match(/\s*$/)?.[0] ?? '');
  });
  const lines = old.flatMap((line, index) => {
    if (!isRow(line)) return settings.has(nameOf(line)) ? lineOf(nameOf(line)) : line;
    return index === old.findLastIndex(isRow) ? rows.splice(0) : rows.splice(0, 1);
  });
  const missing = [...settings.keys()].filter((name) => !old.some((line) => nameOf(line) === name));
  const needed = missing.filter((name) => !original || items.length > 0 || !name.startsWith('COLLECT'));
  const top = Math.max(0, lines.findIndex(isRow));
  return lines.slice(0, top).concat(needed.map(lineOf), lines.slice(top), rows);
}

registerFormat({
  title: 'Jelly Garden',
  input: 'text',
  extensions: ['txt'],
  recognises: (lines) => ['MODE', 'LIMIT'].every((name) => lines.map(nameOf).includes(name)) && !isJuiceFresh(lines),
  read,
  write,
});
