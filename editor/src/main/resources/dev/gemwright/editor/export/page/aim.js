// A booster in the hand: the gesture that fills in whatever its action leaves open.
import { cellOf, swap } from './gestures.js';
import { pick } from './marks.js';

const AIMED = {
  clearRow: ['row'],
  clearColumn: ['col'],
  blast: ['at'],
  clearColor: ['color'],
  paint: ['at', 'color'],
  hammer: ['at'],
  splat: ['at'],
  freeSwap: ['a', 'b'],
  convertAndFire: ['color'],
  custom: ['at'],
};

export const openKeys = (action) => (AIMED[action.type] ?? []).filter((key) => (action[key] ?? null) === null);

export const takesSwatch = (action) => action.type === 'paint' && openKeys(action).includes('color');

/** `swatch` gives the colour that the player has chosen to paint with. */
export function aim(table, action, swatch) {
  const { scene } = table;
  const open = openKeys(action);
  if (open.includes('a') && open.includes('b')) {
    const pair = swap(table, { anywhere: false, fires: false });
    const free = (move) => move && { type: 'action', action: { ...action, a: move.a, b: move.b } };
    return { ...pair, drag: (start, now) => free(pair.drag(start, now)), release: (start, now) => free(pair.release(start, now)) };
  }
  const byBlock = open.includes('color') && !takesSwatch(action);
  return {
    help: takesSwatch(action) ? 'Choose a colour, then tap the block to paint.' : byBlock ? 'Tap a block of the colour to hit.' : 'Tap a cell to aim at.',
    release(start, now) {
      const at = cellOf(now);
      const color = byBlock ? scene.spriteAt(at)?.block.color ?? -1 : swatch();
      if (!scene.cell(at) || color < 0) return null;
      const values = { at, a: at, b: at, row: at.y, col: at.x, color };
      return { type: 'action', action: { ...action, ...Object.fromEntries(open.map((key) => [key, values[key]])) } };
    },
    draw(pen, start, now) {
      const fixed = action.a ?? action.b;
      if (fixed) pick(pen, fixed);
      if (now && scene.cell(cellOf(now))) pick(pen, cellOf(now));
    },
  };
}
