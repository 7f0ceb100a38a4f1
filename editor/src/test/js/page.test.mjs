// Plays pages that the built jar exports. Run `./mvnw -DskipTests package` first, then `npm install` and `npm test` here.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { EGG, LEVELS, MARKUP, PROJECT } from './levels.mjs';
import { Tester, launch } from './tester.mjs';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

function gemwright(...args) {
  const run = spawnSync('java', ['-XX:TieredStopAtLevel=1', '-jar', fromHere('../../../target/gemwright.jar'), ...args], { encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return run;
}

const DEVICES = {
  mouse: { viewport: { width: 1024, height: 640 } },
  touch: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};
const IDS = Object.keys(LEVELS);
const folder = mkdtempSync(join(tmpdir(), 'gemwright-page-'));
const file = (name) => join(folder, name);
const testers = {};
let browser;

async function at(device, id) {
  await testers[device].enter(IDS.indexOf(id) + 1);
  return testers[device];
}

async function dragBest(tester) {
  const { a, b } = (await tester.legalMoves()).find(({ kind }) => kind === 'swap');
  await tester.stroke([a, b]);
  return { type: 'swap', a, b };
}

describe('a shared page', () => {
  before(async () => {
    IDS.forEach((id) => writeFileSync(file(`${id}.level.json`), JSON.stringify(LEVELS[id])));
    writeFileSync(file('gemwright.project.json'), JSON.stringify(PROJECT));
    writeFileSync(file('egg.png'), EGG);
    gemwright('export', folder, fromHere('../resources/dev/gemwright/editor/levels'), '--html', file('project.html'));
    browser = await launch();
    for (const [device, options] of Object.entries(DEVICES)) testers[device] = await Tester.open(browser, file('project.html'), options);
  });

  afterEach(() => Object.values(testers).forEach((tester) => assert.deepEqual(tester.complaints.splice(0), [])));

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it('combines two specials that are tapped in turn, and spends no booster on nothing', async () => {
    const tester = await at('touch', 'pair');
    await tester.press('#boosters button');
    await tester.stroke([{ x: 5, y: 5 }]);
    assert.match(await tester.page.textContent('#help'), /not spent/);
    await tester.press('#boosters button');
    await tester.stroke([{ x: 1, y: 1 }]);
    await tester.stroke([{ x: 2, y: 1 }]);
    assert.deepEqual(await tester.moves(), [{ type: 'swap', a: { x: 1, y: 1 }, b: { x: 2, y: 1 } }]);
  });

  it('is played to a win, and its replay wins in the engine', async () => {
    const tester = testers.mouse;
    const { page } = tester;
    await tester.press('#levels li:first-child button');
    await page.waitForSelector('#play');
    await dragBest(tester);
    await page.keyboard.press('z');
    while (await page.evaluate(() => !play.current.game.status().end)) await dragBest(tester);
    await page.waitForSelector('#result');
    assert.equal(await page.textContent('#verdict'), 'Level won!');
    assert.match(await page.textContent('#reason'), /Win bonus: \+\d+/);
    assert.equal(await page.getAttribute('#result-stars', 'aria-label'), '2 of 3 stars');
    assert.equal(await tester.download('#result-download', file('won.json')), 'quick-1.replay.json');

    const score = await page.textContent('#score');
    const { stdout, stderr } = gemwright('play', file('quick.level.json'), '--replay', file('won.json'), '--json');
    const game = JSON.parse(stdout);
    assert.match(JSON.parse(readFileSync(file('won.json'), 'utf8')).levelHash, /^[0-9a-f]{16}$/);
    assert.doesNotMatch(stderr, /another level/);
    assert.deepEqual([game.end.outcome, game.end.score.toLocaleString('en')], ['won', score]);

    await tester.press('#result-next');
    await page.waitForSelector('#name:text-is("Swap")');
    await tester.press('#back');
    await page.waitForSelector('#progress:has-text("1 of")');
  });

  it("keeps a designer's text as text, and their notes to them", async () => {
    const { page } = await at('mouse', 'quick');
    assert.deepEqual([await page.title(), await page.textContent('#name'), await page.textContent('#levels .name')], [MARKUP, MARKUP, MARKUP]);
    await at('mouse', 'works');
    assert.deepEqual(await page.locator('#goals span').allTextContents(), ['Points', '<i>Egg', MARKUP]);
    assert.doesNotMatch(readFileSync(file('project.html'), 'utf8'), /a private/);
  });

  it("draws the project's own pieces", async () => {
    const tester = await at('mouse', 'works');
    await tester.seesTheBoard();
    const [egg] = await tester.pixels([{ x: 6, y: 5 }]);
    const color = await tester.page.evaluate(({ x, y }) => {
      const canvas = document.getElementById('board');
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data];
    }, egg);
    assert.deepEqual(color, [255, 0, 255, 255]);
  });

  for (const device of Object.keys(DEVICES)) {
    it(`takes every gesture by ${device}`, async () => {
      const makes = async (id, wanted, gesture) => {
        const tester = await at(device, id);
        const move = await gesture((await tester.legalMoves()).find(wanted), tester);
        assert.deepEqual(await tester.moves(), [move], id);
      };
      const kind = (name) => (move) => move.kind === name;
      const tap = async ({ a }, tester) => {
        await tester.stroke([a]);
        return { type: 'tap', at: a };
      };
      await makes('swap', kind('swap'), (_, tester) => dragBest(tester));
      await makes('swap', (move) => move.b && move.a.x + move.a.y > 0, async ({ a, b }, tester) => {
        await tester.stroke([a]);
        await tester.stroke([b]);
        return { type: 'swap', a, b };
      });
      await makes('swap', kind('tap'), tap);
      await makes('anywhere', ({ a, b }) => Math.abs(a.y - b.y) > 2, async ({ a, b }, tester) => {
        await tester.stroke([a, b]);
        return { type: 'swap', a, b };
      });
      await makes('tap', kind('tap'), tap);
      await makes('chain', ({ path }) => path.length > 4, async ({ path }, tester) => {
        await tester.stroke([...path.slice(0, 4), path[2]]);
        return { type: 'path', cells: path.slice(0, 3) };
      });
      for (const [place, dir] of ['cw', 'ccw'].entries()) {
        await makes('rotate', (move) => move.dir === dir, async ({ a }, tester) => {
          await tester.press(`#modes :nth-child(${place + 1})`);
          await tester.stroke([{ x: a.x + 0.5, y: a.y + 0.5 }]);
          return { type: 'rotate', at: a, dir };
        });
      }
      await makes('slide', ({ row }) => row !== undefined && row !== 3, async ({ row, by }, tester) => {
        await tester.stroke([{ x: 6, y: row }, { x: by - 1, y: row }]);
        return { type: 'shiftRow', row, by: by - 7 };
      });
      await makes('slide', ({ col }) => col === 3, async ({ col, by }, tester) => {
        await tester.stroke([{ x: col, y: 0 }, { x: col, y: by < 3 ? by : by + 1 }]);
        return { type: 'shiftColumn', col, by };
      });
      await makes('works', Boolean, async (_, tester) => {
        await tester.press('#end-turn');
        return { type: 'endTurn' };
      });
      await testers[device].seesTheBoard();
    });

    it(`fits the screen, and spends each booster by ${device}`, async () => {
      const tester = await at(device, 'boosters');
      const { page } = tester;
      assert.ok(await page.evaluate(() => document.getElementById('save').getBoundingClientRect().bottom <= innerHeight));
      for (const [slot, { action }] of LEVELS.boosters.boosters.entries()) {
        await tester.press(`#boosters > :nth-child(${slot + 1})`);
        if (action.type === 'paint') await tester.press('#swatches > :nth-child(3)');
        if (!['shuffle', 'randomClear'].includes(action.type)) {
          await tester.stroke([{ x: 2, y: 1 }, ...(action.type === 'freeSwap' ? [{ x: 3, y: 1 }] : [])]);
        }
      }
      assert.deepEqual(await page.locator('#boosters b').allTextContents(), Array(12).fill('1'));
      assert.deepEqual((await tester.moves())[5].action, { type: 'paint', at: { x: 2, y: 1 }, color: 2 });
      await tester.seesTheBoard();
    });
  }

  it("shows the engine's board after hints, refusals, interruptions, undos and resizing", async () => {
    const tester = await at('mouse', 'swap');
    const swaps = await tester.legalMoves();
    const x = [1, 2, 3, 4, 5].find((column) => !swaps.some(({ a }) => a.x === column && a.y === 6));
    await tester.stroke([{ x, y: 6 }, { x: x + 1, y: 6 }]);
    await tester.seesTheBoard();
    assert.deepEqual(await tester.moves(), []);

    const still = await tester.page.locator('#board').screenshot();
    await tester.press('#hint');
    assert.notDeepEqual(await tester.page.locator('#board').screenshot(), still);
    const kept = [await dragBest(tester), await dragBest(tester)];
    await dragBest(tester);
    await tester.press('#undo');
    await tester.seesTheBoard();
    kept.push(await dragBest(tester));
    await tester.page.setViewportSize({ width: 1000, height: 620 });
    await tester.seesTheBoard();
    assert.deepEqual(await tester.moves(), kept);
  });

  it('ends in a loss, and starts again with the same seed or another', async () => {
    const tester = await at('touch', 'short');
    const { page } = tester;
    const grid = () => page.evaluate(() => twin().debugGrid());
    const dealt = await grid();
    await dragBest(tester);
    await page.waitForSelector('#verdict:text-is("Out of moves")');
    await tester.press('#result-retry');
    assert.deepEqual([await grid(), await page.textContent('#moves')], [dealt, '1']);
    await tester.press('#reseed');
    assert.notEqual(await grid(), dealt);
    await dragBest(tester);
    await tester.download('#result-download', file('lost.json'));
    await tester.press('#result-close');
    assert.equal(`Seed ${JSON.parse(readFileSync(file('lost.json'), 'utf8')).seed}`, await page.textContent('#seed'));
  });

  it('follows every kind of step to the board that the engine has, with art for every piece', async () => {
    const { faults, seen } = await testers.mouse.page.evaluate(async () => {
      const [{ Presenter, loadLevel }, { Painter }] = await Promise.all([import('gemwright'), import('player/painter.js')]);
      const canvas = Object.assign(document.createElement('canvas'), { width: 60, height: 60 });
      const looks = (game) => {
        const pieces = [];
        const note = (kind) => (piece, ...pose) => pieces.push(JSON.stringify([art[kind](piece), pose]));
        const plain = (...values) => pieces.push(JSON.stringify(values));
        game.drawPieces({ layers: note('layers'), overlay: note('overlay'), block: note('block'), item: note('item'), wall: note('wall'), cannon: plain });
        return pieces.sort().join();
      };
      const faults = [];
      const seen = new Set();
      for (const level of JSON.parse(document.getElementById('data').textContent).levels) {
        const game = Presenter.deal(level.text, level.seed);
        const board = loadLevel(level.text).createBoard();
        const painter = new Painter(canvas, art, level.scenery);
        const odd = [{ type: 'swap', a: { x: 3, y: 3 }, b: { x: 4, y: 3 } }, { type: 'shiftRow', row: 1, by: 2 }, { type: 'endTurn' },
          { type: 'action', action: { type: 'shuffle' } }, { type: 'action', action: { type: 'paint', at: { x: 3, y: 1 }, color: 1 } }];
        for (let count = 0; count < 20 && board.outcome === 'playing'; count++) {
          const hint = board.hint();
          const move = count % 4 === 3 ? odd[count >> 2] : { ...hint, type: hint.kind, at: hint.a, cells: hint.path };
          board.play(move).steps.forEach(({ type }) => seen.add(type));
          for (game.play(move); game.needsClock(); game.advance(0.1)) {
            if (count < 3) painter.paint(game);
            else looks(game);
          }
          if (looks(game) !== looks(still(board)) || game.status().score !== board.score) faults.push(`${level.name}, move ${count}`);
        }
      }
      return { faults, seen: [...seen] };
    });
    const steps = readFileSync(fromHere('../../../../engine/core/src/main/java/dev/gemwright/engine/journal/Step.java'), 'utf8');
    assert.deepEqual(faults, []);
    assert.deepEqual(seen.sort(), [...steps.matchAll(/return "(\w+)";/g)].map(([, type]) => type).sort());
  });

  it('opens a lone level at once', async () => {
    gemwright('export', file('tap.level.json'), '--html', file('lone.html'));
    testers.lone = await Tester.open(browser, file('lone.html'), DEVICES.touch);
    const { page } = testers.lone;
    assert.deepEqual([await page.isVisible('#board'), await page.isVisible('#back'), await page.title()], [true, false, 'Tap']);
  });
});
