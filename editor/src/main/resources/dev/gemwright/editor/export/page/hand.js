// What the player holds: a gesture or a booster, with the buttons that choose it.
import { aim, openKeys, takesSwatch } from './aim.js';
import { byId, element, number } from './dom.js';
import { MODES } from './gestures.js';
import { hint } from './marks.js';
import { Pointer } from './pointer.js';

export class Hand {
  gesture = null;
  #art;
  #stage;
  #pointer;
  #level;
  #session;
  #mode;
  #slot = null;
  #swatch = 0;
  #hint = null;

  /** `make` plays a move. */
  constructor(art, stage, make) {
    this.#art = art;
    this.#stage = stage;
    this.make = make;
    this.#pointer = new Pointer(byId('board'), stage, this);
    stage.marks = () => this.#marks();
  }

  open(level, session) {
    if (level !== this.#level) {
      this.#mode = level.modes[0];
      this.#swatch = 0;
    }
    this.#level = level;
    this.#session = session;
    const fill = (id, buttons) => byId(id).replaceChildren(...buttons);
    fill('modes', level.modes.map((mode) => element('button', { onclick: () => this.#choose(mode) }, MODES[mode].label)));
    fill('boosters', level.boosters.map(({ name, icon }, slot) =>
      element('button', { title: name, onclick: () => this.#take(slot) }, this.#art.icon(icon), element('b'))));
    fill('swatches', level.colors.map(({ name: title, icon }, color) =>
      element('button', { title, onclick: () => this.#dip(color) }, this.#art.icon(icon))));
    byId('modes').hidden = level.modes.length < 2;
    byId('boosters').hidden = level.boosters.length === 0;
    byId('end-turn').hidden = !level.endTurn;
    byId('hand').hidden = ['modes', 'boosters', 'end-turn'].every((id) => byId(id).hidden);
    this.drop();
  }

  /** Puts down a booster, a hint and any half-made move. */
  drop() {
    this.#hold(null);
  }

  /** A press during an animation finishes it, and counts on the board as it then is. */
  press(secondary) {
    // The last one is not cut short, or the same tap could land on a button of the result.
    if (this.#session.isOver) return false;
    this.#stage.finish();
    if (secondary && this.#slot !== null) {
      this.drop();
      return false;
    }
    return true;
  }

  showHint() {
    this.#stage.finish();
    const move = this.#session.isOver ? null : this.#session.board.hint();
    if (move) {
      this.#choose(this.#level.modes.find((mode) => MODES[mode].makes(move)) ?? this.#mode);
      this.#hint = move;
    }
  }

  #choose(mode) {
    this.#mode = mode;
    this.drop();
  }

  #dip(color) {
    this.#swatch = color;
    this.#refresh();
  }

  #take(slot) {
    this.#stage.finish();
    const { action } = this.#session.state.boosters[slot];
    if (openKeys(action).length === 0) this.make({ type: 'action', action });
    else this.#hold(slot === this.#slot ? null : slot);
  }

  #hold(slot) {
    const table = { scene: this.#stage.scene, board: this.#session.board, level: this.#level };
    this.#slot = slot;
    this.#hint = null;
    this.#pointer.lift();
    this.gesture = slot === null
      ? MODES[this.#mode].gesture(table)
      : aim(table, this.#session.state.boosters[slot].action, () => this.#swatch);
    this.#refresh();
    this.#stage.redraw();
  }

  #refresh() {
    const { state, isOver } = this.#session;
    const press = (id, pressed) => [...byId(id).children].forEach((button, index) => button.setAttribute('aria-pressed', index === pressed));
    press('modes', this.#slot === null ? this.#level.modes.indexOf(this.#mode) : -1);
    press('boosters', this.#slot);
    press('swatches', this.#swatch);
    [...byId('boosters').children].forEach((button, slot) => {
      const { count } = state.boosters[slot];
      button.disabled = isOver || count === 0;
      button.lastChild.textContent = number(count);
      button.setAttribute('aria-label', `${button.title}, ${count} left`);
    });
    byId('swatches').hidden = this.#slot === null || !takesSwatch(state.boosters[this.#slot].action);
    byId('end-turn').disabled = isOver;
    const booster = this.#slot === null ? '' : `${this.#level.boosters[this.#slot].name}. `;
    byId('help').textContent = isOver ? 'The game is over. Undo a move, or retry.' : booster + this.gesture.help;
  }

  #marks() {
    if (this.#stage.isBusy || this.#session.isOver) return {};
    const { start, now } = this.#pointer;
    return {
      pulls: start ? this.gesture.pulls?.(start, now) : undefined,
      lively: this.#hint !== null,
      draw: (pen) => {
        if (this.#hint) hint(pen, this.#stage.scene, this.#hint);
        this.gesture.draw?.(pen, start, now);
      },
    };
  }
}
