using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Works out the cells that the <c>where</c> of a reaction names.</summary>
    internal sealed class ReactionAreas
    {
        public CellSet Area { get; }

        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly PieceTypes _types;
        private readonly Firing _firing;
        private readonly int[] _open;

        public ReactionAreas(BoardOperations board)
        {
            _grid = board.State.Grid;
            _geometry = _grid.Geometry;
            _types = board.State.Types;
            _firing = board.Resolver.Firing;
            Area = new CellSet(_geometry);
            _open = new int[_geometry.Size];
        }

        /// <summary>Fills the <c>Area</c> for a piece in a cell, or for all that act together with it.</summary>
        public void Find(PackedReaction reaction, int cell, long piece)
        {
            Area.Clear();
            switch (reaction.Data.Where)
            {
                case ReactionArea.Anywhere or ReactionArea.Nearest:
                    Area.AddBox(0, 0, _geometry.Cols, _geometry.Rows);
                    break;
                case ReactionArea.Goal:
                    _firing.AddSought(Area);
                    break;
                case ReactionArea.Kind:
                    AddKind(reaction.Data.Of);
                    break;
                case ReactionArea.ClearedWith:
                    AddClearedWith(cell);
                    break;
                case ReactionArea.Self or ReactionArea.Beside or ReactionArea.Radius:
                    if (reaction.Data.Together && reaction.Data.When == ReactionTrigger.TurnEnd)
                    {
                        AddAroundAll(reaction);
                    }
                    else
                    {
                        AddAround(reaction.Data, cell, _types.Of(piece));
                    }
                    break;
            }
            Area.Retain(_grid.Topology.Solid);
        }

        /// <summary>The steps from a piece to a cell, across and down.</summary>
        public int Distance(int from, long piece, int cell)
        {
            var type = _types.Of(piece);
            int dx = _geometry.X(cell) - _geometry.X(from);
            int dy = _geometry.Y(cell) - _geometry.Y(from);
            return Math.Max(0, Math.Max(-dx, dx - type.Width() + 1)) + Math.Max(0, Math.Max(-dy, dy - type.Height() + 1));
        }

        private void AddAroundAll(PackedReaction shared)
        {
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                for (int plane = 0; plane < _grid.Planes(cell); plane++)
                {
                    var type = _types.Of(_grid.Piece(cell, plane));
                    foreach (PackedReaction reaction in type.Reactions)
                    {
                        if (reaction == shared)
                        {
                            AddAround(shared.Data, cell, type);
                        }
                    }
                }
            }
        }

        private void AddAround(Reaction reaction, int corner, PieceType type)
        {
            long x = _geometry.X(corner);
            long y = _geometry.Y(corner);
            if (reaction.Where == ReactionArea.Beside)
            {
                AddBeside(corner, type);
            }
            else if (reaction.Where == ReactionArea.Self && !reaction.Places)
            {
                Area.Add(corner);
            }
            else
            {
                int reach = reaction.Where == ReactionArea.Self ? 0 : reaction.Radius;
                Area.AddBox(x - reach, y - reach, x + type.Width() - 1 + reach, y + type.Height() - 1 + reach);
            }
        }

        private void AddBeside(int corner, PieceType type)
        {
            for (int i = 0; i < type.Width() * type.Height(); i++)
            {
                int own = _geometry.Step(corner, i % type.Width(), i / type.Width());
                for (int which = 0; which < 4; which++)
                {
                    int cell = _geometry.Neighbour(own, which);
                    if (cell != Geometry.Nowhere
                            && !_geometry.IsWithin(cell, corner, type.Width(), type.Height())
                            && !_grid.Topology.IsWalled(own, cell))
                    {
                        Area.Add(cell);
                    }
                }
            }
        }

        private void AddKind(string kind)
        {
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                for (int plane = 0; plane < _grid.Planes(cell); plane++)
                {
                    if (_types.Of(_grid.Piece(cell, plane)).Piece.IsCalled(kind))
                    {
                        Area.Add(cell);
                    }
                }
            }
        }

        private void AddClearedWith(int start)
        {
            Area.Add(start);
            _open[0] = start;
            for (int next = 0, count = 1; next < count; next++)
            {
                for (int which = 0; which < 4; which++)
                {
                    int cell = _geometry.Neighbour(_open[next], which);
                    if (cell != Geometry.Nowhere && _firing.Hits.Intricate.Cleared.Has(cell) && !Area.Has(cell))
                    {
                        Area.Add(cell);
                        _open[count++] = cell;
                    }
                }
            }
        }
    }
}
