namespace Gemwright
{
    /// <summary>The way a 2x2 square turns.</summary>
    public enum Rotation { Cw, Ccw }

    /// <summary>One thing that a player does, as a replay stores it.</summary>
    public abstract record Move
    {
        private Move() { }

        /// <summary>Swaps two blocks; <c>A</c> is the one that the player drags.</summary>
        public sealed record Swap(XY A, XY B) : Move;

        /// <summary>Taps a special or a group.</summary>
        public sealed record Tap(XY At) : Move;

        /// <summary>Draws a path; a loop's last cell repeats an earlier one.</summary>
        public sealed record Path(ValueList<XY> Cells) : Move;

        /// <summary>Turns the 2x2 square that has this top left cell.</summary>
        public sealed record Rotate(XY At, Rotation Dir) : Move;

        /// <summary>Slides a row to the right, or to the left if <c>By</c> is negative, wrapping round.</summary>
        public sealed record ShiftRow(int Row, int By) : Move;

        /// <summary>Slides a column down, or up if <c>By</c> is negative, wrapping round.</summary>
        public sealed record ShiftColumn(int Col, int By) : Move;

        /// <summary>Applies an aimed action, such as a booster. It uses no move.</summary>
        public sealed record Apply(BoardAction Action) : Move;

        /// <summary>Runs the turn tick, which a level without <c>AutoTick</c> leaves to the game.</summary>
        public sealed record EndTurn : Move;

        /// <summary>Reports the time that has passed. A board has no clock, so that replays stay exact.</summary>
        public sealed record Elapse(int Millis) : Move;

        /// <summary>Grants more time, which reopens a game that was lost for want of it.</summary>
        public sealed record AddSeconds(int Seconds) : Move;

        /// <summary>Grants more moves, which reopens a game that was lost for want of them.</summary>
        public sealed record AddMoves(int Count) : Move;
    }

    /// <summary>A legal move, with the best match that it makes. A higher value does more for the goals.</summary>
    public sealed record PredictedMove(Move Move, MatchShape Shape, int Length, int Value);
}
