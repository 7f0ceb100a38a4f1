// The list of a project's levels.
import { Presenter, starsEarned } from 'gemwright';
import { byId, element, showStars } from './dom.js';
import { Painter } from './painter.js';

const THUMBNAIL = 360;

export class Menu {
  #attempts;
  #art;
  #cards;

  constructor(title, levels, art, attempts, open) {
    this.#art = art;
    this.#attempts = attempts;
    byId('title').textContent = title;
    this.#cards = levels.map((level, index) => {
      const canvas = element('canvas', { width: 1, height: 1 });
      const best = element('span', { className: 'best' });
      const button = element('button', { title: level.name, onclick: () => open(index) },
        element('span', { className: 'number' }, index + 1),
        canvas,
        element('span', { className: 'name', dir: 'auto' }, level.name),
        best);
      byId('levels').append(element('li', {}, button));
      this.#paintWhenSeen(canvas, level);
      return { level, button, best };
    });
  }

  /** Shows what has been won and tried, and goes to the card with this index, if there is one. */
  refresh(index) {
    const tries = new Map();
    for (const { attempt } of this.#attempts.all()) tries.set(attempt.levelHash, (tries.get(attempt.levelHash) ?? 0) + 1);
    let won = 0;
    for (const { level, button, best } of this.#cards) {
      const score = this.#attempts.best(level);
      showStars(best, this.#art, level.stars, score === null ? 0 : starsEarned(level, score, 'won'));
      button.classList.toggle('won', score !== null);
      if (score !== null) {
        won++;
        if (level.stars.length === 0) best.textContent = 'Won';
      } else if (tries.has(level.hash)) {
        best.textContent = tries.get(level.hash) === 1 ? 'Tried once' : `Tried ${tries.get(level.hash)} times`;
      }
      button.classList.toggle('tried', score === null && tries.has(level.hash));
      best.ariaLabel = best.textContent || best.ariaLabel;
    }
    byId('progress').textContent = `${won} of ${this.#cards.length} levels won`;
    this.#cards[index]?.button.focus({ preventScroll: true });
    this.#cards[index]?.button.scrollIntoView({ block: 'center' });
  }

  // A project may have hundreds of levels, and each thumbnail takes a deal.
  #paintWhenSeen(canvas, level) {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        watcher.disconnect();
        canvas.width = canvas.height = THUMBNAIL;
        const game = Presenter.deal(level.text, level.seed);
        game.command('cancel');
        new Painter(canvas, this.#art, level.scenery).paint({ drawPieces: (target) => game.drawPieces(target), drawOver() {} });
      }
    }, { rootMargin: '200px' });
    watcher.observe(canvas);
  }
}
