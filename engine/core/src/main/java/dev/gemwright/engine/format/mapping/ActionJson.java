package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Actions, and the specials that carry them or that they make. */
public final class ActionJson {
    private static final List<String> TYPES = List.of(
            "clearRow",
            "clearColumn",
            "blast",
            "clearColor",
            "paint",
            "hammer",
            "splat",
            "randomClear",
            "shuffle",
            "freeSwap",
            "convertAndFire",
            "custom");

    private ActionJson() {}

    /** A script's function, which goes back to the script as the value that it was read from. */
    public interface ScriptPicker extends Action.CellPicker {
        /** The value that stands for the function. */
        Json json();
    }

    /** Reads an action. */
    public static Action read(Node node, Area area) {
        return node.object(fields -> switch (fields.required("type").word(TYPES)) {
            case "clearRow" -> new Action.ClearRow(fields.optional("row", area::row));
            case "clearColumn" -> new Action.ClearColumn(fields.optional("col", area::column));
            case "blast" -> new Action.Blast(fields.optional("at", area::place), radius(fields));
            case "clearColor" -> new Action.ClearColor(color(fields));
            case "paint" -> new Action.Paint(fields.optional("at", area::place), color(fields));
            case "hammer" -> new Action.Hammer(fields.optional("at", area::place));
            case "splat" -> new Action.Splat(fields.optional("at", area::place), radius(fields), count(fields));
            case "randomClear" -> new Action.RandomClear(count(fields));
            case "shuffle" -> new Action.Shuffle();
            case "freeSwap" ->
                new Action.FreeSwap(fields.optional("a", area::place), fields.optional("b", area::place));
            case "convertAndFire" ->
                new Action.ConvertAndFire(color(fields), readSpecial(fields.required("special"), area));
            default -> readCustom(fields, area, node.pickers());
        });
    }

    private static Action readCustom(Fields fields, Area area, @Nullable Function<Node, Action.CellPicker> pickers) {
        Action.CellPicker cells = pickers == null ? null : fields.optional("cells", pickers);
        return cells != null
                ? new Action.CustomCells(cells)
                : new Action.Custom(
                        fields.optional("at", area::place),
                        fields.required("offsets").list(Area.ANYWHERE::place));
    }

    /** Writes an action, which must not be code, unless a script's. */
    public static JsonObject write(Action action, Form form) {
        Members out = form.object().put("type", action.type());
        if (action instanceof Action.ClearRow clear) {
            out.put("row", clear.row());
        } else if (action instanceof Action.ClearColumn clear) {
            out.put("col", clear.col());
        } else if (action instanceof Action.Blast blast) {
            out.put("at", blast.at(), Area::write).put("radius", blast.radius());
        } else if (action instanceof Action.ClearColor clear) {
            out.put("color", clear.color());
        } else if (action instanceof Action.Paint paint) {
            out.put("at", paint.at(), Area::write).put("color", paint.color());
        } else if (action instanceof Action.Hammer hammer) {
            out.put("at", hammer.at(), Area::write);
        } else if (action instanceof Action.Splat splat) {
            out.put("at", splat.at(), Area::write).put("radius", splat.radius()).put("count", splat.count());
        } else if (action instanceof Action.RandomClear clear) {
            out.put("count", clear.count());
        } else if (action instanceof Action.FreeSwap swap) {
            out.put("a", swap.a(), Area::write).put("b", swap.b(), Area::write);
        } else if (action instanceof Action.ConvertAndFire convert) {
            out.put("color", convert.color()).put("special", convert.special(), ActionJson::writeSpecial);
        } else if (action instanceof Action.Custom custom) {
            out.put("at", custom.at(), Area::write).list("offsets", custom.offsets(), Area::write);
        } else if (action instanceof Action.CustomCells custom && custom.cells() instanceof ScriptPicker picker) {
            out.put("cells", picker.json());
        } else if (!(action instanceof Action.Shuffle)) {
            throw notData("action");
        }
        return out.build();
    }

    /** Reads a special. */
    public static SpecialDef readSpecial(Node node, Area area) {
        return node.object(fields -> {
            SpecialKind kind = fields.required("kind").keyword(SpecialKind.values());
            return switch (kind) {
                case BLAST -> SpecialDef.blast(radius(fields));
                case CUSTOM -> SpecialDef.custom(read(fields.required("action"), area));
                default -> SpecialDef.of(kind);
            };
        });
    }

    /** Writes a special. */
    public static JsonObject writeSpecial(SpecialDef special, Form form) {
        Members out = form.object().put("kind", special.kind());
        if (special.kind() == SpecialKind.BLAST) {
            out.option("radius", special.radius(), 1);
        }
        return out.put("action", special.action(), ActionJson::write).build();
    }

    /** Reads a booster. */
    public static Booster readBooster(Node node, Area area) {
        return node.object(fields -> Booster.of(
                read(fields.required("action"), area),
                fields.optional("count", count -> count.integer(0, Limits.MAX_MOVES), 1)));
    }

    /** Writes a booster. */
    public static JsonObject writeBooster(Booster booster, Form form) {
        return form.object()
                .put("action", booster.action(), ActionJson::write)
                .put("count", booster.count())
                .build();
    }

    static IllegalArgumentException notData(String field) {
        return new IllegalArgumentException(field + ": a function cannot be stored in a file");
    }

    private static int radius(Fields fields) {
        return fields.optional("radius", radius -> radius.integer(0, Limits.MAX_RADIUS), 1);
    }

    private static int count(Fields fields) {
        return fields.required("count").integer(0, Limits.MAX_CELLS);
    }

    private static @Nullable Integer color(Fields fields) {
        return fields.optional("color", color -> color.integer(0, Limits.MAX_COLORS - 1));
    }
}
