using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>Blocks, overlays, layers and their reactions. They are written without their defaults.</summary>
    internal static class PieceJson
    {
        public static BlockInit ReadBlock(Fields fields)
        {
            var special = fields["special"]?.Object(ActionJson.ReadSpecial);
            var kind = fields["kind"]?.Word<BlockKind>() ?? BlockKind.Normal;
            bool gem = kind is BlockKind.Normal or BlockKind.Special;
            var block = new BlockInit
            {
                Color = fields.Int("color", BlockInit.Colorless, Limits.MaxColors - 1) ?? (gem ? null : BlockInit.Colorless),
                Kind = kind,
                Special = special,
                Hp = Hp(fields),
                Matchable = fields.Flag("matchable", gem),
                IsStatic = fields.Flag("static"),
                HitFilter = fields["hitFilter"]?.Words<HitType>() ?? BlockInit.DefaultHitFilter,
                BombTimer = fields.Int("bombTimer", 0, Limits.MaxMoves),
                Tags = fields.List("tags", tag => tag.Text()),
                Tier = fields.Int("tier", 0, Limits.MaxTier) ?? 0,
                Width = fields.Int("width", 1, Limits.MaxSize) ?? 1,
                Height = fields.Int("height", 1, Limits.MaxSize) ?? 1,
                OncePerRound = fields.Flag("oncePerRound"),
                Swappable = fields.Flag("swappable"),
                StopsBeams = fields.Flag("stopsBeams"),
                ShieldsLayers = fields.Flag("shieldsLayers"),
                Colors = fields.List("colors", color => color.Int(0, Limits.MaxColors - 1), Limits.MaxColors),
                Timer = fields.Int("timer", 1, Limits.MaxMoves),
                TimerLeft = fields.Int("timerLeft", 1, Limits.MaxMoves),
                Reactions = Reactions(fields),
            };
            string? fault = block switch
            {
                { Kind: BlockKind.Special, Special: null } => "a special block needs a special",
                { IsLarge: true } and not { Kind: BlockKind.Blocker, IsStatic: true, Matchable: false } =>
                    "only a static blocker that cannot match can cover several cells",
                { Timer: not null, BombTimer: not null } => "a block has a fuse or a timer, not both",
                _ => null,
            };
            return fault == null ? block : throw fields.Owner.Refusal(fault);
        }

        /// <summary>A block that comes in one cell at a time.</summary>
        public static BlockInit ReadSmallBlock(Fields fields) =>
            ReadBlock(fields) is { IsLarge: false } block ? block : throw fields.Owner.Refusal("only the level can place a large block");

        public static Block ReadLiveBlock(Fields fields)
        {
            fields.Required("color");
            return new Block(fields.Required("id").Int(1, int.MaxValue), ReadBlock(fields));
        }

        public static OverlayEntry ReadOverlay(Fields fields) => new(fields.Required("kind").Text())
        {
            Hp = Hp(fields),
            LocksMove = fields.Flag("locksMove"),
            LocksSwap = fields.Flag("locksSwap"),
            LocksMatch = fields.Flag("locksMatch"),
            AbsorbsClear = fields.Flag("absorbsClear"),
            HitFilter = fields["hitFilter"]?.Words<HitType>() ?? OverlayEntry.DefaultHitFilter,
            Spreads = fields.Flag("spreads"),
            Reactions = Reactions(fields),
        };

        public static CellLayer ReadLayer(Fields fields) => new(fields.Required("kind").Text())
        {
            Hp = Hp(fields),
            HitFilter = fields["hitFilter"]?.Words<HitType>() ?? CellLayer.DefaultHitFilter,
            OnlyWhenCleared = fields.Flag("onlyWhenCleared"),
            Reactions = Reactions(fields),
        };

        public static Members Write(BlockInit block) => AddTraits(new Members(), block, false);

        public static Members Write(Block block) => AddTraits(new Members().Put("id", block.Id), block.Init, true);

        public static Members Write(OverlayEntry overlay) => new Members()
            .Put("kind", overlay.Kind)
            .Put("hp", overlay.Hp)
            .Put("locksMove", overlay.LocksMove, false)
            .Put("locksSwap", overlay.LocksSwap, false)
            .Put("locksMatch", overlay.LocksMatch, false)
            .Put("absorbsClear", overlay.AbsorbsClear, false)
            .Put("hitFilter", overlay.HitFilter, OverlayEntry.DefaultHitFilter)
            .Put("spreads", overlay.Spreads, false)
            .PutAny("reactions", overlay.Reactions, Write);

        public static Members Write(CellLayer layer) => new Members()
            .Put("kind", layer.Kind)
            .Put("hp", layer.Hp)
            .Put("hitFilter", layer.HitFilter, CellLayer.DefaultHitFilter)
            .Put("onlyWhenCleared", layer.OnlyWhenCleared, false)
            .PutAny("reactions", layer.Reactions, Write);

        /// <summary>Adds the keys that came after version 1.</summary>
        public static Members AddNewer(Members json, BlockInit block) => json
            .Put("width", block.Width, 1)
            .Put("height", block.Height, 1)
            .Put("oncePerRound", block.OncePerRound, false)
            .Put("swappable", block.Swappable, false)
            .Put("stopsBeams", block.StopsBeams, false)
            .Put("shieldsLayers", block.ShieldsLayers, false)
            .PutAny("colors", block.Colors, color => color)
            .Put("timer", block.Timer)
            .Put("timerLeft", block.TimerLeft)
            .PutAny("reactions", block.Reactions, Write);

        /// <summary>A block on a board spells out its main traits.</summary>
        private static Members AddTraits(Members json, BlockInit block, bool live)
        {
            object? Usual(object? value) => live ? null : value;
            json.Put("color", block.Color, Usual(block.IsGem ? null : BlockInit.Colorless))
                .Put("kind", block.Kind, Usual(block.Special == null ? BlockKind.Normal : BlockKind.Special))
                .Put("special", block.Special == null ? null : ActionJson.Write(block.Special))
                .Put("hp", block.Hp, Usual(1))
                .Put("matchable", block.Matchable, Usual(block.IsGem))
                .Put("static", block.IsStatic, Usual(false))
                .Put("hitFilter", block.HitFilter, BlockInit.DefaultHitFilter)
                .Put("bombTimer", block.BombTimer)
                .PutAny("tags", block.Tags, tag => tag)
                .Put("tier", block.Tier, Usual(0));
            return AddNewer(json, block);
        }

        private static int Hp(Fields fields) => fields.Int("hp", 1, Limits.MaxHp) ?? 1;

        private static ValueList<Reaction> Reactions(Fields fields) => fields.Objects("reactions", ReadReaction, Limits.MaxPerReaction);

        private static Reaction ReadReaction(Fields fields)
        {
            var effect = fields.Required("do").Word<ReactionEffect>();
            return new Reaction(fields.Required("when").Word<ReactionTrigger>(), effect)
            {
                Every = fields.Int("every", 1, Limits.MaxMoves) ?? 1,
                Hits = fields["hits"]?.Words<HitType>() ?? ValueList<HitType>.Empty,
                Color = fields.Int("color", 0, Limits.MaxColors - 1),
                AtMostHp = fields.Int("atMostHp", 1, Limits.MaxHp),
                UnlessDamaged = fields["unlessDamaged"]?.Text(),
                Undamaged = fields.Flag("undamaged"),
                Together = fields.Flag("together"),
                Where = fields["where"]?.Word<ReactionArea>() ?? ReactionArea.Self,
                Radius = fields.Int("radius", 0, Limits.MaxRadius) ?? 1,
                Of = fields["of"]?.Text() ?? "",
                Count = fields.Int("count", 1, Limits.MaxPerReaction),
                Action = (effect == ReactionEffect.Action ? fields.Required("action") : fields["action"])?.Object(ActionJson.Read),
                Pieces = fields.Objects("pieces", ReadRow, Limits.MaxPerReaction),
                Kind = fields["kind"]?.Text() ?? "",
                Amount = fields.Int("amount", 1, Limits.MaxSeconds) ?? 1,
            };
        }

        private static WeightedPiece ReadRow(Fields fields) => new(
            fields["weight"]?.Weight() ?? 1,
            fields["block"]?.Object(ReadSmallBlock) ?? fields["overlay"]?.Object(ReadOverlay)
                ?? (PieceDef?)fields["layer"]?.Object(ReadLayer) ?? new BlockInit());

        private static Members Write(Reaction reaction) => new Members()
            .Put("when", reaction.When)
            .Put("every", reaction.Every, 1)
            .PutAny("hits", reaction.Hits, hit => hit)
            .Put("color", reaction.Color)
            .Put("atMostHp", reaction.AtMostHp)
            .Put("unlessDamaged", reaction.UnlessDamaged)
            .Put("undamaged", reaction.Undamaged, false)
            .Put("together", reaction.Together, false)
            .Put("where", reaction.Where, ReactionArea.Self)
            .Put("radius", reaction.Radius, 1)
            .Put("of", reaction.Of, "")
            .Put("count", reaction.Count)
            .Put("do", reaction.Effect)
            .Put("action", reaction.Action == null ? null : ActionJson.Write(reaction.Action))
            .PutAny("pieces", reaction.Pieces, Write)
            .Put("kind", reaction.Kind, "")
            .Put("amount", reaction.Amount, 1);

        private static Members Write(WeightedPiece row) => new Members()
            .Put("weight", row.Weight, 1.0)
            .Put("block", row.Piece is BlockInit block ? Write(block) : null)
            .Put("overlay", row.Piece is OverlayEntry overlay ? Write(overlay) : null)
            .Put("layer", row.Piece is CellLayer layer ? Write(layer) : null);
    }
}
