using System;

namespace Gemwright.Rules
{
    /// <summary>
    /// Hears what the rules do, and changes nothing. A method named for something under way is called just before the grid
    /// changes, and one named in the past tense just after. Arguments that are objects are reused, so keep none.
    /// </summary>
    internal class RulesListener
    {
        /// <summary>The listener of a move that is only tried out.</summary>
        public static readonly RulesListener Silent = new();

        public virtual void Swapping(int a, int b) { }

        /// <summary>The swap that was just announced matches nothing, and does not happen.</summary>
        public virtual void SwapRefused(int a, int b) { }

        /// <summary>The ring of a rotation turns; if not <c>kept</c> it turns back, and the grid does not change.</summary>
        public virtual void Rotating(Ring ring, Rotation dir, bool kept) { }

        /// <summary>The ring of a row or a column turns; if not <c>kept</c> it turns back, and the grid does not change.</summary>
        public virtual void Shifting(Ring ring, Axis axis, int index, int by, bool kept) { }

        public virtual void Tapping(int cell, int[] group, int size) { }

        public virtual void Drawing(int[] path, int length, bool loop) { }

        public virtual void RoundOpened(int depth) { }

        public virtual void Matching(Groups groups, int depth, MatchCause cause) { }

        public virtual void SpecialFired() { }

        /// <summary>The score, a goal or the moves may have changed, by what happened in this cell or <c>Geometry.Nowhere</c>.</summary>
        public virtual void Progressed(int cell) { }

        /// <summary><c>sourceId</c> is 0 for an action.</summary>
        public virtual void Detonating(int sourceId, int cell, DetonationKind kind, CellSet area) { }

        /// <summary>The overlay, given as it was, lost an hp.</summary>
        public virtual void OverlayDamaged(int cell, long overlay) { }

        /// <summary>The top layer, given as it was, lost an hp.</summary>
        public virtual void LayerDamaged(int cell, long layer) { }

        public virtual void BlockCracked(int cell) { }

        public virtual void Clearing(int cell, HitType cause) { }

        /// <summary>The hits, raises, belts, growth, countdowns or relocations since the last such call happened at once.</summary>
        public virtual void BeatEnded() { }

        public virtual void SpecialMade(int cell, MatchShape shape) { }

        public virtual void Converted(int cell) { }

        /// <summary>A blast that has fired left the block in this cell, to fire again.</summary>
        public virtual void SecondBlastLeft(int cell) { }

        /// <summary>The cell has other fittings.</summary>
        public virtual void Refitted(int cell) { }

        /// <summary>The piece, given as it was, reacts on the first <c>count</c> of these cells.</summary>
        public virtual void Reacting(int cell, long piece, Reaction reaction, int[] cells, int count) { }

        /// <summary>A reaction has put a piece on one of the cell's planes, or changed the one there.</summary>
        public virtual void PieceSet(int cell, int plane) { }

        public virtual void TimerTicked(int cell) { }

        /// <summary>The wall on this side of the cell lost an hp.</summary>
        public virtual void WallDamaged(int cell, Dir side) { }

        public virtual void Uncovered(int cell, HiddenItem item) { }

        public virtual void Painted(int cell) { }

        /// <summary>A group of the last <c>Matching</c> became the block in this cell.</summary>
        public virtual void Fused(int cell, int group) { }

        public virtual void Raised(int cell) { }

        public virtual void Exploding(int cell) { }

        /// <summary>A block goes from one cell to <c>entry</c>, and from there in a straight line to another.</summary>
        public virtual void Falling(int from, int entry, int to) { }

        /// <summary>A block came in by a spawner, and lies in the cell that the spawner fills or straight below it.</summary>
        public virtual void Spawned(int spawner, int cell) { }

        /// <summary>The falls and spawns since the last such call are one beat.</summary>
        public virtual void FallEnded() { }

        public virtual void Exiting(int cell) { }

        public virtual void Conveying(Ring belt) { }

        public virtual void OverlayGrew(int cell) { }

        public virtual void CountedDown(int cell) { }

        public virtual void Relocated(int from, int to) { }

        public virtual void WinBonus(int movesLeft, long points) { }

        public virtual void GameOver(LossReason reason) { }
    }
}
