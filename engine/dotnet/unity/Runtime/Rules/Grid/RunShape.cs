namespace Gemwright.Rules
{
    /// <summary>Judges the shape of a group from its runs and their crossings, given in any order.</summary>
    internal sealed class RunShape
    {
        private readonly int _cols;
        private int _longest;
        private int _longestStart;
        private bool _longestIsHorizontal;
        private int _crossing;
        private int _crossingEnds;

        /// <summary>For cells that are numbered in rows of this length.</summary>
        public RunShape(int cols)
        {
            _cols = cols;
            Reset();
        }

        /// <summary>Forgets the last group.</summary>
        public void Reset()
        {
            _longest = 0;
            _crossing = int.MaxValue;
        }

        /// <summary>Adds a run by its first cell.</summary>
        public void AddRun(int start, int length, bool horizontal)
        {
            bool winsTie = horizontal == _longestIsHorizontal ? start < _longestStart : horizontal;
            if (length > _longest || (length == _longest && winsTie))
            {
                _longest = length;
                _longestStart = start;
                _longestIsHorizontal = horizontal;
            }
        }

        /// <summary>Adds a cell where two runs meet, and whether it is an end of each.</summary>
        public void AddCrossing(int cell, bool endsOne, bool endsOther)
        {
            if (cell < _crossing)
            {
                _crossing = cell;
                _crossingEnds = (endsOne ? 1 : 0) + (endsOther ? 1 : 0);
            }
        }

        /// <summary>The group's shape.</summary>
        public MatchShape Shape()
        {
            if (PivotsAtCrossing())
            {
                return _crossingEnds == 2 ? MatchShape.L : _crossingEnds == 1 ? MatchShape.T : MatchShape.Cross;
            }
            return OfLength(_longest);
        }

        public static MatchShape OfLength(int length) =>
            length switch
            {
                3 => MatchShape.Three,
                4 => MatchShape.Four,
                5 => MatchShape.Five,
                _ => MatchShape.Longer,
            };

        /// <summary>The way the group lies.</summary>
        public Orientation Direction() =>
            PivotsAtCrossing() ? Orientation.Both : _longestIsHorizontal ? Orientation.H : Orientation.V;

        /// <summary>The pivot, unless a swapped cell takes it, which it can only where the orientation is not both.</summary>
        public int Pivot() =>
            PivotsAtCrossing() ? _crossing : _longestStart + _longest / 2 * (_longestIsHorizontal ? 1 : _cols);

        private bool PivotsAtCrossing() => _longest < 5 && _crossing != int.MaxValue;
    }
}
