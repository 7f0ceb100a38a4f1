// The files of this folder are joined into one scope, after the compiled engine. They give its calls the shape that
// gemwright.d.ts declares, and hold no rules. The engine checks the arguments.

class GemwrightError extends Error {
  constructor(field, reason) {
    super(field ? `${field}: ${reason}` : reason);
    this.name = "GemwrightError";
    this.field = field;
  }
}

const isObject = (value) => typeof value === "object" && value !== null;

// Any object with an x and a y is a place, such as a sprite, whose other members the engine must not walk.
const place = (at) => (isObject(at) ? { x: at.x, y: at.y } : at);
const places = (cells) => (Array.isArray(cells) ? cells.map(place) : cells);

// Modulo 2^32 as in Java, so that Date.now() will do.
const seedOf = (seed) => (Number.isInteger(seed) ? seed >>> 0 : seed);

// The engine leaves out a limit where there is none.
const limitOf = (limit) => (limit === Infinity ? undefined : limit);

function requireFunction(field, value) {
  if (typeof value !== "function") throw new GemwrightError(field, `expected a function, found ${typeof value}`);
}

/** A move as a replay stores it, from either that or a predicted move. */
function moveOf(move) {
  if (!isObject(move) || move.type !== undefined || move.kind === undefined) return move;
  return { ...move, type: move.kind, at: move.a, cells: move.path };
}

/** Adds the one null that the engine's JSON leaves out. */
function resultOf(result) {
  for (const step of result.steps) {
    if (step.type === "detonate") step.sourceId ??= null;
  }
  return result;
}
