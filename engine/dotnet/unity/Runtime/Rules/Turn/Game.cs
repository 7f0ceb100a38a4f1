using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The rules, wired to one state and one listener. It keeps nothing between moves but buffers and caches.</summary>
    internal sealed class Game
    {
        public State State { get; }
        public MoveValidator Validator { get; }
        public MovePredictor Predictor { get; }
        public OutcomeRules Outcomes { get; }
        public Mechanics Mechanics { get; }

        private readonly Geometry _geometry;

        private readonly MoveFinder _legal;
        private readonly Dealer _dealer;
        private readonly Turn _turn;
        private readonly PlayerMoves _moves;
        private readonly PlayerActions _actions;


        /// <summary>A game on this state, which <c>Deal</c> or <c>State.CopyFrom</c> then fills.</summary>
        public Game(State state, RulesListener listener)
        {
            State = state;
            _geometry = state.Geometry;
            MatchFinder finder = new MatchFinder(state);
            Validator = new MoveValidator(state, finder);
            Predictor = new MovePredictor(state.Grid, finder, Validator);
            _legal = new MoveFinder(state, finder, Validator);

            var supply = new Supply(state, finder);
            _dealer = new Dealer(state, supply, finder, _legal);
            Shuffler shuffler = new Shuffler(state, finder, _legal, listener);
            Rearranger rearranger = new Rearranger(state.Grid, shuffler, listener);
            Settler settler = new Settler(state, supply, listener);
            Rounds rounds = new Rounds(state, finder, settler, rearranger, listener);
            BoardOperations board = new BoardOperations(state, listener, rounds, supply);
            Mechanics = new Mechanics(board);
            rounds.BeforeEachRound(Mechanics.WireNewOnes);
            Outcomes = new OutcomeRules(state.Progress, _legal, Mechanics);
            _turn = new Turn(state, rounds, Mechanics, board, _legal, shuffler, Outcomes, listener);
            _moves = new PlayerMoves(state, Validator, rounds, _turn, listener);
            _actions = new PlayerActions(state, rearranger, rounds, _turn);

        }

        /// <summary>Starts a new game from the setup that made the state.</summary>
        /// <exception cref="BoardException">If no start can be dealt.</exception>
        public void Deal(Setup setup, long seed)
        {
            _dealer.Deal(setup, _turn.Seeds.OfDeal(seed));
            _turn.Seeds.Dealt(seed);
        }

        /// <summary>The tutorial's step that is due, or null.</summary>
        public TutorialStep? TutorialStep() => State.Config.Tutorial.Step(State.Progress.MoveCount);

        /// <summary>The legal moves, good until the state changes.</summary>
        public MoveList LegalMoves() => _legal.All();

        /// <summary>Plays any move, and returns whether it was valid.</summary>
        public bool Play(Move move)
        {
            if (move is Move.Swap swap)
            {
                return _moves.Swap(_geometry.Cell(swap.A), _geometry.Cell(swap.B));
            }
            else if (move is Move.Tap tap)
            {
                return _moves.Tap(_geometry.Cell(tap.At));
            }
            else if (move is Move.Path drawn)
            {
                return _moves.Path(Cells(drawn.Cells), drawn.Cells.Count);
            }
            else if (move is Move.Rotate rotate)
            {
                return _moves.Rotate(_geometry.Cell(rotate.At), rotate.Dir);
            }
            else if (move is Move.ShiftRow shift)
            {
                return _moves.Shift(Axis.Row, shift.Row, shift.By);
            }
            else if (move is Move.ShiftColumn column)
            {
                return _moves.Shift(Axis.Col, column.Col, column.By);
            }
            else if (move is Move.Apply apply)
            {
                return _actions.Apply(apply.Action);
            }
            else if (move is Move.AddMoves add)
            {

                Outcomes.AddMoves(add.Count);
            }
            else if (move is Move.Elapse elapse)
            {

                Outcomes.Elapse(elapse.Millis);
            }
            else if (move is Move.AddSeconds more)
            {

                Outcomes.AddSeconds(more.Seconds);
            }
            else { EndTurn(); }
            return true;
        }

        /// <summary>Runs the turn tick, which a level without <c>autoTick</c> leaves to its player.</summary>
        public void EndTurn()
        {
            _turn.Begin();
            _turn.Finish(true);
        }

        /// <summary>The cells at these places; <c>Geometry.Nowhere</c> for those off the board.</summary>
        public int[] Cells(IReadOnlyList<XY> places) => places.Select(_geometry.Cell).ToArray();
    }
}
