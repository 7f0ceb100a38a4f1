// Draws effects and marks. Lengths are in cells, and a whole place is a cell's centre.
const FONT_PIXELS = 100;

export class Pen {
  #context;

  constructor(context, art) {
    this.#context = context;
    this.hue = (color) => art.hue(color);
    context.lineCap = context.lineJoin = 'round';
  }

  disc(at, radius, color, alpha = 1) {
    const context = this.#begin(color, alpha);
    context.arc(at.x, at.y, Math.max(0, radius), 0, 2 * Math.PI);
    context.fill();
    return this;
  }

  ring(at, radius, width, color, alpha = 1) {
    const context = this.#begin(color, alpha, width);
    context.arc(at.x, at.y, Math.max(0, radius), 0, 2 * Math.PI);
    context.stroke();
    return this;
  }

  line(points, width, color, alpha = 1) {
    const context = this.#begin(color, alpha, width);
    points.forEach(({ x, y }) => context.lineTo(x, y));
    context.stroke();
    return this;
  }

  polygon(points, color, alpha = 1) {
    const context = this.#begin(color, alpha);
    points.forEach(({ x, y }) => context.lineTo(x, y));
    context.fill();
    return this;
  }

  /** A cell's rounded square: filled, or outlined if it is given a width. */
  tile(at, color, alpha, width = 0) {
    const context = this.#begin(color, alpha, width);
    context.roundRect(at.x - 0.47, at.y - 0.47, 0.94, 0.94, 0.18);
    if (width > 0) context.stroke();
    else context.fill();
    return this;
  }

  /** A white line with a dark edge and a head at its last point. */
  arrow(points, alpha = 1) {
    const [from, tip] = points.slice(-2);
    const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
    const barb = (turn) => ({ x: tip.x - 0.24 * Math.cos(angle + turn), y: tip.y - 0.24 * Math.sin(angle + turn) });
    for (const [width, color] of [[0.17, '#171c38'], [0.09, '#fff']]) {
      this.line(points, width, color, alpha).line([barb(0.7), tip, barb(-0.7)], width, color, alpha);
    }
    return this;
  }

  text(words, at, size, color, alpha = 1) {
    const context = this.#begin(color, alpha, FONT_PIXELS / 5);
    context.save();
    // Browsers round the size of a font, so a font under one unit high is drawn large and scaled.
    context.translate(at.x, at.y);
    context.scale(size / FONT_PIXELS, size / FONT_PIXELS);
    context.font = `800 ${FONT_PIXELS}px ui-rounded, system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.strokeStyle = '#171c38';
    context.strokeText(words, 0, 0);
    context.fillText(words, 0, 0);
    context.restore();
    return this;
  }

  #begin(color, alpha, lineWidth = 0) {
    const globalAlpha = Math.max(0, Math.min(1, alpha));
    Object.assign(this.#context, { fillStyle: color, strokeStyle: color, globalAlpha, lineWidth: Math.max(0.001, lineWidth) });
    this.#context.beginPath();
    return this.#context;
  }
}
