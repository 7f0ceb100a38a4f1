package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.type.WeightType.WEIGHT;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.DeferredType;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reactions, and the tables of pieces that they place. */
public final class ReactionFields {
    public static final ValueType<Set<HitType>> HITS = ListType.setOf(WordType.of("HitType", HitType.values()));

    public static final ObjectType<WeightedPiece> ROW = new ObjectType<>(
            "WeightedPiece", WeightedPiece.of(1, BlockInit.builder().build()));

    static {
        ROW.checkedBy((path, row) -> PieceFields.requireSmall(path + ".block", row.piece()));
        ROW.field("weight", WEIGHT, WeightedPiece::weight, (old, now) -> WeightedPiece.of(now, old.piece()))
                .about("Its share of the picks.");
        piece("block", BlockInit.class, () -> PieceFields.BLOCK)
                .about("A block, which replaces a plain one. With no colour, it takes that one's.");
        piece("overlay", OverlayEntry.class, () -> PieceFields.OVERLAY)
                .about("In place of a block: an overlay, for a normal block that has none.");
        piece("layer", CellLayer.class, () -> PieceFields.LAYER)
                .about("In place of a block: a layer, for a cell that has none of its kind.");
    }

    public static final ObjectType<Reaction> REACTION = new ObjectType<>(
            "Reaction",
            Reaction.builder(ReactionTrigger.HIT, ReactionEffect.DAMAGE).build());

    static {
        BuilderFields<Reaction, Reaction.Builder> fields =
                REACTION.through(Reaction::toBuilder, Reaction.Builder::build);
        WordType<ReactionTrigger> triggers = WordType.of("ReactionTrigger", ReactionTrigger.values());
        fields.field("when", triggers, Reaction::when, Reaction.Builder::when)
                .about("What sets it off.")
                .required();
        fields.field("every", WholeType.of(1, Limits.MAX_MOVES), Reaction::every, Reaction.Builder::every)
                .about("With turnEnd, it happens only on every so many turns.");
        fields.field("hits", HITS, Reaction::hits, Reaction.Builder::hits)
                .about(
                        "With hit, the hits that set it off, whether or not they do damage; by default any that does. With removed, the hits that must have removed it.");
        fields.nullable("color", WholeType.of(0, Limits.MAX_COLORS - 1), Reaction::color, Reaction.Builder::color)
                .about("Only a match of this colour, on the piece or beside it, sets it off.");
        fields.nullable("atMostHp", WholeType.of(1, Limits.MAX_HP), Reaction::atMostHp, Reaction.Builder::atMostHp)
                .about("It happens only if the piece had no more hp than this.");
        fields.nullable("unlessDamaged", ScalarType.TEXT, Reaction::unlessDamaged, Reaction.Builder::unlessDamaged)
                .about("It happens only if no piece of this kind was damaged in this turn.");
        fields.flag("undamaged", Reaction::undamaged, Reaction.Builder::undamaged)
                .about("Whether it happens only if the piece itself was not damaged in this turn.");
        fields.flag("together", Reaction::together, Reaction.Builder::together)
                .about("With turnEnd, whether all the pieces that have it act once, as one.");
        WordType<ReactionArea> areas = WordType.of("ReactionArea", ReactionArea.values());
        fields.field("where", areas, Reaction::where, Reaction.Builder::where).about("The cells that it works on.");
        fields.field("radius", WholeType.of(0, Limits.MAX_RADIUS), Reaction::radius, Reaction.Builder::radius)
                .about("With the area radius, how far it reaches beyond the piece.");
        fields.field("of", ScalarType.TEXT, Reaction::of, Reaction.Builder::of)
                .about("With the area kind, the tag of the blocks or the kind of the overlays or layers.");
        fields.nullable("count", WholeType.of(1, Limits.MAX_PER_REACTION), Reaction::count, Reaction.Builder::count)
                .about("How many of the cells it picks at random. By default all, but one for nearest and goal.");
        WordType<ReactionEffect> effects = WordType.of("ReactionEffect", ReactionEffect.values());
        fields.field("do", effects, Reaction::effect, Reaction.Builder::effect)
                .about("What it does.")
                .required();
        fields.nullable("action", ActionFields.ACTION, Reaction::action, Reaction.Builder::action)
                .about("With the effect action, what it fires at each cell.");
        fields.field("pieces", ListType.of(ROW, Limits.MAX_PER_REACTION), Reaction::pieces, Reaction.Builder::pieces)
                .about(
                        "What it places: one of these for each cell. With none, place makes a copy of the piece itself.");
        fields.field("kind", ScalarType.TEXT, Reaction::kind, Reaction.Builder::kind)
                .about("With the effect count, what it yields for collect goals.");
        fields.field("amount", WholeType.of(1, Limits.MAX_SECONDS), Reaction::amount, Reaction.Builder::amount)
                .about("How many it yields, or the moves or seconds that it adds.");
        REACTION.withoutDefaults();
        REACTION.checkedBy(ReactionFields::check);
    }

    static final ValueType<List<Reaction>> LIST = ListType.of(REACTION, Limits.MAX_PER_REACTION);

    private ReactionFields() {}

    private static <P extends PieceDef> Field<WeightedPiece, Optional<P>> piece(
            String key, Class<P> sort, Supplier<ValueType<P>> type) {
        Function<WeightedPiece, @Nullable P> get = row -> sort.isInstance(row.piece()) ? sort.cast(row.piece()) : null;
        BiFunction<WeightedPiece, @Nullable P, WeightedPiece> with =
                (old, piece) -> piece == null ? old : WeightedPiece.of(old.weight(), piece);
        return ROW.<P>nullable(key, new DeferredType<>(type), get, with)
                .usually(row -> Optional.empty())
                .readBy((row, node) -> {
                    if (!row.piece().equals(ROW.blank().piece())) {
                        throw node.refusal("expected one of block, overlay and layer, found two");
                    }
                    return Optional.of(type.get().read(node));
                });
    }

    private static void check(String path, Reaction reaction) {
        if (reaction.effect() == ReactionEffect.ACTION && reaction.action() == null) {
            throw new BoardException(path + ".action", "a reaction that fires an action needs one");
        }
        if (reaction.effect() == ReactionEffect.COUNT && reaction.kind().isEmpty()) {
            throw new BoardException(path + ".kind", "a reaction that counts must say what");
        }
        if (reaction.hasArea()
                && reaction.where() == ReactionArea.KIND
                && reaction.of().isEmpty()) {
            throw new BoardException(path + ".of", "a reaction on every piece of a kind must say which");
        }
        if (!reaction.pieces().isEmpty() && reaction.pieces().stream().allMatch(row -> row.weight() == 0)) {
            throw new BoardException(path + ".pieces", "at least one weight must be above 0");
        }
    }
}
