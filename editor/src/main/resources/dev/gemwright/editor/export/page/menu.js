// The list of a project's levels.
import { Presenter, starsEarned } from 'gemwright';
import { byId, element, showStars } from './dom.js';
import { Painter } from './painter.js';
import { Records } from './records.js';

const THUMBNAIL = 360;

export class Menu {
  records = new Records();
  #art;
  #cards;

  constructor(title, levels, art, open) {
    this.#art = art;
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

  refresh() {
    let won = 0;
    for (const { level, button, best } of this.#cards) {
      const score = this.records.best(level);
      showStars(best, this.#art, level.stars, score === null ? 0 : starsEarned(level, score, 'won'));
      button.classList.toggle('won', score !== null);
      if (score !== null) {
        won++;
        if (level.stars.length === 0) best.textContent = 'Won';
      }
    }
    byId('progress').textContent = `${won} of ${this.#cards.length} levels won`;
  }

  // A project may have hundreds of levels, and each thumbnail takes a deal.
  #paintWhenSeen(canvas, level) {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        watcher.disconnect();
        canvas.width = canvas.height = THUMBNAIL;
        const game = Presenter.deal(level.text, level.seed);
        game.command('cancel');
        new Painter(canvas, this.#art, level.scenery).paint(game);
      }
    }, { rootMargin: '200px' });
    watcher.observe(canvas);
  }
}
