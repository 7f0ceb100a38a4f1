function loadLevel(source) {
  const handle = engine.loadLevel(source);
  return {
    ...handle.data(),
    createBoard: (seed) => new Board({ [DEALT]: handle.createBoard({ seed: seedOf(seed) }) }),
  };
}

/**
 * @param {{ stars: number[] }} level
 * @param {number} score
 * @param {string} outcome
 * @returns {number}
 */
function starsEarned(level, score, outcome) {
  return engine.starsEarned({ stars: level?.stars, score, outcome });
}
