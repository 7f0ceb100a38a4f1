// Curves over a progress from 0 to 1.
export const clamp = (p, low = 0, high = 1) => Math.max(low, Math.min(high, p));
export const out = (p) => 1 - (1 - p) ** 3;
export const inOut = (p) => p * p * (3 - 2 * p);
export const hump = (p) => Math.sin(Math.PI * p);
export const fadeAfter = (start, p) => clamp((1 - p) / (1 - start));
export const between = (a, b, p) => ({ x: a.x + (b.x - a.x) * p, y: a.y + (b.y - a.y) * p });

/** The pose after so many steps along a path. Across a portal or a wrap, a block shrinks away and grows back. */
export function along(path, steps) {
  const index = Math.floor(steps);
  const from = path[index];
  const to = path[index + 1] ?? from;
  const share = steps - index;
  const jumps = Math.abs(to.x - from.x) > 1 || Math.abs(to.y - from.y) > 1;
  return jumps ? { ...(share < 0.5 ? from : to), scale: Math.abs(1 - 2 * share) } : between(from, to, share);
}
