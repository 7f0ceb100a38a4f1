namespace Gemwright.Rules
{
    /// <summary>Announces the win bonus, and pays its points for each move left.</summary>
    internal sealed record PointsForMovesLeft(BoardOperations Board) : IOnWin
    {
        public static bool IsUsedBy(State state) => state.Config.WinBonus.PointsPerMove > 0 || state.Config.WinBonus.Specials.Count > 0;

        public void Won()
        {
            int movesLeft = Board.State.Progress.MovesToSpare();
            if (movesLeft > 0)
            {
                Board.PayWinBonus((long)movesLeft * Board.State.Config.WinBonus.PointsPerMove);
            }
        }
    }
}
