// The size of the screen, and its texts, buttons and stars.
/** @import * as Phaser from "phaser" */

export const WIDTH = 720;
export const HEIGHT = 1120;
export const PANEL = 0x372b7c;
export const ACCENT = 0xf0568c;

/**
 * A centred text.
 *
 * @param {Phaser.Scene} scene
 * @param {number} x
 * @param {number} y
 * @param {string} text
 * @param {number} size
 */
export function label(scene, x, y, text, size) {
  const style = { fontFamily: "ui-rounded, system-ui, sans-serif", fontStyle: "bold", fontSize: size, align: "center" };
  return scene.add.text(x, y, text, { ...style, wordWrap: { width: WIDTH - 60 } }).setOrigin(0.5);
}

/**
 * A rounded box with a text, which can be clicked.
 *
 * @param {Phaser.Scene} scene
 * @param {{ x: number, y: number, width: number, height: number, color?: number }} box
 * @param {string} text
 * @param {() => void} onClick
 */
export function button(scene, { x, y, width, height, color = PANEL }, text, onClick) {
  const shape = scene.add
    .graphics()
    .fillStyle(color)
    .fillRoundedRect(-width / 2, -height / 2, width, height, 18);
  return scene.add
    .container(x, y, [shape, label(scene, 0, 0, text, 28)])
    .setName(text)
    .setSize(width, height)
    .setInteractive({ useHandCursor: true })
    .on("pointerdown", onClick);
}

/**
 * Three stars in a row.
 *
 * @param {Phaser.Scene} scene
 * @param {number} x
 * @param {number} y
 * @param {number} earned
 * @param {number} size
 */
export function stars(scene, x, y, earned, size) {
  return [0, 1, 2].map((i) =>
    scene.add.image(x + (i - 1) * size, y, "atlas", i < earned ? "star/earned" : "star").setDisplaySize(size, size),
  );
}
