// The steps in which blocks trade places. Like every step's, each function returns the seconds until the next.
import { along, between, hump, inOut } from './ease.js';
import { announce } from './effects.js';

const SWAP = 0.16;
const CARRY = 0.28;

function send(scene, id, to, length, pose) {
  const sprite = scene.sprites.get(id);
  const from = sprite.at;
  sprite.at = to;
  scene.move(sprite, length, (p) => pose(from, p));
}

// It goes by places, which mean the same on the way there and back.
function trade({ a, b }, { scene }) {
  [[scene.spriteAt(a), b, 0.18], [scene.spriteAt(b), a, -0.2]].forEach(([sprite, to, swell]) =>
    send(scene, sprite.block.id, to, SWAP, (from, p) => ({ ...between(from, to, inOut(p)), scale: 1 + swell * hump(p), aloft: swell > 0 })));
  return SWAP;
}

function carry(scene, moves) {
  for (const { blockId, to, path } of moves) {
    send(scene, blockId, to, CARRY, (_, p) => along(path, (path.length - 1) * inOut(p)));
  }
  return CARRY;
}

/** The cells of a 2x2, clockwise from its top left. */
export const square = ({ x, y }) => [{ x, y }, { x: x + 1, y }, { x: x + 1, y: y + 1 }, { x, y: y + 1 }];

export const travels = {
  swap: trade,
  swapBack: trade,

  // The player has dragged the line into place already, so only a way back is shown.
  shift: ({ moves }, { scene, turn, step }) => {
    if (step !== turn.result.steps[0]) return carry(scene, moves);
    moves.forEach(({ blockId, to }) => { scene.sprites.get(blockId).at = to; });
    return 0.05;
  },

  conveyor: ({ shifts }, { scene }) => carry(scene, shifts),

  rotate({ at, dir }, { scene }) {
    const ring = square(at);
    const way = dir === 'cw' ? 1 : -1;
    ring.map((cell) => scene.spriteAt(cell)).forEach((sprite, index) =>
      send(scene, sprite.block.id, ring[(index + way + 4) % 4], CARRY, (_, p) => {
        const angle = (Math.PI / 2) * (index - 1.5 + way * inOut(p));
        return { x: at.x + 0.5 + Math.SQRT1_2 * Math.cos(angle), y: at.y + 0.5 + Math.SQRT1_2 * Math.sin(angle), aloft: true };
      }));
    return CARRY;
  },

  shuffle({ moves }, { scene }) {
    announce(scene, 'Shuffle');
    for (const { blockId, to } of moves) {
      send(scene, blockId, to, 0.8, (from, p) => ({ ...between(from, to, inOut(p)), scale: 1 - 0.35 * hump(p), aloft: true }));
    }
    return 0.8;
  },
};
