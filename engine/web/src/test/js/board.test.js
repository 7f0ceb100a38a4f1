// Each member of the API reaches the engine. The rules themselves are tested in Java.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, createBoard, loadLevel, match3 } from "../../../target/package/gemwright.js";
import { level, mechanics } from "./levels.js";

const xy = (x, y) => ({ x, y });
const types = (result) => result.steps.map((step) => step.type);
const step = (result, type) => result.steps.find((each) => each.type === type);

/** Deals 2202 / 1233 / 0121, where swapping 2,0 and 3,0 makes a three. */
const small = (config) => createBoard({ cols: 4, rows: 3, colors: 4, seed: 2, ...config });

function painted(rows, config) {
  const board = createBoard({ cols: rows[0].length, rows: rows.length, ...config });
  board.forEach((x, y) => board.setBlock(x, y, { color: Number(rows[y][x]) }));
  return board;
}

test("a board shows its config and its state", () => {
  const board = small({ moveLimit: 10, goals: [{ type: "score", count: 30 }] });
  assert.ok(board instanceof Board);
  assert.deepEqual({ ...board }, { cols: 4, rows: 3, preset: "match3", colors: 4 });
  assert.equal(board.debugGrid(), "2202\n1233\n0121");
  const [goal] = board.goals;
  assert.deepEqual({ ...goal }, { id: "score", def: { type: "score", count: 30 }, target: 30, remaining: 30, done: false });

  const result = board.swap(xy(2, 0), xy(3, 0));
  assert.deepEqual([board.score, board.moveCount, board.movesLeft], [result.totals.score, 1, 9]);
  assert.deepEqual([goal.remaining, goal.done, board.outcome, board.lossReason], [0, true, "won", null]);
});

test("the constructor and the namespace make the same boards", () => {
  const config = { cols: 5, rows: 5 };
  assert.deepEqual(new Board(config).snapshot(), match3().match3.createBoard(config).snapshot());
});

test("a seed is taken modulo 2^32, and Infinity is no move limit", () => {
  assert.deepEqual(small({ seed: 2 ** 40 + 2, moveLimit: Infinity }).snapshot(), small().snapshot());
  assert.equal(small().movesLeft, Infinity);
});

test("the counters can be set, and more moves reopen a lost game", () => {
  const board = createBoard({ cols: 8, rows: 8, moveLimit: 1, goals: [{ type: "score", count: 1e6 }] });
  board.autoplay();
  assert.equal(board.lossReason, "outOfMoves");
  board.movesLeft += 5;
  assert.deepEqual([board.movesLeft, board.outcome], [5, "playing"]);
  Object.assign(board, { movesLeft: 2, score: 7, moveCount: 9, goals: [{ ...board.goals[0], remaining: 4 }] });
  board.goals[0].remaining -= 1;
  assert.deepEqual([board.movesLeft, board.score, board.moveCount, board.goals[0].remaining], [2, 7, 9, 3]);
});

test("a snapshot restores, also through JSON and into another board", () => {
  const board = small();
  const before = board.snapshot();
  assert.equal(before.movesLeft, Infinity);
  const result = board.play(board.hint());
  for (const [target, snapshot] of [
    [board, structuredClone(before)],
    [small({ seed: 9 }), JSON.parse(JSON.stringify(before))],
  ]) {
    target.restore(snapshot);
    assert.deepEqual(target.play(target.hint()), result);
  }
});

test("pieces are placed, read and removed", () => {
  const board = small();
  const crate = board.setBlock(0, 2, { kind: "blocker", hp: 2, tags: ["crate"] });
  assert.deepEqual(crate, { id: 13, color: -1, kind: "blocker", hp: 2, matchable: false, static: false, tags: ["crate"], tier: 0 });
  board.setOverlay(0, 2, { kind: "chain", hp: 1, locksMove: true });
  board.addLayer(0, 2, { kind: "jelly", hp: 2 });
  const visits = [];
  board.forEach((x, y, cell, block, overlay) => visits.push([x, y, JSON.parse(JSON.stringify(cell)), block, overlay]));
  assert.equal(visits.length, 12);
  assert.deepEqual(visits[8], [
    0,
    2,
    { kind: "normal", layers: [{ kind: "jelly", hp: 2 }] },
    crate,
    { kind: "chain", hp: 1, locksMove: true },
  ]);
  board.setOverlay(0, 2, null);
  assert.deepEqual([board.setBlock(0, 2, null), board.overlay(0, 2), board.block(-1, 0)], [null, null, null]);
});

test("writing to a cell, at any depth, changes the board", () => {
  const board = small();
  const cell = board.cell(1, 1);
  const stored = () => board.snapshot().cells[5];
  Object.assign(cell, { exit: true, spawner: true, flow: ["left"], portal: { to: xy(0, 0) } });
  cell.flow.unshift("down");
  cell.portal.to.x = 3;
  (cell.layers ??= []).push({ kind: "moss", hp: 1 }, { kind: "jelly", hp: 1 });
  cell.layers[1].hp++;
  cell.layers.splice(0, 1);
  delete cell.spawner;
  const rest = { flow: ["down", "left"], portal: { to: xy(3, 0) }, exit: true, layers: [{ kind: "jelly", hp: 2 }] };
  assert.deepEqual(stored(), { kind: "normal", ...rest });
  cell.kind = "conveyor";
  cell.conveyor = "up";
  assert.deepEqual(stored(), { kind: "conveyor", conveyor: "up", ...rest });
  cell.kind = "blocked";
  assert.equal(board.debugGrid(), "2202\n1#33\n0121");
});

test("a cell follows the game", () => {
  const board = small();
  const cell = board.cell(0, 0);
  board.addLayer(0, 0, { kind: "jelly", hp: 1 });
  assert.deepEqual(Object.keys(cell), ["kind", "layers"]);
  board.swap(xy(2, 0), xy(3, 0));
  assert.deepEqual({ ...cell }, { kind: "normal" });
});

test("an invalid swap bounces back", () => {
  const result = small().swap(xy(0, 1), xy(0, 2));
  assert.deepEqual([result.valid, types(result)], [false, ["swap", "swapBack"]]);
});

test("any object with an x and a y is a place", () => {
  const sprite = Object.create(xy(2, 0));
  sprite.parent = sprite;
  assert.ok(small().swap(sprite, xy(3, 0)).valid);
});

test("rotations and shifts move the blocks", () => {
  const after = (move) => {
    const board = painted(["012", "345", "678"], { operatorFreeMove: true, autoShuffle: false });
    move(board);
    return board.debugGrid().replaceAll("\n", " ");
  };
  assert.equal(after((board) => board.rotate(xy(0, 0))), "302 415 678");
  assert.equal(after((board) => board.rotate(xy(0, 0), "ccw")), "142 035 678");
  assert.equal(after((board) => board.shiftRow(1, -1)), "012 453 678");
  assert.equal(after((board) => board.shiftColumn(2, 1)), "018 342 675");
});

test("a tap clears a group", () => {
  const result = painted(["001", "021", "345"], { preset: "collapse" }).tap(xy(0, 0));
  assert.deepEqual(step(result, "tap").group, [xy(0, 0), xy(1, 0), xy(0, 1)]);
});

test("a path is judged, then played", () => {
  const board = painted(["001", "002", "340"], { preset: "chain" });
  const square = [xy(0, 0), xy(1, 0), xy(1, 1), xy(0, 1)];
  assert.equal(board.pathAt(square.slice(0, 2)).valid, false);
  assert.deepEqual(board.pathAt([...square, xy(0, 0)]), { valid: true, loop: true, color: 0, cells: square });
  assert.equal(board.playPath([...square, xy(0, 0)]).totals.blocksCleared, 5);
});

test("endTurn burns a fuse", () => {
  const board = small({ autoTick: false });
  board.setBlock(0, 2, { color: 0, bombTimer: 1 });
  assert.equal(board.endTurn().gameOver, "bomb");
});

test("a tag may have any name", () => {
  const board = small({ refill: "none" });
  board.setBlock(0, 0, { color: 9, tags: ["__proto__"] });
  const { clearedByTag } = board.applyAction({ type: "hammer", at: xy(0, 0) }).totals;
  assert.deepEqual(Object.entries(clearedByTag), [["__proto__", 1]]);
});

test("every kind of hint can be played", () => {
  const kinds = new Set();
  for (const data of Object.values(mechanics)) {
    const board = loadLevel(data).createBoard();
    const [start, moves] = [board.snapshot(), board.findMoves()];
    assert.deepEqual(board.hint(), moves[0]);
    for (const move of moves.slice(0, 8)) {
      kinds.add(move.kind);
      assert.ok(board.play(move).valid);
      board.restore(start);
    }
  }
  assert.deepEqual([...kinds].sort(), ["path", "rotate", "shiftColumn", "shiftRow", "swap", "tap"]);
  assert.equal(painted(["012", "345", "678"]).hint(), null);
});

test("autoplay follows its policy and reports each move", () => {
  const big = () => createBoard({ cols: 8, rows: 8 });
  const board = big();
  const heard = [];
  const results = board.autoplay({
    policy(moves, same) {
      assert.equal(same, board);
      return moves.reverse()[0];
    },
    maxMoves: 3,
    onMove: (result, move) => heard.push([result, move]),
  });
  assert.equal(results.length, 3);
  assert.deepEqual(results, big().autoplay({ policy: "worst", maxMoves: 3 }));
  assert.deepEqual(heard[0], [results[0], big().findMoves().at(-1)]);
  assert.deepEqual(big().autoplay({ maxMoves: 1 }), [big().play(big().hint())]);
});

test("a presented result keeps its columns busy", () => {
  const board = small({ refill: "none", autoShuffle: false });
  const result = board.applyAction({ type: "hammer", at: xy(0, 0) });
  assert.equal(step(result, "detonate").sourceId, null);
  board.beginPresent(result);
  assert.deepEqual(board.busy(), [0]);
  assert.deepEqual([board.canMove(xy(1, 2)), board.canMove(xy(1, 2), xy(0, 2))], [true, false]);
  board.endPresent(result);
  assert.deepEqual(board.busy(), []);
});

test("a scorer replaces the points", () => {
  const events = [];
  const board = small({ refill: "none", scorer: (event) => events.push(event) * 7 });
  assert.equal(board.swap(xy(2, 0), xy(3, 0)).totals.score, 21);
  assert.deepEqual(events, [
    { kind: "match", blocks: 3, shape: "three", depth: 0 },
    { kind: "clear", blocks: 3, depth: 0 },
  ]);
});

test("a combo function replaces a pair's effect", () => {
  const calls = [];
  const combo = (...values) => calls.push(values) && [{ type: "clearRow", row: 2 }];
  const board = small({ refill: "none", comboMatrix: { "blast+rowClear": combo } });
  board.setBlock(0, 0, { color: 5, special: { kind: "rowClear" } });
  board.setBlock(1, 0, { color: 6, special: { kind: "blast" } });
  assert.equal(board.swap(xy(0, 0), xy(1, 0)).totals.blocksCleared, 6);
  assert.deepEqual(calls, [[xy(1, 0), { colorA: 5, colorB: 6 }]]);
});

test("a factory makes each block of its entry", () => {
  let made = 0;
  const spawnTable = [
    { weight: 1, block: { tags: ["fixed"] } },
    { weight: 1, block: () => ({ tags: [`made ${++made}`] }) },
  ];
  const tags = createBoard({ cols: 6, rows: 6, spawnTable }).snapshot().grid.map((block) => block.tags[0]);
  const own = tags.filter((tag) => tag !== "fixed");
  assert.ok(own.length > 1 && own.length < tags.length);
  assert.equal(new Set(own).size, own.length);
});

test("a custom action's function runs as a tool, and in a special that a snapshot has kept", () => {
  const action = { type: "custom", cells: ({ cols, rows }) => [xy(cols - 1, rows - 1)] };
  assert.deepEqual(step(small().applyAction(action), "detonate").cells, [xy(3, 2)]);

  const config = { specialSpawns: { three: { kind: "custom", action } }, refill: "none", autoShuffle: false };
  const first = small(config);
  const { at, block } = step(first.swap(xy(2, 0), xy(3, 0)), "specialSpawn");
  assert.equal(block.special.action.cells, action.cells);
  const second = small(config);
  second.restore(first.snapshot());
  assert.deepEqual(step(second.tap(at), "detonate").cells, [at, xy(3, 2)]);
});

test("a level gives its data, its warnings and its boosters", () => {
  const data = level({ seed: 3, colours: 5 }, [], {
    name: "Cave",
    boosters: [{ action: { type: "hammer" }, count: 2 }],
    stars: [10, 20],
    properties: { pitch: 0.1, list: [null, true] },
  });
  const loaded = loadLevel(`\uFEFF${JSON.stringify(data)}`);
  assert.deepEqual([loaded.name, loaded.stars, loaded.properties], [data.name, data.stars, data.properties]);
  assert.deepEqual(loaded.warnings, ['config.colours: unknown key; did you mean "colors"?']);
  const board = loaded.createBoard();
  assert.deepEqual(board.snapshot(), loadLevel(data).createBoard(3).snapshot());
  board.applyAction({ ...board.boosters[0].action, at: xy(0, 0) });
  assert.deepEqual(board.boosters, [{ action: { type: "hammer" }, count: 1 }]);
});
