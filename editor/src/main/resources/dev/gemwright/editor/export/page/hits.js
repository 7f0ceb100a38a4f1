// The steps in which pieces light up, crack, clear or leave.
import { clamp, fadeAfter, hump } from './ease.js';
import { announce, beam, burst, comet, flash, ripple, shock } from './effects.js';

const GLOW = 0.1;
const POP = 0.2;
const DEBRIS = 0.55;
const CHEERS = { 3: 'Nice!', 6: 'Great!', 9: 'Brilliant!' };
/** A detonation with no more cells than this shoots at each one. */
const MOST_RAYS = 80;

export function shake(scene, sprite) {
  const { x } = sprite.at;
  scene.move(sprite, 0.3, (p) => ({ x: x + 0.09 * Math.sin(p * 6 * Math.PI) * (1 - p) }));
}

function crack(scene, at, splinters) {
  scene.show(0.2, flash(at));
  scene.show(DEBRIS, burst(at, -1, splinters));
}

export const hits = {
  tap({ at }, { scene }) {
    scene.show(0.3, ripple(at, 0.9));
  },

  path({ cells }, { scene }) {
    const { color } = scene.spriteAt(cells[0]).block;
    cells.slice(1).forEach((cell, index) => scene.show(0.3, beam(cells[index], cell, 0.3, color)));
  },

  cascadeStart({ depth }, { scene }) {
    if (CHEERS[depth]) announce(scene, CHEERS[depth]);
  },

  match({ matches }, { scene }) {
    for (const { cells, blocks } of matches) {
      cells.forEach((at) => scene.show(2.5 * GLOW, flash(at)));
      blocks.forEach(({ id }) => scene.move(scene.sprites.get(id), GLOW, (p) => ({ scale: 1 - 0.12 * hump(p) })));
    }
    return GLOW;
  },

  overlayDamage(step, { scene, linger }) {
    for (const { at, remainingHp: hp } of step.hits) {
      const cell = scene.cell(at);
      cell.overlay = hp > 0 ? { ...cell.overlay, hp } : null;
      crack(scene, at, hp > 0 ? 4 : 8);
    }
    linger(POP);
  },

  cellLayerDamage(step, { scene, linger }) {
    for (const { at, remainingHp: hp } of step.hits) {
      const cell = scene.cell(at);
      cell.layers = [...cell.layers.slice(0, -1), ...(hp > 0 ? [{ ...cell.layers.at(-1), hp }] : [])];
      scene.show(0.35, ripple(at, 0.65));
    }
    linger(POP);
  },

  blockDamage(step, { scene, linger }) {
    for (const { blockId, at, remainingHp: hp } of step.hits) {
      const sprite = scene.sprites.get(blockId);
      sprite.block = { ...sprite.block, hp };
      shake(scene, sprite);
      crack(scene, at, 4);
    }
    linger(POP);
  },

  clear({ blocks }, { scene, linger, hues }) {
    for (const { id, at, block } of blocks) {
      hues.set(id, block.color);
      scene.move(scene.remove(id), POP, (p) => ({ scale: (1 + 0.9 * p) * fadeAfter(0.25, p) }));
      scene.show(DEBRIS, burst(at, block.color, 7), POP / 4);
    }
    linger(POP);
  },

  ingredientExit({ blockId, at }, { scene, linger }) {
    scene.move(scene.remove(blockId), 0.4, (p) =>
      ({ y: at.y + 0.9 * p * p, scale: 1 + 0.3 * hump(p) - 0.5 * p, alpha: fadeAfter(0.6, p), aloft: true }));
    scene.show(0.45, ripple(at, 1));
    scene.show(DEBRIS, burst(at, -1, 10));
    linger(0.28);
  },

  // A combo does not say what shape it has, so the cells that it hits decide the look.
  detonate({ sourceId, at, kind, cells }, { scene, hues }) {
    const color = hues.get(sourceId);
    const far = (cell) => Math.hypot(cell.x - at.x, cell.y - at.y);
    const reach = Math.max(0, ...cells.map(far));
    const aimed = cells.filter((cell) => far(cell) > 0);
    if (kind === 'seeker' || (kind === 'combo' && cells.length === 1)) {
      aimed.forEach((cell) => scene.show(0.35, comet(at, cell, color)));
      return 0.35;
    }
    const inLine = cells.length > 2 && ['x', 'y'].some((axis) => cells.every((cell) => cell[axis] === cells[0][axis]));
    if (inLine && kind !== 'colorClear' && kind !== 'custom') {
      const sorted = [...cells].sort((a, b) => a.x - b.x || a.y - b.y);
      const ends = [sorted[0], sorted.at(-1)];
      const source = { x: clamp(at.x, ends[0].x, ends[1].x), y: clamp(at.y, ends[0].y, ends[1].y) };
      ends.forEach((end) => scene.show(0.4, beam(source, end, 0.75, color)));
    } else if (kind === 'colorClear' && cells.length <= MOST_RAYS) {
      aimed.forEach((cell) => scene.show(0.45, beam(at, cell, 0.2, scene.spriteAt(cell)?.block.color)));
      scene.show(0.45, ripple(at, 1.4));
    } else if (kind !== 'custom') {
      scene.show(0.45, shock(at, reach + 0.4));
    }
    cells.forEach((cell) => scene.show(0.3, flash(cell), (0.15 * far(cell)) / (reach + 1)));
    return kind === 'colorClear' ? 0.28 : 0.16;
  },

  explode({ at }, { scene }) {
    scene.show(0.45, shock(at, 1.6));
    return 0.12;
  },

  gameOver({ reason }, { scene }) {
    if (reason === 'bomb') {
      [...scene.sprites.values()].filter(({ block }) => block.bombTimer === 0).forEach(({ at }) => scene.show(0.7, shock(at, 3)));
    } else {
      announce(scene, 'No moves');
    }
    return 0.7;
  },
};
