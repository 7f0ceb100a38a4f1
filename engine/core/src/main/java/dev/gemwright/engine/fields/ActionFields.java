package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.PlaceFields.PLACE;
import static dev.gemwright.engine.fields.type.CoordinateType.COLUMN;
import static dev.gemwright.engine.fields.type.CoordinateType.ROW;

import dev.gemwright.engine.fields.type.DeferredType;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.Field.Presence;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Action.ConvertAndFire;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Actions, the specials that carry or make them, and boosters. */
public final class ActionFields {
    /** A script's function, which goes back to the script as the value that it was read from. */
    public interface ScriptPicker extends Action.CellPicker {
        /** The value that stands for the function. */
        Json json();
    }

    public static final WholeType<Integer> COLOR = WholeType.of(0, Limits.MAX_COLORS - 1);
    private static final String AIMED = " Without it: where it fires, or where the player aims.";

    public static final UnionType<SpecialDef> SPECIAL =
            new UnionType<>("SpecialDef", "kind", special -> special.kind().keyword()) {
                @Override
                public void check(String path, SpecialDef special) {
                    if (special.kind() == SpecialKind.CUSTOM && special.action() == null) {
                        throw new BoardException(path + ".action", "a custom special needs one");
                    }
                    super.check(path, special);
                }
            };

    public static final UnionType<Action> ACTION = new ActionType();

    static {
        SPECIAL.variant(SpecialDef.of(SpecialKind.ROW_CLEAR));
        SPECIAL.variant(SpecialDef.of(SpecialKind.COL_CLEAR));
        radius(SPECIAL.variant(SpecialDef.blast(1)), SpecialDef::radius, (old, radius) -> SpecialDef.blast(radius));
        SPECIAL.variant(SpecialDef.of(SpecialKind.COLOR_CLEAR));
        SPECIAL.variant(SpecialDef.of(SpecialKind.SEEKER));
        Function<SpecialDef, Action> fired = special -> Objects.requireNonNull(special.action());
        SPECIAL.variant(SpecialDef.of(SpecialKind.CUSTOM))
                .field("action", new DeferredType<>(() -> ACTION), fired, (old, action) -> SpecialDef.custom(action))
                .about("What it fires.")
                .required();
    }

    static {
        ACTION.variant(new Action.ClearRow(null))
                .nullable("row", ROW, Action.ClearRow::row, (old, row) -> new Action.ClearRow(row))
                .about("The row to hit." + AIMED)
                .row("", "Row", "");
        ACTION.variant(new Action.ClearColumn(null))
                .nullable("col", COLUMN, Action.ClearColumn::col, (old, col) -> new Action.ClearColumn(col))
                .about("The column to hit." + AIMED)
                .row("", "Column", "");

        ObjectType<Action.Blast> blast = ACTION.variant(new Action.Blast(null, 1));
        at(blast, Action.Blast::at, (old, at) -> new Action.Blast(at, old.radius()));
        radius(blast, Action.Blast::radius, (old, radius) -> new Action.Blast(old.at(), radius))
                .presence(Presence.ALWAYS);

        ObjectType<Action.ClearColor> clearColor = ACTION.variant(new Action.ClearColor(null));
        color(clearColor, Action.ClearColor::color, (old, color) -> new Action.ClearColor(color));

        ObjectType<Action.Paint> paint = ACTION.variant(new Action.Paint(null, null));
        at(paint, Action.Paint::at, (old, at) -> new Action.Paint(at, old.color()));
        color(paint, Action.Paint::color, (old, color) -> new Action.Paint(old.at(), color));

        at(ACTION.variant(new Action.Hammer(null)), Action.Hammer::at, (old, at) -> new Action.Hammer(at));

        ObjectType<Action.Splat> splat = ACTION.variant(new Action.Splat(null, 1, 0));
        at(splat, Action.Splat::at, (old, at) -> new Action.Splat(at, old.radius(), old.count()));
        radius(splat, Action.Splat::radius, (old, radius) -> new Action.Splat(old.at(), radius, old.count()))
                .presence(Presence.ALWAYS);
        count(splat, Action.Splat::count, (old, count) -> new Action.Splat(old.at(), old.radius(), count));

        ObjectType<Action.RandomClear> random = ACTION.variant(new Action.RandomClear(0));
        count(random, Action.RandomClear::count, (old, count) -> new Action.RandomClear(count));

        ACTION.variant(new Action.Shuffle());

        ObjectType<Action.FreeSwap> swap = ACTION.variant(new Action.FreeSwap(null, null));
        swap.nullable("a", PLACE, Action.FreeSwap::a, (old, a) -> new Action.FreeSwap(a, old.b()))
                .about("One block to swap. Without it, the player aims.")
                .row("", "Fixed first cell", "");
        swap.nullable("b", PLACE, Action.FreeSwap::b, (old, b) -> new Action.FreeSwap(old.a(), b))
                .about("The block beside it. Without it, the player aims.")
                .row("", "Fixed second cell", "");

        ObjectType<ConvertAndFire> convert = ACTION.variant(new ConvertAndFire(null, SpecialDef.blast(1)));
        color(convert, ConvertAndFire::color, (old, color) -> new ConvertAndFire(color, old.special()));
        convert.field("special", SPECIAL, ConvertAndFire::special, (old, now) -> new ConvertAndFire(old.color(), now))
                .about("What the colour's normal blocks turn into before they fire.")
                .required()
                .row("", "Turns into", "The special that every block of the colour becomes");

        ObjectType<Action.Custom> custom = ACTION.variant(new Action.Custom(null, List.of()));
        at(custom, Action.Custom::at, (old, at) -> new Action.Custom(at, old.offsets()));
        ValueType<List<XY>> offsets = ListType.of(PlaceFields.OFFSET);
        custom.field("offsets", offsets, Action.Custom::offsets, (old, now) -> new Action.Custom(old.at(), now))
                .about("The cells to hit, counted from where it acts.")
                .required()
                .row("", "Pattern", "");
    }

    public static final ObjectType<Booster> BOOSTER = new ObjectType<>("Booster", Booster.of(new Action.Shuffle(), 1));

    static {
        BOOSTER.field("action", ACTION, Booster::action, (old, action) -> Booster.of(action, old.count()))
                .about("What it does. The player aims whatever it leaves open.")
                .required();
        WholeType<Integer> uses = WholeType.of(0, Limits.MAX_MOVES);
        BOOSTER.field("count", uses, Booster::count, (old, count) -> Booster.of(old.action(), count))
                .about("How often it can be used.")
                .presence(Presence.ALWAYS)
                .row("", "Uses", "How often the player can use it");
    }

    public static final ValueType<List<Booster>> BOOSTERS = ListType.of(BOOSTER);
    public static final ValueType<List<Action>> ACTIONS = ListType.of(ACTION);

    private ActionFields() {}

    /** The failure to write what is code and not data. */
    public static IllegalArgumentException notData(String field) {
        return new IllegalArgumentException(field + ": a function cannot be stored in a file");
    }

    private static <A> void at(ObjectType<A> type, Function<A, @Nullable XY> get, BiFunction<A, @Nullable XY, A> with) {
        type.<XY>nullable("at", PLACE, get, with)
                .about("Where it acts." + AIMED)
                .row("", "Fixed cell", "");
    }

    private static <A> void color(
            ObjectType<A> type, Function<A, @Nullable Integer> get, BiFunction<A, @Nullable Integer, A> with) {
        type.<Integer>nullable("color", COLOR, get, with)
                .about("The colour. Without it: that of the special that fires it, or the one that the player aims at.")
                .row("", "Colour", "A fixed colour, or that of the block where it fires or the player aims");
    }

    private static <A> Field<A, Integer> radius(
            ObjectType<A> type, Function<A, Integer> get, BiFunction<A, Integer, A> with) {
        return type.field("radius", WholeType.of(0, Limits.MAX_RADIUS), get, with)
                .about("Its reach; 1 covers 3x3 cells.")
                .row("", "Radius", "How far it reaches: 1 covers 3 by 3 cells");
    }

    private static <A> void count(ObjectType<A> type, Function<A, Integer> get, BiFunction<A, Integer, A> with) {
        type.field("count", WholeType.of(0, Limits.MAX_CELLS), get, with)
                .about("How many different blocks it hits.")
                .required()
                .row("", "Hits", "How many random blocks are hit");
    }

    /** Besides the actions that a file can hold, a script or a Java game may name a custom one's cells by a function. */
    private static final class ActionType extends UnionType<Action> {
        ActionType() {
            super("Action", "type", Action::type);
        }

        @Override
        public Action read(Node node) {
            Function<Node, Action.CellPicker> pickers = node.pickers();
            Action.CellPicker cells = pickers == null
                            || !Json.of("custom").equals(node.anyObject().get("type"))
                    ? null
                    : node.object(fields -> fields.optional("cells", pickers));
            return cells == null ? super.read(node) : new Action.CustomCells(cells);
        }

        @Override
        public JsonObject write(Action action, Form form) {
            if (!(action instanceof Action.CustomCells custom)) {
                return super.write(action, form);
            } else if (custom.cells() instanceof ScriptPicker picker) {
                return form.object()
                        .put("type", action.type())
                        .put("cells", picker.json())
                        .build();
            }
            throw notData("action");
        }

        @Override
        public void check(String path, Action action) {
            if (!(action instanceof Action.CustomCells)) {
                super.check(path, action);
            }
        }

        @Override
        public int version(Action action) {
            return action instanceof Action.CustomCells ? 1 : super.version(action);
        }
    }
}
