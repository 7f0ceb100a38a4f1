using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Counts a move's totals and its goals' progress for the journal.</summary>
    internal sealed class TotalsCounter
    {
        public int Matches { get; set; }
        public int ChainDepth { get; set; }
        public int SpecialsMade { get; set; }
        public int SpecialsFired { get; set; }

        private readonly Progress _progress;
        private readonly IReadOnlyList<string> _goalIds;
        private readonly long _scoreBefore;
        private readonly long[] _remainingBefore;
        private readonly SortedDictionary<int, int> _byColor = new();
        private readonly SortedDictionary<string, int> _byTag = new(StringComparer.Ordinal);
        private int _blocksCleared;

        // The numbers as they were last reported.
        private long _score;
        private int _moveCount;
        private int _movesLeft;
        private int _millisLeft;
        private readonly long[] _remaining;

        public TotalsCounter(Progress progress, IReadOnlyList<string> goalIds)
        {
            _progress = progress;
            _goalIds = goalIds;
            _scoreBefore = progress.Score;
            _remainingBefore = new long[goalIds.Count];
            for (int goal = 0; goal < _remainingBefore.Length; goal++)
            {
                _remainingBefore[goal] = progress.Remaining(goal);
            }
            _score = progress.Score;
            _moveCount = progress.MoveCount;
            _movesLeft = progress.MovesLeft;
            _millisLeft = progress.MillisLeft;
            _remaining = _remainingBefore.ToArray();
        }

        public void Cleared(Block block)
        {
            _blocksCleared++;
            if (block.Color != BlockInit.Colorless)
            {
                AddOne(_byColor, block.Color);
            }
            foreach (string tag in block.Tags.Distinct())
            {
                AddOne(_byTag, tag);
            }
        }

        /// <summary>Reports how the numbers have changed since the last call.</summary>
        public void ReportProgress(XY? at, Action<Change> report)
        {
            if (_progress.MillisLeft != _millisLeft)
            {
                _millisLeft = _progress.MillisLeft;
                report(new Change.Time(_millisLeft));
            }
            if (_progress.MoveCount != _moveCount || _progress.MovesLeft != _movesLeft)
            {
                _movesLeft = _progress.MovesLeft;
                _moveCount = _progress.MoveCount;
                report(
                        new Change.Moves(_moveCount, _progress.MovesLeft == Progress.Unlimited ? null : _progress.MovesLeft));
            }
            if (_progress.Score != _score)
            {
                report(new Change.Points(at, _progress.Score - _score));
                _score = _progress.Score;
            }
            for (int goal = 0; goal < _remaining.Length; goal++)
            {
                if (_progress.Remaining(goal) != _remaining[goal])
                {
                    report(new Change.Goal(at, _goalIds[goal], _remaining[goal] - _progress.Remaining(goal)));
                    _remaining[goal] = _progress.Remaining(goal);
                }
            }
        }

        public Totals Totals() =>
            new(Matches, _blocksCleared, ChainDepth, SpecialsMade, SpecialsFired, _progress.Score - _scoreBefore, _byColor, _byTag);

        public IReadOnlyList<GoalDelta> GoalsDelta()
        {
            List<GoalDelta> deltas = new();
            for (int goal = 0; goal < _remainingBefore.Length; goal++)
            {
                long left = _progress.Remaining(goal);
                if (left != _remainingBefore[goal])
                {
                    deltas.Add(new GoalDelta(_goalIds[goal], _remainingBefore[goal] - left, left, left == 0));
                }
            }
            return deltas;
        }

        private static void AddOne<T>(SortedDictionary<T, int> counts, T key) =>
            counts[key] = counts.TryGetValue(key, out int count) ? count + 1 : 1;
    }
}
