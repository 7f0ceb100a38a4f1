// The helpers that every adapter can use, and the entries by which Java calls an adapter.

/** @type {Format | undefined} */
let format;
/** @type {Map<string, GridCell>} */
const pieces = new Map();
/** @type {Map<string, { what: string, kind?: string }>} */
const reported = new Map();
/** The most that a level can have of moves, or of a goal other than the score. */
const MOST = 1000000;

/** @type {typeof globalThis.unsupported} */
function unsupported(what, kind) {
  reported.set(what, { what, kind });
}

/** @type {typeof globalThis.piece} */
function piece(name, changes) {
  const known = pieces.get(name) ?? JSON.parse(host.piece(name));
  pieces.set(name, known);
  if (known.layers) return { layers: [{ ...known.layers[0], ...changes }] };
  const key = ['block', 'overlay', 'item'].find((part) => known[part]);
  return key ? { [key]: { ...known[key], ...changes } } : { ...known };
}

/** @type {typeof globalThis.definePiece} */
function definePiece(name, parts, more) {
  host.define(JSON.stringify({ name, block: parts.block, overlay: parts.overlay, layer: parts.layers?.[0], ...more }));
  pieces.clear();
}

/** @param {Data} block */
const isColorless = (block) => block.kind === 'blocker' || block.kind === 'ingredient' || block.color === -1;

/** @param {Data} block */
const nameOf = (block) => block.tags?.[0] ?? block.special?.kind ?? block.kind;

/**
 * One block from two codes, such as a special and its colour.
 * @param {Data} first
 * @param {Data} second
 */
function joinBlocks(first, second) {
  if (!isColorless(first) && !isColorless(second)) {
    if ((first.special && second.special) || (first.tags && second.tags)) reportBoth(nameOf(first), nameOf(second));
    return { ...first, ...second };
  }
  if (nameOf(first) === nameOf(second)) return stronger(first, second);
  const [kept, other] = isColorless(second) ? [second, first] : [first, second];
  reportBoth(other.bombTimer ? 'countdown' : nameOf(other), nameOf(kept));
  return kept;
}

/** Of two codes for one piece, the one with more hp counts, in whichever order they come. @param {Data} first @param {Data} second */
const stronger = (first, second) => ((first.hp ?? 1) > (second.hp ?? 1) ? first : second);

/** @param {string | undefined} lost @param {string} kept */
function reportBoth(lost, kept) {
  if (lost && lost !== kept) unsupported(`One cell has both ${lost} and ${kept}, and is played with the second.`);
}

/** @type {typeof globalThis.cell} */
function cell(...parts) {
  /** @type {GridCell} */
  const joined = {};
  for (const part of parts.flat()) {
    if (!part) continue;
    const { block, overlay, layers } = joined;
    Object.assign(joined, part);
    if (block && part.block) joined.block = joinBlocks(block, part.block);
    if (overlay && part.overlay) {
      joined.overlay = stronger(overlay, part.overlay);
      reportBoth((joined.overlay === overlay ? part.overlay : overlay).kind, joined.overlay.kind);
    }
    // A layer that nothing damages would hide those under it.
    if (layers && part.layers) {
      joined.layers = part.layers[0].hitFilter?.length === 0 ? part.layers.concat(layers) : layers.concat(part.layers);
    }
  }
  if (joined.ground === '#') return { ground: '#' };
  if (joined.block && joined.empty) delete joined.empty;
  return joined;
}

/** @type {typeof globalThis.grid} */
function grid(cols, rows, at) {
  if (!(cols >= 3 && cols <= 64 && rows >= 3 && rows <= 64)) {
    throw new Error(`expected a board of 3 to 64 columns and rows, found ${cols} by ${rows}`);
  }
  const cells = [];
  for (let y = 0; y < rows; y++) {
    const row = [];
    for (let x = 0; x < cols; x++) row.push(at(x, y));
    cells.push(row);
  }
  return cells;
}

/**
 * What a code can say of a cell. A piece's other settings are compared when the written level is read back.
 * @param {GridCell} place
 */
function traitsOf(place) {
  const { block, overlay, item } = place;
  const traits = ['empty', 'exit', 'spawner', 'wallRight', 'wallBelow'].filter((key) => place[key]);
  if (place.ground) traits.push(place.ground);
  if (block && nameOf(block)) traits.push(`block ${nameOf(block)} ${block.hp ?? 1}`);
  if (block?.color >= 0) traits.push(`color ${block.color}`);
  if (block?.colors) traits.push(`colors ${block.colors}`);
  if (block?.bombTimer) traits.push('countdown');
  if (overlay) traits.push(`overlay ${overlay.kind} ${overlay.hp ?? 1}`);
  if (item) traits.push(`item ${item.kind} ${item.width ?? 1} ${item.height ?? 1}`);
  for (const layer of place.layers ?? []) traits.push(`layer ${layer.kind} ${layer.hp ?? 1}`);
  return traits;
}

/** @type {typeof globalThis.legend} */
function legend(what, codes) {
  const table = new Map(Object.entries(codes));
  const known = [...table].map(([code, parts]) => ({ code, traits: traitsOf(parts) }));
  const marker = `? ${what} `;

  /** @param {GridCell} place */
  function fitting(place) {
    const traits = traitsOf(place);
    return known.filter((entry) => entry.traits.every((trait) => traits.includes(trait)));
  }

  /** @param {GridCell} place */
  function unknownIn(place) {
    /** @type {string[]} */
    const kinds = (place.layers ?? []).map((/** @type {Data} */ layer) => layer.kind);
    return kinds.filter((kind) => kind.startsWith(marker)).map((kind) => kind.slice(marker.length));
  }

  return {
    read(code) {
      const parts = table.get(code);
      if (parts) return parts;
      unsupported(`The ${what} “${code}” is unknown, and is played as if it were not there.`, marker + code);
      return { layers: [{ kind: marker + code, hitFilter: [] }] };
    },
    write(place, old) {
      const found = fitting(place);
      const most = found.reduce((count, entry) => Math.max(count, entry.traits.length), 0);
      const best = found.filter((entry) => entry.traits.length === most).map((entry) => entry.code);
      const unknown = most === 0 ? unknownIn(place)[0] : undefined;
      return unknown ?? (old !== undefined && best.includes(old) ? old : (best[0] ?? old ?? known[0].code));
    },
    writeAll(place, old) {
      const found = fitting(place).filter((entry) => entry.traits.length > 0);
      const chosen = new Map(found.toReversed().map((entry) => [entry.traits.join(), entry.code]));
      found.filter((entry) => old.includes(entry.code)).forEach((entry) => chosen.set(entry.traits.join(), entry.code));
      return [...chosen.values()].reverse().concat(unknownIn(place));
    },
  };
}

/** @param {Data} goal */
const subjectOf = (goal) => [goal.type, goal.color, goal.tag, goal.kind, goal.special, goal.pair?.toSorted()].join();

/** @type {typeof globalThis.goalLegend} */
function goalLegend(goals) {
  const table = new Map(Object.entries(goals));
  return {
    read(code, count) {
      const goal = table.get(code);
      const most = goal?.type === 'score' ? Number.MAX_SAFE_INTEGER : MOST;
      if (goal)
        return [
          {
            ...goal,
            count: count === undefined || count === null ? undefined : within(count, `the goal “${code}”`, 0, most),
          },
        ];
      unsupported(`The goal “${code}” is unknown, and is left out.`);
      return [];
    },
    write(wanted, old) {
      const left = wanted.slice();
      const kept = old.flatMap((code, at) => {
        if (!table.has(code)) return [{ code, at }];
        const index = left.findIndex((goal) => subjectOf(goal) === subjectOf(table.get(code)));
        return index < 0 ? [] : [{ code, count: left.splice(index, 1)[0].count ?? 0, at }];
      });
      const added = left.flatMap((goal) => {
        const code = [...table.keys()].find((key) => subjectOf(table.get(key)) === subjectOf(goal));
        return code === undefined ? [] : [{ code, count: goal.count ?? 0, at: -1 }];
      });
      return kept.concat(added);
    },
  };
}

/** @type {typeof globalThis.colorsOf} */
function colorsOf(numbers) {
  if (numbers.length === 0) throw new Error('expected at least one colour, found none');
  const colors = numbers.reduce((most, number) => Math.max(most, number + 1), 2);
  const weights = Array.from({ length: colors }, (_, color) => numbers.filter((number) => number === color).length);
  return { colors, spawnWeights: weights.every((weight) => weight === 1) ? undefined : weights };
}

/** @type {typeof globalThis.whole} */
function whole(value, what) {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number)) return number;
  throw new Error(`expected a whole number for ${what}, found ${JSON.stringify(value) ?? 'nothing'}`);
}

/** @type {typeof globalThis.within} */
function within(value, what, least, most) {
  const number = whole(value, what);
  const played = Math.min(most, Math.max(least, number));
  if (played !== number) unsupported(`The value ${number} for ${what} is played as ${played}.`);
  return played;
}

/** @type {typeof globalThis.withNumbers} */
function withNumbers(data, ...others) {
  if (typeof data === 'string') return /^-?\d+(\.\d+)?$/.test(data.trim()) ? Number(data) : data;
  if (Array.isArray(data)) return data.map((item) => withNumbers(item));
  if (data === null || typeof data !== 'object') return data;
  return Object.fromEntries(
    Object.keys(data).map((key) => [key, others.includes(key) ? data[key] : withNumbers(data[key])]),
  );
}

/** @type {typeof globalThis.limitOf} */
function limitOf(count, inSeconds) {
  const limit = within(count, 'the limit', 0, inSeconds ? 100000 : MOST);
  // No level can have 0 seconds, but 0 moves is one that the checks report.
  return inSeconds && limit > 0 ? { timeLimit: limit } : { moveLimit: limit };
}

/** @type {typeof globalThis.addBottomExits} */
function addBottomExits(cells) {
  cells[0].forEach((_, x) => {
    const row = cells.findLast((places) => places[x].ground !== '#');
    if (row) row[x] = { ...row[x], exit: true };
  });
}

/** @type {typeof globalThis.dropsAt} */
function dropsAt(level, place) {
  /** @param {Data} rule */
  const uses = (rule) => place.cannon?.drops?.includes(rule.name) || (rule.anySpawner && !place.cannon?.only);
  return place.spawner ? level.config.drops.filter(uses) : [];
}

function registered() {
  if (!format) throw new Error('it never calls registerFormat');
  if (typeof format.read !== 'function' || typeof format.write !== 'function') {
    throw new Error('its format needs the functions read and write');
  }
  return format;
}

Object.assign(globalThis, {
  COLOR: { Red: 0, Blue: 1, Green: 2, Yellow: 3, Purple: 4, Orange: 5, Cyan: 6, Pink: 7, White: 8, Brown: 9 },
  registerFormat: (/** @type {Format} */ given) => void (format = given),
  piece,
  definePiece,
  cell,
  grid,
  legend,
  goalLegend,
  colorsOf,
  limitOf,
  whole,
  within,
  withNumbers,
  addBottomExits,
  dropsAt,
  unsupported,
});

entries.describe = () => {
  const { title, input, extensions, list } = registered();
  return { title, input, extensions, list };
};

// Only a format that the import dialog made has one.
entries.description = () => null;

entries.recognises = (data) => Boolean(registered().recognises?.(data));

entries.read = (data) => {
  reported.clear();
  const level = registered().read(data);
  // A star that needs less than nothing is won at once, as one of 0 is.
  if (Array.isArray(level?.stars)) level.stars = level.stars.map((star) => Math.max(0, Math.ceil(star)));
  return { level, unsupported: [...reported.values()] };
};

entries.write = (level, original) => {
  level.config = { goals: [], drops: [], ...level.config };
  return registered().write({ rules: {}, stars: [], boosters: [], ...level }, original);
};
