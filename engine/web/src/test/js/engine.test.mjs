// Run after ./mvnw package:  node --test engine/web/src/test/js/engine.test.mjs
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { loadLevel } from "../../../target/package/gemwright.js";

const root = fileURLToPath(new URL("../../../../../", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "gemwright-"));
after(() => rmSync(scratch, { recursive: true }));

const level = (config, cells = [], rest = {}) => ({
  format: "gemwright-level",
  version: 1,
  config: { cols: 7, rows: 7, colors: 4, moveLimit: 25, ...config },
  cells,
  ...rest,
});

const levels = {
  "belts, portals, vines and fuses": level(
    {
      layout: ["..#....", ".......", ">>>v...", "^<<<...", "....~~.", ".......", "EE..#.."],
      squareMatch: true,
      spawnTable: [
        { weight: 9.5, block: {} },
        { weight: 0.25, block: { kind: "ingredient" } },
        { weight: 0.25, block: { bombTimer: 30 } },
      ],
      goals: [{ type: "score", count: 9000000000 }],
    },
    [
      { x: 6, y: 0, overlay: { kind: "vine", hp: 1, spreads: true, locksMove: true } },
      { x: 6, y: 6, portal: { to: { x: 2, y: 1 } }, layers: [{ kind: "jelly", hp: 2 }] },
      { x: 5, y: 5, block: { kind: "blocker", hp: 2, tags: ["crate"] } },
    ],
  ),
  "rotations and shifts": level({ colors: 5 }, [], { rules: { controls: ["rotate", "shift"] } }),
  "a board 64 wide": level({ cols: 64, rows: 4, colors: 6, moveLimit: 5 }),
  collapse: level({ preset: "collapse" }),
  chain: level({ preset: "chain", chain: { adjacency: 8 } }),
  merge: level({ colors: 3, merge: { maxTier: 2 } }),
};
for (const name of readdirSync(join(root, "samples/levels")).filter((file) => file.endsWith(".level.json"))) {
  levels[name] = JSON.parse(readFileSync(join(root, "samples/levels", name), "utf8"));
}

for (const [name, data] of Object.entries(levels)) {
  test(`Node plays the JVM's game of ${name}`, () => {
    const file = join(scratch, "game.level.json");
    writeFileSync(file, JSON.stringify(data));
    const seed = 4000000000;
    const call = ["-jar", join(root, "editor/target/gemwright.jar"), "play", file, "--bot", "random", "--json"];
    const onJvm = JSON.parse(execFileSync("java", [...call, "--seed", `${seed}`], { maxBuffer: 1 << 28 }));
    assert.ok(onJvm.moves.length > 0);
    const board = loadLevel(data).createBoard(seed);
    const results = onJvm.moves.map((move) => board.play(move));
    assert.deepEqual(JSON.parse(JSON.stringify(results, (_, value) => value ?? undefined)), onJvm.results);
  });
}
