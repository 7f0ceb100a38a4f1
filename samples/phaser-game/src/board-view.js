/** @import { Atlas, AtlasSubject, BlockInit, Level, Pen, Presenter } from "gemwright" */
/** @import * as Phaser from "phaser" */
import { atlasFrame } from "gemwright";
import { label } from "./look.js";

/** What is drawn in front of what. */
const DEPTH = { ground: -9, item: -8, layer: -7, block: -6, cover: -5, aloft: -4, marks: -3, text: -2 };

/** @type {Record<string, string>} */
const GROUNDS = { "~": "conduit", "^": "belt-up", v: "belt-down", "<": "belt-left", ">": "belt-right" };

/** Draws what the presenter hands it, with sprites that it uses again in every frame. It knows no rule and no step. */
export class BoardView {
  #scene;
  #layout;
  /** @type {Atlas} */
  #atlas;
  #graphics;
  /** @type {Phaser.GameObjects.Image[]} */
  #images = [];
  /** @type {Phaser.GameObjects.Text[]} */
  #texts = [];
  #used = { images: 0, texts: 0 };
  #ink = { rgb: 0, opacity: 1 };

  /**
   * @param {Phaser.Scene} scene
   * @param {Level} level
   * @param {Phaser.Geom.Rectangle} room
   */
  constructor(scene, level, room) {
    const { cols, rows, layout = [] } = level.config;
    this.#scene = scene;
    this.#layout = layout;
    this.#atlas = scene.cache.json.get("frames");
    this.#graphics = scene.add.graphics().setDepth(DEPTH.marks);
    this.cell = Math.floor(Math.min(room.width / cols, room.height / rows, 96));
    this.left = room.centerX - (this.cell * (cols - 1)) / 2;
    this.top = room.centerY - (this.cell * (rows - 1)) / 2;

    const rim = scene.add.graphics().setDepth(DEPTH.ground).fillStyle(0x4a43a8);
    const fixed = (
      /** @type {string} */ frame,
      /** @type {{ x: number, y: number }} */ { x, y },
      depth = DEPTH.cover,
    ) => scene.add.image(this.#x(x), this.#y(y), "atlas", frame).setDisplaySize(this.cell, this.cell).setDepth(depth);
    layout.forEach((row, y) =>
      [...row].forEach((symbol, x) => {
        if (symbol === "#") return;
        rim.fillRoundedRect(this.#x(x - 0.5) - 6, this.#y(y - 0.5) - 6, this.cell + 12, this.cell + 12, 12);
        fixed(`ground/${GROUNDS[symbol] ?? "floor"}`, { x, y }, DEPTH.ground);
        if (symbol === "E") fixed("exit", { x, y });
      }),
    );
    for (const cell of level.cells) {
      if (cell.exit) fixed("exit", cell);
      if (cell.portal) (fixed("portal-in", cell), fixed("portal-out", cell.portal.to));
    }
  }

  /** @param {{ x: number, y: number }} point in pixels */
  cellAt({ x, y }) {
    return { x: (x - this.left) / this.cell, y: (y - this.top) / this.cell };
  }

  /** @param {Presenter} game */
  draw(game) {
    this.#used = { images: 0, texts: 0 };
    this.#graphics.clear();
    game.drawPieces({
      layers: (layers, x, y) => layers.forEach((layer) => this.#piece({ layer }, x, y, DEPTH.layer)),
      overlay: (overlay, x, y) => this.#piece({ overlay }, x, y, DEPTH.cover),
      item: (item, x, y) => this.#piece({ item }, x, y, DEPTH.item, item),
      wall: (wall, x, y, below) => this.#piece({ wall, below }, below ? x : x + 0.5, below ? y + 0.5 : y, DEPTH.cover),
      cannon: (_queued, x, y) => this.#image("cannon", x, y, 1, DEPTH.cover),
      block: (block, x, y, scale, turn, opacity, aloft) => {
        // A new block fades in as it comes over the edge of the board.
        const over = (/** @type {number} */ row) => Number((this.#layout[row]?.[Math.round(x)] ?? "#") !== "#");
        const inside = aloft
          ? 1
          : over(Math.floor(y)) * (1 - (y - Math.floor(y))) + over(Math.floor(y) + 1) * (y - Math.floor(y));
        this.#block(block, x, y, scale, aloft ? DEPTH.aloft : DEPTH.block, opacity * inside).setAngle(turn);
      },
    });
    game.drawOver(this.#pen());
    this.#images.forEach((image, i) => image.setVisible(i < this.#used.images));
    this.#texts.forEach((text, i) => text.setVisible(i < this.#used.texts));
  }

  /** @returns {Pen} */
  #pen() {
    const graphics = this.#graphics;
    const stroke = (/** @type {number} */ width) =>
      graphics.lineStyle(width * this.cell, this.#ink.rgb, this.#ink.opacity);
    const trace = (/** @type {ArrayLike<number>} */ points) => {
      graphics.beginPath().moveTo(this.#x(points[0]), this.#y(points[1]));
      for (let i = 2; i < points.length; i += 2) graphics.lineTo(this.#x(points[i]), this.#y(points[i + 1]));
      return graphics;
    };
    return {
      cellSize: this.cell,
      rgbOf: (color) => this.#atlas.meta.colors[color],
      ink: (rgb, opacity) => {
        this.#ink = { rgb, opacity };
        graphics.fillStyle(rgb, opacity);
      },
      disc: (x, y, radius) => graphics.fillCircle(this.#x(x), this.#y(y), radius * this.cell),
      ring: (x, y, radius, width) => stroke(width).strokeCircle(this.#x(x), this.#y(y), radius * this.cell),
      line: (width, points) => (stroke(width), trace(points).strokePath()),
      polygon: (points) => trace(points).fillPath(),
      text: (text, x, y, size) => this.#text(text, x, y, size, this.#ink.opacity),
      block: (block, x, y, scale) => this.#block(block, x, y, scale, DEPTH.marks, 1),
    };
  }

  /** @type {(block: BlockInit, x: number, y: number, scale: number, depth: number, opacity: number) => Phaser.GameObjects.Image} */
  #block(block, x, y, scale, depth, opacity) {
    const count = block.bombTimer ?? block.timerLeft ?? block.timer ?? (block.tier || undefined);
    if (count !== undefined) this.#text(String(count), x, y, 0.4 * scale, opacity);
    return this.#piece({ block }, x, y, depth, block, scale).setAlpha(opacity);
  }

  /** @type {(subject: AtlasSubject, x: number, y: number, depth: number, size?: { width?: number, height?: number }, scale?: number) => Phaser.GameObjects.Image} */
  #piece(subject, x, y, depth, { width = 1, height = 1 } = {}, scale = 1) {
    const frame = atlasFrame(this.#atlas, subject);
    if (frame === undefined) throw new Error(`The atlas has no picture of ${JSON.stringify(subject)}`);
    return this.#image(frame, x + (width - 1) / 2, y + (height - 1) / 2, Math.max(width, height) * scale, depth);
  }

  /** @type {(frame: string, x: number, y: number, cells: number, depth: number) => Phaser.GameObjects.Image} */
  #image(frame, x, y, cells, depth) {
    const image = (this.#images[this.#used.images++] ??= this.#scene.add.image(0, 0, "atlas"));
    image.setFrame(frame).setPosition(this.#x(x), this.#y(y)).setDepth(depth).setAngle(0).setAlpha(1);
    return image.setDisplaySize(cells * this.cell, cells * this.cell);
  }

  /** @type {(text: string, x: number, y: number, size: number, opacity: number) => void} */
  #text(text, x, y, size, opacity) {
    const shown = (this.#texts[this.#used.texts++] ??= label(this.#scene, 0, 0, "", 48).setStroke("#141028", 8));
    shown
      .setText(text)
      .setPosition(this.#x(x), this.#y(y))
      .setScale((size * this.cell) / 48)
      .setAlpha(opacity)
      .setDepth(DEPTH.text);
  }

  /** @param {number} col */
  #x(col) {
    return this.left + col * this.cell;
  }

  /** @param {number} row */
  #y(row) {
    return this.top + row * this.cell;
  }
}
