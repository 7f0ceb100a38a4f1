// One game: the engine's board, and the moves that led to it.
import { loadLevel } from 'gemwright';

export class Session {
  #level;
  #turns = [];

  constructor(level, seed = level.seed) {
    this.#level = level;
    this.seed = seed;
    this.board = loadLevel(level.text).createBoard(seed);
    this.state = this.board.snapshot();
  }

  get moves() {
    return this.#turns.map((turn) => turn.move);
  }

  get isOver() {
    return this.state.outcome !== 'playing';
  }

  /** Plays a move. An invalid one changes nothing and is not recorded. */
  play(move) {
    const before = this.state;
    const result = this.board.play(move);
    if (result.valid) {
      this.#turns.push({ move, before });
      this.state = this.board.snapshot();
    }
    return { move, result, before, after: this.state };
  }

  undo() {
    const turn = this.#turns.pop();
    if (turn) {
      this.board.restore(turn.before);
      this.state = turn.before;
    }
  }

  /** The text of a replay file. */
  replay() {
    const head = JSON.stringify({ format: 'gemwright-replay', version: 1, levelHash: this.#level.hash, seed: this.seed });
    const moves = this.moves.map((move) => `  ${JSON.stringify(move)}`).join(',\n');
    return `${head.slice(0, -1)},"moves":[\n${moves}\n]}\n`;
  }
}
