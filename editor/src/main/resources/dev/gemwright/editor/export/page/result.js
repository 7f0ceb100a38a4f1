// @ts-nocheck
// The card that ends a game.
import { byId, number, showStars } from './dom.js';

const LOSSES = {
  bomb: 'A fuse ran out',
  noMoves: 'No move is possible',
  outOfMoves: 'Out of moves',
  outOfTime: 'Out of time',
  reaction: 'A piece ended the game',
};

export function showResult(art, level, state, hasNext) {
  const won = state.end.outcome === 'won';
  const left = state.movesLeft ?? state.secondsLeft;
  const spare = Number.isFinite(left) ? `, with ${number(left)}${left === state.movesLeft ? '' : ' s'} to spare` : '';
  const bonus = state.end.winBonus > 0 ? ` Win bonus: +${number(state.end.winBonus)}.` : '';
  const unmet = level.goals.flatMap(({ name }, index) => (state.goals[index] === 0 ? [] : `${name} ${number(state.goals[index])}`));
  showStars(byId('result-stars'), art, level.stars, state.stars);
  byId('result-stars').hidden = !won || level.stars.length === 0;
  byId('verdict').textContent = won ? 'Level won!' : LOSSES[state.end.lossReason];
  byId('result-score').textContent = `${number(state.score)} points`;
  byId('reason').textContent = won
    ? `Every goal done in ${number(state.moveCount)} ${state.moveCount === 1 ? 'move' : 'moves'}${spare}.${bonus}`
    : unmet.length > 0 ? `Still to go: ${unmet.join(', ')}.` : '';
  byId('result-next').hidden = !hasNext;
  byId('result-next').textContent = won ? 'Next level' : 'Skip this level';
  byId('result-retry').textContent = won ? 'Play again' : 'Try again';
  const [first, second] = (won && hasNext ? ['result-next', 'result-retry'] : ['result-retry', 'result-next']).map(byId);
  first.className = 'primary';
  second.className = '';
  first.after(second);
  byId('result').showModal();
  first.focus();
}
