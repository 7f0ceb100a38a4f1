/** @import { Manifest } from "gemwright" */
import * as Phaser from "phaser";
import { ACCENT, HEIGHT, WIDTH, button, label, stars } from "./look.js";

const COLUMNS = 5;
const PER_PAGE = 30;

/**
 * The most stars won in a level. They are kept by its id, so a change in the campaign's order loses none.
 *
 * @param {string} id
 */
export const bestStars = (id) => Number(localStorage.getItem(`stars:${id}`));

/** Loads the export, and lists its levels. */
export class MapScene extends Phaser.Scene {
  constructor() {
    super("map");
  }

  preload() {
    this.load.setPath("levels");
    this.load.json("manifest", "manifest.json");
    this.load.json("frames", "atlas.json");
    this.load.atlas("atlas", "atlas.png", "atlas.json");
  }

  /** @param {{ page?: number }} shown */
  create({ page = 0 }) {
    /** @type {Manifest | undefined} */
    const manifest = this.cache.json.get("manifest");
    if (!manifest || manifest.bundle || !this.textures.exists("atlas")) {
      label(
        this,
        WIDTH / 2,
        HEIGHT / 2,
        "Export your levels into the folder levels, with the atlas and no bundle.",
        32,
      );
      return;
    }
    label(this, WIDTH / 2, 90, "Gem Trail", 64);
    const first = page * PER_PAGE;
    manifest.levels.slice(first, first + PER_PAGE).forEach(({ id }, i) => {
      const x = 100 + (i % COLUMNS) * 130;
      const y = 220 + Math.floor(i / COLUMNS) * 138;
      const box = { x, y, width: 108, height: 88, color: bestStars(id) > 0 ? ACCENT : undefined };
      button(this, box, String(first + i + 1), () => this.scene.start("play", { index: first + i }));
      stars(this, x, y + 50, bestStars(id), 32);
    });
    const turn = (/** @type {number} */ x, /** @type {string} */ text, /** @type {number} */ by) =>
      button(this, { x, y: HEIGHT - 60, width: 200, height: 64 }, text, () => this.scene.restart({ page: page + by }));
    if (page > 0) turn(146, "Earlier", -1);
    if (first + PER_PAGE < manifest.levels.length) turn(WIDTH - 146, "Later", 1);
  }
}
