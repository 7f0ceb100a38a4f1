namespace Gemwright.Rules
{
    /// <summary>Hears what happens to pieces in a round, and answers in the round's firing.</summary>
    internal interface IPieceWatcher
    {
        /// <summary>
        /// A hit is about to reach the piece in a plane of a cell. <c>colors</c> has a bit for each colour of match behind it.
        /// </summary>
        void Hit(int cell, int plane, HitType type, int colors, bool damages);

        /// <summary>The piece is about to go; the cause is null for an ingredient that leaves by an exit.</summary>
        void Removing(int cell, int plane, HitType? cause, int colors);

        /// <summary>The player has swapped the block that now lies in this cell.</summary>
        void Swapped(int cell);

        bool IsWaiting();

        /// <summary>Gives the next answer, and returns whether there was one.</summary>
        bool Answer();

        /// <summary>A move begins.</summary>
        void Reset();
    }
}
