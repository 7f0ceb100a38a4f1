// Plays samples/phaser-game in Chromium, from a copy outside the checkout that has the packed engine installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'phaser-game-'));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' }).trim();
const errors = [];
let browser;
let page;

before(async () => {
  cpSync(join(root, 'samples/phaser-game'), folder, { recursive: true });
  const tarball = run('npm', 'pack', '--silent', join(root, 'engine/web/target/package'));
  run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`);
  run(
    'java',
    '-jar',
    join(root, 'editor/target/gemwright.jar'),
    'export',
    join(root, 'samples/levels'),
    '--out',
    'levels',
    '--atlas',
    '--keep-sources',
  );
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    // Phaser then draws on a plain canvas, which is much quicker than WebGL without a graphics card.
    args: process.env.SHOTS ? [] : ['--disable-3d-apis'],
  });
  page = await browser.newPage({ viewport: { width: 720, height: 1120 } });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route('**', (route) =>
    route.fulfill({ path: join(folder, decodeURIComponent(new URL(route.request().url()).pathname)) }),
  );
  await page.goto('http://localhost/index.html');
  await page.evaluate(async () => (window.app = (await import('./src/main.js')).game));
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const status = () => page.evaluate(() => window.app.scene.getScene('play').data.get('game').status());
const shoot = (name) => process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });

async function click(text) {
  const found = await page.waitForFunction((name) => {
    const all = window.app.scene
      .getScenes(true)
      .flatMap((scene) => scene.children.list.flatMap((child) => [child, ...(child.list ?? [])]));
    const button = all.find((child) => child.name === name);
    return button && { x: button.x, y: button.y };
  }, text);
  const { x, y } = await found.jsonValue();
  await page.mouse.click(x, y, { delay: 50 });
}

/** The hinted move, as the pixels to drag between. */
const hint = (levelText) =>
  page.evaluate(async (text) => {
    const { game, view } = window.app.scene.getScene('play').data.values;
    const { seed, moves } = JSON.parse(game.replay());
    const board = (await import('gemwright')).loadLevel(text).createBoard(seed);
    moves.forEach((move) => board.play(move));
    const { a, b = a } = board.hint();
    return [a, b].map(({ x, y }) => [view.left + x * view.cell, view.top + y * view.cell]);
  }, levelText);

test('the first level is played by dragging until it is won, and the next one follows', async () => {
  const text = readFileSync(join(folder, 'levels/first-gem.level.json'), 'utf8');
  await page.waitForFunction(() => window.app.scene.getScene('map')?.children?.length > 0);
  await shoot('phaser-map');
  await click('1');
  await page.waitForFunction(() => window.app.scene.getScene('play').data.has('game'));
  for (let won = false; !won;) {
    const { moveCount, end } = await status();
    if (end) {
      won = end.outcome === 'won';
      await page.waitForFunction(() => !window.app.scene.getScene('play').data.get('game').status().animating);
      await shoot('phaser-result');
      await click(won ? 'Next level' : 'Play again');
      await page.waitForFunction(() => window.app.scene.getScene('play').data.get('game')?.status().moveCount === 0);
    } else {
      const [from, to] = await hint(text);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
      await page.waitForFunction((made) => {
        const game = window.app.scene.getScene('play').data.get('game');
        for (let frame = 0; frame < 60; frame++) game.advance(game.status().end ? 0 : 0.05);
        return game.status().moveCount > made && (game.status().end || !game.status().animating);
      }, moveCount);
    }
  }
  assert.ok(Number(await page.evaluate(() => localStorage.getItem('stars:first-gem'))) >= 1);
  assert.equal(
    (await status()).movesLeft,
    JSON.parse(readFileSync(join(folder, 'levels/rising-star.level.json'))).config.moveLimit,
  );
  assert.deepEqual(errors, []);
});

test('the atlas has a picture of all that a game of each sample level shows', async () => {
  const frames = await page.evaluate(async () => {
    const { Presenter, atlasFrame, loadLevel } = await import('gemwright');
    const { levels } = window.app.cache.json.get('manifest');
    const atlas = window.app.cache.json.get('frames');
    const names = new Set();
    const note = (subject) => names.add(atlasFrame(atlas, subject) ?? `none for ${JSON.stringify(subject)}`);
    for (const { file } of levels) {
      const text = await (await fetch(`levels/${file}`)).text();
      const level = loadLevel(text);
      level.config.goals.forEach((goal) => note({ goal }));
      const board = level.createBoard(1);
      const game = Presenter.deal(text, 1);
      while (board.outcome === 'playing' && board.moveCount < 8) {
        const hint = board.hint();
        const { kind: type, a, b, path: cells, dir, row, col, by } = hint;
        board.play(hint);
        game.play({
          type,
          ...({ swap: { a, b }, tap: { at: a }, path: { cells }, rotate: { at: a, dir } }[type] ?? { row, col, by }),
        });
        game.drawPieces({
          block: (block) => note({ block }),
          overlay: (overlay) => note({ overlay }),
          layers: (layers) => layers.forEach((layer) => note({ layer })),
          item: (item) => note({ item }),
          wall: (wall, _x, _y, below) => note({ wall, below }),
          cannon: () => {},
        });
      }
    }
    return [...names];
  });
  assert.deepEqual(
    frames.filter((name) => name.startsWith('none')),
    [],
  );
  for (const name of [
    'block/normal/color0',
    'block/special/rowClear/color1',
    'block/crate/hp2',
    'layer/jelly',
    'goal/clearColor:0',
  ]) {
    assert.ok(frames.includes(name), name);
  }
  await page.evaluate(() => window.app.scene.getScene('play').scene.restart({ index: 50 }));
  await page.waitForFunction(() =>
    window.app.scene
      .getScene('play')
      .children.list.some((child) => child.list?.some((part) => part.text?.startsWith('51.'))),
  );
  await shoot('phaser-play');
  assert.deepEqual(errors, []);
});
