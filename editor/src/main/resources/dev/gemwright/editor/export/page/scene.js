// What is on show. Its pieces change at once; motions and effects are laid over them for a while.
export const same = (a, b) => Boolean(a && b) && a.x === b.x && a.y === b.y;

export class Scene {
  /** Each block's id to `{block, at, motion}`, back to front. */
  sprites = new Map();
  /** Sprites that have left the board and are still being seen off. */
  ghosts = [];
  effects = [];
  /** Seconds. */
  time = 0;

  constructor(snapshot) {
    this.cols = snapshot.cols;
    this.rows = snapshot.rows;
    this.cells = snapshot.cells.map((cell, index) => ({
      x: index % this.cols,
      y: Math.floor(index / this.cols),
      kind: cell.kind,
      layers: cell.layers ?? [],
      overlay: snapshot.overlays[index] ?? null,
    }));
    snapshot.grid.forEach((block, index) => block && this.add(block, this.cells[index]));
  }

  /** The cell at a place, unless that is a hole or off the board. */
  cell({ x, y }) {
    const cell = x >= 0 && x < this.cols ? this.cells[y * this.cols + x] : undefined;
    return cell?.kind === 'blocked' ? undefined : cell;
  }

  spriteAt(at) {
    return [...this.sprites.values()].find((sprite) => same(sprite.at, at));
  }

  add(block, { x, y }) {
    const sprite = { block, at: { x, y }, motion: null };
    this.sprites.set(block.id, sprite);
    return sprite;
  }

  remove(id) {
    const sprite = this.sprites.get(id);
    this.sprites.delete(id);
    this.ghosts.push(sprite);
    return sprite;
  }

  /** For `length` seconds, shows a sprite as `pose(progress)` says: any of x, y, scale, squash, alpha and aloft. */
  move(sprite, length, pose) {
    sprite.motion = { start: this.time, length, pose };
  }

  /** For `length` seconds, calls `draw(pen, progress)` over the board. */
  show(length, draw, delay = 0) {
    this.effects.push({ start: this.time + delay, length, draw });
  }

  progress({ start, length }) {
    return (this.time - start) / length;
  }

  pose(sprite) {
    return { ...sprite.at, ...sprite.motion?.pose(this.progress(sprite.motion)) };
  }

  /** Moves the clock on, and drops what has run its course. */
  advance(seconds) {
    this.time += seconds;
    for (const sprite of [...this.sprites.values(), ...this.ghosts]) {
      if (sprite.motion && this.progress(sprite.motion) >= 1) sprite.motion = null;
    }
    this.ghosts = this.ghosts.filter((ghost) => ghost.motion);
    this.effects = this.effects.filter((effect) => this.progress(effect) < 1);
  }

  get isStill() {
    return this.effects.length + this.ghosts.length === 0 && ![...this.sprites.values()].some((sprite) => sprite.motion);
  }

  settle() {
    this.sprites.forEach((sprite) => { sprite.motion = null; });
    this.ghosts = [];
    this.effects = [];
  }
}
