import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../../../", import.meta.url));

/** A folder that is deleted after the tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gemwright-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const levelFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".level.json"))
    .map((name) => join(folder, name));

export const samples = levelFiles(join(root, "samples/levels"));

export const level = (config, cells = [], rest = {}) => ({
  format: "gemwright-level",
  version: 1,
  config: { cols: 7, rows: 7, colors: 4, moveLimit: 25, ...config },
  cells,
  ...rest,
});

/** Levels that, between them, have every mechanic. */
export const mechanics = {
  "belts-portals-vines-and-fuses": level(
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
      { x: 1, y: 0, spawner: true },
      { x: 5, y: 0, spawner: true },
      { x: 6, y: 0, overlay: { kind: "vine", hp: 3, spreads: true, locksMove: true } },
      { x: 3, y: 1, spawner: true, flow: ["downLeft", "down"], block: { special: { kind: "blast" } } },
      { x: 4, y: 1, empty: true },
      { x: 6, y: 6, portal: { to: { x: 2, y: 1 } }, layers: [{ kind: "jelly", hp: 2 }] },
      { x: 5, y: 5, block: { kind: "blocker", hp: 2, tags: ["crate"] } },
      { x: 0, y: 6, block: { kind: "ingredient" } },
    ],
    { boosters: [{ action: { type: "hammer" }, count: 2 }], stars: [100], properties: { music: "cave" } },
  ),
  "short-fuse": level({ colors: 6 }, [{ x: 0, y: 6, block: { color: 9, hp: 9, bombTimer: 3 } }]),
  rotations: level({ colors: 5 }, [], { rules: { controls: ["rotate"] } }),
  shifts: level({ colors: 5 }, [], { rules: { controls: ["shift"], combos: { "blast+blast": [{ type: "clearRow" }] } } }),
  "64-wide": level({ cols: 64, rows: 4, colors: 6, moveLimit: 5 }),
  "win-bonus": level({ goals: [{ type: "score", count: 300 }] }, [], { version: 2, rules: { winBonus: { pointsPerMove: 9 } } }),
  "reactions-walls-and-items": level(
    { blastsFireTwice: true },
    [
      { x: 0, y: 6, block: { tags: ["chameleon"], hp: 9, timer: 2, reactions: [{ when: "timerZero", do: "recolor" }] } },
      { x: 3, y: 5, block: { special: { kind: "blast" } }, wallRight: { hp: 1 } },
      { x: 3, y: 4, layers: [{ kind: "sand" }], item: { kind: "shell", width: 1, height: 1 } },
      { x: 5, y: 0, cannon: { queue: [{ kind: "blocker", tags: ["egg"] }] } },
    ],
    { version: 2 },
  ),
  collapse: level({ preset: "collapse" }),
  chain: level({ preset: "chain", chain: { adjacency: 8 } }),
  merge: level({ colors: 3, merge: { maxTier: 2 } }),
};
