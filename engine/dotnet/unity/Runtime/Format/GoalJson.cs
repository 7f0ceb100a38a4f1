namespace Gemwright
{
    /// <summary>Goals.</summary>
    internal static class GoalJson
    {
        public static GoalDef Read(Fields fields)
        {
            var type = fields.Required("type").Word<GoalType>();
            string label = LabelKey(type) switch
            {
                null => "",
                "special" => fields.Required("special").Word<SpecialFamily>().Keyword(),
                "pair" => Pair(fields.Required("pair").List(family => family.Word<SpecialFamily>(), 2, 2)),
                var key => fields.Required(key).Text(),
            };
            int color = type == GoalType.ClearColor ? fields.Required("color").Int(0, Limits.MaxColors - 1) : BlockInit.Colorless;
            long count = type == GoalType.ClearAll ? 0 : fields.Required("count").Whole(0, Limits.MaxCount);
            return new GoalDef(fields["id"]?.Text(), type, color, label, count);
        }

        public static Members Write(GoalDef goal)
        {
            var json = new Members().Put("id", goal.Id).Put("type", goal.Type).Put("color", goal.Color, BlockInit.Colorless);
            if (LabelKey(goal.Type) is { } key)
            {
                json.Put(key, key == "pair" ? goal.Families : goal.Label);
            }
            return goal.Type == GoalType.ClearAll ? json : json.Put("count", goal.Count);
        }

        private static string Pair(ValueList<SpecialFamily> families) => families[0].PairWith(families[1]);

        private static string? LabelKey(GoalType type) => type switch
        {
            GoalType.Score or GoalType.ClearColor or GoalType.Ingredients or GoalType.FireSpecials => null,
            GoalType.ClearTagged or GoalType.ExitTagged => "tag",
            GoalType.FireSpecial => "special",
            GoalType.FireCombo => "pair",
            _ => "kind",
        };
    }
}
