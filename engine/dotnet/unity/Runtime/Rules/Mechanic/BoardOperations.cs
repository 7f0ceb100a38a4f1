using System;

namespace Gemwright.Rules
{
    /// <summary>How a mechanic changes the board. Each operation writes the journal, and <c>EndStep</c> closes a step of it.</summary>
    internal sealed class BoardOperations
    {
        /// <summary>What plays rounds for a mechanic.</summary>
        public interface IResolver
        {
            void SettleAndCascade();

            void FireEverySpecial();

            /// <summary>Plays the firing of a round, and no more of it.</summary>
            void FireWaiting();

            void Watch(IPieceWatcher watcher);

            Firing Firing { get; }
        }

        /// <summary>To be read only.</summary>
        public State State { get; }

        private readonly Grid _grid;
        public RulesListener Listener { get; }
        public IResolver Resolver { get; }
        public Supply Supply { get; }
        private readonly Ring _ring;
        private LossReason? _loss;

        public BoardOperations(State state, RulesListener listener, IResolver resolver, Supply supply)
        {
            Supply = supply;
            State = state;
            Listener = listener;
            Resolver = resolver;
            _grid = state.Grid;
            _ring = new Ring(_grid);
        }

        /// <summary>Why a mechanic has ended the game since the last call, or null.</summary>
        public LossReason? TakeLoss()
        {
            var reason = _loss;
            _loss = null;
            return reason;
        }

        /// <summary>Moves the content of each of these cells to the next, and of the last to the first.</summary>
        public void Carry(int[] cells)
        {
            _ring.OfBelt(cells);
            Listener.Conveying(_ring);
            _ring.Turn();
        }

        public void PlaceOverlay(int cell, long overlay)
        {
            _grid.SetOverlay(cell, overlay);
            Listener.OverlayGrew(cell);
        }

        /// <summary>Takes one off the counter of the cell's block.</summary>
        public void CountDown(int cell)
        {
            _grid.Change(cell, Pieces.WithCounter(_grid.BlockAt[cell], Pieces.Counter(_grid.BlockAt[cell]) - 1));
            Listener.CountedDown(cell);
        }

        public void PayWinBonus(long points)
        {
            Listener.WinBonus(State.Progress.MovesToSpare(), points);
            State.Progress.Score += points;
            Listener.Progressed(Geometry.Nowhere);
        }

        /// <summary>Ends the game at the end of this move, unless the goals are done by then. The first reason counts.</summary>
        public void Lose(LossReason reason)
        {
            _loss ??= reason;
        }

        /// <summary>What was done since the last such call happened at once.</summary>
        public void EndStep()
        {
            Listener.BeatEnded();
        }

        /// <summary>Lets blocks fall, and plays rounds while there is a match.</summary>
        public void Resolve()
        {
            Resolver.SettleAndCascade();
        }

        /// <summary>Fires every special that no overlay holds, and plays the rounds that follow, counted from 0.</summary>
        public void FireEverySpecial()
        {
            Resolver.FireEverySpecial();
        }

        /// <summary>Turns the cell's normal block into a special.</summary>
        public void Convert(int cell, SpecialDef special)
        {
            long block = State.Types.AsSpecial(_grid.BlockAt[cell], special);
            _grid.Change(cell, State.Config.ColorlessSpecials ? Blocks.WithColor(block, BlockInit.Colorless) : block);
            Listener.Converted(cell);
        }
    }
}
