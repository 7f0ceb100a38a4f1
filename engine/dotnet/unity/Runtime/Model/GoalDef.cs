using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Gemwright
{
    /// <summary>What a goal counts.</summary>
    public enum GoalType
    {
        Score,
        ClearColor,
        ClearTagged,
        ClearLayer,
        ClearOverlay,
        Ingredients,
        FireSpecials,
        FireSpecial,
        FireCombo,
        ExitTagged,
        ClearAll,
        Collect,
        CoverCells,
        UncoverItems,
    }

    /// <summary>Where a game stands.</summary>
    public enum Outcome { Playing, Won, Lost }

    /// <summary>Why a game was lost. <c>Bomb</c> is a fuse that ran out.</summary>
    public enum LossReason { Bomb, NoMoves, OutOfMoves, OutOfTime, Reaction }

    /// <summary>Something that the player must achieve.</summary>
    /// <param name="Id">The id that the designer gave it, or null.</param>
    /// <param name="Color">That of a <c>ClearColor</c> goal, and else -1.</param>
    /// <param name="Label">The tag, the kind, the family or the pair of families that it counts; or empty.</param>
    public sealed record GoalDef(string? Id, GoalType Type, int Color, string Label, long Count)
    {
        internal ValueList<SpecialFamily> Families => Type is GoalType.FireSpecial or GoalType.FireCombo
            ? Label.Split('+').Select(word => Keywords<SpecialFamily>.All.First(one => one.Keyword() == word)).ToValueList()
            : ValueList<SpecialFamily>.Empty;

        /// <summary>A goal with no id of its own gets its type and subject, and a number where that is taken.</summary>
        internal static ValueList<string> IdsOf(ValueList<GoalDef> goals)
        {
            var taken = new HashSet<string?>(goals.Select(goal => goal.Id));
            return goals.Select(goal => goal.Id ?? goal.FreeId(taken)).ToValueList();
        }

        private string FreeId(HashSet<string?> taken)
        {
            string subject = Type == GoalType.ClearColor ? Color.ToString(CultureInfo.InvariantCulture) : Label;
            string plain = Type.Keyword() + (subject.Length == 0 ? "" : ":" + subject);
            string id = plain;
            for (int repeat = 2; !taken.Add(id); repeat++)
            {
                id = plain + "#" + repeat;
            }
            return id;
        }
    }

    /// <summary>A goal's progress at one moment.</summary>
    public sealed record GoalState(string Id, GoalDef Def, long Remaining)
    {
        public long Target => Def.Count;
        public bool Done => Remaining == 0;
    }
}
