// The counters during a move. The journal gives only totals; they are shared out over the steps that earn them.

/** How much of what a goal counts this step shows going. */
function counted(goal, step) {
  const removed = (type) => (goal.type === type ? step.hits.filter((hit) => hit.remainingHp === 0 && hit.kind === goal.kind).length : 0);
  switch (step.type) {
    case 'overlayDamage': return removed('clearOverlay');
    case 'cellLayerDamage': return removed('clearLayer');
    case 'ingredientExit': return goal.type === 'ingredients' ? 1 : 0;
    case 'clear':
      return step.blocks.filter(({ block }) =>
        (goal.type === 'clearColor' && block.color === goal.color)
        || (goal.type === 'clearTagged' && block.tags?.includes(goal.tag))
        || (goal.type === 'fireSpecials' && block.special)).length;
    default: return 0;
  }
}

const weight = (step) => (step.type === 'clear' ? step.blocks.length : 0);

export const bonusOf = (result) => result.steps.find((step) => step.type === 'winBonus')?.points ?? 0;

/** The counters after each step of a turn, in the shape of a snapshot. */
export function tallies({ before, after, result }) {
  const whole = result.steps.reduce((sum, step) => sum + weight(step), 0);
  const earned = after.score - before.score - bonusOf(result);
  let shown = 0;
  let { goals } = before;
  return result.steps.map((step) => {
    shown += weight(step);
    const points = whole === 0 ? 0 : 10 * Math.floor((earned * shown) / whole / 10);
    goals = goals.map((goal, index) => {
      const left = goal.def.type === 'score' ? before.goals[index].remaining - points : goal.remaining - counted(goal.def, step);
      return { ...goal, remaining: Math.max(after.goals[index].remaining, left) };
    });
    return step.type === 'winBonus' ? after : { ...after, outcome: before.outcome, score: before.score + points, goals };
  });
}
