/** @import { Level, Manifest, Status } from "gemwright" */
import { Presenter, atlasFrame, loadLevel } from "gemwright";
import * as Phaser from "phaser";
import { BoardView } from "./board-view.js";
import { ACCENT, HEIGHT, PANEL, WIDTH, button, label, stars } from "./look.js";
import { bestStars } from "./map-scene.js";

/** One level. The presenter has the rules, the gestures and the animation; this passes it the pointer and the time. */
export class PlayScene extends Phaser.Scene {
  constructor() {
    super("play");
  }

  /** @param {{ index: number }} chosen */
  create({ index }) {
    /** @type {Manifest} */
    const { levels } = this.cache.json.get("manifest");
    const { id, file } = levels[index];
    this.load.text(`level:${id}`, `levels/${encodeURIComponent(file ?? "")}`);
    this.load.once("complete", () => this.#start(index, this.cache.text.get(`level:${id}`))).start();
  }

  /**
   * @param {number} index
   * @param {string} text
   */
  #start(index, text) {
    const level = loadLevel(text);
    const game = Presenter.deal(text, Math.floor(Math.random() * 2 ** 32));
    const view = new BoardView(this, level, new Phaser.Geom.Rectangle(20, 230, WIDTH - 40, 680));
    this.data.set({ game, view });
    const hud = this.add.container();
    const refresh = () => {
      hud.removeAll(true);
      hud.add(this.#hud(level, game, index, refresh));
    };

    const pass = (/** @type {"press" | "drag" | "release"} */ event, /** @type {Phaser.Input.Pointer} */ pointer) => {
      const { x, y } = view.cellAt(pointer);
      game.pointer(event, x, y, pointer.rightButtonDown());
    };
    /** @type {(pointer: Phaser.Input.Pointer, buttons: object[]) => void} */
    const press = (pointer, buttons) => void (buttons.length === 0 && pass("press", pointer));
    this.input.on("pointerdown", press);
    this.input.on(
      "pointermove",
      (/** @type {Phaser.Input.Pointer} */ pointer) => pointer.isDown && pass("drag", pointer),
    );
    for (const name of ["pointerup", "pointerupoutside"]) {
      this.input.on(name, (/** @type {Phaser.Input.Pointer} */ pointer) => {
        pass("release", pointer);
        refresh();
      });
    }

    /** @type {(time: number, millis: number) => void} */
    const frame = (_time, millis) => {
      if (game.advance(millis / 1000)) refresh();
      view.draw(game);
    };
    this.events.on("update", frame).once("shutdown", () => this.events.off("update", frame));
    refresh();
  }

  /**
   * All that stands round the board.
   *
   * @param {Level} level
   * @param {Presenter} game
   * @param {number} index
   * @param {() => void} refresh
   */
  #hud(level, game, index, refresh) {
    const status = game.status();
    const left = status.secondsLeft ?? status.movesLeft;
    /** @type {Phaser.GameObjects.GameObject[]} */
    const parts = [
      this.add
        .graphics()
        .fillStyle(PANEL)
        .fillRoundedRect(20, 80, WIDTH - 40, 130, 24),
      label(this, WIDTH / 2, 42, `${index + 1}. ${level.name}`, 34),
      label(this, 95, 130, left === undefined ? "∞" : String(left), 52),
      label(this, 95, 180, status.secondsLeft === undefined ? "moves" : "seconds", 22),
      label(this, WIDTH - 110, 180, status.score.toLocaleString(), 26),
      ...stars(this, WIDTH - 110, 128, status.stars, 46),
      label(this, WIDTH / 2, 950, status.tutorial ?? status.instructions, 22),
    ];
    const goals = level.config.goals ?? [];
    goals.forEach((goal, i) => {
      const x = 345 + (i - (goals.length - 1) / 2) * Math.min(100, 330 / goals.length);
      const picture = atlasFrame(this.cache.json.get("frames"), { goal });
      parts.push(this.add.image(x, 126, "atlas", picture).setDisplaySize(62, 62));
      parts.push(label(this, x, 180, status.goals[i] > 0 ? status.goals[i].toLocaleString() : "✓", 26));
    });

    /** @type {{ text: string, act: () => void, picture?: string, chosen?: boolean }[]} */
    const choices = [
      { text: "Map", act: () => this.scene.start("map") },
      { text: "Hint", act: () => game.command("hint") },
      ...level.boosters.map(({ action }, i) => ({
        text: `      ${status.boosters[i]}`,
        act: () => game.choose("booster", i),
        picture: `booster/${action.type}`,
        chosen: status.booster === i,
      })),
    ];
    if (status.modes.length > 1) {
      const act = () => game.choose("mode", (status.mode + 1) % status.modes.length);
      choices.push({ text: status.modes[status.mode], act });
    }
    if (level.config.autoTick === false) choices.push({ text: "End turn", act: () => game.play({ type: "endTurn" }) });
    const width = Math.min(170, (WIDTH - 30) / choices.length);
    choices.forEach(({ text, act, picture, chosen }, i) => {
      const x = WIDTH / 2 + (i - (choices.length - 1) / 2) * width;
      const box = { x, y: HEIGHT - 70, width: width - 10, height: 76, color: chosen ? ACCENT : PANEL };
      parts.push(button(this, box, text, () => (act(), refresh())));
      if (picture) parts.push(this.add.image(x - 20, box.y, "atlas", picture).setDisplaySize(52, 52));
    });
    return status.end && !status.animating ? [...parts, ...this.#result(status, index)] : parts;
  }

  /**
   * @param {Status} status
   * @param {number} index
   */
  #result(status, index) {
    /** @type {Manifest} */
    const { levels } = this.cache.json.get("manifest");
    const won = status.end?.outcome === "won";
    const { id } = levels[index];
    if (won) localStorage.setItem(`stars:${id}`, String(Math.max(bestStars(id), status.stars)));
    const next = won && index + 1 < levels.length;
    const box = { x: WIDTH / 2, y: 690, width: 300, height: 80, color: ACCENT };
    return [
      this.add
        .graphics()
        .fillStyle(0x17123a, 0.94)
        .fillRoundedRect(110, 360, WIDTH - 220, 410, 32),
      label(this, WIDTH / 2, 430, won ? "Well done!" : "Not this time", 52),
      ...stars(this, WIDTH / 2, 550, won ? status.stars : 0, 110),
      button(this, box, next ? "Next level" : "Play again", () => this.scene.restart({ index: index + Number(next) })),
    ];
  }
}
