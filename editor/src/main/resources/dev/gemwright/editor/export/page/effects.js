// Passing sights. Each gives a function that draws it with a pen at a progress from 0 to 1.
import { between, clamp, fadeAfter, hump, out } from './ease.js';

export const flash = (at, color) => (pen, p) => pen.tile(at, pen.hue(color), 0.6 * (1 - p));

export const ripple = (at, radius, color) => (pen, p) => pen.ring(at, radius * out(p), 0.14 * (1 - p), pen.hue(color), 1 - p);

export const shock = (at, radius) => (pen, p) => pen
  .disc(at, radius * out(p), '#ffb020', 0.5 * (1 - p))
  .disc(at, radius * 0.6 * out(p), '#fff6d0', 0.8 * (1 - p) ** 2)
  .ring(at, radius * out(p), 0.25 * (1 - p), '#fff', 1 - p);

export const beam = (from, to, width, color) => (pen, p) => {
  const line = [from, between(from, to, out(clamp(p * 2.2)))];
  const left = fadeAfter(0.4, p);
  pen.line(line, width * left, pen.hue(color), 0.55).line(line, width * left * 0.4, '#fff');
};

export const comet = (from, to, color) => (pen, p) => {
  const place = (share) => {
    const { x, y } = between(from, to, share);
    return { x, y: y - 0.8 * hump(share) };
  };
  const tail = [0.3, 0.2, 0.1, 0].map((lag) => place(clamp(p - lag)));
  pen.line(tail, 0.22, pen.hue(color), 0.7).disc(place(p), 0.18, '#fff').ring(to, 0.8 - 0.4 * p, 0.06, '#fff', p);
};

export function burst(at, color, count, reach = 1) {
  const shards = Array.from({ length: count }, (_, index) => ({
    angle: (2 * Math.PI * (index + Math.random())) / count,
    far: reach * (0.5 + 0.6 * Math.random()),
  }));
  return (pen, p) => shards.forEach(({ angle, far }, index) => {
    const x = at.x + Math.cos(angle) * far * out(p);
    const y = at.y + Math.sin(angle) * far * out(p) + 0.6 * reach * p * p;
    const size = 0.15 * fadeAfter(0.3, p);
    const corners = [0, 2.2, 4].map((turn) => angle + turn + 6 * p);
    pen.polygon(corners.map((turn) => ({ x: x + size * Math.cos(turn), y: y + size * Math.sin(turn) })), pen.hue(index % 3 ? color : -1));
  });
}

export const caption = (words, at, size, color = '#fff') => (pen, p) =>
  pen.text(words, { x: at.x, y: at.y - 0.5 * p }, size * (0.5 + 0.5 * out(clamp(p * 5))), color, fadeAfter(0.7, p));

export function announce(scene, words) {
  const middle = { x: (scene.cols - 1) / 2, y: (scene.rows - 1) / 2 };
  scene.show(0.9, caption(words, middle, Math.max(scene.cols, 3) / 8, '#ffd45a'));
}
