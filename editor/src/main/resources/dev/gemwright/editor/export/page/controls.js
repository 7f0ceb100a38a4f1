// The buttons that choose a gesture, a booster or a colour to paint with.
import { byId, element, number } from './dom.js';
import { lastReaction } from './legend.js';
/** @import { Presenter, Status } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { PageLevel } from './play.js' */

/** @param {string} id */
const buttonsIn = (id) => [...byId(id).querySelectorAll('button')];

/**
 * @param {Art} art
 * @param {PageLevel} level
 * @param {string[]} modes
 * @param {Presenter['choose']} choose
 */
export function makeControls(art, level, modes, choose) {
  byId('modes').replaceChildren(
    ...modes.map((name, index) => element('button', { onclick: () => choose('mode', index) }, name)),
  );
  byId('boosters').replaceChildren(
    ...level.boosters.map(({ name, icon }, index) =>
      element(
        'button',
        { title: name, onclick: () => choose('booster', index) },
        art.icon(icon),
        element('b'),
        element('span', {}, name),
      ),
    ),
  );
  byId('swatches').replaceChildren(
    ...level.colors.map(({ name, icon }, index) =>
      element('button', { title: name, onclick: () => choose('color', index) }, art.icon(icon)),
    ),
  );
  byId('modes').hidden = modes.length < 2;
  byId('boosters').hidden = level.boosters.length === 0;
  byId('end-turn').hidden = !level.endTurn;

  byId('hand').hidden = ['modes', 'boosters', 'end-turn'].every((id) => byId(id).hidden);
}

/**
 * @param {PageLevel} level
 * @param {Status} status
 * @param {boolean} mayUndo
 */
export function showControls(level, status, mayUndo) {
  const { mode, boosters, booster, color, canUndo, end, skippable, instructions, tutorial } = status;
  for (const [id, chosen] of Object.entries({ modes: booster < 0 ? mode : -1, boosters: booster, swatches: color })) {
    buttonsIn(id).forEach((button, index) => button.setAttribute('aria-pressed', String(index === chosen)));
  }
  buttonsIn('boosters').forEach((button, index) => {
    button.disabled = Boolean(end) || boosters[index] === 0;
    button.children[1].textContent = number(boosters[index]);
    button.setAttribute('aria-label', `${button.title}, ${boosters[index]} left`);
  });
  for (const [id, enabled] of Object.entries({
    undo: canUndo,
    hint: !end,
    'end-turn': !end && tutorial === undefined,
  })) {
    byId(id).toggleAttribute('disabled', !enabled);
  }
  byId('swatches').hidden = color < 0;
  byId('skip').hidden = !skippable;
  byId('lesson').hidden = tutorial === undefined;
  const lesson = tutorial || 'Make the move that is shown.';
  if (byId('lesson').textContent !== lesson) byId('lesson').textContent = lesson;
  const { cursor } = status;
  byId('board').setAttribute(
    'aria-label',
    cursor ? `The board, at column ${cursor.x + 1}, row ${cursor.y + 1}` : 'The board',
  );
  const next =
    booster < 0 ? (lastReaction(level, status) ?? instructions) : `${level.boosters[booster].name}. ${instructions}`;
  const help = end ? `The game is over. ${mayUndo ? 'Undo a move, or retry.' : 'Retry to play again.'}` : next;
  // A screen reader says it again whenever it is set.
  if (byId('help').textContent !== help) byId('help').textContent = help;
}
