using System.Collections.Generic;

namespace Gemwright
{
    /// <summary>
    /// Something that a step changed, stated so that a game needs no rule to draw it. Blocks that travel or leave the board are in
    /// the steps themselves. More will be added, so give every switch over them a default.
    /// </summary>
    public abstract record Change
    {
        private Change() { }

        /// <summary>A block appeared in a cell, in place of any that was there, or changed there.</summary>
        public sealed record BlockSet(XY At, Block Block) : Change;

        /// <summary>A cell's overlay is now this one, or none.</summary>
        public sealed record OverlaySet(XY At, OverlayEntry? Overlay) : Change;

        /// <summary>A cell's layers are now these, the top one last.</summary>
        public sealed record LayersSet(XY At, IReadOnlyList<CellLayer> Layers) : Change;

        /// <summary>Points were scored, in a cell or by the whole step.</summary>
        public sealed record Points(XY? At, long Amount) : Change;

        /// <summary>A goal advanced, or fell back if the amount is negative.</summary>
        public sealed record Goal(XY? At, string Id, long Amount) : Change;

        /// <summary>A cell's cannon, walls or item are now as in this state, which has no layers.</summary>
        public sealed record Fittings(XY At, CellState Cell) : Change;

        /// <summary>A reaction has added time, and this much is now left.</summary>
        public sealed record Time(int MillisLeft) : Change;

        /// <summary>The moves made and the moves left are now these.</summary>
        public sealed record Moves(int MoveCount, int? MovesLeft) : Change;
    }
}
