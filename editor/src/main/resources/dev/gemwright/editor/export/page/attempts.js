// The tester's games. Each is stored under a key of its own, so that no tab overwrites another's.
import { forget, keep, keysFrom, load } from './store.js';
/** @import { Move, Presenter, Status } from 'gemwright' */
/** @import { PageLevel } from './play.js' */

/**
 * As the format `gemwright-players` has it.
 * @typedef {{ id: string, level: string, levelHash: string, seed: number, outcome: string, seconds: number, hints: number, undos: number, moves: Move[] }} Attempt
 */
/** @typedef {{ key: string, title: string, order: number, attempt: Attempt }} Stored */

/** A longer pause is not counted as playing time. */
const LONGEST_PAUSE_SECONDS = 60;

const randomId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export class Attempts {
  #title;
  #hashes;
  #ids;

  /**
   * @param {string} title
   * @param {PageLevel[]} levels
   */
  constructor(title, levels) {
    this.#title = title;
    this.#hashes = new Set(levels.map(({ hash }) => hash));
    this.#ids = new Set(levels.map(({ id }) => id));
  }

  /** Those of this page's levels and of their earlier versions, oldest first. A browser may give all files one storage. */
  all() {
    return keysFrom('attempt:')
      .map((key) => /** @type {Stored} */ ({ key, ...JSON.parse(load(key) ?? '{}') }))
      .filter(
        ({ title, attempt }) =>
          attempt && (this.#hashes.has(attempt.levelHash) || (title === this.#title && this.#ids.has(attempt.level))),
      )
      .sort((one, other) => one.order - other.order);
  }

  /** The text of the file to send back. */
  file() {
    return JSON.stringify({
      format: 'gemwright-players',
      version: 1,
      attempts: this.all().map(({ attempt }) => attempt),
    });
  }

  /**
   * The best winning score, or null.
   * @param {PageLevel} level
   */
  best(level) {
    const stored = load(level.hash);
    return stored === null ? null : Number(stored);
  }

  /**
   * Takes over the level's unfinished game, if it has one.
   * @param {PageLevel} level
   */
  resume(level) {
    const open = this.all()
      .filter(({ attempt }) => attempt.levelHash === level.hash && attempt.outcome === 'playing')
      .at(-1);
    if (!open) return null;
    const recorder = new Recorder(this, this.#title, level, open.attempt);
    recorder.store();
    forget(open.key);
    return recorder;
  }

  /**
   * @param {PageLevel} level
   * @param {number} seed
   */
  begin(level, seed) {
    const attempt = {
      id: randomId(),
      level: level.id,
      levelHash: level.hash,
      seed,
      outcome: 'playing',
      seconds: 0,
      hints: 0,
      undos: 0,
      moves: [],
    };
    return new Recorder(this, this.#title, level, attempt);
  }
}

/** Follows one game, and stores it from its first move on. */
export class Recorder {
  #attempts;
  #title;
  #level;
  #key = '';
  #then = Date.now();
  #seconds;
  /** @type {Status | null} */
  #before = null;

  /**
   * @param {Attempts} attempts
   * @param {string} title
   * @param {PageLevel} level
   * @param {Attempt} attempt
   */
  constructor(attempts, title, level, attempt) {
    this.#attempts = attempts;
    this.#title = title;
    this.#level = level;
    this.attempt = attempt;
    this.#seconds = attempt.seconds;
  }

  /**
   * Returns whether it stored anything.
   * @param {Presenter} game
   * @param {Status} status
   */
  follow(game, status) {
    const before = this.#before ?? status;
    const { attempt } = this;
    this.#before = status;
    const hinted = status.hinted && !before.hinted;
    if (!hinted && status.played === before.played) return false;
    // A game that has ended stays as it ended, and an undo goes on with a copy.
    if (attempt.outcome !== 'playing') this.#branch();
    attempt.hints += Number(hinted);
    attempt.undos += Number(status.played < before.played);
    attempt.moves = JSON.parse(game.replay()).moves;
    attempt.outcome = status.end?.outcome ?? 'playing';
    this.#seconds += Math.min(LONGEST_PAUSE_SECONDS, (Date.now() - this.#then) / 1000);
    this.#then = Date.now();
    attempt.seconds = Math.round(this.#seconds);
    if (status.end?.outcome === 'won')
      keep(this.#level.hash, String(Math.max(status.end.score, this.#attempts.best(this.#level) ?? 0)));
    if (this.#key !== '' || status.played > 0) this.store();
    return true;
  }

  /** For when the tester starts again. */
  giveUp() {
    if (this.#key !== '' && this.attempt.outcome === 'playing') {
      this.attempt.outcome = 'quit';
      this.store();
    }
  }

  store() {
    // Another tab has taken this game over, so from here on they are two.
    if (this.#key !== '' && load(this.#key) === null) this.#branch();
    this.#key ||= `attempt:${randomId()}`;
    keep(this.#key, JSON.stringify({ title: this.#title, order: Date.now(), attempt: this.attempt }));
  }

  #branch() {
    this.attempt.id = randomId();
    this.#key = '';
  }
}
