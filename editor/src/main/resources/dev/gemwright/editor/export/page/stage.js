// The board's canvas: keeps it sharp at any size, runs the clock, and paints only while something moves.
import { Painter } from './painter.js';

/** In CSS pixels. */
const LARGEST_CELL = 104;
/** A turn plays twice as fast after this many seconds, and so on, so that a long cascade is no long wait. */
const HURRY = 4;

export class Stage {
  scene = null;
  /** Gives what the hand adds to the picture: `{pulls, draw(pen), lively}`. */
  marks = () => ({});
  #canvas;
  #art;
  #scenery;
  #painter = null;
  #running = null;
  #frame = 0;
  #then = null;

  constructor(canvas, art) {
    this.#canvas = canvas;
    this.#art = art;
    new ResizeObserver(() => this.#fit()).observe(canvas);
  }

  show(scene, scenery) {
    this.#running = null;
    this.scene = scene;
    this.#scenery = scenery;
    this.#fit();
  }

  get isBusy() {
    return this.#running !== null;
  }

  /** Runs a generator that yields the seconds to wait, and then calls `done`. */
  run(script, done) {
    this.#running = { script, done, start: this.scene.time, due: this.scene.time };
    this.#resume(this.scene.time);
    this.redraw();
  }

  /** Skips to the end of what is running. */
  finish() {
    if (this.#running) {
      this.#resume(Infinity);
      this.scene.settle();
      this.redraw();
    }
  }

  /** Where a pointer is, in cells; a whole place is a cell's centre. */
  locate({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const { left, top, size } = this.#painter;
    return {
      x: (((clientX - box.left) * this.#canvas.width) / box.width - left) / size - 0.5,
      y: (((clientY - box.top) * this.#canvas.height) / box.height - top) / size - 0.5,
    };
  }

  redraw() {
    this.#frame ||= requestAnimationFrame((now) => this.#tick(now));
  }

  #fit() {
    const width = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.#canvas.clientHeight * devicePixelRatio);
    this.#painter = null;
    if (this.scene && width > 0 && height > 0) {
      Object.assign(this.#canvas, { width, height });
      this.#painter = new Painter(this.#canvas, this.#art, this.#scenery, this.scene, LARGEST_CELL * devicePixelRatio);
      this.#painter.paint(this.scene);
      this.redraw();
    }
  }

  #resume(until) {
    while (this.#running && this.#running.due <= until) {
      const running = this.#running;
      const { value, done } = running.script.next();
      if (done) {
        this.#running = null;
        running.done();
      } else {
        running.due = this.scene.time + value;
      }
    }
  }

  #tick(now) {
    this.#frame = 0;
    const seconds = Math.min(0.1, (now - (this.#then ?? now)) / 1000);
    this.#then = null;
    if (!this.#painter) return;
    const { scene } = this;
    scene.advance(seconds * (this.#running ? 1 + (scene.time - this.#running.start) / HURRY : 1));
    this.#resume(scene.time);
    const { pulls, draw, lively } = this.marks();
    this.#painter.paint(scene, pulls, draw);
    if (this.#running || lively || !scene.isStill) {
      this.#then = now;
      this.redraw();
    }
  }
}
