using System.Collections.Generic;

namespace Gemwright
{
    /// <summary>A level's opening moves. A board deals and refills for them, but accepts any move, so the game leads the player.</summary>
    public sealed record Tutorial(long Seed, ValueList<TutorialStep> Steps)
    {
        internal TutorialStep? Step(int moveCount) => moveCount < Steps.Count ? Steps[moveCount] : null;
    }

    /// <summary>One move of a <see cref="Tutorial"/>, with the line to show and the cells to highlight.</summary>
    public sealed record TutorialStep(Move Move, string Text, ValueList<XY> Cells)
    {
        /// <summary>
        /// Whether the player meant this step: a swap may go either way, and a path in any order. Then play <see cref="Move"/>.
        /// </summary>
        public bool Accepts(Move made) => made == Move || (Move, made) switch
        {
            (Move.Swap swap, Move.Swap other) => swap == new Move.Swap(other.B, other.A),
            (Move.Path path, Move.Path drawn) =>
                drawn.Cells.Count == path.Cells.Count && new HashSet<XY>(drawn.Cells).SetEquals(path.Cells),
            _ => false,
        };
    }
}
