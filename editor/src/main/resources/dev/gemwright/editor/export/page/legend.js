// What the level's pieces do: the card that lists them, and the words for a reaction that has happened.
import { byId, element } from './dom.js';
/** @import { Status } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { PageLevel } from './play.js' */

export const legend = () => /** @type {HTMLDialogElement} */ (byId('legend'));

/**
 * @param {Art} art
 * @param {PageLevel} level
 */
export function showLegend(art, level) {
  byId('legend-pieces').replaceChildren(
    ...level.pieces.map(({ name, icon, sentence }) =>
      element('li', {}, art.icon(icon), element('b', { dir: 'auto' }, name), element('p', {}, sentence)),
    ),
  );
  legend().showModal();
  legend().scrollTop = 0;
}

/**
 * The first reaction of the last move, as a sentence; undefined if there was none.
 * @param {PageLevel} level
 * @param {Status} status
 */
export function lastReaction(level, { reactions: [first] }) {
  const known = level.reactions.find(
    ({ piece, reaction }) => JSON.stringify({ piece, reaction }) === JSON.stringify(first),
  );
  return known && `${known.words}.`;
}
