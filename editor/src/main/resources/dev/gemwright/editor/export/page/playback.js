// Shows one turn: hands each step of its journal to the function that knows its look.
import { changes } from './changes.js';
import { number } from './dom.js';
import { clamp } from './ease.js';
import { burst, caption } from './effects.js';
import { fall } from './falls.js';
import { hits, shake } from './hits.js';
import { bonusOf, tallies } from './tally.js';
import { travels } from './travels.js';

export const STEPS = { ...travels, ...hits, ...changes, fall, winBonus };

/** These wait until what was cleared or made has been seen. */
const PATIENT = new Set(['fall', 'cascadeStart', 'conveyor', 'shuffle', 'spread', 'bombTick', 'explode', 'winBonus', 'gameOver']);

/** Yields the seconds to wait between its changes to the scene; `count` is given the counters as they change. */
export function* playback(scene, turn, count) {
  const { move, result, before, after } = turn;
  const counters = tallies(turn);
  const hues = new Map();
  let seenAt = 0;
  const linger = (seconds) => { seenAt = Math.max(seenAt, scene.time + seconds); };

  if (!result.valid && result.steps.length === 0) {
    [move.a, move.b, move.at, move.action?.at].map((at) => scene.spriteAt(at)).filter(Boolean).forEach((sprite) => shake(scene, sprite));
  }
  const earned = after.score - before.score - bonusOf(result);
  const lastClear = result.steps.findLast((step) => step.type === 'clear');
  for (const [index, step] of result.steps.entries()) {
    if (PATIENT.has(step.type)) yield Math.max(0, seenAt - scene.time);
    const wait = STEPS[step.type](step, { scene, turn, step, linger, hues });
    count(counters[index]);
    if (step === lastClear && earned > 0) showPoints(scene, step, earned);
    if (wait) yield wait;
  }
  count(after);
  if (result.valid && after.outcome === 'won') {
    celebrate(scene);
    yield 0.9;
  } else if (result.valid && after.outcome === 'lost') {
    yield 0.4;
  }
}

function showPoints(scene, { blocks }, points) {
  const { x, y } = blocks[Math.floor(blocks.length / 2)].at;
  const at = { x: clamp(x, 0.6, scene.cols - 1.6), y: Math.max(y, 0.3) };
  scene.show(0.9, caption(`+${number(points)}`, at, Math.min(0.7, 0.22 + 0.13 * Math.log10(points))), 0.05);
}

function winBonus({ points }, { scene }) {
  const middle = { x: (scene.cols - 1) / 2, y: (scene.rows - 1) / 2 };
  scene.show(1.1, caption(`Bonus +${number(points)}`, middle, scene.cols / 10));
  return 0.7;
}

function celebrate(scene) {
  for (let rocket = 0; rocket < 10; rocket++) {
    const at = { x: Math.random() * (scene.cols - 1), y: Math.random() * (scene.rows - 1) };
    scene.show(0.9, burst(at, rocket % 6, 22, 2.2), rocket * 0.07);
  }
}
