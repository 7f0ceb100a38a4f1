// Paints a game on a canvas of one size, in the studio's order of planes.
import { CanvasPen } from './pen.js';
/** @import { Presenter } from 'gemwright' */
/** @import { Art } from './art.js' */

/**
 * What no move changes. A stamp is a column, a row and a sprite.
 * @typedef {{ cols: number, rows: number, floor: number[][], back: number[][], front: number[][] }} Scenery
 */
/** @typedef {{ x: number, y: number, scale?: number, turn?: number, opacity?: number }} Pose */
/** @typedef {Pose & { look: { body: number, badges: number[], longFuse?: number | null } }} Piece */

/** Room round the board for its rim, in cells. */
const MARGIN = 0.22;

export class Painter {
  #context;
  #art;
  #scenery;
  #pen;
  #floor = new Path2D();
  #back = document.createElement('canvas');

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Art} art
   * @param {Scenery} scenery
   * @param {number} largestCell in CSS pixels
   */
  constructor(canvas, art, scenery, largestCell = Infinity) {
    const { width, height } = canvas;
    const { cols, rows } = scenery;
    const fitting = Math.min(width / (cols + 2 * MARGIN), height / (rows + 2 * MARGIN), largestCell * devicePixelRatio);
    this.size = Math.max(1, Math.floor(fitting));
    this.left = Math.round((width - this.size * cols) / 2);
    this.top = Math.round((height - this.size * rows) / 2);
    this.#art = art;
    this.#scenery = scenery;
    for (const [x, y] of scenery.floor) this.#floor.rect(x - 0.5, y - 0.5, 1, 1);
    this.#context = this.#inCells(Object.assign(this.#back, { width, height }));
    this.#stampAll(scenery.back);
    this.#context = this.#inCells(canvas);
    this.#pen = new CanvasPen(this.#context, art, this.size / devicePixelRatio, (block, x, y, scale) =>
      this.#whole({ look: art.block(block), x, y, scale }),
    );
  }

  /** @param {Pick<Presenter, 'drawPieces' | 'drawOver'>} game */
  paint(game) {
    const art = this.#art;
    const context = this.#context;
    const [layers, blocks, overlays, flying] = /** @type {Piece[][]} */ ([[], [], [], []]);
    game.drawPieces({
      layers: (stack, x, y) => layers.push({ look: art.layers(stack), x, y }),
      overlay: (overlay, x, y) => overlays.push({ look: art.overlay(overlay), x, y }),
      item: () => {},
      wall: () => {},
      block: (block, x, y, scale, turn, opacity, aloft) =>
        (aloft ? flying : blocks).push({ look: art.block(block), x, y, scale, turn, opacity }),
    });
    const body = (/** @type {Piece} */ piece) => this.#stamp(piece.look.body, piece);
    const badges = (/** @type {Piece} */ piece) => this.#badges(piece);

    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, this.#back.width, this.#back.height);
    context.drawImage(this.#back, 0, 0);
    context.restore();
    layers.forEach(body);
    this.#onFloor(() => blocks.forEach(body));
    overlays.forEach(body);
    this.#stampAll(this.#scenery.front);
    [...layers, ...overlays].forEach(badges);
    this.#onFloor(() => blocks.forEach(badges));
    flying.forEach((piece) => this.#whole(piece));
    game.drawOver(this.#pen);
  }

  /** @param {HTMLCanvasElement} canvas */
  #inCells(canvas) {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    context.setTransform(this.size, 0, 0, this.size, this.left + this.size / 2, this.top + this.size / 2);
    context.lineCap = context.lineJoin = 'round';
    return context;
  }

  /** @param {Piece} piece */
  #whole(piece) {
    this.#stamp(piece.look.body, piece);
    this.#badges(piece);
  }

  /** @param {Piece} piece */
  #badges(piece) {
    const { badges, longFuse } = piece.look;
    badges.forEach((badge) => this.#stamp(badge, piece));
    if (longFuse && piece.scale === 1) {
      const [x, y, digits] = [piece.x - 0.3, piece.y - 0.28, String(longFuse)];
      this.#pen.ink(0x171c38, 1);
      this.#pen.disc(x, y, 0.13);
      this.#pen.ink(0xffffff, 1);
      this.#pen.text(digits, x, y, 0.4 / digits.length, 0);
    }
  }

  /**
   * Clips to the board, so that blocks come from behind the rim.
   * @param {() => void} draw
   */
  #onFloor(draw) {
    this.#context.save();
    this.#context.clip(this.#floor);
    draw();
    this.#context.restore();
  }

  /** @param {number[][]} stamps */
  #stampAll(stamps) {
    stamps.forEach(([x, y, sprite]) => this.#stamp(sprite, { x, y }));
  }

  /**
   * @param {number} sprite
   * @param {Pose} pose
   */
  #stamp(sprite, { x, y, scale = 1, turn = 0, opacity = 1 }) {
    if (!sprite || scale <= 0 || opacity <= 0) return;
    const context = this.#context;
    if (turn !== 0) {
      context.save();
      context.translate(x, y);
      context.rotate((turn * Math.PI) / 180);
      this.#stamp(sprite, { x: 0, y: 0, scale, opacity });
      context.restore();
      return;
    }
    context.globalAlpha = opacity;
    context.drawImage(this.#art.pixels(sprite, this.size), x - scale / 2, y - scale / 2, scale, scale);
  }
}
