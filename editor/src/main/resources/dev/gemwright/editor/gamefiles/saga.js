// The JSON of Candy Crush Saga and its fan editors. A cell of its tileMap is a run of three-digit codes in any order.

const SHIELDS = { shieldsLayers: true };
const COUNTS_HP = { when: 'hit', do: 'count', kind: 'crate-hit' };
definePiece('Crate', piece('Crate', { ...SHIELDS, reactions: [COUNTS_HP] }));
for (const name of ['Mould', 'Kernel', 'Big cake']) definePiece(name, piece(name, SHIELDS));
for (const [name, made] of Object.entries({ 'Mould well': ['Mould'], Mixer: ['Coil', 'Crate', 'Ice'] })) {
  const { reactions } = piece(name).block;
  const places = { ...reactions[0], pieces: made.map((one) => piece(one)) };
  definePiece(name, piece(name, { ...SHIELDS, reactions: [places].concat(reactions.slice(1)) }));
}
definePiece('Frog', { block: { tags: ['frog'] } }, { about: 'Stands in for the frog, as a plain block.' });
definePiece('Wheel', piece('Egg', { tags: ['wheel'] }), { about: 'Stands in for the wheel, as an egg.' });

const { Red, Blue, Green, Yellow, Purple, Orange } = COLOR;
const DEALT = [Blue, Green, Orange, Purple, Red, Yellow];
const BELTS = ['^', '>', 'v', '<'];
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {number} first @param {GridCell[]} pieces */
const numbered = (first, pieces) =>
  Object.fromEntries(pieces.map((one, index) => [String(first + index).padStart(3, '0'), one]));

/** @param {string} name */
const byHp = (name) => [1, 2, 3, 4, 5].map((hp) => piece(name, { hp }));

const COUNTDOWN = { block: { bombTimer: 1 } };
const PIECES = legend('code', {
  '000': piece('Hole'),
  '003': piece('Jelly'),
  '004': piece('Jelly', { hp: 2 }),
  '008': piece('Ice'),
  '009': piece('Mould'),
  '010': piece('Exit'),
  '017': piece('Coil'),
  '018': COUNTDOWN,
  ...numbered(19, byHp('Crate')),
  '007': piece('Crate'),
  '024': piece('Mould well'),
  '025': piece('Cage'),
  '032': piece('Surprise'),
  '033': piece('Chameleon'),
  '036': piece('Frog'),
  ...numbered(38, byHp('Chest')),
  ...numbered(
    43,
    ['Wheel', 'Rainbow', 'Row', 'Column', 'Bomb', 'Cherry', 'Seeker', 'Clock', 'Key', 'Gift'].map((name) =>
      piece(name),
    ),
  ),
  '054': piece('Kernel'),
  ...numbered(
    55,
    [Red, Yellow, Blue, Green, Orange, Purple].map((color) => ({ block: { color } })),
  ),
  '061': piece('Saucer'),
  '062': piece('Mixer'),
  '066': piece('Jar'),
});
const MIXED = legend('mixer element', {
  1: COUNTDOWN,
  2: piece('Coil'),
  ...Object.fromEntries(byHp('Crate').map((crate, index) => [index + 3, crate])),
  8: piece('Mould'),
  9: piece('Ice'),
  10: piece('Cage'),
});

/** What cannons drop, by the start of the names of its settings. @type {Record<string, { code: string, pieces: GridCell[] }>} */
const DROPS = {
  ingredient: { code: '027', pieces: [piece('Cherry')] },
  licorice: { code: '028', pieces: [piece('Coil')] },
  pepperCandy: { code: '029', pieces: [COUNTDOWN] },
  mulockCandy: { code: '030', pieces: [piece('Key')] },
  mysteryCandy: { code: '031', pieces: [piece('Surprise')] },
  chameleonCandy: { code: '067', pieces: [piece('Chameleon')] },
  luckyCandy: { code: '068', pieces: [piece('Gift')] },
  timeCandy: { code: '069', pieces: [piece('Clock')] },
  stripedCandy: { code: '071', pieces: [piece('Row'), piece('Column')] },
  wrappedCandy: { code: '072', pieces: [piece('Bomb')] },
};
const DROPPED = legend('drop', {
  none: {},
  ...Object.fromEntries(Object.keys(DROPS).map((name) => [name, DROPS[name].pieces[0]])),
  'stripedCandy too': piece('Column'),
});
const CANNONS = Object.values(DROPS).map((drop) => drop.code);
/** The codes that say no piece of their own cell. */
const OTHER = new Set(['001', '002', '005', '006', '011', '012', '013', '026', '035', ...CANNONS]);

/** @param {string} first @param {string} second */
const combo = (first, second) => ({ type: 'fireCombo', pair: [first, second] });
const ORDERS = goalLegend(
  Object.fromEntries(
    [
      ...[Red, Blue, Yellow, Orange, Purple, Green].map((color) => ({ type: 'clearColor', color })),
      ...['blast', 'line', 'colorClear'].map((special) => ({ type: 'fireSpecial', special })),
      combo('line', 'line'),
      combo('line', 'blast'),
      combo('line', 'colorClear'),
      combo('colorClear', 'colorClear'),
      combo('blast', 'colorClear'),
      combo('blast', 'blast'),
      { type: 'clearTagged', tag: 'mould' },
      { type: 'collect', kind: COUNTS_HP.kind },
      { type: 'clearTagged', tag: 'kernel' },
      { type: 'clearTagged', tag: 'coil' },
    ].map((goal, index) => [index + 1, goal]),
  ),
);
const MODES = ['Classic moves', 'Classic', 'Light up', 'Drop down', 'Order', 'Jelly Drop down', 'Jelly Time'];

/** @param {Data} text @returns {string[]} */
const codesOf = (text) => String(text ?? '').match(/\S{1,3}/g) ?? [];

/** @param {string[]} codes */
const namesItsDrops = (codes) => codes.some((code) => code === '026' || CANNONS.includes(code));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A setting, unless it is off. @param {Data} data @param {string} key */
const positive = (data, key, most = 1000000) =>
  data[key] > 0 ? within(Math.ceil(data[key]), key, 1, most) : undefined;

/** More than any board holds. */
const MOST_ON_BOARD = 4096;

/** @param {Data} data @returns {Data[]} */
const ordersOf = (data) => (/Order/i.test(data.gameModeName) ? (data._itemsToOrder ?? []).filter(Boolean) : []);

/** What a gift leaves for an order of blockers, which the board need not have. @type {Record<string, GridCell>} */
const GIFTED = { 16: piece('Mould'), 17: piece('Crate'), 18: piece('Kernel'), 19: piece('Coil') };

/** A piece with the level's own settings for it. @param {Data} data @param {GridCell} place @returns {GridCell} */
function withSettings(data, place) {
  const { block } = place;
  if (block?.bombTimer)
    return { ...place, block: { ...block, bombTimer: positive(data, 'pepperCandyExplosionTurns') ?? 10 } };
  const tag = block?.tags?.[0];
  if (tag === 'frog') unsupported('The frog is played as a plain block: it does not fill up or jump.', tag);
  if (tag === 'wheel') unsupported('The wheel is played as an egg: it does not roll.', tag);
  const gifted = tag === 'gift' ? ordersOf(data).flatMap((order) => GIFTED[order.item] ?? []) : [];
  if (gifted.length > 0)
    return { ...place, block: { ...block, reactions: [{ ...block.reactions[0], pieces: gifted }] } };
  if (tag !== 'mixer') return place;
  /** @type {Data[]} */
  const listed = data.evilSpawnerElements ?? [];
  const pieces = listed.map((code) => withSettings(data, MIXED.read(String(code)))).filter((one) => !one.layers);
  if (pieces.length < listed.length) unsupported('The mixer has an unknown element, which it leaves out.', tag);
  if (listed.length === 0) unsupported('The mixer has no evilSpawnerElements, and is played with the usual ones.', tag);
  const throws = { ...block.reactions[0], count: positive(data, 'evilSpawnerAmount', 64) ?? 1 };
  const reactions = [pieces.length > 0 ? { ...throws, pieces } : throws].concat(block.reactions.slice(1));
  return { ...place, block: { ...block, timer: positive(data, 'evilSpawnerInterval') ?? block.timer, reactions } };
}

/** @param {Data} data @param {string[]} codes @param {boolean} named whether each spawner names what it drops */
function readCell(data, codes, named) {
  if (codes.includes('000')) return piece('Hole');
  let place = cell(codes.filter((code) => !OTHER.has(code)).map(PIECES.read));
  if (!place.block && codes.includes('006') && !codes.includes('035')) place = cell(place, piece('Crate'));
  if (!place.block && !codes.includes('002')) place.empty = true;
  if (codes.includes('005')) {
    const drops = Object.keys(DROPS).filter((name) => codes.includes(DROPS[name].code));
    place.spawner = true;
    if (named && (drops.length > 0 || !codes.includes('026'))) place.cannon = { drops, only: !codes.includes('026') };
  }
  return place.block ? withSettings(data, place) : place;
}

/** Each cake is four cells with 035. @param {GridCell[][]} cells @param {string[][][]} codes */
function addCakes(cells, codes) {
  const quarters = codes.map((row, y) => row.map((run, x) => run.includes('035') && !cells[y][x].ground));
  quarters.forEach((row, y) =>
    row.forEach((_, x) => {
      if (!row[x]) return;
      const square = [
        [x, y],
        [x + 1, y],
        [x, y + 1],
        [x + 1, y + 1],
      ];
      const isWhole = square.every(([col, line]) => quarters[line]?.[col]);
      for (const [col, line] of isWhole ? square : [[x, y]]) {
        quarters[line][col] = false;
        cells[line][col] = { ...cells[line][col], block: undefined, empty: undefined };
      }
      cells[y][x] = cell(cells[y][x], isWhole ? piece('Big cake') : PIECES.read('035'));
    }),
  );
}

/** Whether both ends of a portal or a gate are cells of the board. @param {Data[][]} map @param {Data} link */
const isOnBoard = (map, link) =>
  [0, 1].every((end) => !codesOf(map[link?.[end]?.[1]]?.[link?.[end]?.[0]] ?? '000').includes('000'));

/** @param {Data} data @param {GridCell[][]} cells */
function addLinks(data, cells) {
  /** @param {string} key @returns {Data[]} */
  const linksOf = (key) =>
    (data[key] ?? []).filter((/** @type {Data} */ link) => {
      if (!isOnBoard(data.tileMap, link)) unsupported(`One of the ${key} has an end off the board, and is left out.`);
      return isOnBoard(data.tileMap, link);
    });
  for (const [from, to] of linksOf('portals')) {
    const place = cells[from[1]][from[0]];
    if (place.portal && (place.portal.to.x !== to[0] || place.portal.to.y !== to[1]))
      unsupported('Two portals start on one cell, and only the second is played.');
    place.portal = { to: { x: to[0], y: to[1] } };
  }
  const gates = linksOf('gates');
  for (const gate of gates) cells[gate[0][1]][gate[0][0]].ground = BELTS[Number(gate[2])] ?? '>';
  for (const [from, to] of gates) {
    const place = cells[from[1]][from[0]];
    const [dx, dy] = STEPS[BELTS.indexOf(place.ground ?? '')];
    if (!cells[to[1]][to[0]].ground)
      unsupported('A belt ends on a cell that is no belt, and is played as if it went round.');
    else if (from[0] + dx !== to[0] || from[1] + dy !== to[1]) place.beltTo = { x: to[0], y: to[1] };
  }
}

/** @param {Data} data @param {GridCell[]} places @param {boolean} named @param {number} toDrop the ingredients to come */
function readDrops(data, places, named, toDrop) {
  const cannons = places.flatMap((place) => place.cannon ?? []);
  return Object.keys(DROPS).flatMap(
    /** @returns {Data[]} */ (name) => {
      const users = cannons.filter((cannon) => cannon.drops.includes(name));
      const isIngredient = name === 'ingredient';
      if (named ? users.length === 0 : isIngredient && toDrop <= 0) return [];
      const everyMoves = positive(data, isIngredient ? 'ingredientSpawnDensity' : `${name}Spawn`);
      const least = positive(data, isIngredient ? 'numIngredientsOnScreen' : `${name}Max`, MOST_ON_BOARD);
      if (!named && !isIngredient && !everyMoves && !least) return [];
      const rule = { name, blocks: DROPS[name].pieces.map((one) => withSettings(data, one).block), anySpawner: !named };
      if (isIngredient) {
        const most = positive(data, 'maxNumIngredientsOnScreen', MOST_ON_BOARD);
        return [
          { ...rule, everyMoves, least: least ?? (everyMoves ? undefined : 1), most, total: Math.max(0, toDrop) },
        ];
      }
      // With no pace a rule drops whenever it can, which suits only cannons that have nothing else to give.
      const idle = !everyMoves && !least && users.some((cannon) => !cannon.only);
      return [{ ...rule, everyMoves, least, chance: idle ? 0 : undefined }];
    },
  );
}

/**
 * An order for a colour outside the first few could never be met, so it takes the place of the last of them.
 * @param {Data} data @param {Data[]} goals @param {Data[]} drops
 */
function readColors(data, goals, drops) {
  if (!data.numberOfColours) unsupported('It has no numberOfColours, and is played with five.');
  const count = within(data.numberOfColours || 5, 'numberOfColours', 2, DEALT.length);
  const giftsSupply = drops.some((rule) => rule.name === 'luckyCandy' && rule.chance !== 0);
  const ordered = DEALT.filter((color) => !giftsSupply && goals.some((goal) => goal.color === color));
  const others = DEALT.filter((color) => !ordered.includes(color));
  return colorsOf(ordered.concat(others).slice(0, Math.max(count, ordered.length)));
}

/** @param {Data} data @returns {GridLevel} */
function read(data) {
  const map = data?.tileMap;
  if (!Array.isArray(map) || !map.every(Array.isArray)) throw new Error('expected tileMap, a list of rows of cells');
  // Most cells of a level are alike, so each text is read once.
  const runs = new Map([...new Set(map.flat())].map((text) => [text, codesOf(text)]));
  const codes = grid(map[0]?.length, map.length, (x, y) => {
    const run = runs.get(map[y][x]) ?? [];
    if (map[y].length !== map[0].length)
      throw new Error(`expected ${map[0].length} cells in row ${y}, found ${map[y].length}`);
    if (run.at(-1)?.length !== 3 && run.length > 0)
      throw new Error(`expected codes of three digits in the cell ${x},${y}, found “${map[y][x]}”`);
    return run;
  });
  const named = [...runs.values()].some(namesItsDrops);
  const kinds = new Map([...runs.values()].map((run) => [run, readCell(data, run, named)]));
  const cells = codes.map((row) => row.map((run) => ({ ...kinds.get(run) })));
  if ([...runs.values()].flat().includes('035')) addCakes(cells, codes);
  addLinks(data, cells);
  const places = cells.flat();

  const mode = String(data.gameModeName);
  if (!MODES.includes(mode)) unsupported(`The mode “${mode}” is unknown, and is played by the words in its name.`);
  /** @type {number[]} */
  const stars = data.scoreTargets ?? [];
  const placed = places.filter((place) => place.block?.kind === 'ingredient').length;
  const wanted = /Drop down/i.test(mode) ? within(sum(data.ingredients ?? []), 'ingredients', 0, 1000000) || placed : 0;
  const goals = ordersOf(data)
    .flatMap((/** @type {Data} */ order) => ORDERS.read(String(order.item), order.quantity))
    .concat(
      /Light up|Jelly/i.test(mode) ? [{ type: 'clearLayer', kind: 'jelly' }] : [],
      wanted > 0 ? [{ type: 'ingredients', count: wanted }] : [],
      stars[0] > 0 ? [{ type: 'score', count: Math.ceil(stars[0]) }] : [],
    );
  const drops = readDrops(data, places, named, wanted - placed);
  const timed = data.timeLimit > 0 && (mode === 'Classic' || /Time/.test(mode) || !(data.moveLimit > 0));
  return {
    ruleSet: 'Classic',
    grid: cells,
    config: {
      ...readColors(data, goals, drops),
      ...limitOf(timed ? data.timeLimit : (data.moveLimit ?? data.timeLimit), timed),
      refill: places.some((place) => place.spawner) ? 'top' : 'none',
      fallThroughHoles: true,
      seekerTargets: 3,
      goals,
      drops,
    },
    rules: {
      scoring: { perBlock: 20, shapes: { four: 40, L: 100, T: 100, cross: 100 }, perLayer: 1000, perIngredient: 10000 },
      winBonus: { pointsPerMove: 3000, specials: [{ kind: 'rowClear' }, { kind: 'colClear' }] },
    },
    stars,
  };
}

/** The name of a rule's settings, or "none". @param {Data} rule */
const dropName = (rule) => DROPPED.write({ block: rule.blocks[0] }).split(' ')[0];

/** @param {WrittenLevel} level @param {GridCell} place @param {string[]} old @param {boolean} named @param {boolean} isPortalExit */
function writeCell(level, place, old, named, isPortalExit) {
  if (place.ground === '#') return '000';
  const isCake = place.body?.block.tags?.[0] === 'big-cake';
  const pieces = PIECES.writeAll(place, old);
  const isFixed = place.block?.static && !isCake;
  const supply = named ? dropsAt(level, place).flatMap((rule) => DROPS[dropName(rule)]?.code ?? []) : [];
  const hasContent = isCake || PIECES.writeAll({ block: place.block }, []).some((code) => code < '055' || code > '060');
  const codes = [
    isCake ? '035' : place.empty ? '001' : isFixed ? '006' : hasContent && !old.includes('002') ? [] : '002',
    pieces,
    place.spawner ? '005' : [],
    named && place.spawner && !place.cannon?.only ? '026' : [],
    supply,
    place.portal || isPortalExit ? '011' : [],
    place.portal ? '012' : [],
    isPortalExit ? '013' : [],
  ].flat();
  return [...new Set(old.filter((code) => codes.includes(code)).concat(codes))].join('');
}

/**
 * The links in their old order, each with what its old one had after its ends. Those that were left out stay.
 * @param {Data} old @param {string} key @param {Data[]} links @param {(link: Data, before: Data) => Data} join
 */
function writeLinks(old, key, links, join) {
  const left = links.slice();
  const kept = (old[key] ?? []).flatMap((/** @type {Data} */ before) => {
    if (!isOnBoard(old.tileMap, before)) return [before];
    const index = left.findIndex((link) => link[0][0] === before[0][0] && link[0][1] === before[0][1]);
    return index < 0 ? [] : [join(left.splice(index, 1)[0], before)];
  });
  return kept.length + left.length > 0 || old[key] || key === 'portals' ? kept.concat(left) : undefined;
}

/** The settings of the drop rules, the countdown and the mixer. @param {WrittenLevel} level @param {Data} old @param {boolean} named */
function writeSettings(level, old, named) {
  /** @type {Data} */
  const out = {};
  /** @type {Data[]} */
  const rules = level.config.drops;
  for (const name of Object.keys(DROPS)) {
    const rule = rules.find((one) => dropName(one) === name);
    if (name === 'ingredient') {
      out.ingredientSpawnDensity = rule ? (rule.everyMoves ?? 0) : old.ingredientSpawnDensity;
      out.numIngredientsOnScreen = rule ? (rule.least ?? 0) : old.numIngredientsOnScreen;
      out.maxNumIngredientsOnScreen = rule ? (rule.most ?? 0) : old.maxNumIngredientsOnScreen;
    } else {
      const unused = (/** @type {Data} */ value) => (named || value === undefined ? value : 0);
      out[`${name}Spawn`] = rule ? (rule.everyMoves ?? 0) : unused(old[`${name}Spawn`]);
      out[`${name}Max`] = rule ? (rule.least ?? 0) : unused(old[`${name}Max`]);
    }
  }
  const blocks = level.grid
    .flat()
    .flatMap((place) => place.block ?? [])
    .concat(rules.flatMap((rule) => rule.blocks));
  const mixer = blocks.find((block) => block.tags?.[0] === 'mixer');
  /** @type {GridCell[]} */
  const mixed = mixer?.reactions?.[0]?.pieces ?? [];
  const countdown = blocks.concat(mixed.flatMap((one) => one.block ?? [])).find((block) => block.bombTimer);
  return {
    ...out,
    pepperCandyExplosionTurns: countdown?.bombTimer ?? old.pepperCandyExplosionTurns,
    evilSpawnerInterval: mixer ? mixer.timer : old.evilSpawnerInterval,
    evilSpawnerAmount: mixer ? mixer.reactions?.[0]?.count : old.evilSpawnerAmount,
    evilSpawnerElements: mixer ? mixed.map((one) => Number(MIXED.write(one))) : old.evilSpawnerElements,
  };
}

/** The file counts ingredients by kind, which play does not tell apart. @param {number[]} old @param {number} total */
function splitIngredients(old, total) {
  const kinds = old.length > 0 ? old : [0];
  const rest = kinds.slice(1);
  return sum(rest) <= total ? [total - sum(rest), ...rest] : kinds.map((_, index) => (index === 0 ? total : 0));
}

/** @param {WrittenLevel} level @param {Data} original */
function write(level, original) {
  const old = original ?? {};
  const { config } = level;
  const places = level.grid.flatMap((row, y) => row.map((place, x) => ({ place, x, y })));
  const named = places.some((one) => one.place.cannon) || (old.tileMap ?? []).flat().map(codesOf).some(namesItsDrops);
  const portals = places.flatMap(({ place, x, y }) =>
    place.portal
      ? [
          [
            [x, y],
            [place.portal.to.x, place.portal.to.y],
          ],
        ]
      : [],
  );
  const gates = places.flatMap(({ place, x, y }) => {
    const way = BELTS.indexOf(place.ground ?? '');
    if (way < 0) return [];
    const to = place.beltTo ?? { x: x + STEPS[way][0], y: y + STEPS[way][1] };
    return [[[x, y], [to.x, to.y], [way], [0]]];
  });
  const tileMap = grid(old.tileMap?.[0].length ?? 9, old.tileMap?.length ?? 9, (x, y) => {
    const isPortalExit = portals.some((portal) => portal[1][0] === x && portal[1][1] === y);
    return writeCell(level, level.grid[y]?.[x] ?? piece('Hole'), codesOf(old.tileMap?.[y]?.[x]), named, isPortalExit);
  });

  /** @param {string} type */
  const goalOf = (type) => config.goals.find((/** @type {Data} */ goal) => goal.type === type);
  const oldOrders = ordersOf(old);
  const orders = ORDERS.write(
    config.goals,
    oldOrders.map((order) => String(order.item)),
  ).map((goal) =>
    goal.count === undefined
      ? oldOrders[goal.at]
      : { ...oldOrders[goal.at], item: Number(goal.code), quantity: goal.count },
  );
  const jelly = goalOf('clearLayer');
  const falling = goalOf('ingredients');
  const withJelly = falling ? 'Jelly Drop down' : config.timeLimit ? 'Jelly Time' : 'Light up';
  const without = falling ? 'Drop down' : orders.length > 0 ? 'Order' : config.timeLimit ? 'Classic' : 'Classic moves';
  // The first star is the score goal too, so whichever of them was edited counts.
  const score = goalOf('score')?.count;
  const first = score !== undefined && score !== old.scoreTargets?.[0] ? [score] : level.stars.slice(0, 1);
  return {
    protocolVersion: '0.3',
    numberOfColours: level.colors.length,
    scoreTargets: first.concat(level.stars.slice(1)),
    portals: writeLinks(old, 'portals', portals, (link, before) =>
      [0, 1].map((end) => link[end].concat(before[end].slice(2))),
    ),
    tileMap,
    gameModeName: jelly ? withJelly : without,
    moveLimit: config.moveLimit,
    timeLimit: config.timeLimit,
    ingredients: falling ? splitIngredients(old.ingredients ?? [], falling.count) : old.ingredients,
    _itemsToOrder: orders.length > 0 ? orders : old._itemsToOrder,
    gates: writeLinks(old, 'gates', gates, (link, before) => link.slice(0, 3).concat(before.slice(3))),
    ...writeSettings(level, old, named),
  };
}

registerFormat({
  title: 'Saga JSON',
  input: 'json',
  extensions: ['txt', 'json'],
  recognises: (data) => Array.isArray(data?.tileMap) && 'gameModeName' in data,
  read: (data) => read(withNumbers(data, 'tileMap')),
  write: (level, original) => write(level, withNumbers(original, 'tileMap')),
});
