// What the hand draws over the board: picked cells, turns, and the hint.
import { between } from './ease.js';
import { square } from './travels.js';

export function pick(pen, at, alpha = 1) {
  pen.tile(at, '#fff', 0.18 * alpha).tile(at, '#fff', alpha, 0.06);
}

export function turn(pen, at, dir, alpha = 1) {
  const way = dir === 'cw' ? 1 : -1;
  const arc = Array.from({ length: 25 }, (_, step) => -Math.PI / 2 + way * (0.4 + step * 0.21));
  square(at).forEach((cell) => pen.tile(cell, '#fff', 0.14 * alpha));
  pen.arrow(arc.map((angle) => ({ x: at.x + 0.5 + 0.42 * Math.cos(angle), y: at.y + 0.5 + 0.42 * Math.sin(angle) })), alpha);
}

/** Shows how to make a move that the engine predicted. */
export function hint(pen, scene, move) {
  const beat = 0.5 + 0.5 * Math.sin(scene.time * 6);
  const glow = (at) => pen.tile(at, '#ffd45a', 0.1 + 0.2 * beat).tile(at, '#ffd45a', 0.6 + 0.4 * beat, 0.07);
  const { kind, a, b } = move;
  if (kind === 'swap') {
    [a, b].forEach(glow);
    pen.arrow([between(a, b, 0.15), between(a, b, 0.8 + 0.1 * beat)]);
  } else if (kind === 'rotate') {
    square(a).forEach(glow);
    turn(pen, a, move.dir);
  } else if (kind === 'path') {
    move.path.forEach(glow);
    pen.arrow(move.path);
  } else if (kind === 'tap') {
    glow(a);
    pen.ring(a, 0.55 + 0.2 * beat, 0.06, '#fff', 1 - 0.6 * beat);
  } else {
    const cells = lane(scene, kind === 'shiftRow' ? 'y' : 'x', a);
    const by = move.by > cells.length / 2 ? move.by - cells.length : move.by;
    const from = Math.floor((cells.length - by) / 2);
    cells.forEach(glow);
    pen.arrow([cells[from], cells[from + by]]);
  }
}

/** The cells that hold blocks in the row (`axis` y) or column (x) through a place. */
export function lane(scene, axis, at) {
  return scene.cells.filter((cell) => cell[axis] === at[axis] && scene.cell(cell) && cell.kind !== 'conduit');
}
