// Draws the presenter's marks and effects on a canvas whose unit is one cell.
/** @import { Pen } from 'gemwright' */
/** @import { Art } from './art.js' */

const FONT_PIXELS = 100;
const DARK = '#141028';

/** @implements {Pen} */
export class CanvasPen {
  #context;
  #art;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Art} art
   * @param {number} cellSize in CSS pixels
   * @param {Pen['block']} block
   */
  constructor(context, art, cellSize, block) {
    this.#context = context;
    this.#art = art;
    this.cellSize = cellSize;
    this.block = block;
  }

  /** @type {Pen['rgbOf']} */
  rgbOf(color) {
    return this.#art.hue(color);
  }

  /** @type {Pen['ink']} */
  ink(rgb, opacity) {
    this.#context.fillStyle = this.#context.strokeStyle = `#${rgb.toString(16).padStart(6, '0')}`;
    this.#context.globalAlpha = Math.max(0, Math.min(1, opacity));
  }

  /** @type {Pen['disc']} */
  disc(x, y, radius) {
    this.#circle(x, y, radius);
    this.#context.fill();
  }

  /** @type {Pen['ring']} */
  ring(x, y, radius, width) {
    this.#circle(x, y, radius);
    this.#stroke(width);
  }

  /** @type {Pen['line']} */
  line(width, points) {
    this.#trace(points);
    this.#stroke(width);
  }

  /** @type {Pen['polygon']} */
  polygon(points) {
    this.#trace(points);
    this.#context.fill();
  }

  /** @type {Pen['text']} */
  text(text, x, y, size, edge) {
    const context = this.#context;
    context.save();
    // Browsers round the size of a font, so a font under one unit high is drawn large and scaled.
    context.translate(x, y);
    context.scale(size / FONT_PIXELS, size / FONT_PIXELS);
    context.font = `800 ${FONT_PIXELS}px ui-rounded, system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    if (edge > 0) {
      context.strokeStyle = DARK;
      context.lineWidth = (edge * FONT_PIXELS) / size;
      context.strokeText(text, 0, 0);
    }
    context.fillText(text, 0, 0);
    context.restore();
  }

  /** @type {Pen['disc']} */
  #circle(x, y, radius) {
    this.#context.beginPath();
    this.#context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  /** @param {ArrayLike<number>} points */
  #trace(points) {
    this.#context.beginPath();
    for (let i = 0; i < points.length; i += 2) this.#context.lineTo(points[i], points[i + 1]);
  }

  /** @param {number} width */
  #stroke(width) {
    // A canvas ignores a width of 0, and would keep the last one.
    this.#context.lineWidth = Math.max(0.001, width);
    this.#context.stroke();
  }
}
