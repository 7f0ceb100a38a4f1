// Node and the JVM give the same journals. LEVELS names a folder to check in place of the project's own levels.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { test } from "node:test";
import { loadLevel } from "../../../target/package/gemwright.js";
import { levelFiles, mechanics, root, samples, scratchFolder } from "./levels.js";

const scratch = scratchFolder();
for (const [name, data] of Object.entries(mechanics)) {
  writeFileSync(join(scratch, `${name}.level.json`), JSON.stringify(data));
}
const classPath = ["engine/web/target/test-classes", "engine/core/target/test-classes", "editor/target/lib/*"];
const java = (...args) => execFileSync("java", ["-cp", classPath.map((part) => join(root, part)).join(delimiter), ...args]);
java("dev.gemwright.engine.properties.SmallLevels", scratch, process.env.RANDOM_LEVELS ?? "150");
const files = process.env.LEVELS ? levelFiles(process.env.LEVELS) : [...samples, ...levelFiles(scratch)];
assert.notEqual(files.length, 0, "the folder holds no levels");

java("dev.gemwright.web.JvmGames", scratch, ...files);

// Java's JSON leaves out what the API gives as null or Infinity.
function withNulls(result) {
  return { ...result, steps: result.steps.map((step) => (step.type === "detonate" ? { sourceId: null, ...step } : step)) };
}

// Export writes each goal's id into its definition.
const withIds = (state) => ({ ...state, goals: state.goals.map((goal) => ({ ...goal, def: { id: goal.id, ...goal.def } })) });

function assertState(board, expected) {
  assert.deepEqual(
    withIds({ ...board.snapshot(), version: 1, debugGrid: board.debugGrid().split("\n"), legalMoves: board.findMoves() }),
    withIds({ format: "gemwright-save", version: 1, movesLeft: Infinity, ...expected }),
  );
}

files.forEach((file, index) => {
  test(`Node plays the JVM's games of ${basename(file)}`, () => {
    const onJvm = JSON.parse(readFileSync(join(scratch, `${index}.json`), "utf8"));
    const { hash, warnings, createBoard, ...data } = loadLevel(readFileSync(file, "utf8"));
    assert.equal(hash, onJvm.hash);
    assert.deepEqual(data, JSON.parse(onJvm.exported));

    // One game is dealt from the level as it was saved, and one from its export.
    const dealers = [createBoard, loadLevel(onJvm.exported).createBoard];
    onJvm.games.forEach(({ seed, start, moves, results, end }, game) => {
      const board = dealers[game](seed);
      assertState(board, start);
      assert.notEqual(moves.length, 0);
      moves.forEach((move, i) => {
        if (i % 10 === 5) board.restore(JSON.parse(JSON.stringify(board.snapshot())));
        assert.deepEqual(board.play(move), withNulls(results[i]), `seed ${seed}, move ${i}`);
      });
      assertState(board, end);
    });
  });
});
