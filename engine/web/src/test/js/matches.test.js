import assert from "node:assert/strict";
import { test } from "node:test";
import { classifyGroup, findMatchGroups, floodGroup } from "../../../target/package/gemwright.js";

class Grid {
  #lines;

  constructor(...lines) {
    this.#lines = lines;
  }

  get cols() {
    return this.#lines[0].length;
  }

  get rows() {
    return this.#lines.length;
  }

  matchColorAt(x, y) {
    return this.#lines[y][x] === "." ? -2 : Number(this.#lines[y][x]);
  }
}

const text = (cells) => cells.map(({ x, y }) => `${x},${y}`).join(" ");

test("runs that cross are one group", () => {
  const [group, ...others] = findMatchGroups(new Grid("111", ".1.", ".1."));
  assert.deepEqual([group.color, group.square, others], [1, false, []]);
  assert.deepEqual(
    group.runs.map((run) => `${run.orientation} ${text(run.cells)}`),
    ["h 0,0 1,0 2,0", "v 1,0 1,1 1,2"],
  );
  assert.deepEqual(classifyGroup(group), { shape: "T", orientation: "both", pivot: { x: 1, y: 0 } });
});

test("a square counts only when asked for, and takes a hint as its pivot", () => {
  const grid = new Grid("22", "22");
  assert.deepEqual(findMatchGroups(grid), []);
  const [square] = findMatchGroups(grid, true);
  assert.deepEqual(classifyGroup(square, { x: 1, y: 1 }), { shape: "square", orientation: "none", pivot: { x: 1, y: 1 } });
});

test("a grid may be wider than any board", () => {
  assert.equal(text(findMatchGroups(new Grid(`${".".repeat(99)}777`))[0].cells), "99,0 100,0 101,0");
});

test("a flood crosses corners only when asked to", () => {
  const grid = new Grid("33.", "..3");
  assert.equal(text(floodGroup(grid, 0, 0)), "0,0 1,0");
  assert.equal(text(floodGroup(grid, 0, 0, true)), "0,0 1,0 2,1");
});
