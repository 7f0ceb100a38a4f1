// @ts-nocheck
// The moves, goals, score and stars.
import { bounce, byId, element, number, showStars } from './dom.js';

const FEW_MOVES = 3;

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

  show({ movesLeft, moveCount, score, goals, stars }) {
    const limited = Number.isFinite(movesLeft);
    byId('moves-label').textContent = limited ? 'Moves' : 'Moves made';
    byId('moves').textContent = number(limited ? movesLeft : moveCount);
    byId('moves').classList.toggle('low', limited && movesLeft <= FEW_MOVES);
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
