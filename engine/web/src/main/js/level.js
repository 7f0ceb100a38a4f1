function loadLevel(source) {
  const handle = engine.loadLevel(source);
  return {
    ...handle.data(),
    createBoard: (seed) => new Board({ [DEALT]: handle.createBoard({ seed: seedOf(seed) }) }),
    starsEarned: (score, outcome) => handle.starsEarned({ score, outcome }),
  };
}
