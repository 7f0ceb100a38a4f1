// @ts-nocheck
// The studio's drawings. A sprite is the number of one; 0 draws nothing.
import { element } from './dom.js';

const KEPT_SIZES = 12;

const blockKey = ({ kind, color, special, tags, static: fixed, width, height }) =>
  JSON.stringify([kind, color, special?.kind, special?.radius ?? 1, tags ?? [], fixed ?? false, width ?? 1, height ?? 1]);
const sizeKey = ({ width, height }) => `${width ?? 1}x${height ?? 1}`;
const itemKey = (item) => `${sizeKey(item)} ${item.kind}`;
const spanOf = ({ width, height }) => ({ width: width ?? 1, height: height ?? 1 });
const atMost = (sprites, index) => (index === null ? 0 : sprites[Math.min(index, sprites.length - 1)]);
const coverKey = (covers) => JSON.stringify(covers.map(({ kind, hp }) => [kind, hp ?? 1]));

export class Art {
  #data;
  #images;
  #blocks;
  #overlays;
  #layers;
  #layerBadges;
  #counts;
  #items;
  #sizes = new Map();
  #looks = new WeakMap();

  static async load(data) {
    const images = data.sprites.map((svg) => {
      const whole = svg.replace(/href="picture:(\d+)"/g, (_, index) => `href="${data.pictures[index]}"`);
      return element('img', { src: `data:image/svg+xml,${encodeURIComponent(whole)}`, alt: '' });
    });
    await Promise.all(images.map((image) => new Promise((loaded, failed) => {
      image.onload = loaded;
      image.onerror = failed;
    })));
    return new Art(data, images);
  }

  constructor(data, images) {
    this.#data = data;
    this.#images = images;
    this.#blocks = new Map(data.blocks.map((look) => [blockKey(look.block), look]));
    this.#overlays = new Map(data.overlays.map((look) => [coverKey(look.covers), look]));
    this.#layers = new Map(data.layers.map((look) => [coverKey(look.covers), look]));
    this.#layerBadges = new Map(data.layerBadges.map(({ kind, byHits }) => [kind, byHits]));
    this.#counts = new Map(data.counts.map((counts) => [sizeKey(counts), counts]));
    this.#items = new Map(data.items.map(({ item, body }) => [itemKey(item), { body: [body], badges: [], ...spanOf(item) }]));
  }

  /** The sprites of a block's body and badges; `longFuse` is a count too high to have a badge of its own. */
  block(block) {
    return this.#remembered(block, () => {
      const { bodies, fusedBodies, colorMarks, badges } = this.#blocks.get(blockKey(block));
      const { hp, tiers, fuses, timers } = this.#counts.get(sizeKey(block));
      const fuse = block.bombTimer ?? null;
      const colors = block.colors ?? [];
      return {
        ...spanOf(block),
        body: [
          atMost(fuse === null ? bodies : fusedBodies, block.hp - 1),
          ...colors.map((color, index) => colorMarks[`${color},${index},${colors.length}`]),
        ],
        badges: [badges, tiers[block.tier], hp[block.hp], atMost(fuses, fuse), atMost(timers, block.timerLeft ?? block.timer ?? null)],
        longFuse: fuse !== null && fuse >= fuses.length ? fuse : null,
      };
    });
  }

  overlay(overlay) {
    return this.#remembered(overlay, () => {
      const { body, badges } = this.#overlays.get(coverKey([overlay]));
      return { body: [body], badges: [badges] };
    });
  }

  /** Only the top two of a stack show, and its badge counts the hits of all. */
  layers(layers) {
    return this.#remembered(layers, () => {
      const hits = layers.reduce((sum, { hp }) => sum + (hp ?? 1), 0);
      return {
        body: [this.#layers.get(coverKey(layers.slice(-2))).body],
        badges: [atMost(this.#layerBadges.get(layers.at(-1).kind), hits)],
      };
    });
  }

  item(item) {
    return this.#items.get(itemKey(item));
  }

  /** A wall's sprite, to be centred on its edge. */
  wall(wall, below) {
    return this.#data.walls[wall.hp ?? 0][Number(below)];
  }

  #remembered(piece, look) {
    if (!this.#looks.has(piece)) this.#looks.set(piece, look());
    return this.#looks.get(piece);
  }

  star(earned) {
    return this.#data.stars[Number(earned)];
  }

  /** A block colour as 0xRRGGBB. */
  hue(color) {
    return this.#data.hues[color];
  }

  icon(sprite) {
    return this.#images[sprite].cloneNode();
  }

  /** A sprite as pixels, since a browser draws an SVG afresh each time. */
  pixels(sprite, size) {
    if (!this.#sizes.has(size)) {
      if (this.#sizes.size >= KEPT_SIZES) this.#sizes.clear();
      this.#sizes.set(size, []);
    }
    const cache = this.#sizes.get(size);
    if (!cache[sprite]) {
      cache[sprite] = element('canvas', { width: size, height: size });
      cache[sprite].getContext('2d').drawImage(this.#images[sprite], 0, 0, size, size);
    }
    return cache[sprite];
  }
}
