// The board's canvas. It stays sharp at any size, passes the pointer on, and paints only when something has changed.
import { Painter } from './painter.js';
/** @import { Presenter } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { Scenery } from './painter.js' */

/** In CSS pixels. */
const LARGEST_CELL = 104;

export class BoardCanvas {
  /** @type {Painter | null} */
  painter = null;
  #canvas;
  #art;
  #changed;
  /** @type {{ game: Presenter, scenery: Scenery } | null} */
  #shown = null;
  #frameRequested = false;
  /** @type {number | null} when the clock was last read, while it runs */
  #then = null;
  /** @type {number | null} the pointer that is down */
  #pointer = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Art} art
   * @param {() => void} changed is called whenever the game may have changed
   */
  constructor(canvas, art, changed) {
    this.#canvas = canvas;
    this.#art = art;
    this.#changed = changed;
    new ResizeObserver(() => this.#fit()).observe(canvas);
    canvas.onpointerdown = (event) => {
      // The last animation is not cut short, or a tap that was meant as a move could land on a button of the result.
      if (!event.isPrimary || this.#shown?.game.status().end) return;
      canvas.setPointerCapture(event.pointerId);
      this.#pointer = event.pointerId;
      this.#send(event.button === 2 ? 'pressSecondary' : 'press', event);
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId === this.#pointer) this.#send('drag', event);
      else if (this.#pointer === null && event.pointerType !== 'touch') this.#send('hover', event);
    };
    canvas.onpointerup = (event) => {
      if (event.pointerId !== this.#pointer) return;
      this.#pointer = null;
      this.#send('release', event);
    };
    canvas.onpointercancel = () => {
      this.#pointer = null;
      this.update((game) => game.command('cancel'));
    };
    canvas.onpointerleave = (event) => this.#pointer === null && this.#send('leave', event);
    // Else the browser takes a quick swap for a fling, and swallows the next tap to stop it.
    const keepTouch = (/** @type {TouchEvent} */ event) =>
      event.touches.length === 1 && event.cancelable && event.preventDefault();
    canvas.addEventListener('touchmove', keepTouch, { passive: false });
    canvas.oncontextmenu = (event) => event.preventDefault();
  }

  /** @param {{ game: Presenter, scenery: Scenery } | null} shown */
  show(shown) {
    this.#shown = shown;
    this.#fit();
  }

  /**
   * Does something to the game, and shows the result.
   * @param {(game: Presenter) => void} change
   */
  update(change) {
    if (!this.#shown) return;
    change(this.#shown.game);
    this.#changed();
    this.#requestFrame();
  }

  /**
   * Where a pointer is, in cells.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  locate({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const { left = 0, top = 0, size = 1 } = this.painter ?? {};
    return {
      x: (((clientX - box.left) * this.#canvas.width) / box.width - left) / size - 0.5,
      y: (((clientY - box.top) * this.#canvas.height) / box.height - top) / size - 0.5,
    };
  }

  /**
   * @param {Parameters<Presenter['pointer']>[0]} kind
   * @param {PointerEvent} event
   */
  #send(kind, event) {
    const { x, y } = this.locate(event);
    const reversed = event.shiftKey || event.button === 2 || (event.buttons & 2) !== 0;
    this.update((game) => game.pointer(kind, x, y, reversed));
  }

  #fit() {
    const width = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.#canvas.clientHeight * devicePixelRatio);
    this.painter = null;
    if (this.#shown && width > 0 && height > 0) {
      const painter = new Painter(
        Object.assign(this.#canvas, { width, height }),
        this.#art,
        this.#shown.scenery,
        LARGEST_CELL,
      );
      this.painter = painter;
      this.update((game) => painter.paint(game));
    }
  }

  #requestFrame() {
    if (!this.#frameRequested) requestAnimationFrame((now) => this.#tick(now));
    this.#frameRequested = true;
  }

  /** @param {number} now */
  #tick(now) {
    const seconds = (now - (this.#then ?? now)) / 1000;
    const game = this.#shown?.game;
    this.#frameRequested = false;
    this.#then = null;
    if (game?.needsClock()) {
      if (game.advance(seconds)) this.#changed();
      this.#requestFrame();
      this.#then = now;
    }
    if (game) this.painter?.paint(game);
  }
}
