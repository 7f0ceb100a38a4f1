// A grid may be an instance of a game's class, with getters, and a method that needs its `this`.
function gridOf(grid) {
  if (!isObject(grid)) return grid;
  requireFunction("grid.matchColorAt", grid.matchColorAt);
  return { cols: grid.cols, rows: grid.rows, matchColorAt: (x, y) => grid.matchColorAt(x, y) };
}

function findMatchGroups(grid, squareMatch) {
  return engine.findMatchGroups({ grid: gridOf(grid), squareMatch });
}

function classifyGroup(group, pivotHint) {
  return engine.classifyGroup({ group, pivotHint: place(pivotHint) });
}

function floodGroup(grid, x, y, adj8) {
  return engine.floodGroup({ grid: gridOf(grid), x, y, adj8 });
}

function match3() {
  return { match3: { Board, classifyGroup, createBoard, findMatchGroups, floodGroup } };
}
