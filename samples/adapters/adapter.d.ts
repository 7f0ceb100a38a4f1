// What an adapter can use. Copy this file beside your own, and a code editor completes and checks it.

/** A value of the game's file, or a part of a level as a level file spells it. */
type Data = any;

/** What is on one place: the keys of a level's cell, and `ground` for a hole (`#`), a conduit (`~`) or a belt. */
interface GridCell {
  ground?: string;
  /** In `write` only: the large block that covers this cell, and the steps from its top left cell to here. */
  body?: { block: Data; dx: number; dy: number };
  [key: string]: Data;
}

interface GridLevel {
  /** The cells, by row from the top. */
  grid: GridCell[][];
  /** A level's `config`, less its size and layout. A goal with no `count` asks for all that are placed. */
  config: Data;
  /** The rule set that gives whatever `config` and `rules` leave out. */
  ruleSet?: string;
  rules?: Data;
  stars?: number[];
  boosters?: Data[];
  name?: string;
  /** What tells the levels of one file apart; by default their places in it. */
  key?: string;
}

/** A level as `write` gets it. Every cell that spawns has `spawner`. */
interface WrittenLevel extends GridLevel {
  id: string;
  /** Its place in its file, from 1. */
  number: number;
  /** The numbers of the colours that are dealt. */
  colors: number[];
  rules: Data;
  stars: number[];
  boosters: Data[];
}

interface Format {
  /** What the studio calls it. */
  title: string;
  input: "json" | "xml" | "csv" | "text";
  /** Without the dot. New levels get the first. */
  extensions: string[];
  /** For a file of many levels: the keys that lead to their list. `read` and `write` then handle one item. */
  list?: string[];
  recognises?(data: Data): boolean;
  read(data: Data): GridLevel;
  /** `original` is null for a level that was made in the studio. */
  write(level: WrittenLevel, original: Data): Data;
}

/** A game's codes for what is on a cell. */
interface Legend {
  /** An unknown code is reported, and becomes a marker that keeps its place. */
  read(code: string): GridCell;
  /** The code that says the most of this cell. Among equals it is `old`, or else the first. */
  write(cell: GridCell, old?: string): string;
  /** Every code that fits, for cells that hold several. */
  writeAll(cell: GridCell, old: string[]): string[];
}

/** A game's codes for goals. */
interface GoalLegend {
  /** The goal, or for an unknown code none, which is reported. */
  read(code: string, count: number | undefined): Data[];
  /** The goals in the order of the `old` codes; `at` is the index there, or -1. An unknown code stays, with no `count`. */
  write(goals: Data[], old: string[]): { code: string; count?: number; at: number }[];
}

/** The name by which the format was asked for, for a file that serves several. */
declare const formatName: string;
declare const COLOR: Record<string, number>;
declare function registerFormat(format: Format): void;
declare function piece(name: string, changes?: Data): GridCell;
declare function definePiece(name: string, piece: GridCell, more?: { about?: string; look?: Data }): void;
declare function cell(...pieces: (GridCell | false | undefined | (GridCell | undefined)[])[]): GridCell;
declare function grid<T>(cols: number, rows: number, at: (x: number, y: number) => T): T[][];
declare function legend(what: string, codes: Record<string, GridCell>): Legend;
declare function goalLegend(goals: Record<string, Data>): GoalLegend;
declare function colorsOf(numbers: number[]): Data;
declare function limitOf(count: unknown, inSeconds: boolean): Data;
declare function whole(value: unknown, what: string): number;
/** A whole number. One outside the range is reported, and becomes the nearest inside it. */
declare function within(value: unknown, what: string, least: number, most: number): number;
/** A copy in which texts such as "20" are numbers, except under these keys. */
declare function withNumbers(data: Data, ...others: string[]): Data;
declare function addBottomExits(cells: GridCell[][]): void;
declare function dropsAt(level: WrittenLevel, cell: GridCell): Data[];
declare function unsupported(what: string, kind?: string): void;
declare function gridFormat(description: Data): Format;
