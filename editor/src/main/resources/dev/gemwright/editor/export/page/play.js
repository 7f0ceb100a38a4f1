// The screen of a game: wires the session to the stage, the counters and the buttons.
import { byId, download } from './dom.js';
import { Hand } from './hand.js';
import { Hud } from './hud.js';
import { playback } from './playback.js';
import { showResult } from './result.js';
import { Scene } from './scene.js';
import { Session } from './session.js';
import { Stage } from './stage.js';

const SEEDS = 1_000_000;
const KEYS = { z: 'undo', h: 'hint', e: 'end-turn' };

export class Play {
  session = null;
  #art;
  #records;
  #hud;
  #hand;
  #level;
  #next;

  constructor(art, records) {
    this.#art = art;
    this.#records = records;
    this.stage = new Stage(byId('board'), art);
    this.#hud = new Hud(art);
    this.#hand = new Hand(art, this.stage, (move) => this.make(move));
    const retry = () => this.#start(new Session(this.#level, this.session.seed));
    const save = () => download(`${this.#level.stem}-${this.session.seed}.replay.json`, this.session.replay());
    Object.entries({
      undo: () => this.#undo(),
      hint: () => this.#hand.showHint(),
      retry,
      reseed: () => this.#reseed(),
      download: save,
      'end-turn': () => this.make({ type: 'endTurn' }),
      'result-next': () => this.#next(),
      'result-retry': retry,
      'result-download': save,
      'result-close': () => byId('result').close(),
    }).forEach(([id, action]) => { byId(id).onclick = action; });
    addEventListener('keydown', (event) => this.#key(event));
  }

  /** `next` goes to the next level, and is null after the last. */
  open(level, next) {
    this.#level = level;
    this.#next = next;
    byId('play').hidden = false;
    byId('name').textContent = level.name;
    this.#start(new Session(level));
  }

  close() {
    this.stage.finish();
    byId('result').close();
    byId('play').hidden = true;
  }

  make(move) {
    this.stage.finish();
    if (this.session.isOver) return;
    if (move.type === 'action' && !this.session.board.wouldChange(move.action)) {
      byId('help').textContent = 'That would change nothing, so the booster is not spent.';
      return;
    }
    const turn = this.session.play(move);
    if (turn.after.outcome === 'won') this.#records.add(this.#level, turn.after.score);
    this.#hand.drop();
    this.#enable();
    this.stage.run(playback(this.stage.scene, turn, (counters) => this.#hud.show(counters)), () => this.#rest());
  }

  #start(session) {
    this.session = session;
    byId('seed').textContent = `Seed ${session.seed}`;
    this.#hud.open(this.#level);
    this.#show();
  }

  #undo() {
    this.session.undo();
    this.#show();
  }

  #reseed() {
    const seed = Math.floor(Math.random() * SEEDS);
    let session;
    try {
      session = new Session(this.#level, seed);
    } catch (refusal) {
      byId('help').textContent = `Seed ${seed} deals no board: ${refusal.message}`;
      return;
    }
    this.#start(session);
  }

  #show() {
    byId('result').close();
    this.stage.show(new Scene(this.session.state), this.#level.scenery);
    this.#hud.show(this.session.state);
    this.#hand.open(this.#level, this.session);
    this.#enable();
    this.#rest();
  }

  #enable() {
    byId('undo').disabled = byId('download').disabled = this.session.moves.length === 0;
    byId('hint').disabled = this.session.isOver;
  }

  #rest() {
    if (this.session.isOver) showResult(this.#art, this.#level, this.session.state, this.#next !== null);
  }

  #key(event) {
    const id = KEYS[event.key.toLowerCase()];
    if (byId('play').hidden || event.altKey || ((event.ctrlKey || event.metaKey) && id !== 'undo')) return;
    if (event.key === 'Escape') this.#hand.drop();
    else if (id && !byId(id).hidden) byId(id).click();
  }
}
