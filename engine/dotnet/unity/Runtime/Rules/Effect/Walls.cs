namespace Gemwright.Rules
{
    /// <summary>Damages the walls that have hp.</summary>
    internal sealed class Walls
    {
        private readonly Grid _grid;
        private readonly RulesListener _listener;
        private readonly int[] _cells;

        public Walls(Grid grid, RulesListener listener)
        {
            _grid = grid;
            _listener = listener;
            _cells = new int[grid.Geometry.Size];
        }

        /// <summary>Takes one hp from each wall that has one of these cells on either side.</summary>
        public void Damage(CellSet hit)
        {
            var bands = _grid.Geometry.Bands;
            int count = 0;
            for (int band = 0; band < bands.Count && _grid.Topology.HasWalls; band++)
            {
                for (long mask = _grid.Topology.WallsRight.Mask(band) | _grid.Topology.WallsBelow.Mask(band); mask != 0; mask &= mask - 1)
                {
                    int cell = bands.First(band, mask);
                    if (IsDamaged(cell, Dir.Right, hit) || IsDamaged(cell, Dir.Down, hit))
                    {
                        _cells[count++] = cell;
                    }
                }
            }
            if (count > 0)
            {
                Damage(hit, count);
            }
        }

        private void Damage(CellSet hit, int count)
        {

            bool opened = false;
            for (int i = 0; i < count; i++)
            {
                opened |= Damage(_cells[i], Dir.Right, hit);
                opened |= Damage(_cells[i], Dir.Down, hit);
            }
            if (opened)
            {
                _grid.Reroute(_grid.Cells);
            }
        }

        /// <summary>Returns whether the wall is gone by it.</summary>
        private bool Damage(int cell, Dir side, CellSet hit)
        {
            if (!IsDamaged(cell, side, hit))
            {
                return false;
            }
            int hp = Hp(cell, side) - 1;
            var left = hp == 0 ? null : new Wall(hp);
            var old = _grid.Cells[cell];
            _grid.Refit(cell, side == Dir.Right ? old with { WallRight = left } : old with { WallBelow = left });
            _listener.WallDamaged(cell, side);
            return left == null;
        }

        private bool IsDamaged(int cell, Dir side, CellSet hit)
        {
            int other = _grid.Geometry.Step(cell, side);
            return Hp(cell, side) > 0 && (hit.Has(cell) || (other != Geometry.Nowhere && hit.Has(other)));
        }

        /// <summary>0 where there is nothing to break.</summary>
        private int Hp(int cell, Dir side)
        {
            var wall = side == Dir.Right
                    ? _grid.Cells[cell].WallRight
                    : _grid.Cells[cell].WallBelow;
            int? hp = wall == null ? null : wall.Hp;
            return hp == null ? 0 : hp.Value;
        }
    }
}
