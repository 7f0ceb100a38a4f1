// A game's use of the package, which .ci/npm-game compiles with tsc --strict and runs on an exported level.
import { createBoard, GemwrightError, loadLevel, type Level, type Step, type XY } from "gemwright";

/** Follows one step, as a game's sprites would. */
function show(step: Step, sprites: Map<number, XY>): void {
  switch (step.type) {
    case "clear":
      step.blocks.forEach(({ id }) => sprites.delete(id));
      break;
    case "ingredientExit":
      sprites.delete(step.blockId);
      break;
    case "specialSpawn":
      sprites.set(step.block.id, step.at);
      break;
    case "fall":
      step.spawns.forEach(({ block, to }) => sprites.set(block.id, to));
      break;
    default:
  }
}

/** Plays the hints to the end; the sprites must then be the board's blocks. */
export function playOut(text: string): string {
  const level: Level = loadLevel(text);
  const board = level.createBoard();
  const sprites = new Map<number, XY>();
  board.forEach((x, y, _cell, block) => block && sprites.set(block.id, { x, y }));
  board.autoplay({ policy: (moves) => moves[0], onMove: ({ steps }) => steps.forEach((step) => show(step, sprites)) });
  const blocks = board.snapshot().grid.flatMap((block) => block ?? []);
  if (blocks.length !== sprites.size || !blocks.every(({ id }) => sprites.has(id))) throw new Error("stray sprites");
  return `${level.name}: ${board.outcome} after ${board.moveCount} moves`;
}

/** The types refuse what the engine refuses. */
export function refusedField(): string {
  try {
    // @ts-expect-error: there is no such preset
    return createBoard({ cols: 8, rows: 8, scorer: ({ blocks }) => blocks, preset: "tetris" }).preset;
  } catch (error) {
    if (error instanceof GemwrightError) return error.field;
    throw error;
  }
}
