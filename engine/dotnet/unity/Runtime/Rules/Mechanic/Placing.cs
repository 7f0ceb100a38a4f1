using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Picks the pieces that the reaction last taken from the queue places, and puts them down.</summary>
    internal sealed class Placing
    {
        /// <summary>Marks a block that is still to get its colour. No real colour has this number.</summary>
        private const int ToBeColored = 14;

        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly Grid _grid;
        private readonly PieceTypes _types;
        private readonly ReactionQueue _source;

        /// <summary>By family, the special that a goal is given.</summary>
        private readonly long[] _specials = new long[Keywords<SpecialFamily>.All.Length];

        /// <summary>By goal, the families that it wants.</summary>
        private readonly List<IReadOnlyList<SpecialFamily>> _families = new();

        private readonly int[] _servable;

        public Placing(BoardOperations board, ReactionQueue source)
        {
            _board = board;
            _source = source;
            _state = board.State;
            _grid = _state.Grid;
            _types = _state.Types;
            foreach (SpecialKind kind in ValueList.Of(SpecialKind.RowClear, SpecialKind.Blast, SpecialKind.ColorClear, SpecialKind.Seeker))
            {
                var block = new BlockInit { Special = new SpecialDef(kind) };
                _specials[(int)kind.Family()] = Prepared(_types.Pack(block), block);
            }
            foreach (GoalDef goal in _state.Config.Goals)
            {
                _families.Add(
                        goal.Type == GoalType.FireSpecials
                                ? ValueList.Of(SpecialFamily.Line)
                                : goal.Families
                                        .Where(family => family != SpecialFamily.Custom)
                                        .ToList());
            }
            _servable = new int[_families.Count];
        }

        /// <summary>The next piece of a reaction, or 0 if it has none to place.</summary>
        public long Choose(PackedReaction reaction)
        {
            long wanted = reaction.Data.Effect == ReactionEffect.PlaceWanted ? ChooseWanted() : 0;
            if (wanted != 0 || !reaction.Data.Places)
            {
                return wanted;
            }
            if (reaction.Table.Length == 0)
            {
                return reaction.Data.Effect == ReactionEffect.Place ? CopyOf(_source.Piece) : 0;
            }
            int row = reaction.Table.Length == 1 ? 0 : _state.Progress.Rng.Pick(reaction.Weights);
            return Prepared(reaction.Table[row], reaction.Data.Pieces[row].Piece);
        }

        public bool Fits(Reaction reaction, int cell, long piece)
        {
            var type = _types.Of(piece);
            bool own = reaction.Where == ReactionArea.Self;
            long block = _grid.BlockAt[cell];
            if (type.Overlay != null)
            {
                return _grid.Overlays[cell] == Covers.None
                        ? own || Blocks.IsNormal(block)
                        : own && IsSource(cell, Grid.Overlay);
            }
            if (type.Layer != null)
            {
                return (own && IsSource(cell, Grid.TopLayer))
                        || (_grid.Layers.Count(cell) < Limits.MaxLayers && !HasLayer(cell, type.Kind));
            }
            var reacting = _types.Of(_source.Piece);
            return piece != 0
                    && (_grid.IsEmpty(cell)
                            ? _state.Geometry.IsWithin(cell, _source.Cell, reacting.Width(), reacting.Height())
                            : (own && IsSource(_grid.Anchor(cell), Grid.Block))
                                    || (Pieces.Type(block) == 0 && _grid.Overlays[cell] == Covers.None));
        }

        public void Place(Reaction reaction, int cell, long piece)
        {
            var type = _types.Of(piece);
            if (type.Overlay != null)
            {
                _grid.SetOverlay(cell, piece);
                _board.Listener.PieceSet(cell, Grid.Overlay);
            }
            else if (type.Layer != null)
            {
                PlaceLayer(cell, piece, reaction.Where == ReactionArea.Self && IsSource(cell, Grid.TopLayer));
            }
            else
            {
                long block = Blocks.Color(piece) == ToBeColored ? Blocks.WithColor(piece, ColorFor(cell)) : piece;
                _grid.RemoveWhole(cell);
                _state.Create(cell, block);
                _board.Listener.PieceSet(cell, Grid.Block);
            }
        }

        /// <summary>Whether the reacting piece still lies in this plane of this cell.</summary>
        public bool IsSource(int cell, int plane)
        {
            if (cell != _source.Cell || plane >= _grid.Planes(cell))
            {
                return false;
            }
            return plane == Grid.Block
                    ? _source.Id != 0 && !_grid.IsEmpty(cell) && _grid.Ids[cell] == _source.Id
                    : Pieces.Type(_grid.Piece(cell, plane)) == Pieces.Type(_source.Piece);
        }

        /// <summary>One that nothing damages goes to the bottom, where it keeps no hit from the others.</summary>
        private void PlaceLayer(int cell, long layer, bool replacesTop)
        {
            bool isNew = !HasLayer(cell, _types.Of(layer).Kind);
            if (replacesTop)
            {
                _grid.PopLayer(cell);
            }
            if (Covers.Has(layer, HitFilters.All))
            {
                _grid.PushLayer(cell, layer);
            }
            else
            {
                _grid.PushLayerUnder(cell, layer);
            }
            _board.Listener.PieceSet(cell, Grid.TopLayer);
            _state.Progress.Advance(isNew ? _state.Goals.OfLaying(layer) : 0);
            _board.Listener.Progressed(cell);
        }

        private bool HasLayer(int cell, int kind)
        {
            for (int depth = 0; depth < _grid.Layers.Count(cell); depth++)
            {
                if (_types.Of(_grid.Layers.At(cell, depth)).Kind == kind)
                {
                    return true;
                }
            }
            return false;
        }

        private int ColorFor(int cell)
        {
            int color = _grid.IsEmpty(cell) && _source.Id != 0 ? Blocks.Color(_source.Piece) : Blocks.Color(_grid.BlockAt[cell]);
            return color >= 0 ? color : _board.Supply.DrawColor();
        }

        private long Prepared(long packed, PieceDef piece)
        {
            bool dealt = piece is BlockInit block
                    && block.Color == null
                    && !(_state.Config.ColorlessSpecials && block.Special != null);
            return dealt ? Blocks.WithColor(packed, ToBeColored) : packed;
        }

        /// <summary>A large block has no copy.</summary>
        private long CopyOf(long piece)
        {
            var block = _types.Of(piece).Block;
            int? timer = block == null ? null : block.Timer;
            long fresh = Pieces.WithDamaged(timer == null ? piece : Pieces.WithCounter(piece, timer.Value), false);
            return block != null && block.IsLarge ? 0 : fresh;
        }

        private long ChooseWanted()
        {
            int count = 0;
            for (long open = _state.Progress.OpenGoals; open != 0; open &= open - 1)
            {
                int index = Bits.TrailingZeros(open);
                if (_families[index].Count > 0 || BlockFor(index) != 0)
                {
                    _servable[count++] = index;
                }
            }
            if (count == 0)
            {
                return 0;
            }
            int goal = _servable[_state.Progress.Rng.Pick(count)];
            var wanted = _families[goal];
            return wanted.Count == 0
                    ? BlockFor(goal)
                    : _specials[(int)wanted[_state.Progress.Rng.Pick(wanted.Count)]];
        }

        private long BlockFor(int goal)
        {
            var def = _state.Config.Goals[goal];
            if (def.Type == GoalType.ClearColor)
            {
                return Blocks.Plain(def.Color);
            }
            for (int cell = 0; cell < _grid.BlockAt.Length && def.Type != GoalType.ClearAll; cell++)
            {
                long block = _grid.BlockAt[cell];
                long counted = Blocks.IsIngredient(block) ? _state.Goals.OfExit(block) : _state.Goals.OfType(block);
                if ((Bits.ShiftRight(counted, goal) & 1) != 0 && CopyOf(block) != 0)
                {
                    return CopyOf(block);
                }
            }
            return 0;
        }
    }
}
