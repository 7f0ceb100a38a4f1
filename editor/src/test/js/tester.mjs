// Someone at the page, with a mouse or a finger. CHROMIUM names the browser, if it is not `chromium` on the PATH.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export function launch() {
  const executablePath = process.env.CHROMIUM
    ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  assert.ok(executablePath, 'install chromium, or set CHROMIUM to a browser');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Runs in the page. Its `twin` is a board of the engine's own, on which the page's moves are played again. */
async function addHelpers() {
  const { loadLevel } = await import('gemwright');
  const { art, play } = await import('player/main.js');
  const moves = () => JSON.parse(play.current.game.replay()).moves;
  const twin = () => {
    const board = loadLevel(play.current.level.text).createBoard(play.current.seed);
    moves().forEach((move) => board.play(move));
    return board;
  };
  /** What a painter takes for a game that shows this board. */
  const still = (board) => ({
    drawPieces: (target) => board.forEach((x, y, { layers, item, wallRight, wallBelow, cannon }, block, overlay) => {
      if (item) target.item(item, x, y);
      if (wallRight) target.wall(wallRight, x, y, false);
      if (wallBelow) target.wall(wallBelow, x, y, true);
      if (cannon) target.cannon(cannon.queue?.length ?? 0, x, y);
      if (layers.length > 0) target.layers(layers, x, y);
      if (overlay) target.overlay(overlay, x, y);
      if (block) target.block(block, x, y, 1, 0, 1, false);
    }),
    drawOver() {},
  });
  Object.assign(window, { art, play, moves, twin, still });
}

export class Tester {
  /** Console errors, uncaught errors and requests. */
  complaints = [];

  static async open(browser, file, options) {
    const tester = new Tester();
    const page = await browser.newPage(options);
    const url = pathToFileURL(file).href;
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && tester.complaints.push(message.text()));
    page.on('pageerror', (error) => tester.complaints.push(error.message));
    page.on('request', (request) => request.url() === url || tester.complaints.push(request.url()));
    await page.goto(url);
    await page.evaluate(addHelpers);
    // These tests are not about the card that introduces a level.
    await page.evaluate(() => new MutationObserver(() => document.getElementById('legend-heading').textContent.startsWith('New') && document.getElementById('legend').close())
      .observe(document.getElementById('legend'), { attributeFilter: ['open'] }));
    tester.page = page;
    tester.finger = options.hasTouch ? await page.context().newCDPSession(page) : null;
    return tester;
  }

  press(selector) {
    return this.finger ? this.page.tap(selector) : this.page.click(selector);
  }

  /** Opens a level afresh by its address. */
  async enter(number) {
    for (const [hash, screen] of [['levels', '#menu'], [`level-${number}`, '#play']]) {
      await this.page.evaluate((next) => {
        // An unfinished game would be resumed.
        Object.keys(localStorage).filter((key) => key.includes(':attempt:')).forEach((key) => localStorage.removeItem(key));
        location.hash = next;
      }, hash);
      await this.page.waitForSelector(screen);
    }
  }

  /** The pixels of the page at which these places of the board are. */
  pixels(places) {
    return this.page.evaluate((all) => {
      const [origin, unit] = [0, 1].map((at) => play.board.locate({ clientX: at, clientY: at }));
      return all.map(({ x, y }) => ({ x: (x - origin.x) / (unit.x - origin.x), y: (y - origin.y) / (unit.y - origin.y) }));
    }, places);
  }

  /** Goes down at the first place, through the others and, after `held`, up. One place is a click or a tap. */
  async stroke(places, held = async () => {}) {
    const [first, ...rest] = await this.pixels(places);
    if (this.finger) {
      const touch = (type, ...touchPoints) => this.finger.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', first);
      for (const point of rest) await touch('touchMove', point);
      await held();
      await touch('touchEnd');
    } else {
      await this.page.mouse.move(first.x, first.y);
      await this.page.mouse.down();
      for (const { x, y } of rest) await this.page.mouse.move(x, y);
      await held();
      await this.page.mouse.up();
    }
  }

  moves() {
    return this.page.evaluate(() => moves());
  }

  legalMoves() {
    return this.page.evaluate(() => twin().findMoves());
  }

  async download(button, file) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    await download.saveAs(file);
    return download.suggestedFilename();
  }

  /** Waits for the animation to end, and checks that the canvas has the very pixels of the engine's board. */
  async seesTheBoard() {
    await this.page.waitForFunction(() => !play.current.game.needsClock());
    await this.page.mouse.move(0, 0);
    const alike = await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const shot = () => document.getElementById('board').toDataURL();
      const shown = shot();
      play.board.painter.paint(still(twin()));
      return shown === shot();
    });
    assert.ok(alike, "the canvas shows the engine's board");
  }
}
