/** How a level hands the constructor a board that is already dealt. */
const DEALT = Symbol("dealt");

const configOf = (config) =>
  isObject(config) ? { ...config, seed: seedOf(config.seed), moveLimit: limitOf(config.moveLimit) } : config;

class Board {
  #handle;
  #goals;

  constructor(config) {
    this.#handle = config?.[DEALT] ?? engine.createBoard(configOf(config));
    for (const [key, value] of Object.entries(this.#ask("config"))) {
      Object.defineProperty(this, key, { value, enumerable: true });
    }
    this.#goals = Object.freeze(this.#ask("goals").map((goal, index) => this.#liveGoal(goal, index)));
  }

  #ask(question, values = {}) {
    return this.#handle.ask(question, values);
  }

  #amend(changes) {
    this.restore({ ...this.snapshot(), ...changes });
  }

  #liveGoal({ id, def, target }, index) {
    const now = () => this.#ask("goals")[index];
    const set = (remaining) =>
      this.#amend({ goals: this.#ask("goals").map((goal, i) => (i === index ? { ...goal, remaining } : goal)) });
    return Object.freeze({
      id,
      def,
      target,
      get remaining() {
        return now().remaining;
      },
      set remaining(remaining) {
        set(remaining);
      },
      get done() {
        return now().done;
      },
    });
  }

  get score() {
    return this.#ask("progress").score;
  }

  set score(score) {
    this.#amend({ score });
  }

  get moveCount() {
    return this.#ask("progress").moveCount;
  }

  set moveCount(moveCount) {
    this.#amend({ moveCount });
  }

  get movesLeft() {
    return this.#ask("progress").movesLeft ?? Infinity;
  }

  set movesLeft(movesLeft) {
    const count = movesLeft - this.movesLeft;
    if (Number.isInteger(count) && count > 0) this.play({ type: "addMoves", count });
    else this.#amend({ movesLeft });
  }

  get millisLeft() {
    return this.#ask("progress").millisLeft ?? Infinity;
  }

  elapse(millis) {
    return this.play({ type: "elapse", millis });
  }

  addSeconds(seconds) {
    return this.play({ type: "addSeconds", seconds });
  }

  get goals() {
    return this.#goals;
  }

  set goals(goals) {
    this.#amend({ goals });
  }

  get outcome() {
    return this.#ask("outcome");
  }

  get lossReason() {
    return this.#ask("lossReason");
  }

  get boosters() {
    return this.#ask("boosters").map(frozen);
  }

  snapshot() {
    const snapshot = this.#ask("snapshot");
    snapshot.movesLeft ??= Infinity;
    return snapshot;
  }

  restore(snap) {
    this.#handle.tell("restore", { snapshot: isObject(snap) ? { ...snap, movesLeft: limitOf(snap.movesLeft) } : snap });
  }

  cell(x, y) {
    return liveCell(this.#handle, x, y);
  }

  block(x, y) {
    const block = this.#ask("block", { x, y });
    return writable(block, BLOCK_KEYS, (key, value) => {
      const { grid } = this.snapshot();
      const index = grid.findIndex((other) => other?.id === block.id);
      if (index < 0) throw new GemwrightError(key, `the block ${block.id} has left the board`);
      if (key === "id") throw new GemwrightError(key, "a block keeps its id");
      grid[index][key] = value;
      this.#amend({ grid });
    });
  }

  overlay(x, y) {
    return writable(this.#ask("overlay", { x, y }), OVERLAY_KEYS, (key, value) => {
      const overlay = this.#ask("overlay", { x, y });
      if (!overlay) throw new GemwrightError(key, `the overlay at ${x},${y} has left the board`);
      this.setOverlay(x, y, { ...overlay, [key]: value });
    });
  }

  setBlock(x, y, init) {
    this.#handle.tell("setBlock", { x, y, init });
    return this.block(x, y);
  }

  setOverlay(x, y, entry) {
    this.#handle.tell("setOverlay", { x, y, entry });
  }

  addLayer(x, y, layer) {
    this.#handle.tell("addLayer", { x, y, layer });
  }

  forEach(fn) {
    requireFunction("fn", fn);
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0; x < this.cols; x++) fn(x, y, this.cell(x, y), this.block(x, y), this.overlay(x, y));
    }
  }

  debugGrid() {
    return this.#ask("debugGrid");
  }

  play(move) {
    return resultOf(this.#handle.play(moveOf(move)));
  }

  swap(a, b) {
    return this.play({ type: "swap", a: place(a), b: place(b) });
  }

  rotate(at, dir) {
    return this.play({ type: "rotate", at: place(at), dir });
  }

  shiftRow(row, by) {
    return this.play({ type: "shiftRow", row, by });
  }

  shiftColumn(col, by) {
    return this.play({ type: "shiftColumn", col, by });
  }

  tap(at) {
    return this.play({ type: "tap", at: place(at) });
  }

  pathAt(cells) {
    return this.#ask("pathAt", { cells: places(cells) });
  }

  playPath(cells) {
    return this.play({ type: "path", cells: places(cells) });
  }

  applyAction(action) {
    return this.play({ type: "action", action });
  }

  wouldChange(action) {
    return this.#ask("wouldChange", { action });
  }

  endTurn() {
    return this.play({ type: "endTurn" });
  }

  findMoves() {
    return this.#ask("findMoves");
  }

  hint() {
    return this.#ask("hint");
  }

  autoplay(opts = {}) {
    if (!isObject(opts)) throw new GemwrightError("opts", `expected an object, found ${String(opts)}`);
    const { policy, maxMoves, onMove = () => {} } = opts;
    requireFunction("onMove", onMove);
    const results = [];
    this.#handle.tell("autoplay", {
      policy: typeof policy === "function" ? (moves) => moveOf(policy(moves, this)) : policy,
      maxMoves: maxMoves === Infinity ? 2 ** 31 - 1 : maxMoves,
      onMove(result, move) {
        results.push(resultOf(result));
        onMove(result, move);
      },
    });
    return results;
  }

  beginPresent(result) {
    this.#handle.tell("beginPresent", { result: { region: result?.region } });
  }

  endPresent(result) {
    this.#handle.tell("endPresent", { result: { region: result?.region } });
  }

  busy() {
    return this.#ask("busy");
  }

  canMove(a, b) {
    return this.#ask("canMove", { a: place(a), b: place(b) });
  }
}

function createBoard(config) {
  return new Board(config);
}
