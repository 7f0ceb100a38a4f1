// Juicy Match keeps all its levels in one XML file. Each level has planes: strings with a character for each cell.

definePiece("Lock", piece("Ice", { kind: "lock" }));
definePiece("Frost", piece("Sand", { kind: "ice" }));

const TILES = legend("tile", {
  n: piece("Dealt"),
  e: piece("Hole"),
  p: piece("Conduit"),
  w: piece("Empty"),
  x: piece("Cherry"),
  h: piece("Red"),
  s: piece("Blue"),
  l: piece("Green"),
  o: piece("Yellow"),
  c: piece("Egg"),
  d: piece("Vase"),
  R: piece("Row"),
  C: piece("Column"),
  E: piece("Bomb"),
  I: piece("Rainbow"),
  1: piece("Crate"),
  2: piece("Crate", { hp: 2 }),
  3: piece("Crate", { hp: 3 }),
});
/** @type {Record<string, Legend>} */
const PLANES = {
  lock: legend("lock", { e: {}, X: piece("Lock") }),
  entr: legend("exit", { e: {}, A: piece("Exit") }),
  shel: legend("shell", {
    e: {},
    V: piece("Shell", { width: 1, height: 3 }),
    H: piece("Shell", { width: 3, height: 1 }),
    M: piece("Shell", { width: 2, height: 2 }),
    L: piece("Shell", { width: 3, height: 3 }),
  }),
};
/** @type {Record<string, string[]>} */
const CANNONS = { R: ["Row"], C: ["Column"], E: ["Bomb"], M: ["Row", "Column"] };
const GOALS = goalLegend({
  cherry: { type: "clearColor", color: 0 },
  strawberry: { type: "clearColor", color: 1 },
  lemon: { type: "clearColor", color: 2 },
  lock: { type: "clearOverlay", kind: "lock" },
  cookie: { type: "clearTagged", tag: "egg" },
  candy: { type: "clearTagged", tag: "vase" },
  cake: { type: "clearTagged", tag: "crate" },
  pie: { type: "clearTagged", tag: "pie" },
  ice: { type: "clearLayer", kind: "ice" },
  honey: { type: "coverCells", kind: "honey" },
  starfish: { type: "ingredients" },
  shell: { type: "uncoverItems", kind: "shell" },
});

/** @param {Data} element @param {string} name @returns {string} */
const textOf = (element, name) =>
  element?.children.find((/** @type {Data} */ child) => child.name === name)?.text ?? "";

/** @param {Data} element @param {string} name @returns {string[]} */
const wordsOf = (element, name) => textOf(element, name).match(/\S+/g) ?? [];

/** Looks up a cell's character in a plane. @param {Data} element */
function planesOf(element) {
  const cols = Number(textOf(element, "column"));
  const texts = new Map((element?.children ?? []).map((/** @type {Data} */ child) => [child.name, child.text]));
  return (/** @type {string} */ name, /** @type {number} */ x, /** @type {number} */ y) =>
    (x < cols && texts.get(name)?.[y * cols + x]) || "e";
}

/** In a plane of layers the letter says how the edge is drawn, and its case the hp. @param {string} letter */
const hpOf = (letter) => (letter === "e" ? 0 : letter === letter.toLowerCase() ? 1 : 2);

/** @param {number} hp @param {string} old */
function letterOf(hp, old) {
  const letter = old === "e" ? "n" : old;
  return hp === 0 ? "e" : hp === 1 ? letter.toLowerCase() : letter.toUpperCase();
}

/** @param {Data} element @returns {GridLevel} */
function read(element) {
  const [cols, rows] = ["column", "row"].map((name) => whole(textOf(element, name), name));
  if (textOf(element, "tile").length !== cols * rows) throw new Error(`expected ${cols * rows} characters in tile`);
  const at = planesOf(element);
  const cells = grid(cols, rows, (x, y) => {
    const tile = at("tile", x, y);
    // A pie's hp is in its bottom right cell, and ours is placed by its top left one.
    const corner = at("tile", x + 1, y + 1);
    const [ice, sand] = ["ices", "sand"].map((name) => hpOf(at(name, x, y)));
    return cell(
      /[06-9]/.test(tile) ? {} : TILES.read(tile),
      tile === "0" && /[6-9]/.test(corner) && piece("Pie", { hp: Number(corner) - 5 }),
      Object.keys(PLANES).map((name) => PLANES[name].read(at(name, x, y))),
      ice > 0 && piece("Frost", { hp: ice }),
      sand > 0 && piece("Sand", { hp: sand }),
      // A lower case letter here is a cell that honey has yet to reach.
      hpOf(at("hone", x, y)) === 2 && piece("Honey"),
      at("gene", x, y) in CANNONS && { cannon: { drops: [at("gene", x, y)] } },
    );
  });
  const colors = whole(textOf(element, "fruit_count"), "fruit_count");
  const counts = wordsOf(element, "target_count");
  return {
    key: element.name,
    name: element.name.replace(/^level/, "Level "),
    grid: cells,
    config: {
      ...limitOf(textOf(element, "move"), false),
      colors,
      spawnWeights: colors === 5 ? [93, 93, 93, 93, 28] : undefined,
      spawners: "topRow",
      tapActivatesSpecials: false,
      goals: wordsOf(element, "target_type").flatMap((type, i) => GOALS.read(type, whole(counts[i], "target_count"))),
      drops: Object.keys(CANNONS)
        .filter((name) => textOf(element, "gene").includes(name))
        .map((name) => ({
          name,
          blocks: CANNONS[name].map((one) => piece(one).block),
          everyBlocks: 12,
          firstAfter: 3,
        })),
    },
    rules: { winBonus: { specials: [{ kind: "rowClear" }, { kind: "colClear" }, { kind: "blast" }] } },
  };
}

/** @param {WrittenLevel} level @param {Data} original */
function write(level, original) {
  const at = planesOf(original);
  /** @param {GridCell} place @param {string} kind */
  const layerHp = (place, kind) => place.layers?.find((/** @type {Data} */ layer) => layer.kind === kind)?.hp ?? 0;
  const hasHoney = textOf(original, "hone") !== "" || level.grid.flat().some((place) => layerHp(place, "honey"));
  /** @type {Record<string, (place: GridCell, old: string) => string>} */
  const planes = {
    grid: (place, old) => (place.ground ? "e" : letterOf(1, old)),
    tile: (place) => {
      if (place.body) return place.body.dx && place.body.dy ? String((place.body.block.hp ?? 1) + 5) : "0";
      return TILES.write(place);
    },
    ...Object.fromEntries(Object.keys(PLANES).map((name) => [name, PLANES[name].write])),
    ices: (place, old) => letterOf(layerHp(place, "ice"), old),
    sand: (place, old) => letterOf(layerHp(place, "sand"), old),
    hone: (place, old) => letterOf(place.ground || !hasHoney ? 0 : layerHp(place, "honey") + 1, old),
    gene: (place) => {
      const blocks = dropsAt(level, place)[0]?.blocks ?? [];
      const letter = blocks.length > 1 ? "M" : TILES.write({ block: blocks[0] });
      return letter in CANNONS ? letter : "e";
    },
    tuto: (_, old) => old,
  };
  const counts = wordsOf(original, "target_count");
  const goals = GOALS.write(level.config.goals, wordsOf(original, "target_type"));
  const texts = new Map([
    ["row", level.grid.length],
    ["column", level.grid[0].length],
    ["move", level.config.moveLimit ?? 0],
    ["fruit_count", level.colors.length],
    ["target_type", goals.map((goal) => goal.code).join(" ")],
    ["target_count", goals.map((goal) => goal.count ?? counts[goal.at]).join(" ")],
  ]);
  for (const name of Object.keys(planes)) {
    const text = level.grid.flatMap((row, y) => row.map((place, x) => planes[name](place, at(name, x, y)))).join("");
    if (/[^e]/.test(text) || textOf(original, name)) texts.set(name, text);
  }
  const children = new Map((original?.children ?? []).map((/** @type {Data} */ child) => [child.name, child]));
  texts.forEach((text, name) => children.set(name, { ...children.get(name), name, text: String(text) }));
  return { name: `level${level.number}`, children: [...children.values()] };
}

registerFormat({
  title: "Juicy Match",
  input: "xml",
  extensions: ["xml"],
  list: ["children"],
  recognises: (root) => textOf(root.children[0], "fruit_count") !== "",
  read,
  write,
});
