using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The counters of one game: everything that play depends on and that is not on the grid.</summary>
    internal sealed class Progress
    {
        /// <summary>The <c>MovesLeft</c> or <c>MillisLeft</c> of a game with no such limit.</summary>
        public const int Unlimited = -1;

        /// <summary>The board's random stream.</summary>
        public Rng Rng { get; }

        public long Score { get; set; }
        public int MoveCount { get; set; }
        public int MovesLeft { get; set; }
        public int MillisLeft { get; set; }
        public RuleCounters Counters { get; }
        public int NextId { get; set; } = 1;
        public IReadOnlyList<Booster> Boosters { get; set; } = ValueList<Booster>.Empty;

        /// <summary>The outcome that a move brought about, which stays; playing until one does.</summary>
        public Outcome Outcome { get; set; } = Outcome.Playing;

        public LossReason? LossReason { get; set; }

        /// <summary>The overlay kinds that were damaged since the last turn tick.</summary>
        public HashSet<int> DamagedKinds { get; } = new HashSet<int>();

        /// <summary>One bit for each goal that is not done.</summary>
        public long OpenGoals { get; set; }

        private readonly long[] _remaining;

        public Progress(BoardConfig config, RuleCounters counters)
        {
            Counters = counters;
            int? seconds = config.TimeLimit;
            MillisLeft = seconds == null ? Unlimited : 1000 * seconds.Value;
            Rng = new Rng(config.Seed);
            MovesLeft = config.MoveLimit ?? Unlimited;
            _remaining = new long[config.Goals.Count];
            for (int goal = 0; goal < _remaining.Length; goal++)
            {
                SetRemaining(goal, config.Goals[goal].Count);
            }
        }

        /// <summary>The moves that a win bonus is for, whichever limit the game has.</summary>
        public int MovesToSpare() =>
            Math.Max(0, Math.Max(MovesLeft, MillisLeft / (1000 * BoardConfig.SecondsPerMove)));

        /// <summary>Adds to the moves left, if there is a limit.</summary>
        public void AddMoves(int count)
        {
            MovesLeft = Plus(MovesLeft, count);
        }

        /// <summary>Adds to the time left, or takes from it, if there is a limit.</summary>
        public void AddMillis(long millis)
        {
            MillisLeft = Plus(MillisLeft, millis);
        }

        private static int Plus(int left, long more) =>
            left == Unlimited ? left : (int)Math.Max(0, Math.Min(left + more, int.MaxValue));

        /// <summary>The count that a goal still needs.</summary>
        public long Remaining(int goal) => _remaining[goal];

        /// <summary>Sets the count that a goal still needs.</summary>
        public void SetRemaining(int goal, long count)
        {
            _remaining[goal] = count;
            OpenGoals = count > 0 ? OpenGoals | 1L << goal : OpenGoals & ~(1L << goal);
        }

        /// <summary>Counts one for each of these goals that is open.</summary>
        public void Advance(long goals)
        {
            Advance(goals, 1);
        }

        public void Advance(long goals, int amount)
        {
            for (long open = goals & OpenGoals; open != 0; open &= open - 1)
            {
                int goal = Bits.TrailingZeros(open);
                SetRemaining(goal, Math.Max(0, _remaining[goal] - amount));
            }
        }

        /// <summary>Whether there are goals and all are done.</summary>
        public bool GoalsDone() => _remaining.Length > 0 && OpenGoals == 0;

        public void CopyFrom(Progress other)
        {
            Rng.Seed(other.Rng.State());
            Score = other.Score;
            MoveCount = other.MoveCount;
            MovesLeft = other.MovesLeft;
            MillisLeft = other.MillisLeft;
            Counters.CopyFrom(other.Counters);
            NextId = other.NextId;
            Boosters = other.Boosters;
            Outcome = other.Outcome;
            LossReason = other.LossReason;
            DamagedKinds.Clear();
            DamagedKinds.UnionWith(other.DamagedKinds);
            OpenGoals = other.OpenGoals;
            Array.Copy(other._remaining, 0, _remaining, 0, _remaining.Length);
        }
    }
}
