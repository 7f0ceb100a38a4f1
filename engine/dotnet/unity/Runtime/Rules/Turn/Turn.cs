namespace Gemwright.Rules
{
    /// <summary>What every valid move or action goes through once its own part is done.</summary>
    internal sealed class Turn
    {
        /// <summary>The cells that the player moved, for the <c>levelAll</c> style.</summary>
        public CellSet Moved { get; }

        private readonly State _state;
        private readonly Progress _progress;
        private readonly Rounds _rounds;
        private readonly Mechanics _mechanics;
        private readonly BoardOperations _board;
        private readonly MoveFinder _moves;
        private readonly Shuffler _shuffler;
        private readonly OutcomeRules _outcomes;
        private readonly RulesListener _listener;
        private readonly bool _shuffles;
        public TutorialSeeds Seeds { get; }
        private int _firstNewId;

        public Turn(State state, Rounds rounds, Mechanics mechanics, BoardOperations board, MoveFinder moves, Shuffler shuffler,
            OutcomeRules outcomes, RulesListener listener)
        {
            _state = state;
            _rounds = rounds;
            _mechanics = mechanics;
            _board = board;
            _moves = moves;
            _shuffler = shuffler;
            _outcomes = outcomes;
            _listener = listener;
            _progress = state.Progress;
            _shuffles = state.Config.AutoShuffle;
            Moved = new CellSet(state.Geometry);
            Seeds = new TutorialSeeds(state);
        }

        /// <summary>Changes no state, so it may come before the move is known to be valid.</summary>
        public void Begin()
        {
            _firstNewId = _progress.NextId;
            Moved.Clear();
            _rounds.Begin();
            _board.TakeLoss();
        }

        /// <summary>Takes the matches that a swap left, with its cells as their pivots.</summary>
        public void TakeSwapMatches(int a, int b)
        {
            Moved.Add(a);
            Moved.Add(b);
            _rounds.TakeMatches(Moved);
            _rounds.Groups.PreferPivot(a);
            _rounds.Groups.PreferPivot(b);
        }

        public void FinishMove()
        {
            _progress.MoveCount++;
            if (_progress.MovesLeft > 0)
            {
                _progress.MovesLeft--;
            }
            _listener.Progressed(Geometry.Nowhere);
            _rounds.Resolve(MatchCause.Move);
            Finish(_state.Config.AutoTick);
            Seeds.MoveEnded();
        }

        public void FinishAction()
        {
            _rounds.Resolve(MatchCause.Action);
            Finish(false);
        }

        public void Finish(bool ticks)
        {
            RecountGoals();
            if (ticks)
            {
                _mechanics.TurnEnded(_firstNewId);
                _progress.DamagedKinds.Clear();
                RecountGoals();
            }
            var loss = _board.TakeLoss();
            bool deadlock = _shuffles && !_moves.Exists() && !_shuffler.Shuffle();
            var gameOver = _progress.GoalsDone() ? null : loss ?? (deadlock ? LossReason.NoMoves : null);
            if (gameOver != null)
            {
                _listener.GameOver(gameOver.Value);
            }
            _outcomes.Rule(gameOver);
        }

        private void RecountGoals()
        {
            if (_state.RecountGoals())
            {
                _listener.Progressed(Geometry.Nowhere);
            }
        }
    }
}
