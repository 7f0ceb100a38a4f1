// The sample for games that have another engine. Ours stands in for that one, cut down to the calls that it may make.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { setUpLevel } from "../../../../../samples/other-engine/set-up-level.mjs";
import { createBoard, loadLevel } from "../../../target/package/gemwright.js";
import { level, levelFiles, mechanics, samples } from "./levels.js";

function setUp(exported, random) {
  let board;
  const otherEngine = (config) => {
    board = createBoard(config);
    return Object.fromEntries(["setBlock", "setOverlay", "addLayer", "cell"].map((name) => [name, board[name].bind(board)]));
  };
  setUpLevel(otherEngine, JSON.parse(JSON.stringify(exported)), random);
  return board;
}

const files = process.env.LEVELS ? levelFiles(process.env.LEVELS) : samples;
const levels = [...files.map((file) => [basename(file), readFileSync(file, "utf8")]), ...Object.entries(mechanics)];

for (const [name, source] of levels) {
  test(`${name} gets the cells, goals and pieces that the studio gives it`, () => {
    const exported = loadLevel(source);
    const design = (board) => {
      const { cells, overlays, goals, movesLeft } = board.snapshot();
      const pieces = exported.cells
        .filter((cell) => cell.block || cell.empty)
        .map(({ x, y, dealt }) => board.block(x, y) && { ...board.block(x, y), id: 0, ...(dealt && { color: 0 }) });
      return { cells, overlays, goals: goals.map(({ id, target }) => [id, target]), movesLeft, pieces };
    };
    assert.deepEqual(design(setUp(exported, () => 0.5)), design(exported.createBoard()));
  });
}

test("an open colour is picked by the level's weights", () => {
  const exported = loadLevel(level({ spawnWeights: [0, 1, 1, 2] }, [{ x: 0, y: 0, block: { hp: 2 } }]));
  const colors = [0, 0.3, 0.5, 0.99].map((draw) => setUp(exported, () => draw).block(0, 0).color);
  assert.deepEqual(colors, [1, 2, 3, 3]);
});
