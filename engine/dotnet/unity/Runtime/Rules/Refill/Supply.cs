using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Draws new blocks from the spawn table or the spawn weights.</summary>
    internal sealed class Supply
    {

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Rng _rng;
        private readonly MatchFinder _finder;
        private readonly ValueList<SpawnEntry> _table;
        private readonly Weights _colors;
        private readonly Weights _entries;


        private readonly long[] _blocks;
        private readonly bool[] _needsColor;

        /// <summary>Whether a dealt block matches on its colour, and in runs alone.</summary>
        private readonly bool _colorsAreKeys;

        public Supply(State state, MatchFinder finder)
        {
            _state = state;
            _finder = finder;
            _grid = state.Grid;
            _rng = state.Progress.Rng;
            _table = state.Config.SpawnTable;
            _colors = new Weights(state.Config.SpawnWeights

                    .ToArray());
            _entries = new Weights(_table.Select(item => item.Weight).ToArray());
            _colorsAreKeys = _table.Count == 0 && !finder.Squares && state.Config.Merge == null;
            _blocks = new long[_table.Count];
            _needsColor = new bool[_table.Count];
            for (int entry = 0; entry < _table.Count; entry++)
            {
                (_blocks[entry], _needsColor[entry]) = Pack(_table[entry].Block);
            }
        }

        /// <summary>Whether new blocks differ in colour alone.</summary>
        public bool IsPlain() => _blocks.Length == 0;

        /// <summary>A new block for a spawner.</summary>
        public long Draw()
        {
            if (IsPlain())
            {
                return Blocks.Plain(DrawColor());
            }
            int entry = _entries.Pick(_rng);
            return _needsColor[entry] ? Blocks.WithColor(_blocks[entry], DrawColor()) : _blocks[entry];
        }

        public int DrawColor() => _colors.Pick(_rng);

        /// <summary>Fills an empty cell of the start board, if possible and asked for with a block that completes no match.</summary>
        public void Deal(int cell, bool avoidMatches)
        {
            if (_colorsAreKeys && avoidMatches && !Covers.Has(_grid.Overlays[cell], Covers.LocksMatch | Covers.Absorbs))
            {
                int barred = _finder.Runs.CompletingKeys(cell);
                _grid.PutPlain(cell, _colors.PickWithout(barred, _rng), _state.Progress.NextId++);
                return;
            }
            if (IsPlain())
            {
                DealColor(cell, Blocks.Plain(0), avoidMatches);
                return;
            }
            for (int option = 0; option < _table.Count; option++)
            {
                _entries.Bar(option, avoidMatches && !_needsColor[option] && CompletesMatch(cell, _blocks[option]));
            }
            int entry = _entries.PickUnbarred(_rng);
            if (_needsColor[entry])
            {
                DealColor(cell, _blocks[entry], avoidMatches);
            }
            else
            {
                _state.Create(cell, _blocks[entry]);
            }
        }

        /// <summary>As <c>Deal</c>, for a block that lacks only its colour.</summary>
        public void DealColor(int cell, long block, bool avoidMatches)
        {
            for (int color = 0; color < _colors.Count(); color++)
            {
                _colors.Bar(color, avoidMatches && CompletesMatch(cell, Blocks.WithColor(block, color)));
            }
            _state.Create(cell, Blocks.WithColor(block, _colors.PickUnbarred(_rng)));
        }

        private bool CompletesMatch(int cell, long block) =>
            _finder.Runs.Completes(cell, _grid.KeyOf(cell, block), _finder.Squares);



        /// <summary>A block that is ready to come in, but for a colour that it may still have to draw.</summary>
        public sealed record Packed(long Block, bool NeedsColor);

        public Packed Pack(BlockInit block)
        {
            var arriving = _state.Arriving(block);
            return new Packed(_state.Types.Pack(arriving), arriving.Color == null);
        }

        public long Colored(Packed packed) =>
            packed.NeedsColor ? Blocks.WithColor(packed.Block, DrawColor()) : packed.Block;
    }
}
