// @ts-nocheck
// The best winning score of each level. It outlasts the visit where the browser lets a file store things.
export class Records {
  #scores = new Map();

  /** The best score, or null if the level has not been won. */
  best(level) {
    try {
      const stored = localStorage.getItem(`gemwright:${level.hash}`);
      if (stored !== null && !this.#scores.has(level.hash)) this.#scores.set(level.hash, Number(stored));
    } catch {
      // Storage is off, so this visit's scores are all there is.
    }
    return this.#scores.get(level.hash) ?? null;
  }

  add(level, score) {
    const best = Math.max(score, this.best(level) ?? score);
    this.#scores.set(level.hash, best);
    try {
      localStorage.setItem(`gemwright:${level.hash}`, best);
    } catch {
      // As above.
    }
  }
}
