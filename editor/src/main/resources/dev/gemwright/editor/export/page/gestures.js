// What a drag or a click on the board means. Places are in cells, and the engine judges every move.
//
// A gesture has `help`, and any of: `drag(start, now)` and `release(start, now)`, which may return a move;
// `pulls(start, now)`, the poses of dragged blocks by id; and `draw(pen, start, now)`, where `start` is null unless the
// pointer is down.
import { along, between, clamp } from './ease.js';
import { lane, pick, turn } from './marks.js';
import { same } from './scene.js';

const DRAG = 0.4;
/** A chain enters a cell this near its centre, which leaves a diagonal stroke room between its neighbours. */
const ENTRY = 0.44;
/** A quick stroke is followed in steps of this length, so that it skips no cell. */
const STRIDE = 0.2;

export const cellOf = ({ x, y }) => ({ x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const axisOf = (start, now) => (Math.abs(now.x - start.x) > Math.abs(now.y - start.y) ? 'x' : 'y');

/** A click on a special fires it, if the engine lists that as a move. */
function firing({ scene, board }, start, now, within = Infinity) {
  const at = cellOf(now);
  const clicked = same(cellOf(start), at) && distance(start, now) < DRAG && distance(now, at) < within;
  const fires = clicked && scene.spriteAt(at)?.block.special && board.findMoves().some(({ kind, a }) => kind === 'tap' && same(a, at));
  return fires ? { type: 'tap', at } : null;
}

/** Whether the cell has a special that a legal swap would fire together with the other block. */
function combines({ scene, board }, at) {
  const special = (cell) => scene.spriteAt(cell)?.block.special;
  return special(at) && board.findMoves().some(({ kind, a, b }) =>
    kind === 'swap' && (same(a, at) || same(b, at)) && (special(at).kind === 'colorClear' || (special(a) && special(b))));
}

export function swap(table, { anywhere = table.level.swapAnywhere, fires = true } = {}) {
  const { scene } = table;
  let first = null;
  const neighbour = (start, now) => {
    const at = cellOf(start);
    const axis = axisOf(start, now);
    return { ...at, [axis]: at[axis] + Math.sign(now[axis] - start[axis]) };
  };
  const move = (a, b) => {
    first = null;
    return { type: 'swap', a, b };
  };
  return {
    help: `Drag a block onto ${anywhere ? 'any other' : 'its neighbour'}, or tap both.`,
    drag(start, now) {
      const dragged = !anywhere && distance(start, now) >= DRAG && scene.spriteAt(cellOf(start));
      return dragged ? move(cellOf(start), neighbour(start, now)) : null;
    },
    release(start, now) {
      const from = cellOf(start);
      const at = cellOf(now);
      const onBlocks = scene.spriteAt(from) && scene.spriteAt(at);
      if (onBlocks && anywhere && !same(from, at)) return move(from, at);
      if (onBlocks && first && !same(first, at) && (anywhere || distance(first, at) === 1)) return move(first, at);
      // A special that a swap would combine is picked like any block, and fired by a second tap.
      const fired = fires && (same(first, at) || !combines(table, at)) && firing(table, start, now);
      first = onBlocks && !fired && !same(first, at) ? at : null;
      return fired || null;
    },
    pulls(start, now) {
      const at = cellOf(start);
      const sprite = scene.spriteAt(at);
      const carried = anywhere ? { x: at.x + now.x - start.x, y: at.y + now.y - start.y } : at;
      return new Map(sprite ? [[sprite.block.id, { ...carried, scale: 1.1, aloft: anywhere }]] : []);
    },
    draw: (pen) => first && pick(pen, first),
  };
}

function tap({ scene }) {
  return {
    help: 'Tap a group of one colour.',
    release: (start, now) => (same(cellOf(start), cellOf(now)) && scene.spriteAt(cellOf(now)) ? { type: 'tap', at: cellOf(now) } : null),
  };
}

function rotate(table, dir) {
  const { scene } = table;
  const meant = (now) => (scene.cell(cellOf(now)) ? {
    type: 'rotate',
    at: { x: clamp(Math.floor(now.x), 0, scene.cols - 2), y: clamp(Math.floor(now.y), 0, scene.rows - 2) },
    dir: (dir === 'cw') === !now.reversed ? 'cw' : 'ccw',
  } : null);
  return {
    help: `Tap where four blocks meet to turn them ${dir === 'cw' ? 'clockwise' : 'anticlockwise'}.`,
    release: (start, now) => firing(table, start, now, 0.3) ?? meant(now),
    draw(pen, start, now) {
      const move = now && meant(now);
      if (move) turn(pen, move.at, move.dir, start ? 1 : 0.7);
    },
  };
}

function slide(table) {
  const { scene } = table;
  const held = (start, now) => {
    const axis = axisOf(start, now);
    const at = cellOf(start);
    const cells = scene.spriteAt(at) ? lane(scene, axis === 'x' ? 'y' : 'x', at) : [];
    // Holes are passed over, so the distance is counted in the cells that the pointer has crossed.
    const reached = at[axis] + now[axis] - start[axis];
    const below = cells.findLastIndex((cell) => cell[axis] <= reached);
    const index = Math.max(0, below);
    const gap = below >= 0 && cells[below + 1] ? cells[below + 1][axis] - cells[below][axis] : 1;
    const by = cells.length > 0 ? index + (reached - cells[index][axis]) / gap - cells.findIndex((cell) => same(cell, at)) : 0;
    return { axis, at, cells, by };
  };
  return {
    help: 'Drag a row or a column along, and let go.',
    release(start, now) {
      const { axis, at, cells, by: pulled } = held(start, now);
      const by = Math.round(pulled) % cells.length;
      if (!by) return firing(table, start, now);
      return axis === 'x' ? { type: 'shiftRow', row: at.y, by } : { type: 'shiftColumn', col: at.x, by };
    },
    pulls(start, now) {
      const { cells, by } = held(start, now);
      const ring = [...cells, cells[0]].map((cell) => cell && { x: cell.x, y: cell.y });
      return new Map(cells.flatMap((cell, index) => {
        const sprite = scene.spriteAt(cell);
        return sprite ? [[sprite.block.id, along(ring, (((index + by) % cells.length) + cells.length) % cells.length)]] : [];
      }));
    },
  };
}

function chain(table) {
  const { scene, board } = table;
  let path = [];
  let last = null;
  const enter = (cell) => {
    if (same(cell, path.at(-2))) path.pop();
    else if (!same(cell, path.at(-1)) && scene.cell(cell) && board.pathAt([...path, cell]).cells.length > 0) path.push(cell);
  };
  return {
    help: 'Draw a line through blocks of one colour. Go back along it to shorten it.',
    drag(start, now) {
      if (!last) enter(cellOf(start));
      const from = last ?? start;
      const strides = Math.ceil(distance(from, now) / STRIDE);
      for (let stride = 1; stride <= strides && path.length > 0; stride++) {
        const at = between(from, now, stride / strides);
        if (distance(at, cellOf(at)) <= ENTRY) enter(cellOf(at));
      }
      last = now;
      return null;
    },
    release(start, now) {
      const cells = path;
      path = [];
      last = null;
      return cells.length > 0 && board.pathAt(cells).valid ? { type: 'path', cells } : firing(table, start, now);
    },
    pulls: () => new Map(path.map((cell) => [scene.spriteAt(cell).block.id, { scale: 1.12 }])),
    draw(pen) {
      if (path.length === 0) return;
      const { valid, loop, color } = board.pathAt(path);
      const end = path.at(-1);
      pen.line(path, 0.26, '#fff', valid ? 1 : 0.5).line(path, 0.15, pen.hue(color));
      if (valid) pen.text(loop ? 'Loop!' : String(path.length), { x: end.x, y: Math.max(-0.3, end.y - 0.7) }, 0.45, '#fff');
    },
  };
}

/** Each mode's label, its gesture, and whether it makes a move that the engine predicted. */
export const MODES = {
  swap: { label: 'Swap', gesture: swap, makes: ({ kind }) => kind === 'swap' },
  rotate: { label: 'Turn ↻', gesture: (table) => rotate(table, 'cw'), makes: ({ dir }) => dir === 'cw' },
  rotateBack: { label: 'Turn ↺', gesture: (table) => rotate(table, 'ccw'), makes: ({ dir }) => dir === 'ccw' },
  slide: { label: 'Slide', gesture: slide, makes: ({ kind }) => kind.startsWith('shift') },
  tap: { label: 'Tap', gesture: tap, makes: ({ kind }) => kind === 'tap' },
  chain: { label: 'Chain', gesture: chain, makes: ({ kind }) => kind === 'path' },
};
