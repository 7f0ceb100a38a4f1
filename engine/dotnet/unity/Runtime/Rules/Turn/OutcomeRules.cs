namespace Gemwright.Rules
{
    /// <summary>Decides whether a game is won or lost.</summary>
    internal sealed record OutcomeRules(Progress Progress, MoveFinder Moves, Mechanics Mechanics)
    {

        /// <summary>The outcome that a move fixed or, while none has, the one that the board shows now.</summary>
        public Outcome CurrentOutcome()
        {
            if (Progress.Outcome != Outcome.Playing)
            {
                return Progress.Outcome;
            }
            return Progress.GoalsDone() ? Outcome.Won : CurrentLoss() != null ? Outcome.Lost : Outcome.Playing;
        }

        /// <summary>Why the game is lost, or null.</summary>
        public LossReason? CurrentLoss()
        {
            if (Progress.Outcome != Outcome.Playing || Progress.GoalsDone())
            {
                return Progress.LossReason;
            }
            if (Progress.MillisLeft == 0)
            {
                return LossReason.OutOfTime;
            }
            return Progress.MovesLeft == 0 ? LossReason.OutOfMoves : Moves.Exists() ? null : LossReason.NoMoves;
        }

        /// <summary>Fixes the outcome, if there is one, at the end of a move.</summary>
        public void Rule(LossReason? gameOver)
        {
            // Any other loss replaces running out of moves or time, so that more cannot undo it.
            if (gameOver != null && (Progress.Outcome == Outcome.Playing || IsPastLimit()))
            {
                Progress.LossReason = gameOver;
                Progress.Outcome = Outcome.Lost;
            }
            else
            {
                bool open = Progress.Outcome == Outcome.Playing;
                Progress.LossReason = CurrentLoss();
                Progress.Outcome = CurrentOutcome();
                if (open && Progress.Outcome == Outcome.Won)
                {
                    Mechanics.Won();
                }
            }
        }

        /// <summary>Grants more moves, which reopens a game that was lost for want of them.</summary>
        public void AddMoves(int count)
        {
            Progress.AddMoves(count);
            ReopenIfLostBy(LossReason.OutOfMoves);
        }

        /// <summary>Grants more time, which reopens a game that was lost for want of it.</summary>
        public void AddSeconds(int seconds)
        {
            Progress.AddMillis(1000L * seconds);
            ReopenIfLostBy(LossReason.OutOfTime);
        }

        /// <summary>Takes time off the clock of a game that is not over, and ends the game if none is left.</summary>
        public void Elapse(int millis)
        {
            if (Progress.Outcome == Outcome.Playing)
            {
                Progress.AddMillis(-millis);
                if (Progress.MillisLeft == 0)
                {
                    Rule(null);
                }
            }
        }

        private void ReopenIfLostBy(LossReason reason)
        {
            if (Progress.LossReason == reason)
            {
                Progress.Outcome = Outcome.Playing;
                Progress.LossReason = null;
                Rule(null);
            }
        }

        private bool IsPastLimit() =>
            Progress.LossReason == LossReason.OutOfMoves || Progress.LossReason == LossReason.OutOfTime;
    }
}
