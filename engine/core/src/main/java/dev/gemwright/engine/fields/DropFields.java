package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Limits;

/** Drop rules, and the cannons that use them. */
public final class DropFields {
    private static final WholeType<Integer> COUNT = WholeType.of(0, Limits.MAX_MOVES);
    private static final WholeType<Integer> PERIOD = WholeType.of(1, Limits.MAX_MOVES);

    public static final ObjectType<DropRule> RULE = new ObjectType<>(
            "DropRule", DropRule.builder("", PieceFields.BLOCK.blank()).build());

    static {
        BuilderFields<DropRule, DropRule.Builder> fields = RULE.through(DropRule::toBuilder, DropRule.Builder::build);
        RULE.checkedBy(
                (path, rule) -> rule.blocks().forEach(block -> PieceFields.requireSmall(path + ".blocks", block)));
        fields.field("name", ScalarType.TEXT, DropRule::name, DropRule.Builder::name)
                .about("What a cannon calls the rule.")
                .required();
        fields.field("blocks", ListType.of(PieceFields.BLOCK).atLeast(1), DropRule::blocks, DropRule.Builder::blocks)
                .about("What it drops: one of these, each as likely as the next.")
                .required();
        fields.flag("anySpawner", DropRule::anySpawner, DropRule.Builder::anySpawner)
                .about("Whether every spawner drops it. If not, only the cannons that name it do.");
        fields.nullable("chance", WholeType.of(0, 100), DropRule::chance, DropRule.Builder::chance)
                .about("The percentage of new blocks that are this piece.");
        fields.nullable("everyBlocks", PERIOD, DropRule::everyBlocks, DropRule.Builder::everyBlocks)
                .about("Every so many blocks of its spawners, one is this piece.");
        fields.nullable("firstAfter", COUNT, DropRule::firstAfter, DropRule.Builder::firstAfter)
                .about(
                        "With everyBlocks, the blocks that come before the first drop. By default one fewer than everyBlocks.");
        fields.nullable("everyMoves", PERIOD, DropRule::everyMoves, DropRule.Builder::everyMoves)
                .about("The moves from one drop to the next.");
        fields.nullable("least", WholeType.of(0, Limits.MAX_CELLS), DropRule::least, DropRule.Builder::least)
                .about("It drops while fewer than this many are on the board.");
        fields.nullable("most", WholeType.of(1, Limits.MAX_CELLS), DropRule::most, DropRule.Builder::most)
                .about("It does not drop while this many are on the board.");
        fields.nullable("total", COUNT, DropRule::total, DropRule.Builder::total)
                .about("It stops after this many drops, unless a goal needs more.");
    }

    public static final ObjectType<Cannon> CANNON =
            new ObjectType<>("Cannon", Cannon.builder().build());

    static {
        BuilderFields<Cannon, Cannon.Builder> fields = CANNON.through(Cannon::toBuilder, Cannon.Builder::build);
        CANNON.checkedBy(
                (path, cannon) -> cannon.queue().forEach(block -> PieceFields.requireSmall(path + ".queue", block)));
        fields.field("drops", ListType.of(ScalarType.TEXT, Limits.MAX_DROPS), Cannon::drops, Cannon.Builder::drops)
                .about("The names of the drop rules that it uses.");
        fields.flag("only", Cannon::only, Cannon.Builder::only)
                .about("Whether it gives nothing but its queue and those rules' pieces.")
                .row(
                        "",
                        "Drops nothing else",
                        "It gives only its queue and the pieces of its own rules, and no usual blocks");
        fields.field("queue", ListType.of(PieceFields.BLOCK, Limits.MAX_CELLS), Cannon::queue, Cannon.Builder::queue)
                .about("The blocks that it gives first, in order.");
    }

    private DropFields() {}
}
