// The screen of a game: wires the presenter to the board, the counters and the buttons.
import { Presenter } from 'gemwright';
import { BoardCanvas } from './board.js';
import { makeControls, showControls } from './controls.js';
import { byId, download } from './dom.js';
import { Hud } from './hud.js';
import { pressKey } from './keys.js';
import { introduce, legend, showLegend } from './legend.js';
import { showResult } from './result.js';
import { countResults } from './results.js';
/** @import { Attempts, Recorder } from './attempts.js' */
/** @import { Status } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { Scenery } from './painter.js' */

/**
 * As `LevelData.java` writes it. An icon is a sprite.
 * @typedef {{ name: string, icon: number }} Named
 * @typedef {{ name: string, id: string, hash: string, text: string, seed: number, endTurn: boolean, stars: number[],
 *   goals: Named[], boosters: Named[], colors: Named[], lessons: (Named & { sentence: string })[],
 *   reactions: (Status['reactions'][number] & { words: string })[], scenery: Scenery }} PageLevel
 */

/** @typedef {{ hints: boolean, undo: boolean, newSeeds: boolean }} Rules */

const SEEDS = 1_000_000;
/** Some seeds deal no board. */
const MOST_DEALS = 20;

const closeResult = () => /** @type {HTMLDialogElement} */ (byId('result')).close();

export class Play {
  /** @type {{ level: PageLevel, seed: number, game: Presenter, recorder: Recorder, next: (() => void) | null } | null} */
  current = null;
  #art;
  #attempts;
  #rules;
  #hud;
  /** The status that the page shows, as JSON. */
  #shown = '';
  #ended = false;

  /**
   * @param {Art} art
   * @param {Attempts} attempts
   * @param {Rules} rules
   */
  constructor(art, attempts, rules) {
    this.#art = art;
    this.#attempts = attempts;
    this.#rules = rules;
    byId('hint').hidden = !rules.hints;
    byId('undo').hidden = !rules.undo;
    byId('reseed').hidden = rules.newSeeds;
    byId('retry').title = rules.newSeeds ? 'Start again' : 'Start again with the same board';
    this.#hud = new Hud(art);
    this.board = new BoardCanvas(/** @type {HTMLCanvasElement} */ (byId('board')), art, () => this.#refresh());
    addEventListener(
      'keydown',
      (event) => this.current && !legend().open && pressKey(event, this.board, Boolean(this.current.game.status().end)),
    );
  }

  /**
   * Goes on with the level's unfinished game, or deals one.
   * @param {PageLevel} level
   * @param {(() => void) | null} next goes to the next level, if there is one
   */
  open(level, next) {
    const open = this.#attempts.resume(level);
    if (open)
      this.#show(
        level,
        next,
        Presenter.resume(level.text, { seed: open.attempt.seed, moves: open.attempt.moves }),
        open,
      );
    else this.#deal(level, next, this.#rules.newSeeds ? null : level.seed);
    introduce(this.#art, level);
  }

  /**
   * @param {PageLevel} level
   * @param {(() => void) | null} next
   * @param {number | null} wanted the seed, or null for a new one
   */
  #deal(level, next, wanted) {
    this.current?.recorder.giveUp();
    for (let tries = 1; ; tries++) {
      const seed = wanted ?? (tries < MOST_DEALS ? Math.floor(Math.random() * SEEDS) : level.seed);
      let game;
      try {
        game = Presenter.deal(level.text, seed);
      } catch (refusal) {
        if (tries < MOST_DEALS) continue;
        throw refusal;
      }
      return this.#show(level, next, game, this.#attempts.begin(level, seed));
    }
  }

  /**
   * @param {PageLevel} level
   * @param {(() => void) | null} next
   * @param {Presenter} game
   * @param {Recorder} recorder
   */
  #show(level, next, game, recorder) {
    const { seed } = recorder.attempt;
    const { modes } = game.status();
    if (this.current?.level === level) game.choose('mode', this.current.game.status().mode);
    this.current = { level, seed, game, recorder, next };
    this.#shown = '';
    this.#ended = false;
    const retry = () => this.#deal(level, next, this.#rules.newSeeds ? null : seed);
    const save = () => download(`${level.id}-${seed}.replay.json`, game.replay());
    Object.entries({
      undo: () => this.#command('undo'),
      hint: () => this.#command('hint'),
      'end-turn': () => this.board.update(() => game.play({ type: 'endTurn' })),
      skip: () => this.#command('cancel'),
      pieces: () => showLegend(this.#art, level.lessons, 'This level'),
      'legend-close': () => legend().close(),
      retry,
      reseed: () => this.#deal(level, next, null),
      'result-next': next,
      'result-retry': retry,
      'result-download': save,
      'result-close': closeResult,
    }).forEach(([id, action]) => (byId(id).onclick = action));
    byId('play').hidden = false;
    byId('name').textContent = level.name;
    byId('seed').textContent = `Seed ${seed}`;
    makeControls(this.#art, level, modes, (list, index) => this.board.update(() => game.choose(list, index)));
    this.#hud.open(level);
    this.#refresh();
    this.board.show({ game, scenery: level.scenery });
  }

  close() {
    this.current = null;
    this.board.show(null);
    closeResult();
    legend().close();
    byId('play').hidden = true;
  }

  /** @param {Parameters<Presenter['command']>[0]} name */
  #command(name) {
    this.board.update((game) => game.command(name));
  }

  #refresh() {
    if (!this.current) return;
    const { level, game, recorder, next } = this.current;
    const status = game.status();
    const json = JSON.stringify(status);
    if (json === this.#shown) return;
    this.#shown = json;
    this.#hud.show(status);
    showControls(level, status, this.#rules.undo);
    if (recorder.follow(game, status)) countResults(this.#attempts);
    const ended = Boolean(status.end) && !status.animating;
    if (!ended) closeResult();
    else if (!this.#ended) showResult(this.#art, level, status, next !== null);
    this.#ended = ended;
  }
}
