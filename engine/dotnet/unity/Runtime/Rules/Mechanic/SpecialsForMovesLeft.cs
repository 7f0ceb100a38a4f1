using System;
using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>The finale of a win: each move left turns a random block into a special, and every special fires.</summary>
    internal sealed class SpecialsForMovesLeft : IOnWin
    {
        /// <summary>
        /// Firing makes new specials, and a board may have fewer blocks than there are moves, so it is done up to this often.
        /// </summary>
        private const int MaxWaves = 5;

        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly Grid _grid;
        private readonly ValueList<SpecialDef> _specials;
        private readonly int[] _candidates;

        public SpecialsForMovesLeft(BoardOperations board)
        {
            _board = board;
            _state = board.State;
            _grid = _state.Grid;
            _specials = _state.Config.WinBonus.Specials;
            _candidates = new int[_grid.Geometry.Size];
        }

        public static bool IsUsedBy(State state) => state.Config.WinBonus.Specials.Count > 0;

        public void Won()
        {
            int left = _state.Progress.MovesToSpare();
            for (int wave = 0; wave < MaxWaves && _state.Progress.MovesToSpare() > 0; wave++)
            {
                left -= Convert(left);
                if (!HasFreeSpecial())
                {
                    return;
                }
                _board.FireEverySpecial();
            }
        }

        /// <summary>Converts up to this many blocks, and returns how many.</summary>
        private int Convert(int most)
        {
            int count = 0;
            for (int cell = 0; cell < _candidates.Length; cell++)
            {
                if (Blocks.IsNormal(_grid.BlockAt[cell]) && _grid.IsMovable(cell))
                {
                    _candidates[count++] = cell;
                }
            }
            int converted = Math.Min(most, count);
            for (int i = 0; i < converted; i++)
            {
                int cell = _state.Progress.Rng.Take(_candidates, count--);
                _board.Convert(cell, _specials[_specials.Count == 1 ? 0 : _state.Progress.Rng.Pick(_specials.Count)]);
            }
            return converted;
        }

        private bool HasFreeSpecial()
        {
            for (int band = 0; band < _grid.Geometry.Bands.Count; band++)
            {
                if ((_grid.Specials.Mask(band) & ~_grid.Locked.Mask(band)) != 0)
                {
                    return true;
                }
            }
            return false;
        }
    }
}
