using System;
using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>A level's <c>config</c> and <c>rules</c>.</summary>
    internal static class ConfigJson
    {
        private const int MostSeekerTargets = 9;

        /// <summary>The usual bonus of each shape, in their order.</summary>
        private static readonly int[] ShapeBonuses = { 0, 30, 100, 150, 50, 50, 60, 40 };

        /// <summary>Takes the layout too, which has been read for its exits.</summary>
        public static BoardConfig Read(Fields config, Fields rules, ValueList<string> layout)
        {
            var preset = config["preset"]?.Word<Preset>() ?? Preset.Match3;
            int colors = config.Int("colors", Limits.MinColors, Limits.MaxColors) ?? 6;
            var weights = config["spawnWeights"]?.List(weight => weight.Weight(), colors, colors)
                ?? Enumerable.Repeat(1.0, colors).ToValueList();
            return new BoardConfig
            {
                Cols = layout[0].Length,
                Rows = layout.Count,
                Layout = layout.Select(row => row.Replace('E', '.')).ToValueList(),
                Colors = colors,
                Seed = config["seed"]?.Whole(0, Limits.MaxSeed) ?? 1,
                Preset = preset,
                MoveLimit = config.Int("moveLimit", 0, Limits.MaxMoves),
                TimeLimit = config.Int("timeLimit", 1, Limits.MaxSeconds),
                MinGroup = config.Int("minGroup", 1, Limits.MaxCells) ?? 2,
                SquareMatch = config.Flag("squareMatch"),
                Refill = config["refill"]?.Word<Refill>() ?? (preset == Preset.Collapse ? Refill.None : Refill.Top),
                DiagonalSlide = config.Flag("diagonalSlide", preset != Preset.Collapse),
                HorizontalCollapse = config.Flag("horizontalCollapse", preset == Preset.Collapse),
                TapActivatesSpecials = config.Flag("tapActivatesSpecials", true),
                SwapAnywhere = config.Flag("swapAnywhere"),
                OperatorFreeMove = config.Flag("operatorFreeMove"),
                AutoTick = config.Flag("autoTick", true),
                AutoShuffle = config.Flag("autoShuffle", preset == Preset.Match3),
                Goals = config.Objects("goals", GoalJson.Read, Limits.MaxGoals),
                Chain = Section(config["chain"]).Object(ReadChain),
                Merge = config["merge"]?.Object(ReadMerge),
                SpawnWeights = weights.Sum() > 0 ? weights : throw config.Required("spawnWeights").Refusal("a weight must be above 0"),
                SpawnTable = config.Objects("spawnTable", ReadEntry),
                SpecialSpawns = ReadSpecialSpawns(Section(config["specialSpawns"])),
                CollapseSpecials = config["collapseSpecials"] is { } bySize ? ReadBySize(bySize) : null,
                Spawners = config["spawners"]?.Word<SpawnerRule>() ?? SpawnerRule.Marked,
                FallThroughHoles = config.Flag("fallThroughHoles"),
                Drops = config.Objects("drops", ReadDrop, Limits.MaxDrops),
                ColorlessSpecials = config.Flag("colorlessSpecials"),
                SwapFiresSpecials = config.Flag("swapFiresSpecials"),
                TapCombinesSpecials = config.Flag("tapCombinesSpecials"),
                BlastsFireTwice = config.Flag("blastsFireTwice"),
                SeekersHitNeighbors = config.Flag("seekersHitNeighbors"),
                SeekerTargets = config.Int("seekerTargets", 1, MostSeekerTargets) ?? 1,
                Controls = rules["controls"]?.Words<MoveControl>() ?? ValueList.Of(MoveControl.Swap),
                Scoring = Section(rules["scoring"]).Object(ReadScoring),
                WinBonus = Section(rules["winBonus"]).Object(ReadWinBonus),
                Combos = ReadCombos(Section(rules["combos"])),
                Tutorial = Section(rules["tutorial"]).Object(ReadTutorial),
            };
        }

        /// <summary>An object that may be left out, and then has all its defaults.</summary>
        public static Node Section(Node? node) => node ?? Node.Of(new Members());

        /// <summary>The keys of the config that came after version 1, where they are set.</summary>
        public static Members WriteNewer(BoardConfig config) => new Members()
            .Put("timeLimit", config.TimeLimit)
            .Put("spawners", config.Spawners, SpawnerRule.Marked)
            .Put("fallThroughHoles", config.FallThroughHoles, false)
            .PutAny("drops", config.Drops, Write)
            .Put("colorlessSpecials", config.ColorlessSpecials, false)
            .Put("swapFiresSpecials", config.SwapFiresSpecials, false)
            .Put("tapCombinesSpecials", config.TapCombinesSpecials, false)
            .Put("blastsFireTwice", config.BlastsFireTwice, false)
            .Put("seekersHitNeighbors", config.SeekersHitNeighbors, false)
            .Put("seekerTargets", config.SeekerTargets, 1);

        /// <summary>The same of its rules. Of a tutorial only the moves count, so that a translation changes nothing.</summary>
        public static Members WriteNewerRules(BoardConfig config)
        {
            var bonus = new Members().Put("pointsPerMove", config.WinBonus.PointsPerMove, 0)
                .PutAny("specials", config.WinBonus.Specials, ActionJson.Write);
            var tutorial = new Members()
                .Put("seed", config.Tutorial.Seed, 1L)
                .PutAny("steps", config.Tutorial.Steps, step => new Members().Put("move", MoveJson.Write(step.Move)));
            return new Members().Put("winBonus", bonus.Entries.Count > 0 ? bonus : null)
                .Put("tutorial", tutorial.Entries.Count > 0 ? tutorial : null);
        }

        private static ChainRules ReadChain(Fields fields) => new(
            fields.Int("adjacency", 4, 8) is null or 4 ? 4 : fields.Int("adjacency", 4, 8) == 8
                ? 8 : throw fields.Required("adjacency").Expected("4 or 8"),
            fields.Int("minLength", 1, Limits.MaxCells) ?? 3,
            fields.Flag("loopClearsColor", true));

        private static MergeRules ReadMerge(Fields fields) =>
            new(fields.Required("maxTier").Int(1, Limits.MaxTier), fields.Flag("explode", true), fields["style"]?.Word<MergeStyle>()
                ?? MergeStyle.Fuse);

        private static SpawnEntry ReadEntry(Fields fields) =>
            new(fields.Required("weight").Weight(), fields.Required("block").Object(PieceJson.ReadSmallBlock));

        private static SortedDictionary<MatchShape, SpecialDef?> ReadSpecialSpawns(Node table)
        {
            var specials = new SortedDictionary<MatchShape, SpecialDef?>();
            foreach (var (key, node) in table.Fields().All())
            {
                var shape = new Node(key, table, key).Word<MatchShape>();
                var special = node.Json == null ? null : node.Object(ActionJson.ReadSpecial);
                if (shape == MatchShape.Four || special != BoardConfig.DefaultSpecialSpawns.GetOrNull(shape))
                {
                    specials[shape] = special;
                }
            }
            return specials;
        }

        private static SortedDictionary<int, SpecialDef> ReadBySize(Node table)
        {
            var specials = new SortedDictionary<int, SpecialDef>();
            foreach (var (key, node) in table.Fields().All())
            {
                specials[int.TryParse(key, out int size) && size >= 1 ? size : throw node.Refusal("expected a group's size as the key")] =
                    node.Object(ActionJson.ReadSpecial);
            }
            return specials;
        }

        private static SortedDictionary<string, ValueList<BoardAction>> ReadCombos(Node table) => table.Object(fields =>
        {
            var combos = new SortedDictionary<string, ValueList<BoardAction>>(StringComparer.Ordinal);
            foreach (string pair in Keywords<SpecialKind>.All.SelectMany(one =>
                Keywords<SpecialKind>.All.Select(other => one.PairWith(other))))
            {
                if (fields[pair] is { } actions)
                {
                    combos[pair] = actions.Objects(ActionJson.Read);
                }
            }
            return combos;
        });

        private static DropRule ReadDrop(Fields fields) => new(
            fields.Required("name").Text(), fields.Required("blocks").List(block => block.Object(PieceJson.ReadSmallBlock), 1),
                fields.Flag("anySpawner"))
        {
            Chance = fields.Int("chance", 0, 100),
            EveryBlocks = fields.Int("everyBlocks", 1, Limits.MaxMoves),
            FirstAfter = fields.Int("firstAfter", 0, Limits.MaxMoves),
            EveryMoves = fields.Int("everyMoves", 1, Limits.MaxMoves),
            Least = fields.Int("least", 0, Limits.MaxCells),
            Most = fields.Int("most", 1, Limits.MaxCells),
            Total = fields.Int("total", 0, Limits.MaxMoves),
        };

        private static Members Write(DropRule rule) => new Members()
            .Put("name", rule.Name)
            .PutAny("blocks", rule.Blocks, PieceJson.Write)
            .Put("anySpawner", rule.AnySpawner, false)
            .Put("chance", rule.Chance)
            .Put("everyBlocks", rule.EveryBlocks)
            .Put("firstAfter", rule.FirstAfter)
            .Put("everyMoves", rule.EveryMoves)
            .Put("least", rule.Least)
            .Put("most", rule.Most)
            .Put("total", rule.Total);

        private static Scoring ReadScoring(Fields fields)
        {
            var bonuses = Section(fields["shapes"]).Object(shapes => new SortedDictionary<MatchShape, int>(Keywords<MatchShape>.All
                .Take(ShapeBonuses.Length)
                .ToDictionary(shape => shape, shape => Points(shapes, shape.Keyword(), ShapeBonuses[(int)shape]))));
            return new Scoring(
                Points(fields, "perBlock", 10), bonuses, Points(fields, "groupFactor", 5), Points(fields, "perLayer", 0),
                    Points(fields, "perIngredient", 0));
        }

        private static WinBonus ReadWinBonus(Fields fields) =>
            new(Points(fields, "pointsPerMove", 0), fields.Objects("specials", ActionJson.ReadSpecial));

        private static int Points(Fields fields, string key, int usual) => fields.Int(key, 0, Limits.MaxPoints) ?? usual;

        private static Tutorial ReadTutorial(Fields fields) => new(
            fields["seed"]?.Whole(0, Limits.MaxSeed) ?? 1,
            fields.Objects("steps", step => new TutorialStep(
                step.Required("move").Object(MoveJson.Read), step["text"]?.Text() ?? "", step.List("cells", cell => cell.Place()))));
    }
}
