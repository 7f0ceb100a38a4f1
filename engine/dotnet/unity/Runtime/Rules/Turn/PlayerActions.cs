using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>Plays the actions that the player aims, and counts down the boosters that they use.</summary>
    internal sealed class PlayerActions
    {
        private readonly State _state;
        private readonly Geometry _geometry;
        private readonly Rearranger _rearranger;
        private readonly Rounds _rounds;
        private readonly Turn _turn;

        public PlayerActions(State state, Rearranger rearranger, Rounds rounds, Turn turn)
        {
            _state = state;
            _rearranger = rearranger;
            _rounds = rounds;
            _turn = turn;
            _geometry = state.Geometry;
        }

        public bool Apply(BoardAction action)
        {

            var open = ActionAims.OpenField(action);
            if (open != null)
            {
                throw new BoardException("action." + open, "is missing; aim the action first");
            }
            int cell = ActionAims.Cell(action, _geometry.Cell(_geometry.Cols / 2, _geometry.Rows / 2), _geometry);
            if (cell == Geometry.Nowhere || (ActionAims.Place(action) != null && _state.Grid.Topology.IsHole(cell)))
            {
                return false;
            }
            _turn.Begin();
            if (!Rearranger.Handles(action))
            {
                _rounds.Firing.Arm(action, cell);
            }
            else if (!_rearranger.Apply(action, cell, ActionAims.Color(action, BlockInit.Colorless)))
            {
                return false;
            }
            var b = action is BoardAction.FreeSwap swap ? swap.B : null;
            if (b != null)
            {
                _turn.TakeSwapMatches(cell, _geometry.Cell(b));
            }
            else
            {
                _rounds.TakeMatches(_turn.Moved);
            }
            SpendBooster(action, _geometry.Place(cell));
            _turn.FinishAction();
            return true;
        }

        private void SpendBooster(BoardAction action, XY place)
        {
            List<Booster> boosters = new(_state.Progress.Boosters);
            for (int i = 0; i < boosters.Count; i++)
            {
                var booster = boosters[i];
                if (booster.Count > 0 && ActionAims.Fits(booster.Action, action, place))
                {
                    boosters[i] = new Booster(booster.Action, booster.Count - 1);
                    _state.Progress.Boosters = boosters.ToValueList();
                    return;
                }
            }
        }
    }
}
