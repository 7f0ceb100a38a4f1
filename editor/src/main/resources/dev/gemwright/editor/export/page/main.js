// Starts the page: the level list of a project, or a lone level at once.
import { Art } from './art.js';
import { Attempts } from './attempts.js';
import { byId } from './dom.js';
import { Menu } from './menu.js';
import { Play } from './play.js';
import { offerResults } from './results.js';

byId('loading').textContent = 'Loading…';
const data = JSON.parse(byId('data').textContent);
const { levels } = data;
export const art = await Art.load(data.art);
const attempts = new Attempts(data.title, levels);
const menu = new Menu(data.title, levels, art, attempts, go);
export const play = new Play(art, attempts, data.rules);
offerResults(attempts, levels.length === 1 ? levels[0].id : data.title);
let lastPlayed = -1;
history.scrollRestoration = 'manual';

// The address holds the level, so that the browser's Back button leads to the list.
function go(index) {
  location.hash = index === null ? 'levels' : `level-${index + 1}`;
}

function route() {
  const index = levels.length === 1 ? 0 : Number(/^#level-(\d+)$/.exec(location.hash)?.[1]) - 1;
  const level = levels[index];
  document.title = level?.name ?? data.title;
  play.close();
  byId('menu').hidden = Boolean(level);
  if (level) {
    lastPlayed = index;
    play.open(level, index + 1 < levels.length ? () => go(index + 1) : null);
  } else {
    menu.refresh(lastPlayed);
  }
}

byId('back').hidden = levels.length === 1;
byId('back').onclick = () => go(null);
byId('loading').hidden = true;
addEventListener('hashchange', route);
route();
