// What block() and overlay() return changes the board, or throws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createBoard } from "../../../target/package/gemwright.js";

test("setting a block's member changes that block, wherever it has gone", () => {
  const board = createBoard({ cols: 6, rows: 6 });
  const block = board.block(0, 0);
  board.applyAction({ type: "freeSwap", a: { x: 0, y: 0 }, b: { x: 1, y: 0 } });
  block.hp = 3;
  block.bombTimer = 9;
  assert.deepEqual(structuredClone(board.block(1, 0)), { ...block, id: 1, hp: 3, bombTimer: 9 });
});

test("a change that cannot be made throws", () => {
  const board = createBoard({ cols: 6, rows: 6 });
  const block = board.setBlock(0, 0, { color: 1, tags: ["a"] });
  assert.throws(() => (block.hp = 0), { name: "GemwrightError", message: /hp/ });
  assert.throws(() => block.tags.push("b"), TypeError);
  board.setBlock(0, 0, null);
  assert.throws(() => (block.hp = 2), { message: /has left the board/ });
  assert.equal(block.hp, 1);
});

test("setting an overlay's member changes it", () => {
  const board = createBoard({ cols: 6, rows: 6 });
  board.setOverlay(2, 2, { kind: "ice", hp: 1 });
  board.overlay(2, 2).locksMove = true;
  assert.deepEqual(board.overlay(2, 2), { kind: "ice", hp: 1, locksMove: true });
});
