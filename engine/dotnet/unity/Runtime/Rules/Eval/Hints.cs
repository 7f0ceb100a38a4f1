using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>Ranks a game's legal moves by what they do for the goals.</summary>
    internal sealed class Hints
    {
        /// <summary>A hit on a piece that a goal counts, on the scale of <c>PredictedMove.Value</c>.</summary>
        private const int ValueOfHit = 100;

        /// <summary>Another runtime may add in another order, and the last bit must not decide a value.</summary>
        private const double Slack = 1e-6;

        private readonly Game _game;
        private MoveEvaluator? _evaluator;
        private Topology? _evaluated;

        public Hints(Game game)
        {
            _game = game;
        }

        /// <summary>The legal moves with their predictions, the best first.</summary>
        public IReadOnlyList<PredictedMove> Ranked()
        {
            // An evaluator works out the ways to the exits once, and a game may change the cells.
            if (_evaluator == null || _evaluated != _game.State.Grid.Topology)
            {
                _evaluator = new MoveEvaluator(_game);
                _evaluated = _game.State.Grid.Topology;
            }
            var current = _evaluator;
            var legal = _game.LegalMoves();
            current.Survey();
            return _game.Predictor.Rank(legal, move => (int)(ValueOfHit * current.Worth(legal, move) + Slack));
        }
    }
}
