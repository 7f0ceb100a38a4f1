using System;

namespace Gemwright.Rules
{
    /// <summary>
    /// Looks for the longest path and a loop in a region of one colour. Both are hard to find, so the search has a budget.
    /// </summary>
    internal sealed class PathSearch
    {
        /// <summary>Steps for each cell of the region, once a playable path is known.</summary>
        private const int StepsPerCell = 24;

        /// <summary>Steps while no playable path is known, where giving up would declare a deadlock.</summary>
        private const int StepsForAny = 200_000;

        private readonly Grid _grid;
        private readonly int _minLength;
        private readonly int _neighbours;
        private readonly int[] _stack;
        private readonly int[] _nextNeighbour;
        private readonly CellSet _onStack;
        private readonly CellSet _seen;
        private readonly int[] _longest;
        private readonly int[] _loop;
        private int _longestLength;
        private int _loopLength;
        private int _steps;

        public PathSearch(Grid grid, ChainRules rules)
        {
            _grid = grid;
            _minLength = rules.MinLength;
            _neighbours = rules.Adjacency;
            int size = grid.Geometry.Size;
            _stack = new int[size];
            _nextNeighbour = new int[size];
            _longest = new int[size];
            _loop = new int[size + 1];
            _onStack = new CellSet(grid.Geometry);
            _seen = new CellSet(grid.Geometry);
        }

        public void AddTo(MoveList list, Groups regions, int region)
        {
            int size = regions.Size(region);
            if (size < _minLength)
            {
                return;
            }
            _longestLength = 0;
            _loopLength = 0;
            _steps = 0;
            // A walk that visits each cell once meets a loop if there is one.
            Walk(regions.Cell(region, 0), false, int.MaxValue);
            // The flood's last cells are the farthest out, where long paths start.
            for (int i = size - 1; i >= 0 && _longestLength < size; i--)
            {
                Walk(regions.Cell(region, i), true, size);
            }
            if (_longestLength >= _minLength)
            {
                list.AddPath(_longest, _longestLength);
            }
            if (_loopLength > 0)
            {
                list.AddPath(_loop, _loopLength);
            }
        }

        private void Walk(int start, bool retries, int size)
        {
            _onStack.Clear();
            _seen.Clear();
            for (int depth = Push(0, start); depth > 0 && (!retries || HasBudget(size));)
            {
                int tip = _stack[depth - 1];
                if (_nextNeighbour[depth - 1] == _neighbours)
                {
                    KeepIfLongest(depth--);
                    _onStack.Remove(tip);
                    continue;
                }
                int next = _grid.Geometry.Neighbour(tip, _nextNeighbour[depth - 1]++);
                if (next == Geometry.Nowhere || _grid.Keys[next] != _grid.Keys[start])
                {
                    continue;
                }
                if (_onStack.Has(next))
                {
                    KeepIfFirstLoop(depth, next);
                }
                else if (retries || !_seen.Has(next))
                {
                    depth = Push(depth, next);
                }
            }
        }

        private bool HasBudget(int size) =>
            _longestLength < size && _steps < (_longestLength < _minLength ? StepsForAny : StepsPerCell * size);

        private int Push(int depth, int cell)
        {
            _stack[depth] = cell;
            _nextNeighbour[depth] = 0;
            _onStack.Add(cell);
            _seen.Add(cell);
            _steps++;
            return depth + 1;
        }

        private void KeepIfLongest(int depth)
        {
            if (depth > _longestLength)
            {
                _longestLength = depth;
                Array.Copy(_stack, 0, _longest, 0, depth);
            }
        }

        private void KeepIfFirstLoop(int depth, int closing)
        {
            if (_loopLength == 0 && depth >= _minLength && closing != _stack[depth - 2])
            {
                _loopLength = depth + 1;
                Array.Copy(_stack, 0, _loop, 0, depth);
                _loop[depth] = closing;
            }
        }
    }
}
