// How the level is played and what its pieces do: the card that says so, and the words for a reaction that has happened.
import { byId, element } from './dom.js';
import { KEY_HELP } from './keys.js';
import { keep, load } from './store.js';
/** @import { Status } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { PageLevel } from './play.js' */

export const legend = () => /** @type {HTMLDialogElement} */ (byId('legend'));

/** @param {PageLevel['lessons'][number]} lesson */
const keyOf = ({ name, sentence }) => `seen:${name}:${sentence}`;

/**
 * Shows the lessons that the tester has not had, if there are any.
 * @param {Art} art
 * @param {PageLevel} level
 */
export function introduce(art, level) {
  const unseen = level.lessons.filter((lesson) => load(keyOf(lesson)) === null);
  if (unseen.length > 0) showLegend(art, unseen, 'New in this level');
}

/**
 * @param {Art} art
 * @param {PageLevel['lessons']} lessons
 * @param {string} heading
 */
export function showLegend(art, lessons, heading) {
  byId('legend-heading').textContent = heading;
  byId('legend-keys').textContent = KEY_HELP;
  byId('legend-pieces').replaceChildren(
    ...lessons.map(({ name, icon, sentence }) =>
      element('li', {}, art.icon(icon), element('b', { dir: 'auto' }, name), element('p', {}, sentence)),
    ),
  );
  lessons.forEach((lesson) => keep(keyOf(lesson), '1'));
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
