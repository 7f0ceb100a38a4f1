// @ts-nocheck
// The studio's drawings. A sprite is the number of one; 0 draws nothing.
import { element } from './dom.js';

const KEPT_SIZES = 4;

const blockKey = ({ kind, color, special, tags, static: fixed }) =>
  JSON.stringify([kind, color, special?.kind, special?.radius ?? 1, tags ?? [], fixed ?? false]);
const coverKey = (covers) => JSON.stringify(covers.map(({ kind, hp }) => [kind, hp ?? 1]));

export class Art {
  #data;
  #images;
  #blocks;
  #overlays;
  #layers;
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
  }

  /** A block's body and badges; `longFuse` is a count too high to have a badge of its own. */
  block(block) {
    if (!this.#looks.has(block)) {
      const { bodies, fusedBodies, badges } = this.#blocks.get(blockKey(block));
      const { hp, tiers, fuses } = this.#data;
      const fuse = block.bombTimer ?? null;
      this.#looks.set(block, {
        body: (fuse === null ? bodies : fusedBodies)[Math.min(block.hp, bodies.length) - 1],
        badges: [badges, tiers[block.tier], hp[block.hp], fuse === null ? 0 : fuses[Math.min(fuse, fuses.length - 1)]],
        longFuse: fuse !== null && fuse >= fuses.length ? fuse : null,
      });
    }
    return this.#looks.get(block);
  }

  overlay(overlay) {
    return this.#cover(overlay, this.#overlays);
  }

  layers(layers) {
    return this.#cover(layers, this.#layers);
  }

  #cover(piece, table) {
    if (!this.#looks.has(piece)) {
      const { body, badges } = table.get(coverKey([piece].flat()));
      this.#looks.set(piece, { body, badges: [badges] });
    }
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
