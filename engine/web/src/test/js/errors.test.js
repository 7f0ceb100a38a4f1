import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "../../../target/package/gemwright.js";
import { level } from "./levels.js";

const { createBoard, loadLevel } = engine;
const at = { x: 1, y: 1 };
const deal = (config) => createBoard({ cols: 8, rows: 8, ...config });
const play = (config) => deal(config).autoplay({ maxMoves: 1 });
const circular = {};
circular.self = circular;

const refusals = [
  [() => createBoard(), "expected an object, found undefined"],
  [() => deal({ cols: 2 }), "cols: expected a whole number from 3 to 64, found 2"],
  [() => deal({ seed: NaN }), "seed: expected a whole number from 0 to 4294967295, found NaN"],
  [() => deal({ goals: [{ type: "score", count: () => 1 }] }), /^goals\[0]\.count: .*, found a function$/],
  [() => deal({ scorer: 5 }), "scorer: expected a function, found 5"],
  [() => deal({ comboMatrix: { "rowClear+blast": () => [] } }), /^comboMatrix\.rowClear\+blast: .*alphabetical/],
  [() => deal({ spawnTable: [{ weight: 1, block: () => ({ hp: 0 }) }] }), /^spawnTable\[0]\.block\(\)\.hp: /],
  [() => deal({ merge: circular }), /^merge\.self\.self.*64 levels of nesting/],
  [() => deal({ spawnTable: [{ weight: 1, block: { color: 0 } }] }), /^deal: /],
  [() => play({ scorer: () => {} }), /^scorer\(\): .*, found undefined$/],
  [(board) => board.swap(at), 'expected the key "b", which is missing'],
  [(board) => board.swap(at, { x: 1.5, y: 1 }), /^b\.x: .*, found 1\.5$/],
  [(board) => board.rotate(at, "left"), 'dir: expected one of cw, ccw, found "left"'],
  [(board) => board.play({ type: "jump" }), /^type: expected one of swap, /],
  [(board) => board.play(null), "expected an object, found null"],
  [(board) => board.applyAction({ type: "hammer" }), /^action\.at: /],
  [(board) => board.applyAction({ type: "custom", cells: () => [3] }), "action.cells()[0]: expected an object, found 3"],
  [(board) => board.cell(8, 0), "x: must be from 0 to 7, not 8"],
  [(board) => (board.cell(0, 0).portal = { to: { x: 9, y: 0 } }), /^portal/],
  [(board) => board.cell(0, 0).layers.push({ hp: 1 }), /^cell\.layers\[0]: expected the key "kind"/],
  [(board) => board.setBlock(0, 0, { color: 10 }), /^init\.color: /],
  [(board) => board.setOverlay(0, 0, "chain"), 'entry: expected an object, found "chain"'],
  [(board) => board.addLayer(0, 0, { kind: "jelly", hp: 0 }), /^layer\.hp: /],
  [(board) => board.forEach(), "fn: expected a function, found undefined"],
  [(board) => board.restore(deal({ colors: 4 }).snapshot()), /^snapshot\.configHash: /],
  [(board) => (board.score = "many"), /score: expected a whole number/],
  [(board) => board.autoplay({ policy: "clever" }), /^policy: expected one of best, /],
  [(board) => board.autoplay({ policy: () => ({ kind: "tap", a: at }) }), /^policy\(\): expected one of the legal moves/],
  [(board) => board.beginPresent(), /^result: expected the key "region"/],
  [() => engine.findMatchGroups({ cols: 3, rows: 3 }), /^grid\.matchColorAt: expected a function/],
  [() => engine.floodGroup({ cols: 3, rows: 3, matchColorAt: () => "red" }, 0, 0), /^grid\.matchColorAt\(\): /],
  [() => engine.classifyGroup({ color: 0, cells: [], runs: [] }), /^group\.cells\.length: /],
  [() => loadLevel("{ // a comment"), /^expected valid JSON/],
  [() => loadLevel({ ...level({}), version: 3 }), /^version: .*needs a newer Gemwright$/],
  [() => loadLevel(level({}, [{ x: 7, y: 0 }])), /^cells\[0]\.x: /],
  [() => loadLevel(level({})).createBoard(0.5), /^seed: /],
];

for (const [call, message] of refusals) {
  test(`refused, with the board as it was: ${call}`, () => {
    const board = deal();
    const before = board.snapshot();
    assert.throws(() => call(board), { name: "GemwrightError", message });
    assert.deepEqual(board.snapshot(), before);
  });
}

test("a refusal is an Error that has the field", () => {
  assert.throws(
    () => deal({ chain: { adjacency: 6 } }),
    (error) => error instanceof Error && error instanceof engine.GemwrightError && error.field === "chain.adjacency",
  );
});

test("what a game's function throws comes out unchanged, and the move is taken back", () => {
  for (const thrown of [new RangeError("mine"), "a string", undefined]) {
    const board = deal({
      scorer() {
        throw thrown;
      },
    });
    const before = board.snapshot();
    assert.throws(() => board.autoplay(), (error) => error === thrown);
    assert.deepEqual(board.snapshot(), before);
  }
});
