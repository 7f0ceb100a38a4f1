// Small levels that between them use every gesture, booster and journal step.
export const MARKUP = '</script><b>x';

const level = (name, config, rest = {}) =>
  ({ format: 'gemwright-level', version: 1, name, config: { cols: 7, rows: 7, colors: 4, ...config }, ...rest });
const endless = [{ type: 'score', count: 900_000 }];
const booster = (action) => ({ action, count: 2 });

export const LEVELS = {
  quick: level(MARKUP, { colors: 5, moveLimit: 20, goals: [{ type: 'clearColor', color: 0, count: 5 }] },
    { version: 2, rules: { winBonus: { pointsPerMove: 7 } }, stars: [30, 100, 90_000], notes: 'a private note', properties: { secret: 'a private value' } }),
  swap: level('Swap', { goals: endless }, { cells: [{ x: 0, y: 0, block: { special: { kind: 'blast' } } }] }),
  anywhere: level('Swap anywhere', { swapAnywhere: true, squareMatch: true, goals: endless }),
  tap: level('Tap', { preset: 'collapse', colors: 3, goals: endless }),
  chain: level('Chain', { preset: 'chain', colors: 3, chain: { adjacency: 8 }, goals: endless }),
  rotate: level('Rotate', { goals: endless }, { rules: { controls: ['rotate'] } }),
  slide: level('Slide', { goals: endless, layout: ['.......', '.......', '.......', '...#...', '.......', '.......', '.......'] },
    { rules: { controls: ['shift'] } }),
    pair: level('Pair', { colors: 6, goals: endless }, {
    cells: [{ x: 1, y: 1, block: { special: { kind: 'blast' } } }, { x: 2, y: 1, block: { special: { kind: 'rowClear' } } }, { x: 5, y: 5, block: { kind: 'ingredient' } }],
    boosters: [booster({ type: 'hammer' })],
  }),
  short: level('One move', { moveLimit: 1, goals: endless }),
  fuse: level('Fuse', { colors: 6, goals: endless }, { cells: [{ x: 0, y: 6, block: { bombTimer: 2, hp: 9, static: true } }] }),
  merge: level('Merge', { merge: { maxTier: 1 }, goals: endless }),
  ladder: level('Level all', { merge: { maxTier: 3, style: 'levelAll' }, goals: endless }),
  boosters: level('Boosters', { colors: 6, moveLimit: 25, goals: endless }, {
    rules: { controls: ['swap', 'rotate', 'shift'] },
    cells: [{ x: 6, y: 6, block: { tags: ['gift'], hp: 3 } }],
    boosters: [
      { type: 'hammer' }, { type: 'clearRow' }, { type: 'clearColumn' }, { type: 'blast', radius: 1 }, { type: 'clearColor' },
      { type: 'paint' }, { type: 'freeSwap' }, { type: 'shuffle' }, { type: 'splat', radius: 2, count: 4 },
      { type: 'randomClear', count: 4 }, { type: 'convertAndFire', special: { kind: 'blast', radius: 2 } },
      { type: 'custom', offsets: [{ x: 0, y: 0 }, { x: 1, y: 1 }] },
    ].map(booster),
  }),
  reacting: level('Reacting', { blastsFireTwice: true, goals: [{ type: 'fireSpecials', count: 900 }] }, {
    version: 2,
    cells: [
      { x: 0, y: 6, block: { tags: ['chameleon'], hp: 9, timer: 2, reactions: [{ when: 'timerZero', do: 'recolor' }] } },
      { x: 3, y: 5, block: { special: { kind: 'blast' } }, wallRight: { hp: 1 } },
      { x: 3, y: 4, layers: [{ kind: 'sand' }], item: { kind: 'shell', width: 1, height: 1 } },
      { x: 5, y: 0, cannon: { queue: [{ kind: 'blocker', tags: ['egg'] }] } },
    ],
  }),
  works: level('The works', {
    cols: 8,
    rows: 8,
    colors: 5,
    autoTick: false,
    layout: ['........', '........', '..#..~..', '........', '>>>>>>>>', '........', '........', 'EEEEEEEE'],
    spawnTable: [{ weight: 30, block: {} }, { weight: 1, block: { bombTimer: 120 } }, { weight: 1, block: { kind: 'ingredient' } }],
    goals: [...endless, { type: 'clearTagged', tag: 'egg', count: 1 }, { type: 'clearLayer', kind: MARKUP, count: 1 }],
  }, {
    cells: [
      { x: 0, y: 0, overlay: { kind: 'vine', hp: 2, spreads: true, hitFilter: ['tool'] } },
      { x: 2, y: 1, portal: { to: { x: 2, y: 3 } } },
      { x: 6, y: 1, block: { bombTimer: 1200, hp: 4 } },
      { x: 1, y: 5, block: { kind: 'blocker', hp: 4, tags: ['crate'] } },
      { x: 6, y: 5, block: { kind: 'blocker', hp: 2, tags: ['egg'] } },
      { x: 3, y: 6, block: { kind: 'ingredient' } },
      { x: 4, y: 5, block: { special: { kind: 'custom', action: { type: 'paint', at: { x: 4, y: 1 }, color: 8 } } } },
      { x: 4, y: 6, layers: [{ kind: MARKUP, hp: 2 }, { kind: 'jelly', hp: 2 }] },
    ],
  }),
};

export const PROJECT = {
  format: 'gemwright-project',
  version: 1,
  levels: Object.keys(LEVELS).map((id) => `${id}.level.json`),
  pieces: [{ name: '<i>Egg', block: { kind: 'blocker', hp: 2, tags: ['egg'] }, look: { image: 'egg.png' } }],
  skin: { 'layer:jelly': { color: '#40c0ff' } },
};

/** One magenta pixel. */
export const EGG = Buffer.from('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z/AfAAQAAf8iCjrwAAAAAElFTkSuQmCC', 'base64');
