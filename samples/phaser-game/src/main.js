import * as Phaser from "phaser";
import { HEIGHT, WIDTH } from "./look.js";
import { MapScene } from "./map-scene.js";
import { PlayScene } from "./play-scene.js";

export const game = new Phaser.Game({
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  backgroundColor: "#221a52",
  disableContextMenu: true,
  scene: [MapScene, PlayScene],
});
