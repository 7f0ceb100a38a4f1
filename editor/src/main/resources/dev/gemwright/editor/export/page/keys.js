// Plays by keyboard: the arrows move a cursor, and Space or Enter takes hold of a block, lets go of it or taps it.
import { byId } from './dom.js';
/** @import { BoardCanvas } from './board.js' */

/** @type {Record<string, string>} */
const BUTTONS = { z: 'undo', h: 'hint', e: 'end-turn' };
/** @type {Record<string, number[]>} The last four are the corners of a number pad, for chains that go diagonally. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

export const KEY_HELP =
  'The arrow keys move the frame. Space picks a block up and puts it down, or taps it. Esc lets go.';

/**
 * @param {KeyboardEvent} event
 * @param {BoardCanvas} board
 * @param {boolean} ended
 */
export function pressKey(event, board, ended) {
  const id = BUTTONS[event.key.toLowerCase()];
  const step = STEPS[event.key];
  if (event.altKey || ((event.ctrlKey || event.metaKey) && id !== 'undo')) return;
  if (id) {
    if (!byId(id).hidden) byId(id).click();
  } else if (ended) {
    return;
  } else if (event.key === 'Escape') {
    board.update((game) => game.command('cancel'));
  } else if (step) {
    event.preventDefault();
    byId('board').focus();
    board.update((game) => game.stepCursor(step[0], step[1]));
  } else if ([' ', 'Enter'].includes(event.key) && event.target === byId('board') && !event.repeat) {
    event.preventDefault();
    board.update((game) => game.command('confirm'));
  }
}
