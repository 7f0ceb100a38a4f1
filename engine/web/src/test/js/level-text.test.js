// loadLevel reads a file's text as the command line does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLevel, starsEarned } from "../../../target/package/gemwright.js";

const file = (rest, config = "") =>
  `{"format": "gemwright-level", "version": 1,\n"config": {"cols": 6, "rows": 6${config}}${rest}}`;

test("comments, trailing commas and a byte order mark are read", () => {
  const level = loadLevel(`\uFEFF// "first\n${file(', /* a, } */ "name": "a // b, ]", "stars": [1, 2, /**/],', ",")}`);
  assert.deepEqual([level.name, level.stars, level.warnings], ["a // b, ]", [1, 2], []]);
});

test("a whole number keeps its last digit", () => {
  const { properties } = loadLevel(file(', "properties": [9007199254740993, 9007199254740991, 0.5]'));
  assert.deepEqual(properties, [9007199254740993n, 9007199254740991, 0.5]);
});

test("a win earns a star whatever its score", () => {
  const level = loadLevel(file(', "stars": [100, 200]'));
  assert.deepEqual(
    [starsEarned(level, 5, "won"), starsEarned(level, 5, "lost"), starsEarned(level, 200, "won")],
    [1, 0, 2],
  );
});

const refusals = [
  [file("", ', "moveLimit": 12,\n"move\\u004Cimit": 99'), /^config\.moveLimit: .*duplicate of the one on line 2$/],
  [file("", ', "moveLimit": 12.00000000000000001'), /^config\.moveLimit: expected a whole number/],
  [file(`, "properties": ${"[".repeat(64)}${"]".repeat(64)}`), /at most 64 levels of nesting/],
  [file(`, "properties": [${"0,".repeat(1_200_000)}0]`), /at most 1200000 keys and values/],
  [file(`, "notes": "${"é".repeat(9_000_000)}"`), /at most 16 MiB/],
  [file(', "stars": [,]'), /valid JSON/],
  [file(', "stars": [1,,]'), /valid JSON/],
  [`${file("")} /* open`, /valid JSON/],
  [`${file("")} {}`, /valid JSON/],
  ["", /valid JSON/],
];

for (const [text, message] of refusals) {
  test(`refused: ${text.slice(75, 125)}`, () =>
    assert.throws(() => loadLevel(text), { name: "GemwrightError", message }));
}
