// The declarations say what the module has, and what it really returns.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import * as engine from "../../../target/package/gemwright.js";
import { mechanics, root, scratchFolder } from "./levels.js";

const declarations = join(root, "engine/web/target/package/gemwright.d.ts");
const options = { strict: true, noEmit: true, lib: ["lib.es2022.d.ts"], types: [], module: ts.ModuleKind.NodeNext };

const program = ts.createProgram([declarations], options);
const types = program.getTypeChecker();
const exported = types.getExportsOfModule(types.getSymbolAtLocation(program.getSourceFile(declarations)));
const declared = (name) => types.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
const names = (symbols) => symbols.map((symbol) => symbol.name).sort();

test("the declared values are the module's exports", () => {
  assert.deepEqual(names(exported.filter((symbol) => symbol.flags & ts.SymbolFlags.Value)), Object.keys(engine).sort());
});

test("a board, a level and the namespace have the declared members and no others", () => {
  const level = engine.loadLevel(mechanics["belts-portals-vines-and-fuses"]);
  const methods = Object.getOwnPropertyNames(engine.Board.prototype).filter((name) => name !== "constructor");
  const members = (name) => names(declared(name).getProperties());
  assert.deepEqual(members("Board"), [...Object.keys(level.createBoard()), ...methods].sort());
  assert.deepEqual(members("Level"), Object.keys(level).sort());
  assert.deepEqual(members("Match3Api"), Object.keys(engine.match3().match3).sort());
});

test("real levels, snapshots, moves and steps of every type pass as their declared types", () => {
  const values = [];
  const steps = new Map();
  for (const data of Object.values(mechanics)) {
    const { createBoard, ...level } = engine.loadLevel(data);
    const board = createBoard();
    values.push(["Omit<api.Level, 'createBoard'>", level], ["api.PredictedMove", board.hint()]);
    const results = [
      board.endTurn(),
      board.swap({ x: 0, y: 0 }, { x: 1, y: 0 }),
      ...board.autoplay({ policy: "random" }),
      board.swap({ x: 4, y: 5 }, { x: 3, y: 5 }),
      board.applyAction({ type: "paint", at: { x: 1, y: 1 }, color: 8 }),
      board.applyAction({ type: "blast", at: { x: 5, y: 5 }, radius: 2 }),
      board.applyAction({ type: "shuffle" }),
    ];
    values.push(["api.MoveResult", results[2]], ["api.BoardSnapshot", board.snapshot()]);
    results.flatMap((result) => result.steps).forEach((step) => steps.set(step.type, step));
  }
  const stepTypes = declared("Step").types.map((step) => types.getTypeOfSymbol(step.getProperty("type")).value);
  assert.deepEqual([...steps.keys()].sort(), stepTypes.sort());
  values.push(["api.Step[]", [...steps.values()]]);

  const source = join(scratchFolder(), "values.mts");
  const lines = values.map(([type, value], i) => `const value${i}: ${type} = ${JSON.stringify(value, null, 1)};`);
  writeFileSync(source, `import type * as api from ${JSON.stringify(declarations.replace(/d\.ts$/, "js"))};\n${lines.join("\n")}`);
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([source], options));
  assert.deepEqual(problems.map((problem) => ts.flattenDiagnosticMessageText(problem.messageText, "\n")), []);
});
