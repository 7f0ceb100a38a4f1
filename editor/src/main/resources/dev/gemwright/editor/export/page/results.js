// The buttons that save every game as one file.
import { byId, download, number } from './dom.js';
import { isForgetful } from './store.js';
/** @import { Attempts } from './attempts.js' */

const BUTTONS = ['save', 'menu-save', 'result-save'];

/**
 * @param {Attempts} attempts
 * @param {string} title
 */
export function offerResults(attempts, title) {
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}-results.json`;
  for (const id of BUTTONS) byId(id).onclick = () => download(name, attempts.file());
  addEventListener('storage', () => countResults(attempts));
  countResults(attempts);
}

/** @param {Attempts} attempts */
export function countResults(attempts) {
  const count = attempts.all().length;
  for (const id of BUTTONS) byId(id).toggleAttribute('disabled', count === 0);
  const games = `${number(count)} ${count === 1 ? 'game' : 'games'}`;
  const note = isForgetful()
    ? `This browser will forget your ${games} when you close the page, so save them first.`
    : `${count === 0 ? 'Your games stay' : `${games} so far, kept`} on this device. Save them as one file, and send that to the designer.`;
  for (const id of ['menu-kept', 'result-kept']) byId(id).textContent = note;
}
