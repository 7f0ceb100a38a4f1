// The steps in which pieces appear or become something else.
import { between, hump } from './ease.js';
import { burst, ripple } from './effects.js';
import { same } from './scene.js';

const APPEAR = 0.24;

function appear({ scene, linger }, block, at) {
  scene.move(scene.add(block, at), APPEAR, (p) => ({ scale: 0.6 + 0.4 * p + 0.5 * hump(p) }));
  scene.show(0.4, ripple(at, 1));
  linger(APPEAR);
}

/** Has blocks that are still being seen off slide into a cell, in place of popping where they lay. */
function gather(scene, ids, into) {
  for (const ghost of scene.ghosts.filter(({ block }) => ids.includes(block.id))) {
    scene.move(ghost, 0.14, (p) => ({ ...between(ghost.at, into, p * p), scale: 1 - 0.5 * p }));
  }
}

function alter({ scene, linger }, id, change) {
  const sprite = scene.sprites.get(id);
  sprite.block = { ...sprite.block, ...change };
  scene.move(sprite, APPEAR, (p) => ({ scale: 1 + 0.25 * hump(p) }));
  linger(APPEAR);
}

export const changes = {
  specialSpawn({ block, at, fromShape }, show) {
    const { steps } = show.turn.result;
    const matches = steps.slice(0, steps.indexOf(show.step)).findLast((step) => step.type === 'match')?.matches ?? [];
    const made = matches.find((match) => match.cells.some((cell) => same(cell, at)));
    if (made && fromShape !== 'convert') gather(show.scene, made.blocks.map(({ id }) => id), at);
    appear(show, block, at);
    return fromShape === 'convert' ? 0.04 : 0;
  },

  merge({ block, at, from }, show) {
    gather(show.scene, from.map(({ blockId }) => blockId), at);
    appear(show, block, at);
  },

  tierUp({ hits }, show) {
    for (const { blockId, at, tier } of hits) {
      alter(show, blockId, { tier });
      show.scene.show(0.35, ripple(at, 0.7));
    }
    return 0.12;
  },

  paint({ blockId, at, color }, show) {
    alter(show, blockId, { color });
    show.scene.show(0.45, burst(at, color, 9));
  },

  spread({ growth }, { scene }) {
    for (const { at, kind, hp } of growth) {
      scene.cell(at).overlay = { kind, hp };
      scene.show(0.4, ripple(at, 0.8));
    }
    return 0.2;
  },

  bombTick({ ticks }, show) {
    for (const { blockId, at, remaining } of ticks) {
      alter(show, blockId, { bombTimer: remaining });
      if (remaining <= 3) show.scene.show(0.5, ripple(at, 1));
    }
  },
};
