/**
 * Sets up an exported Gemwright level on another engine that has the same board API. Copy this file into your game.
 *
 * The board's shape, goals and placed pieces are the level's. The rest is that engine's deal, which is made before the
 * pieces go down, so the start can hold a match. The level's `rules`, `boosters` and `stars` are left to your game.
 *
 * @param createBoard that engine's `createBoard`
 * @param level a parsed level file, as `gemwright export` writes it
 * @param random gives numbers from 0 up to 1, to colour the pieces whose colour the level leaves open
 */
export function setUpLevel(createBoard, level, random = Math.random) {
  const board = createBoard(level.config);
  for (const { x, y, ...placed } of level.cells) {
    const cell = board.cell(x, y);
    // Defaults stay unset: an engine may take "spawner: false" to close a cell of the top row.
    if (placed.flow.join() !== "down") cell.flow = [...placed.flow];
    if (placed.portal) cell.portal = { to: { ...placed.portal.to } };
    if (placed.spawner) cell.spawner = true;
    if (placed.exit) cell.exit = true;
    for (const key of ["cannon", "wallRight", "wallBelow", "item", "beltTo"]) {
      if (placed[key]) cell[key] = structuredClone(placed[key]);
    }
    if (cell.kind === "blocked" || cell.kind === "conduit") continue;

    // Copies, since an engine may count hits down in the very objects that it is given.
    if (placed.empty) board.setBlock(x, y, null);
    if (placed.block) {
      const color = placed.dealt ? pickColor(level.config.spawnWeights, random) : placed.block.color;
      // A large block needs the cells that it covers to be empty.
      const { width = 1, height = 1 } = placed.block;
      for (let i = 1; i < width * height; i++) board.setBlock(x + (i % width), y + Math.floor(i / width), null);
      board.setBlock(x, y, { ...placed.block, color });
    }
    if (placed.overlay) board.setOverlay(x, y, { ...placed.overlay });
    for (const layer of placed.layers) board.addLayer(x, y, { ...layer });
  }
  return board;
}

function pickColor(weights, random) {
  let rest = random() * weights.reduce((sum, weight) => sum + weight);
  return Math.max(0, weights.findIndex((weight) => (rest -= weight) < 0));
}
