using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Turns clears and matches into points.</summary>
    internal sealed class Scorekeeper
    {
        /// <summary>The depth of the round under way.</summary>
        public int Depth { get; set; }

        private readonly Progress _progress;
        private readonly RulesListener _listener;
        private readonly long _scoreGoals;
        private readonly ValueList<GoalDef> _goals;
        private readonly long _perBlock;
        private readonly long _groupFactor;
        private readonly long _perLayer;
        private readonly long _perIngredient;
        private readonly long[] _bonuses = new long[Keywords<MatchShape>.All.Length];

        public Scorekeeper(State state, RulesListener listener)
        {
            _listener = listener;
            _progress = state.Progress;
            _scoreGoals = state.Goals.Score;
            _goals = state.Config.Goals;

            var scoring = state.Config.Scoring;
            _perBlock = scoring.PerBlock;
            _groupFactor = scoring.GroupFactor;
            _perLayer = scoring.PerLayer;
            _perIngredient = scoring.PerIngredient;
            foreach (var (shape, bonus) in scoring.Shapes)
            {
                _bonuses[(int)shape] = bonus;
            }
        }

        public void Cleared(int blocks)
        {
            Add(Geometry.Nowhere, _perBlock * blocks * (Depth + 1));
        }

        public void Matched(int pivot, MatchShape shape, int blocks)
        {
            long beyondTwo = Math.Max(0, blocks - 2);
            long bonus = shape == MatchShape.Group ? _groupFactor * beyondTwo * beyondTwo : _bonuses[(int)shape];
            Add(pivot, bonus * (Depth + 1));
        }

        public void LayerDamaged(int cell)
        {
            if (_perLayer > 0)
            {
                Add(cell, _perLayer);
            }
        }

        public void IngredientLeft(int cell)
        {
            if (_perIngredient > 0)
            {
                Add(cell, _perIngredient);
            }
        }

        private void Add(int cell, long points)
        {
            _progress.Score += points;
            for (long open = _scoreGoals & _progress.OpenGoals; open != 0; open &= open - 1)
            {
                int goal = Bits.TrailingZeros(open);

                long toGo = Math.Max(0, _goals[goal].Count - _progress.Score);
                _progress.SetRemaining(goal, Math.Min(_progress.Remaining(goal), toGo));
            }
            _listener.Progressed(cell);
        }
    }
}
