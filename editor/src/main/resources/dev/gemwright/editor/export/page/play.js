// The screen of a game: wires the presenter to the board, the counters and the buttons.
import { Presenter } from 'gemwright';
import { BoardCanvas } from './board.js';
import { makeControls, showControls } from './controls.js';
import { byId, download } from './dom.js';
import { Hud } from './hud.js';
import { legend, showLegend } from './legend.js';
import { showResult } from './result.js';
/** @import { Status } from 'gemwright' */
/** @import { Art } from './art.js' */
/** @import { Scenery } from './painter.js' */
/** @import { Records } from './records.js' */

/**
 * As `LevelData.java` writes it. An icon is a sprite.
 * @typedef {{ name: string, icon: number }} Named
 * @typedef {{ name: string, stem: string, hash: string, text: string, seed: number, endTurn: boolean, stars: number[],
 *   goals: Named[], boosters: Named[], colors: Named[], pieces: (Named & { sentence: string })[],
 *   reactions: (Status['reactions'][number] & { words: string })[], scenery: Scenery }} PageLevel
 */

const SEEDS = 1_000_000;
/** @type {Record<string, string>} */
const KEYS = { z: 'undo', h: 'hint', e: 'end-turn' };

const closeResult = () => /** @type {HTMLDialogElement} */ (byId('result')).close();

export class Play {
  /** @type {{ level: PageLevel, seed: number, game: Presenter, next: (() => void) | null } | null} */
  current = null;
  #art;
  #records;
  #hud;
  /** The status that the page shows, as JSON. */
  #shown = '';
  #ended = false;

  /**
   * @param {Art} art
   * @param {Records} records
   */
  constructor(art, records) {
    this.#art = art;
    this.#records = records;
    this.#hud = new Hud(art);
    this.board = new BoardCanvas(/** @type {HTMLCanvasElement} */ (byId('board')), art, () => this.#refresh());
    addEventListener('keydown', (event) => this.#key(event));
  }

  /**
   * @param {PageLevel} level
   * @param {(() => void) | null} next goes to the next level, if there is one
   */
  open(level, next, seed = level.seed) {
    const game = Presenter.deal(level.text, seed);
    const { modes } = game.status();
    if (this.current?.level === level) game.choose('mode', this.current.game.status().mode);
    this.current = { level, seed, game, next };
    this.#shown = '';
    this.#ended = false;
    const retry = () => this.open(level, next, seed);
    const save = () => download(`${level.stem}-${seed}.replay.json`, game.replay(level.hash));
    Object.entries({
      undo: () => this.#command('undo'),
      hint: () => this.#command('hint'),
      'end-turn': () => this.board.update(() => game.play({ type: 'endTurn' })),
      skip: () => this.#command('cancel'),
      pieces: () => showLegend(this.#art, level),
      'legend-close': () => legend().close(),
      retry,
      reseed: () => this.#reseed(level, next),
      download: save,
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

  /**
   * @param {PageLevel} level
   * @param {(() => void) | null} next
   */
  #reseed(level, next) {
    const seed = Math.floor(Math.random() * SEEDS);
    try {
      this.open(level, next, seed);
    } catch (refusal) {
      byId('help').textContent = `Seed ${seed} deals no board: ${/** @type {Error} */ (refusal).message}`;
    }
  }

  #refresh() {
    if (!this.current) return;
    const { level, game, next } = this.current;
    const status = game.status();
    const json = JSON.stringify(status);
    if (json === this.#shown) return;
    this.#shown = json;
    this.#hud.show(status);
    showControls(level, status);
    if (status.end?.outcome === 'won') this.#records.add(level, status.end.score);
    const ended = Boolean(status.end) && !status.animating;
    if (!ended) closeResult();
    else if (!this.#ended) showResult(this.#art, level, status, next !== null);
    this.#ended = ended;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const id = KEYS[event.key.toLowerCase()];
    if (!this.current || legend().open || event.altKey || ((event.ctrlKey || event.metaKey) && id !== 'undo')) return;
    if (event.key === 'Escape' && !this.current.game.status().end) this.#command('cancel');
    else if (id && !byId(id).hidden) byId(id).click();
  }
}
