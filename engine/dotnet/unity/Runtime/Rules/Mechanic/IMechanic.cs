namespace Gemwright.Rules
{
    /// <summary>
    /// A rule that only some levels use. It implements the hooks that it needs, changes the board through <c>BoardOperations</c>,
    /// and keeps its state in the pieces' counters, so that snapshots need not know of it.
    /// </summary>
    internal interface IMechanic { }

    internal interface IOnTurnEnd : IMechanic
    {
        /// <summary>The blocks from <c>firstNewId</c> on came onto the board in this very move.</summary>
        void TurnEnded(int firstNewId);
    }

    internal interface IOnWin : IMechanic
    {
        void Won();
    }

    /// <summary>Tells the hint which pieces to be rid of.</summary>
    internal interface IThreat : IMechanic
    {
        /// <summary>The harm that a block with a counter is about to do, in hits on a piece that a goal counts.</summary>
        double ThreatOf(long block);
    }
}
