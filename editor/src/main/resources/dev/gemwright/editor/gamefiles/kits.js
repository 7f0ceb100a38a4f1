// Candy Match 3 Kit and Puzzle Match Kit, for Unity. They share one frame, with a JSON file for each level.

const PREFIX = 'GameVanilla.Game.Common.';
const FALLING = { diagonalSlide: false, fallThroughHoles: true, spawners: 'columnTops' };

/** @param {Data} entry */
const typeOf = (entry) => String(entry.$type).split(',')[0].split('.').at(-1) ?? '';

/** @param {Data} tile */
const tileCode = (tile) => (tile ? `${typeOf(tile)} ${tile.type ?? ''}`.trim() : 'null');

/** The key that says what each type of goal counts. @type {Record<string, string>} */
const SUBJECT = {
  CollectCandyGoal: 'candyType',
  CollectElementGoal: 'elementType',
  CollectSpecialBlockGoal: 'specialBlockType',
  CollectCollectableGoal: 'collectableType',
  CollectBlockGoal: 'blockType',
  CollectBlockerGoal: 'blockerType',
};

/** @param {Data} goal */
const goalCode = (goal) => `${typeOf(goal)} ${goal[SUBJECT[typeOf(goal)]] ?? ''}`.trim();

/** @param {{ code: string, count?: number }} goal @param {Data} old */
function writeGoal(goal, old) {
  const [type, subject] = goal.code.split(' ');
  if (goal.count === undefined) return old;
  if (type === 'DestroyAllChocolateGoal') return old ?? { completed: false, $type: PREFIX + type };
  const fields = subject ? { [SUBJECT[type]]: subject, amount: goal.count } : { score: goal.count };
  return old ? { ...old, ...fields } : { ...fields, $type: PREFIX + type };
}

/**
 * The kits drop only a collectable that a goal still needs, so each kind has a rule with its share of the chance.
 * @param {Data[]} goals @param {GridCell[]} cells @param {number} chance @param {Record<string, GridCell>} kinds
 */
function collectableDrops(goals, cells, chance, kinds) {
  const rules = goals
    .filter((goal) => goal.type === 'exitTagged')
    .filter((goal, index, all) => all.findIndex((other) => other.tag === goal.tag) === index)
    .map((goal) => ({
      name: goal.tag,
      blocks: [kinds[goal.tag].block],
      anySpawner: true,
      total: goal.count - cells.filter((place) => place.block?.tags?.[0] === goal.tag).length,
    }))
    .filter((rule) => rule.total > 0);
  const share = Math.round((chance + 1) / rules.length);
  return rules.map((rule) => ({ ...rule, chance: Math.min(100, Math.max(1, share)) }));
}

/** Keys that games add, and that change play. @param {Data} data */
function reportAddedKeys(data) {
  if (data.penalty) unsupported(`The penalty of ${data.penalty} is not played.`);
  if (data.gravitydirection && !/^(0|down|bottom|none)$/i.test(data.gravitydirection)) {
    unsupported(`The gravitydirection ${JSON.stringify(data.gravitydirection)} is not played: blocks fall down.`);
  }
}

/** @param {Data} kit @param {Data} data @returns {GridLevel} */
function read(kit, data) {
  const width = whole(data.width, 'width');
  const height = whole(data.height, 'height');
  if (!(data.tiles?.length >= width * height)) {
    throw new Error(
      `expected ${width * height} tiles for ${width} by ${height}, found ${data.tiles?.length ?? 'none'}`,
    );
  }
  const cells = grid(width, height, (x, y) => {
    const tile = data.tiles[x + y * width];
    return cell(kit.tiles.read(tileCode(tile)), kit.covers.read(String(tile?.[kit.coverKey] ?? 'None')));
  });
  const goals = (data.goals ?? [])
    .filter(Boolean)
    .flatMap((/** @type {Data} */ goal) => kit.goals.read(goalCode(goal), goal.amount ?? goal.score));
  const drops = collectableDrops(goals, cells.flat(), data.collectableChance ?? 0, kit.collectables);
  if (drops.length > 0 || cells.flat().some((place) => place.block?.kind === 'ingredient')) addBottomExits(cells);
  const colors = (data.availableColors ?? Object.keys(kit.colors)).flatMap((/** @type {string} */ name) => {
    if (!Object.hasOwn(kit.colors, name)) unsupported(`The colour “${name}” is unknown, and is not dealt.`);
    return Object.hasOwn(kit.colors, name) ? [kit.colors[name]] : [];
  });
  if (colors.length === 0) unsupported('It has no known availableColors, and is played with all six.');
  const awarded = data[kit.awardKey] ? kit.awards[data[kit.awardedKey]] : [];
  if (!awarded) unsupported(`The win bonus “${data[kit.awardedKey]}” is unknown, and is left out.`);
  // The kits' loader takes a name's number too, and the first name for an absent key.
  const limitType = ['Moves', 'Time'][data.limitType ?? 0] ?? data.limitType;
  if (!['Moves', 'Time'].includes(limitType)) {
    throw new Error(`expected Moves or Time for limitType, found ${JSON.stringify(limitType)}`);
  }
  reportAddedKeys(data);
  return {
    grid: cells,
    config: {
      ...kit.config,
      ...colorsOf(colors.length > 0 ? colors : Object.values(kit.colors)),
      ...limitOf(data.limit, limitType === 'Time'),
      goals,
      drops,
    },
    rules: { winBonus: { specials: awarded ?? [] } },
    stars: [data.score1 ?? 0, data.score2 ?? 0, data.score3 ?? 0],
    boosters: Object.keys(kit.boosters)
      .filter((name) => data.availableBoosters?.[name])
      .map((name) => ({ action: kit.boosters[name], count: 1 })),
  };
}

/** @param {Data} kit @param {WrittenLevel} level @param {Data} original */
function write(kit, level, original) {
  const old = original ?? {};
  const { config } = level;
  const tiles = level.grid.flatMap((row, y) =>
    row.map((place, x) => {
      const before = x < old.width ? old.tiles[x + y * old.width] : undefined;
      const [type, kind] = kit.tiles.write(place, before === undefined ? undefined : tileCode(before)).split(' ');
      const cover = kit.covers.write(place, before?.[kit.coverKey]);
      return type === 'null' ? null : { ...before, type: kind, [kit.coverKey]: cover, $type: PREFIX + type };
    }),
  );
  const sameSize = old.width === level.grid[0].length && old.height === level.grid.length;
  /** @type {Data[]} */
  const oldGoals = (old.goals ?? []).filter(Boolean);
  /** @type {string[]} */
  const oldColors = old.availableColors ?? [];
  const dealt = Object.keys(kit.colors).filter((name) => level.colors.includes(kit.colors[name]));
  const bonus = level.rules.winBonus?.specials?.[0]?.kind;
  const awarded = Object.keys(kit.awards).find((name) => kit.awards[name][0].kind === bonus);
  /** @param {string} name */
  const offers = (name) => level.boosters.some((one) => one.action.type === kit.boosters[name].type && one.count > 0);
  const chance = config.drops.reduce(
    (/** @type {number} */ sum, /** @type {Data} */ rule) => sum + (rule.chance ?? 0),
    0,
  );
  return {
    id: Number(/\d+$/.exec(level.id)?.[0] ?? old.id ?? 0),
    width: level.grid[0].length,
    height: level.grid.length,
    tiles: sameSize ? tiles.concat(old.tiles.slice(tiles.length)) : tiles,
    limitType: config.timeLimit ? 'Time' : 'Moves',
    limit: config.timeLimit ?? config.moveLimit ?? 0,
    goals: kit.goals
      .write(config.goals, oldGoals.map(goalCode))
      .map((/** @type {Data} */ goal) => writeGoal(goal, oldGoals[goal.at])),
    availableColors: oldColors
      .filter((name) => dealt.includes(name) || !Object.hasOwn(kit.colors, name))
      .concat(dealt.filter((name) => !oldColors.includes(name))),
    score1: level.stars[0] ?? 0,
    score2: level.stars[1] ?? 0,
    score3: level.stars[2] ?? 0,
    [kit.awardKey]: awarded !== undefined,
    [kit.awardedKey]: awarded ?? old[kit.awardedKey] ?? Object.keys(kit.awards)[0],
    collectableChance: chance > 0 ? chance - 1 : (old.collectableChance ?? 0),
    availableBoosters: Object.fromEntries(Object.keys(kit.boosters).map((name) => [name, offers(name)])),
  };
}

/** @param {Record<string, number>} colors @param {(name: string, color: number) => [string, Data][]} entriesOf */
const byColor = (colors, entriesOf) =>
  Object.fromEntries(Object.keys(colors).flatMap((name) => entriesOf(name, colors[name])));

/** @param {string} tag */
const ingredient = (tag) => ({ block: { kind: 'ingredient', tags: [tag] } });

function candyKit() {
  const layer = { hp: 1, onlyWhenCleared: true };
  const thin = { kind: 'syrup1', ...layer };
  const becomesThin = { when: 'removed', do: 'place', pieces: [{ layer: thin }] };
  definePiece('Honey', { layers: [{ kind: 'honey', ...layer }] });
  definePiece('Thin syrup', { layers: [thin] }, { look: { color: '#e0a050' } });
  definePiece(
    'Thick syrup',
    { layers: [{ kind: 'syrup2', ...layer, reactions: [becomesThin] }] },
    { look: { color: '#9a5420' } },
  );
  definePiece('Ice', { overlay: { kind: 'ice', locksSwap: true, hitFilter: ['match', 'blast', 'beam', 'tool'] } });
  definePiece('Pillar', piece('Crate', { tags: ['pillar'], hitFilter: [] }), { look: { drawing: 'stone' } });
  definePiece('Cherries', ingredient('cherry'));
  definePiece('Melon', ingredient('melon'), { look: { drawing: 'pear' } });
  const { Blue, Green, Orange, Purple, Red, Yellow } = COLOR;
  const colors = { Blue, Green, Orange, Purple, Red, Yellow };
  return {
    colors,
    config: { ...FALLING, tapActivatesSpecials: false },
    coverKey: 'elementType',
    collectables: { cherry: piece('Cherries'), melon: piece('Melon') },
    tiles: legend('tile', {
      'CandyTile RandomCandy': {},
      null: piece('Empty'),
      HoleTile: piece('Hole'),
      'SpecialCandyTile ColorBomb': piece('Rainbow'),
      'SpecialBlockTile Marshmallow': piece('Crate'),
      'SpecialBlockTile Chocolate': piece('Mould'),
      'SpecialBlockTile Unbreakable': piece('Pillar'),
      'CollectableTile Cherry': piece('Cherries'),
      'CollectableTile Watermelon': piece('Melon'),
      ...byColor(colors, (name, color) => [
        [`CandyTile ${name}Candy`, { block: { color } }],
        [`SpecialCandyTile ${name}CandyHorizontalStriped`, piece('Row', { color })],
        [`SpecialCandyTile ${name}CandyVerticalStriped`, piece('Column', { color })],
        [`SpecialCandyTile ${name}CandyWrapped`, piece('Bomb', { color })],
      ]),
    }),
    covers: legend('element', {
      None: {},
      Honey: piece('Honey'),
      Syrup1: piece('Thin syrup'),
      Syrup2: piece('Thick syrup'),
      Ice: piece('Ice'),
    }),
    goals: goalLegend({
      ReachScoreGoal: { type: 'score' },
      'CollectElementGoal Honey': { type: 'clearLayer', kind: 'honey' },
      'CollectElementGoal Syrup1': { type: 'clearLayer', kind: 'syrup1' },
      'CollectElementGoal Syrup2': { type: 'clearLayer', kind: 'syrup2' },
      'CollectElementGoal Ice': { type: 'clearOverlay', kind: 'ice' },
      'CollectSpecialBlockGoal Marshmallow': { type: 'clearTagged', tag: 'crate' },
      'CollectSpecialBlockGoal Chocolate': { type: 'clearTagged', tag: 'mould' },
      'CollectSpecialBlockGoal Unbreakable': { type: 'clearTagged', tag: 'pillar' },
      'CollectCollectableGoal Cherry': { type: 'exitTagged', tag: 'cherry' },
      'CollectCollectableGoal Watermelon': { type: 'exitTagged', tag: 'melon' },
      DestroyAllChocolateGoal: { type: 'clearAll', kind: 'mould' },
      ...byColor(colors, (name, color) => [[`CollectCandyGoal ${name}`, { type: 'clearColor', color }]]),
    }),
    awardKey: 'awardSpecialCandies',
    awardedKey: 'awardedSpecialCandyType',
    awards: { Striped: [{ kind: 'rowClear' }, { kind: 'colClear' }], Wrapped: [{ kind: 'blast' }] },
    boosters: {
      Lollipop: { type: 'hammer' },
      Bomb: { type: 'blast', radius: 1 },
      Switch: { type: 'freeSwap' },
      ColorBomb: { type: 'clearColor' },
    },
  };
}

function puzzleKit() {
  definePiece('Frost', { layers: [{ kind: 'ice', onlyWhenCleared: true }] });
  definePiece('Acorn', ingredient('acorn'));
  const colors = Object.fromEntries([0, 1, 2, 3, 4, 5].map((color) => [`ColorBlock${color + 1}`, color]));
  return {
    colors,
    config: {
      ...FALLING,
      preset: 'collapse',
      refill: 'top',
      horizontalCollapse: false,
      autoShuffle: true,
      colorlessSpecials: true,
      tapCombinesSpecials: true,
      collapseSpecials: { 5: { kind: 'rowClear' }, 6: { kind: 'blast' }, 7: { kind: 'colorClear' } },
    },
    coverKey: 'blockerType',
    collectables: { acorn: piece('Acorn') },
    tiles: legend('tile', {
      'BlockTile RandomBlock': {},
      null: piece('Empty'),
      'BlockTile Empty': piece('Hole'),
      'BlockTile Ball': piece('Barrel'),
      'BlockTile Stone': piece('Crate'),
      'BlockTile Collectable': piece('Acorn'),
      'BoosterTile HorizontalBomb': piece('Row'),
      'BoosterTile VerticalBomb': piece('Column'),
      'BoosterTile Dynamite': piece('Bomb'),
      'BoosterTile ColorBomb': piece('Rainbow'),
      ...byColor(colors, (_, color) => [[`BlockTile Block${color + 1}`, { block: { color } }]]),
    }),
    covers: legend('blocker', { None: {}, Ice: piece('Frost') }),
    goals: goalLegend({
      ReachScoreGoal: { type: 'score' },
      'CollectBlockGoal Ball': { type: 'clearTagged', tag: 'barrel' },
      'CollectBlockGoal Stone': { type: 'clearTagged', tag: 'crate' },
      'CollectBlockGoal Collectable': { type: 'exitTagged', tag: 'acorn' },
      'CollectBlockerGoal Ice': { type: 'clearLayer', kind: 'ice' },
      ...byColor(colors, (_, color) => [[`CollectBlockGoal Block${color + 1}`, { type: 'clearColor', color }]]),
    }),
    awardKey: 'awardBoostersWithRemainingMoves',
    awardedKey: 'awardedBoosterType',
    awards: {
      HorizontalBomb: [{ kind: 'rowClear' }],
      VerticalBomb: [{ kind: 'colClear' }],
      Dynamite: [{ kind: 'blast' }],
      ColorBomb: [{ kind: 'colorClear' }],
    },
    boosters: {
      HorizontalBomb: { type: 'clearRow' },
      VerticalBomb: { type: 'clearColumn' },
      Dynamite: { type: 'blast', radius: 1 },
      ColorBomb: { type: 'clearColor' },
    },
  };
}

const isCandy = formatName === 'candy-kit';
const kit = isCandy ? candyKit() : puzzleKit();

/** @param {Data} data */
const recognises = (data) =>
  Array.isArray(data?.tiles) && data.tiles.some((/** @type {Data} */ tile) => tile?.[kit.coverKey]);

registerFormat({
  title: isCandy ? 'Candy Match 3 Kit' : 'Puzzle Match Kit',
  input: 'json',
  extensions: ['json'],
  recognises,
  read(data) {
    const other = isCandy ? 'blockerType' : 'elementType';
    if (
      !recognises(data) &&
      Array.isArray(data?.tiles) &&
      data.tiles.some((/** @type {Data} */ tile) => tile?.[other])
    ) {
      throw new Error(`its tiles have ${other}, so its format is ${isCandy ? 'puzzle-kit' : 'candy-kit'}`);
    }
    return read(kit, withNumbers(data ?? {}, 'tiles'));
  },
  write: (level, original) => write(kit, level, withNumbers(original, 'tiles')),
});
