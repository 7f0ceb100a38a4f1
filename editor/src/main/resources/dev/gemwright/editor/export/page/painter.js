// Paints a game on a canvas of one size, in the studio's order of planes.
import { CanvasPen } from './pen.js';
/** @import { Presenter } from 'gemwright' */
/** @import { Art } from './art.js' */

/**
 * What no move changes. A stamp is a column, a row and a sprite. A cannon, by its place, has a sprite for each length of its queue.
 * @typedef {{ cols: number, rows: number, floor: number[][], back: number[][], front: number[][], cannons: Record<string, number[]> }} Scenery
 */
/** @typedef {{ x: number, y: number, scale?: number, turn?: number, opacity?: number }} Pose */
/** @typedef {{ body: number[], badges: number[], width?: number, height?: number, longFuse?: number | null }} Look */
/** @typedef {Pose & { look: Look }} Piece */

/** Room round the board for its rim, in cells. */
const MARGIN = 0.22;
/** How far a cannon stands above its cell. */
const CANNON_RISE = 0.2;
/** A huge piece is drawn at this many pixels across, and enlarged. */
const LARGEST_PIECE = 1200;

/**
 * @param {Piece} item
 * @param {Set<string>} covered
 */
function bareCells({ x, y, look: { width = 1, height = 1 } }, covered) {
  const cells = new Path2D();
  for (let row = y; row < y + height; row++) {
    for (let col = x; col < x + width; col++) {
      if (!covered.has(`${col},${row}`)) cells.rect(col - 0.5, row - 0.5, 1, 1);
    }
  }
  return cells;
}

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
    const [layers, items, blocks, overlays, flying] = /** @type {Piece[][]} */ ([[], [], [], [], []]);
    const [walls, cannons] = /** @type {number[][][]} */ ([[], []]);
    /** @type {Set<string>} */
    const covered = new Set();
    game.drawPieces({
      layers: (stack, x, y) => {
        layers.push({ look: art.layers(stack), x, y });
        // As in the rules, a layer that nothing can damage hides no item.
        if (stack.some(({ hitFilter }) => hitFilter?.length !== 0)) covered.add(`${x},${y}`);
      },
      overlay: (overlay, x, y) => overlays.push({ look: art.overlay(overlay), x, y }),
      item: (item, x, y) => items.push({ look: art.item(item), x, y }),
      wall: (wall, x, y, below) => walls.push([below ? x : x + 0.5, below ? y + 0.5 : y, art.wall(wall, below)]),
      cannon: (queued, x, y) => cannons.push([x, y - CANNON_RISE, this.#scenery.cannons[`${x},${y}`][queued]]),
      block: (block, x, y, scale, turn, opacity, aloft) =>
        (aloft ? flying : blocks).push({ look: art.block(block), x, y, scale, turn, opacity }),
    });
    const body = (/** @type {Piece} */ piece) => this.#stampOver(piece.look.body, piece);
    const badges = (/** @type {Piece} */ piece) => this.#badges(piece);

    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, this.#back.width, this.#back.height);
    context.drawImage(this.#back, 0, 0);
    context.restore();
    layers.forEach(body);
    items.forEach((item) => this.#within(bareCells(item, covered), () => body(item)));
    // Blocks come from behind the rim.
    this.#within(this.#floor, () => blocks.forEach(body));
    overlays.forEach(body);
    this.#stampAll([...this.#scenery.front, ...walls, ...cannons]);
    [...layers, ...overlays].forEach(badges);
    this.#within(this.#floor, () => blocks.forEach(badges));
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
    this.#stampOver(piece.look.body, piece);
    this.#badges(piece);
  }

  /** @param {Piece} piece */
  #badges(piece) {
    const { badges, longFuse } = piece.look;
    this.#stampOver(badges, piece);
    if (longFuse && piece.scale === 1) {
      const [x, y, digits] = [piece.x - 0.3, piece.y - 0.28, String(longFuse)];
      this.#pen.ink(0x171c38, 1);
      this.#pen.disc(x, y, 0.13);
      this.#pen.ink(0xffffff, 1);
      this.#pen.text(digits, x, y, 0.4 / digits.length, 0);
    }
  }

  /**
   * @param {Path2D} clip
   * @param {() => void} draw
   */
  #within(clip, draw) {
    this.#context.save();
    this.#context.clip(clip);
    draw();
    this.#context.restore();
  }

  /**
   * Stamps squares that are as wide as the piece's longer side on its middle.
   * @param {number[]} sprites
   * @param {Piece} piece
   */
  #stampOver(sprites, piece) {
    const { width = 1, height = 1 } = piece.look;
    const middle = { ...piece, x: piece.x + (width - 1) / 2, y: piece.y + (height - 1) / 2 };
    sprites.forEach((sprite) => this.#stamp(sprite, middle, Math.max(width, height)));
  }

  /** @param {number[][]} stamps */
  #stampAll(stamps) {
    stamps.forEach(([x, y, sprite]) => this.#stamp(sprite, { x, y }));
  }

  /**
   * @param {number} sprite
   * @param {Pose} pose
   * @param {number} span the side of the sprite, in cells
   */
  #stamp(sprite, { x, y, scale = 1, turn = 0, opacity = 1 }, span = 1) {
    if (!sprite || scale <= 0 || opacity <= 0) return;
    const context = this.#context;
    if (turn !== 0) {
      context.save();
      context.translate(x, y);
      context.rotate((turn * Math.PI) / 180);
      this.#stamp(sprite, { x: 0, y: 0, scale, opacity }, span);
      context.restore();
      return;
    }
    context.globalAlpha = opacity;
    const pixels = this.#art.pixels(sprite, Math.min(span * this.size, Math.max(this.size, LARGEST_PIECE)));
    const side = scale * span;
    context.drawImage(pixels, x - side / 2, y - side / 2, side, side);
  }
}
