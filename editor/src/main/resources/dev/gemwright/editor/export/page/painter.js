// Paints a scene on a canvas of one size, in the studio's order of planes.
import { element } from './dom.js';
import { Pen } from './pen.js';

/** Room round the board for its rim, in cells. */
const MARGIN = 0.22;

export class Painter {
  #context;
  #art;
  #scenery;
  #floor = new Path2D();
  #back;

  constructor(canvas, art, scenery, scene, largestCell = Infinity) {
    const { width, height } = canvas;
    const fitting = Math.min(width / (scene.cols + 2 * MARGIN), height / (scene.rows + 2 * MARGIN), largestCell);
    this.size = Math.max(1, Math.floor(fitting));
    this.left = Math.round((width - this.size * scene.cols) / 2);
    this.top = Math.round((height - this.size * scene.rows) / 2);
    this.#art = art;
    this.#scenery = scenery;
    for (const { x, y } of scene.cells.filter((cell) => scene.cell(cell))) {
      this.#floor.rect(this.left + x * this.size, this.top + y * this.size, this.size, this.size);
    }
    this.#back = element('canvas', { width, height });
    this.#context = this.#back.getContext('2d');
    this.#stampAll(scenery.back);
    this.#context = canvas.getContext('2d');
  }

  /** `pulls` maps the ids of dragged blocks to their poses, and `marks` draws over everything with a pen. */
  paint(scene, pulls = new Map(), marks = () => {}) {
    const context = this.#context;
    const covers = scene.cells.map((at) => ({ at, layers: this.#art.layers(at.layers), overlay: this.#art.overlay(at.overlay) }));
    const blocks = [...scene.sprites.values(), ...scene.ghosts].map((sprite) => ({
      look: this.#art.block(sprite.block),
      pose: { ...scene.pose(sprite), ...pulls.get(sprite.block.id) },
    }));
    const grounded = blocks.filter(({ pose }) => !pose.aloft);

    context.clearRect(0, 0, this.#back.width, this.#back.height);
    context.drawImage(this.#back, 0, 0);
    covers.forEach(({ at, layers }) => this.#stamp(layers.body, at));
    this.#onFloor(() => grounded.forEach(({ look, pose }) => this.#stamp(look.body, pose)));
    covers.forEach(({ at, overlay }) => this.#stamp(overlay.body, at));
    this.#stampAll(this.#scenery.front);
    covers.forEach(({ at, layers, overlay }) => [layers, overlay].forEach(({ badges }) => this.#stamp(badges, at)));
    this.#onFloor(() => grounded.forEach(({ look, pose }) => this.#badges(look, pose)));
    for (const { look, pose } of blocks.filter((block) => block.pose.aloft)) {
      this.#stamp(look.body, pose);
      this.#badges(look, pose);
    }
    this.#withPen((pen) => {
      scene.effects.filter((effect) => scene.progress(effect) >= 0).forEach((effect) => effect.draw(pen, scene.progress(effect)));
      marks(pen);
    });
  }

  #badges(look, pose) {
    look.badges.forEach((badge) => this.#stamp(badge, pose));
    if (look.longFuse !== null && (pose.scale ?? 1) === 1) {
      const dial = { x: pose.x - 0.3, y: pose.y - 0.28 };
      const digits = String(look.longFuse);
      this.#withPen((pen) => pen.disc(dial, 0.13, '#171c38').text(digits, dial, 0.4 / digits.length, '#fff'));
    }
  }

  #withPen(draw) {
    this.#context.save();
    this.#context.setTransform(this.size, 0, 0, this.size, this.left + this.size / 2, this.top + this.size / 2);
    draw(new Pen(this.#context, this.#art));
    this.#context.restore();
  }

  // Blocks come from behind the rim.
  #onFloor(draw) {
    this.#context.save();
    this.#context.clip(this.#floor);
    draw();
    this.#context.restore();
  }

  #stampAll(stamps) {
    stamps.forEach(([x, y, sprite]) => this.#stamp(sprite, { x, y }));
  }

  #stamp(sprite, { x, y, scale = 1, squash = 0, alpha = 1 }) {
    if (!sprite || scale <= 0 || alpha <= 0) return;
    const width = this.size * scale * (1 + squash);
    const height = this.size * scale * (1 - squash);
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(
      this.#art.pixels(sprite, this.size),
      this.left + (x + 0.5) * this.size - width / 2,
      this.top + (y + 0.5 + squash / 2) * this.size - height / 2,
      width,
      height);
    this.#context.globalAlpha = 1;
  }
}
