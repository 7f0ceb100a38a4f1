// @ts-nocheck
// The moves or the time, goals, score and stars.
import { bounce, byId, element, number, showStars } from './dom.js';

const FEW_MOVES = 3;
const FEW_SECONDS = 10;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export class Hud {
  #art;
  #level;
  #remaining;
  #earned;

  constructor(art) {
    this.#art = art;
  }

  open(level) {
    this.#level = level;
    this.#remaining = [];
    this.#earned = null;
    byId('goals').replaceChildren(...level.goals.map(({ name, icon }) =>
      element('li', { title: name }, this.#art.icon(icon), element('b'), element('span', { dir: 'auto' }, name))));
    byId('goals-card').hidden = level.goals.length === 0;
    byId('meter').hidden = byId('stars').hidden = level.stars.length === 0;
  }

  show({ movesLeft, secondsLeft, moveCount, score, goals, stars }) {
    const limited = Number.isFinite(movesLeft);
    const timed = Number.isFinite(secondsLeft);
    byId('moves-label').textContent = timed ? 'Time' : limited ? 'Moves' : 'Moves made';
    byId('moves').textContent = timed ? clock(secondsLeft) : number(limited ? movesLeft : moveCount);
    byId('moves').classList.toggle('low', timed ? secondsLeft <= FEW_SECONDS : limited && movesLeft <= FEW_MOVES);
    goals.forEach((remaining, index) => {
      const row = byId('goals').children[index];
      if (remaining < this.#remaining[index]) bounce(row.firstChild);
      this.#remaining[index] = remaining;
      row.classList.toggle('done', remaining === 0);
      row.querySelector('b').textContent = remaining === 0 ? '✓' : number(remaining);
    });
    this.#showScore(score, stars);
  }

  #showScore(score, earned) {
    const { stars } = this.#level;
    byId('score').textContent = number(score);
    byId('meter').firstChild.style.width = `${100 * Math.min(1, score / Math.max(1, ...stars))}%`;
    if (earned !== this.#earned) {
      showStars(byId('stars'), this.#art, stars, earned);
      if (earned > (this.#earned ?? earned)) bounce(byId('stars'));
      this.#earned = earned;
    }
  }
}
