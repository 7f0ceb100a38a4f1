function parseLevel(text) {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new GemwrightError("", `expected a level in strict JSON, as the studio saves and exports it: ${error.message}`);
  }
}

function loadLevel(source) {
  const handle = engine.loadLevel(typeof source === "string" ? parseLevel(source) : source);
  return {
    ...handle.data(),
    createBoard: (seed) => new Board({ [DEALT]: handle.createBoard({ seed: seedOf(seed) }) }),
  };
}
