// A tester's visit to a shared page, in Chromium and in Firefox. It leaves the project and what the tester saved in
// `target/playtest`, where BrowserPlaytestTest drops them on the studio. FIREFOX names that browser, if it is not on the PATH.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';

const target = fileURLToPath(new URL('../../../target', import.meta.url));
const folder = join(target, 'playtest');
const address = (name, hash = '') => pathToFileURL(join(folder, name)).href + hash;
const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, name)))
    .find(existsSync);

const BROWSERS = {
  chromium: {
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: ['--disable-gpu', '--disable-quic', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  },
  firefox: { browser: 'firefox', executablePath: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox') },
};

const level = (name, config, rest) => ({
  format: 'gemwright-level',
  version: 2,
  name,
  config: { cols: 5, rows: 5, colors: 4, goals: [{ type: 'score', count: 900_000 }], ...config },
  ...rest,
});
const gem = (x, y, color) => ({ x, y, block: { color } });
const TAUGHT = { type: 'swap', a: { x: 2, y: 2 }, b: { x: 2, y: 3 } };
const LEVELS = {
  'a-short': level(
    'Short',
    { moveLimit: 2 },
    { cells: [{ x: 0, y: 4, block: { bombTimer: 9 } }], boosters: [{ action: { type: 'hammer' }, count: 1 }] },
  ),
  'b-taught': level(
    'Taught',
    { moveLimit: 5, goals: [{ type: 'clearColor', color: 0, count: 3 }] },
    {
      cells: [gem(0, 3, 0), gem(1, 3, 0), gem(2, 3, 1), gem(2, 2, 0)],
      rules: { tutorial: { steps: [{ move: TAUGHT, text: '<b>Down!', cells: [TAUGHT.a, TAUGHT.b] }] } },
    },
  ),
  'c-chain': level('Chain', { preset: 'chain', autoTick: false, moveLimit: 5 }),
};

function gemwright(...args) {
  const run = spawnSync('java', ['-XX:TieredStopAtLevel=1', '-jar', join(target, 'gemwright.jar'), ...args], {
    encoding: 'utf8',
  });
  assert.equal(run.status, 0, run.stderr);
}

before(() => {
  rmSync(folder, { recursive: true, force: true });
  const levels = join(folder, 'levels');
  mkdirSync(levels, { recursive: true });
  for (const [id, data] of Object.entries(LEVELS))
    writeFileSync(join(levels, `${id}.level.json`), JSON.stringify(data));
  gemwright('export', levels, '--html', join(folder, 'relaxed.html'));
  gemwright('export', levels, '--html', join(folder, 'strict.html'), '--no-hints', '--no-undo', '--new-seeds');
  gemwright('simulate', levels, '--games', '20', '--html', join(folder, 'report.html'));
});

const text = (page, selector) => page.$eval(selector, (node) => node.textContent);
const shows = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());
const status = (page) => page.evaluate(async () => (await import('player/main.js')).play.current.game.status());

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Makes the best swap by the keyboard alone. */
async function swapByKeys(page) {
  const { a, b } = await page.evaluate(async () => {
    const {
      level: { text: levelText },
      seed,
      game,
    } = (await import('player/main.js')).play.current;
    const board = (await import('gemwright')).loadLevel(levelText).createBoard(seed);
    JSON.parse(game.replay()).moves.forEach((move) => board.play(move));
    return board.findMoves().find(({ kind }) => kind === 'swap');
  });
  await press(page, ...Array(5).fill('Home'), ...Array(a.x).fill('ArrowRight'), ...Array(a.y).fill('ArrowDown'));
  await press(page, ' ', b.x > a.x ? 'ArrowRight' : 'ArrowDown');
}

/** The file that a click on this button downloads. */
async function saved(page, button) {
  await page.evaluate(() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => make((window.downloaded = blob));

    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click(button);
  return page.evaluate(() => window.downloaded.text());
}

for (const [name, options] of Object.entries(BROWSERS)) {
  describe(`a playtest in ${name}`, () => {
    const errors = [];
    let browser;

    async function open(file, hash, ready = '#play') {
      const page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await page.setViewport({ width: 500, height: 700 });
      await page.goto(address(file, hash));
      await page.waitForSelector(ready, { visible: true });
      return page;
    }

    before(async () => {
      assert.ok(options.executablePath, `install ${name}`);
      browser = await puppeteer.launch(options);
    });
    afterEach(() => assert.deepEqual(errors.splice(0), []));
    after(() => browser?.close());

    it('explains itself once, and keeps every game through a reload and a second tab', async () => {
      const page = await open('relaxed.html', '#level-1');
      assert.match(await text(page, '#legend'), /line up three or more.*moves.*Hammer.*A booster/s);
      await press(page, 'Enter');
      assert.deepEqual([await shows(page, '#goals span'), await text(page, '#boosters span')], [true, 'Hammer']);
      await swapByKeys(page);
      await page.reload();
      await page.waitForSelector('#play', { visible: true });
      assert.deepEqual([await shows(page, '#legend'), (await status(page)).played], [false, 1]);

      const other = await open('relaxed.html', '#level-2');
      assert.equal(await text(other, '#lesson'), '<b>Down!');
      await press(other, 'ArrowUp', ' ', 'ArrowUp');
      assert.equal(await text(other, '#help'), 'First make the move that is shown.');
      await press(other, 'ArrowDown', ' ', 'ArrowDown');
      await other.waitForSelector('#result', { visible: true });

      await page.bringToFront();
      await swapByKeys(page);
      await page.waitForSelector('#result', { visible: true });
      await press(page, 'z', 'h');
      await page.click('#retry');
      await page.click('#back');
      await page.waitForSelector('#menu', { visible: true });
      assert.deepEqual(
        [await text(page, '#levels .tried .best'), await text(page, '#progress')],
        ['Tried 2 times', '1 of 3 levels won'],
      );
      assert.equal(await page.evaluate(() => document.activeElement.title), 'Short');

      const file = await saved(page, '#menu-save');
      assert.deepEqual(
        JSON.parse(file).attempts.map(({ level: id, outcome, moves, hints, undos }) => [
          id,
          outcome,
          moves.length,
          hints,
          undos,
        ]),
        [
          ['b-taught', 'won', 1, 0, 0],
          ['a-short', 'lost', 2, 0, 0],
          ['a-short', 'quit', 1, 1, 1],
        ],
      );
      writeFileSync(join(folder, `${name}.json`), file);
    });

    it('gives no help where the designer said so, and says what a chain and End turn need', async () => {
      const page = await open('strict.html', '#level-3');
      assert.match(await text(page, '#legend'), /Draw a line through 3 or more.*End turn/s);
      await press(page, 'Enter', 'h', 'ArrowUp', ' ', ' ');
      assert.equal(await text(page, '#help'), 'That chain is too short. It needs at least 3 blocks.');
      assert.deepEqual(
        [await shows(page, '#hint'), await shows(page, '#undo'), (await status(page)).hinted],
        [false, false, false],
      );
      const seeds = new Set();
      for (let i = 0; i < 3; i++) {
        await page.click('#retry');
        seeds.add(await text(page, '#seed'));
      }
      assert.ok(seeds.size > 1);
    });

    it('sorts the report, which fits a narrow screen', async () => {
      const page = await open('report.html', '', 'th button');
      const names = () => page.$$eval('tbody a', (links) => links.map((link) => link.textContent));
      await page.click('th:nth-child(2) button');
      assert.deepEqual(await names(), ['Chain', 'Short', 'Taught']);
      await page.click('th:nth-child(4) button');
      await page.click('th:nth-child(4) button');
      assert.equal((await names())[0], 'Taught');
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  });
}
