// What web games may rely on, a promise to a line. The record only ever grows; RECORD=1 writes additions to it.
// declarations.test.js holds the module to these same declarations.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";

const record = new URL("promises.txt", import.meta.url);
const packaged = (name) => readFileSync(new URL(`../../main/package/${name}`, import.meta.url), "utf8");
const source = ts.createSourceFile("gemwright.d.ts", packaged("gemwright.d.ts"), ts.ScriptTarget.Latest);
const printer = ts.createPrinter({ removeComments: true });
const text = (node) => printer.printNode(ts.EmitHint.Unspecified, node, source).replace(/\s+/g, " ").replace(/;$/, "");

/** Games write these themselves, so one more required member would break them. */
const WRITTEN_BY_GAMES =
  /^(Action|AutoplayOptions|BlockInit|BoardConfig|CellLayer|GoalDef|MatchGroup|MatchScanGrid|Move|OverlayEntry|Run|SpecialDef|XY)\b/;

function* ofMembers(path, members) {
  if (WRITTEN_BY_GAMES.test(path)) {
    const required = members.filter((member) => !member.questionToken).map((member) => text(member.name));
    yield `${path} requires [${required.sort().join(", ")}]`;
  }
  for (const member of members) {
    if (ts.isPropertySignature(member) || ts.isPropertyDeclaration(member)) {
      const modifiers = (member.modifiers ?? []).map((modifier) => ` [${text(modifier)}]`).join("");
      yield* ofType(`${path}.${text(member.name)}${member.questionToken ? "?" : ""}${modifiers}`, member.type);
    } else {
      yield `${path}.${text(member)}`;
    }
  }
}

function* ofType(path, type) {
  // Unions of words and of tagged objects may gain members; any other, as with null, stays whole.
  const open = (member) => ts.isTypeLiteralNode(member) || (ts.isLiteralTypeNode(member) && ts.isStringLiteral(member.literal));
  if (ts.isUnionTypeNode(type) && type.types.every(open)) {
    for (const member of type.types) {
      const tag = member.members?.find((key) => text(key.name) === "type");
      yield* ofType(tag ? `${path}(${text(tag.type)})` : path, member);
    }
  } else if (ts.isTypeLiteralNode(type)) {
    yield* ofMembers(path, type.members);
  } else if (ts.isArrayTypeNode(type) && ts.isTypeLiteralNode(type.elementType)) {
    yield* ofMembers(`${path}[]`, type.elementType.members);
  } else {
    yield `${path}: ${text(type)}`;
  }
}

function* promises() {
  const { name, type, exports } = JSON.parse(packaged("package.json"));
  yield* Object.keys(exports).map((entry) => `package ${name}, a ${type}, exports ${entry}`);
  for (const statement of source.statements.filter((each) => each.name)) {
    const name = text(statement.name);
    if (ts.isFunctionDeclaration(statement)) {
      yield text(statement);
      continue;
    }
    const kind = ts.isClassDeclaration(statement) ? "class" : "type";
    const head = [...(statement.modifiers ?? []).map(text), kind, name, ...(statement.heritageClauses ?? []).map(text)];
    yield head.map((word) => word.trim()).join(" ");
    yield* statement.members ? ofMembers(name, statement.members) : ofType(name, statement.type);
  }
}

test("the package's exports are as recorded", () => {
  const today = [...new Set(promises())].sort();
  const recorded = readFileSync(record, "utf8").split("\n").filter(Boolean);
  const broken = recorded.filter((line) => !today.includes(line));
  assert.deepEqual(broken, [], `These promises are broken. Bring back what they describe:\n${broken.join("\n")}`);
  const added = today.filter((line) => !recorded.includes(line));
  if (process.env.RECORD) {
    writeFileSync(record, `${today.join("\n")}\n`);
  } else {
    assert.deepEqual(added, [], `These are new. If they are meant to last, run with RECORD=1:\n${added.join("\n")}`);
  }
});
