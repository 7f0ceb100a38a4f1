// What the shared page's copy of the module exports beyond the npm package. Places and lengths are in cells, and a
// cell's centre is at its whole coordinates.
import type {
  BlockInit,
  CellLayer,
  HiddenItem,
  LossReason,
  Move,
  Outcome,
  OverlayEntry,
  Reaction,
  Wall,
} from "../package/gemwright.js";

export * from "../package/gemwright.js";

/** Is given the pieces of a frame, blocks back to front. A piece is the same object until the next move. */
export interface PieceTarget {
  layers(layers: CellLayer[], x: number, y: number): void;
  overlay(overlay: OverlayEntry, x: number, y: number): void;
  item(item: HiddenItem, x: number, y: number): void;
  /** A wall on the cell's right edge, or on its lower one. */
  wall(wall: Wall, x: number, y: number, below: boolean): void;
  /** A cannon, with the number of blocks that are left in its queue. */
  cannon(queued: number, x: number, y: number): void;
  /** `turn` is in degrees clockwise. A block that is `aloft` is drawn over covers, holes and the rim. */
  block(block: BlockInit, x: number, y: number, scale: number, turn: number, opacity: number, aloft: boolean): void;
}

/** Draws marks and effects. The engine's `Pen.java` describes each member. */
export interface Pen {
  readonly cellSize: number;
  rgbOf(color: number): number;
  ink(rgb: number, opacity: number): void;
  disc(x: number, y: number, radius: number): void;
  ring(x: number, y: number, radius: number, width: number): void;
  line(width: number, points: ArrayLike<number>): void;
  polygon(points: ArrayLike<number>): void;
  text(text: string, x: number, y: number, size: number, edge: number): void;
  block(block: BlockInit, x: number, y: number, scale: number): void;
}

/** What to show round the board. The numbers are as far as the animation has come. */
export interface Status {
  score: number;
  moveCount: number;
  movesLeft: number | undefined;
  secondsLeft: number | undefined;
  /** Whether the win bonus is on show, which the command `cancel` skips. */
  skippable: boolean;
  /** What reacted in the last move: the piece's tag or kind, and its reaction. */
  reactions: { piece: string; reaction: Reaction }[];
  /** What remains of each goal. */
  goals: number[];
  stars: number;
  /** How the game has ended, as soon as the last move is made. */
  end?: { outcome: Outcome; score: number; lossReason?: LossReason; winBonus: number };
  animating: boolean;
  canUndo: boolean;
  /** How many moves, boosters and ends of turns are on the board. */
  played: number;
  /** Whether a hint is on show. */
  hinted: boolean;
  /** The text of the tutorial's step, while one is due. */
  tutorial: string | undefined;
  /** The cell of the keyboard's cursor, while it shows. */
  cursor: { x: number; y: number } | undefined;
  /** The names of the level's gestures, and the index of the chosen one. */
  modes: string[];
  mode: number;
  /** The uses left of each booster, and the index of the one being aimed, or -1. */
  boosters: number[];
  booster: number;
  /** The index among the level's colours of the one to paint with, or -1 unless the booster lets the player choose it. */
  color: number;
  instructions: string;
}

/** One game as its player sees and handles it. */
export class Presenter {
  private constructor();
  /** Throws a `GemwrightError` if the seed deals no board. */
  static deal(levelText: string, seed: number): Presenter;
  /** Goes on from the end of these moves. */
  static resume(levelText: string, replay: { seed: number; moves: Move[] }): Presenter;
  /** Says whether the status has changed, which is too costly to ask for in every frame. */
  advance(seconds: number): boolean;
  /** Whether anything will change as time passes. */
  needsClock(): boolean;
  drawPieces(target: PieceTarget): void;
  /** Draws what lies in front of the pieces. */
  drawOver(pen: Pen): void;
  /** `reversed` says that the second button or Shift is down. */
  pointer(
    event: "press" | "pressSecondary" | "drag" | "release" | "hover" | "leave",
    x: number,
    y: number,
    reversed: boolean,
  ): void;
  /** `confirm` takes hold of the block under the keyboard's cursor, lets go of it, or clicks it. */
  command(name: "cancel" | "undo" | "hint" | "confirm"): void;
  stepCursor(dx: number, dy: number): void;
  play(move: Move): void;
  choose(list: "mode" | "booster" | "color", index: number): void;
  status(): Status;
  /** The text of a replay file, without the moves that were undone. */
  replay(levelHash: string): string;
}
