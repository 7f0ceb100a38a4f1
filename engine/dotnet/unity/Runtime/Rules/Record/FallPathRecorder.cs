using System;
using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>Writes down the paths that blocks travel: those of one fall step, and those round a ring.</summary>
    internal sealed class FallPathRecorder
    {
        private readonly State _state;
        private readonly Geometry _geometry;
        private readonly StepBuffer _buffer;
        private readonly Dictionary<int, List<XY>> _paths = new();

        /// <summary>The ids of those paths in the order of their start, which a dictionary does not keep.</summary>
        private readonly List<int> _order = new();
        private readonly Dictionary<int, Arrival> _arrivals = new();

        /// <summary>For each spawner, where its blocks of this step waited, the highest first.</summary>
        private readonly Dictionary<int, List<XY>> _stacks = new();

        private sealed record Arrival(Block Block, XY Entry, int Stack);

        public FallPathRecorder(State state, StepBuffer buffer)
        {
            _state = state;
            _buffer = buffer;
            _geometry = state.Geometry;
        }

        public void Fall(int from, int entry, int to)
        {
            int id = _state.Grid.Ids[from];
            var path = _paths.GetOrNull(id) ?? Start(id, new List<XY> { _buffer.At(from) });
            AddLine(path, entry, to);
        }

        public void Spawn(int spawner, int cell)
        {
            var waiting = _stacks.GetOrNull(spawner) ?? (_stacks[spawner] = new List<XY>());
            int stack = waiting.Count;
            var entry = _geometry.Place(spawner);
            waiting.Insert(0, entry.Plus(0, -stack - 1));
            List<XY> path = new(waiting);
            AddLine(path, spawner, cell);
            Start(_state.Grid.Ids[cell], path);
            _arrivals[_state.Grid.Ids[cell]] = new Arrival(_state.BlockIn(cell), entry, stack);
        }

        /// <summary>Adds the fall step, if anything moved since the last one.</summary>
        public void EndFall()
        {
            List<FallMove> moves = new();
            List<RefillSpawn> spawns = new();
            foreach (int id in _order)
            {
                var path = _paths[id];
                var to = path[path.Count - 1];
                var arrival = _arrivals.GetOrNull(id);
                if (arrival == null)
                {
                    moves.Add(new FallMove(id, path[0], to, path.ToValueList()));
                }
                else
                {
                    var entry = arrival.Entry;
                    spawns.Add(new RefillSpawn(
                            arrival.Block, entry.X, entry, to, path.Count - 1, arrival.Stack, path.ToValueList()));
                }
            }
            if (_paths.Count > 0)
            {
                _buffer.Add(new Step.Fall(moves.ToValueList(), spawns.ToValueList()));
            }
            Clear();
        }

        /// <summary>Where the ring's blocks go in a turn of this many places, forwards if positive, cell by cell.</summary>
        public IReadOnlyList<FallMove> Round(Ring ring, int by)
        {
            List<FallMove> moves = new();
            for (int i = 0; i < ring.Size; i++)
            {
                List<XY> path = new();
                for (int step = 0; step <= Math.Abs(by); step++)
                {
                    path.Add(_buffer.At(ring.Cells[Bits.FloorMod(i + step * Math.Sign(by), ring.Size)]));
                }
                if (!_state.Grid.IsEmpty(ring.Cells[i]))
                {
                    moves.Add(new FallMove(
                            _state.Grid.Ids[ring.Cells[i]], path[0], path[path.Count - 1], path.ToValueList()));
                }
            }
            return moves.ToValueList();
        }

        public static IReadOnlyList<FallMove> Reversed(IReadOnlyList<FallMove> moves)
        {
            List<FallMove> back = new();
            foreach (FallMove move in moves)
            {
                List<XY> path = new(move.Path);
                path.Reverse();
                back.Add(new FallMove(move.BlockId, move.To, move.From, path.ToValueList()));
            }
            return back.ToValueList();
        }

        public void Clear()
        {
            _paths.Clear();
            _order.Clear();
            _arrivals.Clear();
            _stacks.Clear();
        }

        private List<XY> Start(int id, List<XY> path)
        {
            _order.Add(id);
            return _paths[id] = path;
        }

        private void AddLine(List<XY> path, int from, int to)
        {
            int dx = Math.Sign(_geometry.X(to) - _geometry.X(from));
            int dy = Math.Sign(_geometry.Y(to) - _geometry.Y(from));
            for (int cell = from; cell != to; cell = _geometry.Step(cell, dx, dy))
            {
                path.Add(_buffer.At(cell));
            }
            path.Add(_buffer.At(to));
        }
    }
}
