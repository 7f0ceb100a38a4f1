// Plays a page of a timed level whose pieces react. It needs the built jar, as page.test.mjs does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { MARKUP } from './levels.mjs';
import { Tester, launch } from './tester.mjs';

const JAR = fileURLToPath(new URL('../../../target/gemwright.jar', import.meta.url));
const MATCH = [
  { x: 2, y: 1 },
  { x: 2, y: 0 },
];
const bell = { color: 0, tags: [MARKUP], reactions: [{ when: 'removed', do: 'addSeconds', amount: 30 }] };
const colors = [...'00123120412341234134'].map((color, i) => ({
  x: i % 5,
  y: Math.floor(i / 5),
  block: i === 0 ? bell : { color: Number(color) },
}));
const level = (goal) => ({
  format: 'gemwright-level',
  version: 2,
  config: { cols: 5, rows: 4, colors: 5, seed: 3, timeLimit: 60, goals: [goal] },
  cells: colors,
  rules: { winBonus: { pointsPerMove: 100, specials: [{ kind: 'rowClear' }] } },
});

describe('a page with a timed level', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gemwright-page-'));
  let browser;
  let tester;
  const text = (selector) => tester.page.textContent(selector);

  before(async () => {
    writeFileSync(join(folder, '1.level.json'), JSON.stringify(level({ type: 'score', count: 9000 })));
    writeFileSync(join(folder, '2.level.json'), JSON.stringify(level({ type: 'clearColor', color: 0, count: 3 })));
    const page = join(folder, 'page.html');
    execFileSync('java', ['-XX:TieredStopAtLevel=1', '-jar', JAR, 'export', folder, '--html', page], { stdio: 'pipe' });
    browser = await launch();
    tester = await Tester.open(browser, page, { viewport: { width: 1024, height: 640 } });
  });

  beforeEach(() => tester.enter(1));

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(tester.complaints, []);
  });

  it("lists the pieces with what they do, and keeps a piece's name as text", async () => {
    await tester.press('#pieces');
    assert.equal(await text('#legend li:last-child > b'), MARKUP);
    assert.match(await text('#legend li:last-child > p'), /When it is cleared, it adds 30 seconds\.$/);
    await tester.press('#legend-close');
    assert.ok(await tester.page.isHidden('#legend'));
  });

  it('says what reacted, and ends the game when its clock runs out', async () => {
    assert.equal(await text('#moves'), '1:00');
    await tester.stroke(MATCH);
    assert.equal(await text('#help'), `${MARKUP}: when it is cleared, it adds 30 seconds.`);
    await tester.page.evaluate(() =>
      globalThis.play.board.update((game) => {
        while (!game.status().end) game.advance(0.1);
      }),
    );
    await tester.page.waitForSelector('#result');
    assert.equal(await text('#verdict'), 'Out of time');
    const waits = (await tester.moves()).map(({ millis }) => millis ?? 0);
    assert.ok(waits.reduce((sum, millis) => sum + millis) >= 90_000);
  });

  it('skips the finale to the score that the engine gives', async () => {
    await tester.enter(2);
    await tester.stroke(MATCH);
    const [skipped, score] = await tester.page.evaluate(() => {
      const { play, twin, document } = globalThis;
      play.board.update((game) => {
        while (game.status().animating && !game.status().skippable) game.advance(0.02);
      });
      const skip = document.getElementById('skip');
      const offered = !skip.hidden;
      skip.click();
      return [offered && document.getElementById('result').open, twin().score];
    });
    assert.ok(skipped);
    assert.equal(await text('#result-score'), `${score.toLocaleString('en')} points`);
  });
});
