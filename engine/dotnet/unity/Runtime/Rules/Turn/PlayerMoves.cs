namespace Gemwright.Rules
{
    /// <summary>Plays the moves that count against the move limit. Each returns whether it was valid; if not, nothing changed.</summary>
    internal sealed class PlayerMoves
    {
        private readonly BoardConfig _config;
        private readonly Grid _grid;
        private readonly MoveValidator _validator;
        private readonly Rounds _rounds;
        private readonly Turn _turn;
        private readonly RulesListener _listener;
        private readonly Ring _ring;
        private readonly int[] _tapped = new int[2];

        public PlayerMoves(State state, MoveValidator validator, Rounds rounds, Turn turn, RulesListener listener)
        {
            _validator = validator;
            _rounds = rounds;
            _turn = turn;
            _listener = listener;
            _config = state.Config;
            _grid = state.Grid;
            _ring = new Ring(_grid);
        }

        public bool Swap(int a, int b)
        {
            if (!_validator.CanTrySwap(a, b))
            {
                return false;
            }
            if (!_validator.KeepsSwap(a, b))
            {
                _listener.Swapping(a, b);
                _listener.SwapRefused(a, b);
                return false;
            }
            return LegalSwap(a, b);
        }

        /// <summary>Plays a swap that is known to be valid.</summary>
        public bool LegalSwap(int a, int b)
        {
            _listener.Swapping(a, b);
            _turn.Begin();
            _grid.Exchange(a, b);
            if (_validator.ReactsToSwap(a) || _validator.ReactsToSwap(b))
            {
                _rounds.Swapped(b);
                _rounds.Swapped(a);
            }
            if (_validator.SwapFires(a, b))
            {
                ArmIfSpecial(a, b);
                ArmIfSpecial(b, a);
            }
            _turn.TakeSwapMatches(a, b);
            _turn.FinishMove();
            return true;
        }

        public bool Rotate(int cell, Rotation dir)
        {
            if (!_ring.OfSquare(cell, dir) || !_validator.CanTryTurn(_ring))
            {
                return false;
            }
            bool kept = _validator.KeepsTurn(_ring);
            _listener.Rotating(_ring, dir, kept);
            return kept && TurnRing();
        }

        public bool Shift(Axis axis, int index, int by)
        {
            if (!_ring.OfLine(axis, index, by) || !_validator.CanTryTurn(_ring))
            {
                return false;
            }
            bool kept = _validator.KeepsTurn(_ring);
            _listener.Shifting(_ring, axis, index, by, kept);
            return kept && TurnRing();
        }

        public bool Tap(int cell)
        {
            if (cell == Geometry.Nowhere)
            {
                return false;
            }
            _turn.Begin();
            if (_validator.TapFires(cell))
            {
                int partner = _validator.TapPartner(cell);
                _tapped[0] = cell;
                _tapped[1] = partner;
                _listener.Tapping(cell, _tapped, partner == Geometry.Nowhere ? 1 : 2);
                if (partner != Geometry.Nowhere)
                {
                    _rounds.Firing.Arm(partner, BlockInit.Colorless);
                }
                _rounds.Firing.Arm(cell, BlockInit.Colorless);
                _rounds.TakeMatches(_turn.Moved);
            }
            else if (TakeFlood(cell))
            {
                _listener.Tapping(cell, _rounds.Groups.Cells, _rounds.Groups.Size(0));
            }
            else
            {
                return false;
            }
            _turn.FinishMove();
            return true;
        }

        public bool Path(int[] path, int length)
        {
            MoveValidator.PathKind kind = _validator.JudgePath(path, length);
            if (!_validator.IsPlayable(kind, length))
            {
                return false;
            }
            _turn.Begin();
            _listener.Drawing(path, length, kind == MoveValidator.PathKind.Loop);
            _validator.GroupOfPath(_rounds.Groups, path, length, kind);
            _turn.FinishMove();
            return true;
        }

        private void ArmIfSpecial(int cell, int partner)
        {
            if (Blocks.IsSpecial(_grid.BlockAt[cell]))
            {
                _rounds.Firing.Arm(cell, Blocks.Color(_grid.BlockAt[partner]));
            }
        }

        private bool TakeFlood(int cell)
        {
            if (_config.Preset != Preset.Collapse || _grid.Keys[cell] == Grid.NoKey)
            {
                return false;
            }
            _rounds.Groups.AddFlood(cell, false);
            return _rounds.Groups.Size(0) >= _config.MinGroup;
        }

        private bool TurnRing()
        {
            _turn.Begin();
            _ring.Turn();
            for (int i = 0; i < _ring.Size; i++)
            {
                _turn.Moved.Add(_ring.Cells[i]);
            }
            _rounds.TakeMatches(_turn.Moved);
            _turn.FinishMove();
            return true;
        }
    }
}
