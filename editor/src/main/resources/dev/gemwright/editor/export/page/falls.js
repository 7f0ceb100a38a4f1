// Falling and refilling. The journal gives paths without times; they are timed so that blocks keep apart.
import { along, clamp, hump } from './ease.js';

const CELLS_PER_SECOND = 15;
const RUN_UP = 0.12;
const LONGEST = 1.1;
const LANDING = 0.18;

const key = ({ x, y }) => `${x},${y}`;

/** A block goes after those that start on its path, and after those that pass the cell where it will rest. */
function inOrder(trips) {
  const starters = new Map(trips.filter((trip) => !trip.isNew).map((trip) => [key(trip.path[0]), trip]));
  const resters = new Map(trips.map((trip) => [key(trip.path.at(-1)), trip]));
  const leaders = new Map(trips.map((trip) => [trip, []]));
  for (const trip of trips) {
    for (const cell of trip.path.slice(1).map(key)) {
      if (starters.has(cell)) leaders.get(trip).push(starters.get(cell));
      leaders.get(resters.get(cell))?.push(trip);
    }
  }
  const order = [];
  const visit = (trip) => {
    const ahead = leaders.get(trip);
    if (leaders.delete(trip)) {
      ahead.forEach(visit);
      order.push(trip);
    }
  };
  trips.forEach(visit);
  return order;
}

/** Gives each trip the tick at which it reaches each of its cells: as soon as that cell has been left. */
function schedule(trips) {
  const left = new Map();
  for (const trip of inOrder(trips)) {
    trip.arrivals = [0];
    for (let i = 1; i < trip.path.length; i++) {
      trip.arrivals[i] = Math.max(trip.arrivals[i - 1] + 1, left.get(key(trip.path[i])) ?? 0);
      if (i > 1 || !trip.isNew) left.set(key(trip.path[i - 1]), trip.arrivals[i]);
    }
  }
}

function stepsAt(arrivals, tick) {
  const next = arrivals.findIndex((arrival) => tick < arrival);
  return next < 0 ? arrivals.length - 1 : next - 1 + clamp(tick - arrivals[next] + 1);
}

export function fall({ moves, spawns }, { scene }) {
  const trips = [
    ...moves.map(({ blockId, path }) => ({ sprite: scene.sprites.get(blockId), path, isNew: false })),
    // The queue above a spawner is not on the board, whatever cells lie there.
    ...spawns.map(({ block, to, path, stack }) => ({ sprite: scene.add(block, to), path: path.slice(stack), isNew: true })),
  ];
  schedule(trips);
  const ticks = Math.max(...trips.map((trip) => trip.arrivals.at(-1)));
  const speed = Math.max(CELLS_PER_SECOND, ticks / LONGEST);
  const tickAt = (time) => speed * (time < RUN_UP ? (time * time) / (2 * RUN_UP) : time - RUN_UP / 2);
  const timeOf = (tick) => tick / speed + RUN_UP / 2;

  for (const { sprite, path, arrivals, isNew } of trips) {
    const flight = timeOf(arrivals.at(-1));
    // With no rim to come from behind, a new block grows out of its spawner's top.
    const grows = isNew && scene.cell(path[0]);
    sprite.at = path.at(-1);
    scene.move(sprite, flight + LANDING, (p) => {
      const time = p * (flight + LANDING);
      if (time >= flight) return { squash: 0.12 * hump((time - flight) / LANDING) };
      const steps = stepsAt(arrivals, tickAt(time));
      const { x, y, scale = 1 } = along(path, steps);
      const grown = grows ? clamp(steps) : 1;
      const piped = scene.cell({ x: Math.round(x), y: Math.round(y) })?.kind === 'conduit' ? 0.7 : 1;
      return { x, y: y + (1 - grown) / 2, scale: scale * grown * piped };
    });
  }
  return timeOf(ticks) + LANDING / 2;
}
