namespace Gemwright.Rules
{
    /// <summary>Makes the blocks that refill the board.</summary>
    internal sealed class Spawners
    {
        private readonly State _state;
        private readonly Grid _grid;
        private readonly Bands _bands;
        private readonly Supply _supply;
        private readonly Gravity _gravity;
        private readonly Drops _drops;

        /// <summary>The cannons that had nothing to give in this settling, and are not asked again.</summary>
        private readonly CellSet _spent;

        private readonly RulesListener _listener;

        /// <summary>The queue of a pouring: in each entry's high half a spawner, and in its low half the cell that it fills next.</summary>
        private readonly int[] _turns;

        public Spawners(State state, Supply supply, Gravity gravity, RulesListener listener)
        {
            _state = state;
            _supply = supply;
            _gravity = gravity;
            _listener = listener;
            _grid = state.Grid;
            _drops = new Drops(state, supply, listener);
            _spent = new CellSet(state.Geometry);
            _bands = state.Geometry.Bands;
            _turns = new int[state.Geometry.Size + 1];
        }

        /// <summary>Call it before a settling, and when an ingredient has left.</summary>
        public void BeginSettling()
        {
            _drops.ForgetCounts();
            _spent.Clear();
        }

        /// <summary>Has each empty spawner make a block, once nothing can fall. Returns whether that left blocks to fall.</summary>
        public bool Spawn()
        {
            var topology = _grid.Topology;
            if (topology.SpawnersHeadShafts)
            {
                Pour();
                return false;
            }
            bool any = false;
            for (int i = 0; i < topology.Spawners.Length; i++)
            {
                int cell = topology.SpawnerLandings[i];
                long block = _grid.IsEmpty(cell) ? Draw(topology.Spawners[i]) : Blocks.None;
                if (block != Blocks.None)
                {
                    _state.Create(cell, block);
                    _listener.Spawned(topology.Spawners[i], cell);
                    _gravity.Wake(cell);
                    any = true;
                }
            }
            return any;
        }

        private long Draw(int spawner)
        {
            if (!_drops.AreUsed())
            {
                return _supply.Draw();
            }
            long block = _spent.Has(spawner) ? Blocks.None : _drops.Next(spawner);
            block = block == Drops.Usual ? _supply.Draw() : block;
            _spent.Set(spawner, block == Blocks.None);
            _drops.Count(block);
            return block;
        }

        /// <summary>
        /// As spawning and falling by turns until every spawner is full, with each block made where it would come to rest.
        /// </summary>
        private void Pour()
        {
            int end = 0;
            for (int band = 0; band < _bands.Count; band++)
            {
                for (long mask = _grid.Topology.SpawnerCells.Mask(band) & ~_grid.Filled.Mask(band); mask != 0; mask &= mask - 1)
                {
                    int spawner = _bands.First(band, mask);
                    _turns[end++] = spawner << 16 | _gravity.RestingPlace(spawner, Blocks.None);
                }
            }
            int[] above = _grid.Topology.Above;
            bool plain = _supply.IsPlain() && !_drops.AreUsed();
            for (int turn = 0; turn < end; turn++)
            {
                int spawner = _turns[turn] >> 16;
                int cell = _turns[turn] & 0xFFFF;
                if (plain)
                {
                    _grid.PutPlain(cell, _supply.DrawColor(), _state.Progress.NextId++);
                }
                else
                {
                    long block = Draw(spawner);
                    if (block == Blocks.None)
                    {
                        continue;
                    }
                    cell = _gravity.RestingPlace(spawner, block);
                    _state.Create(cell, block);
                }
                _listener.Spawned(spawner, cell);
                // It queues again unless it is full, without a branch that no predictor can learn.
                _turns[end] = spawner << 16 | above[cell];
                end += Bits.ShiftRight(spawner - cell, 31);
            }
        }
    }
}
