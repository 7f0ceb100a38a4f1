package dev.gemwright.editor.schema;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.type.DeferredType;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.TableType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the last part of the npm package's declarations from the declared fields. */
final class DeclaredTypeScript {
    static final String MARK =
            "// ---- Written from the engine's declarations of fields; CONTRIBUTING.md says how to write it again\n";

    /** Where a script's type is not the file's, or where a release has promised another spelling. */
    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("BoardConfig.layout", "?: string[]"),
            Map.entry("BoardConfig.chain.adjacency", "?: 4 | 8"),
            Map.entry("BoardConfig.spawnWeights", "?: SpawnWeights"),
            Map.entry("BoardConfig.spawnTable.block", ": BlockInit | (() => BlockInit)"),
            Map.entry("BlockInit.special", "?: SpecialDef | undefined"),
            Map.entry("BlockInit.hitFilter", "?: HitType[] | undefined"),
            Map.entry("BlockInit.tags", "?: string[] | undefined"),
            Map.entry("Block.special", "?: SpecialDef | undefined"),
            Map.entry("Block.hitFilter", "?: HitType[] | undefined"),
            Map.entry("Block.bombTimer", "?: number | undefined"),
            Map.entry("Block.tags", "?: string[] | undefined"),
            Map.entry("Booster.action", ": StoredAction"),
            Map.entry("LevelRules.combos", "?: Record<string, StoredAction[]>"),
            Map.entry("Move.dir", "?: Rotation"));

    private static final Map<String, String> PARENTS =
            Map.of("PlacedCell", "XY", "Block", "Required<Pick<BlockInit, \"color\" | \"kind\">>");
    private static final Set<String> INHERITED = Set.of("PlacedCell.x", "PlacedCell.y", "Block.color", "Block.kind");

    /** Scripts get these as they are exported, with every default of version 1 spelled out. */
    private static final Set<String> SPELLED_OUT = Set.of("PlacedCell", "LevelRules");

    private static final String FUNCTIONS = """
          /** What swapping two specials does. A key is their kinds in alphabetical order, as in `blast+rowClear`. */
          comboMatrix?: Record<string, (a: XY, ctx: { colorA: number; colorB: number }) => Action[]>;
          /** The points, a whole number, for one match or one step's cleared blocks. `depth` is the round, from 0. */
          scorer?: (ev: { kind: "clear" | "match"; blocks: number; shape?: MatchShape; depth: number }) => number;
        """;

    private final Map<String, String> declarations = new LinkedHashMap<>();

    private DeclaredTypeScript() {}

    static String text() {
        DeclaredTypeScript writer = new DeclaredTypeScript();
        Stream.<ValueType<?>>of(
                        ConfigFields.CONFIG,
                        RulesFields.RULES,
                        CellFields.PLACED,
                        CellFields.LIVE,
                        PieceFields.LIVE_BLOCK,
                        ActionFields.BOOSTER,
                        MoveFields.MOVE)
                .forEach(type -> writer.use(type, "", ""));
        return MARK + "\n" + String.join("\n", writer.declarations.values());
    }

    private String use(ValueType<?> type, String path, String indent) {
        if (type instanceof ScalarType<?> scalar) {
            return scalar.jsonType();
        } else if (type instanceof DeferredType<?> later) {
            return use(later.declared().get(), path, indent);
        } else if (type instanceof OptionalType<?> optional) {
            return use(optional.present(), path, indent) + " | null";
        } else if (type instanceof ListType<?, ?> list) {
            return (list.item() instanceof WordType<?> word && word.name().isEmpty() ? "(%s)[]" : "%s[]")
                    .formatted(use(list.item(), path, indent));
        } else if (type instanceof TableType<?, ?> table) {
            return (table.keys().isEmpty() ? "Record<number, %s>" : "Partial<Record<MatchShape, %s>>")
                    .formatted(use(table.value(), path, indent));
        } else if (type instanceof WordType<?> word) {
            String words = word.values().stream()
                    .map(value -> '"' + value.keyword() + '"')
                    .collect(Collectors.joining(" | "));
            return word.name().isEmpty()
                    ? words
                    : declare(word.name(), () -> "export type " + word.name() + " = " + words + ";\n");
        } else if (type instanceof UnionType<?> union) {
            // These two have forms that only scripts know, and are declared by hand.
            return Set.of("Action", "SpecialDef").contains(union.name())
                    ? union.name()
                    : declare(union.name(), () -> union(union));
        } else if (type instanceof ObjectType<?> object) {
            return object.name().isEmpty()
                    ? "{\n" + members(object, path, indent + "  ") + indent + "}"
                    : declare(object.name(), () -> named(object));
        }
        return "number";
    }

    private String declare(String name, Supplier<String> text) {
        if (declarations.putIfAbsent(name, "") == null) {
            declarations.put(name, text.get());
        }
        return name;
    }

    private String named(ObjectType<?> type) {
        String parent = PARENTS.containsKey(type.name()) ? " extends " + PARENTS.get(type.name()) : "";
        return "export interface " + type.name() + parent + " {\n" + members(type, type.name(), "  ")
                + (type.name().equals("BoardConfig") ? FUNCTIONS : "") + "}\n";
    }

    private String union(UnionType<?> type) {
        return type.variants().stream()
                .map(variant -> "\n  | {\n      %s: \"%s\";\n%s    }"
                        .formatted(type.tag(), variant.word(), members(variant.type(), type.name(), "      ")))
                .collect(Collectors.joining("", "export type " + type.name() + " =", ";\n"));
    }

    private <O> String members(ObjectType<O> type, String owner, String indent) {
        StringBuilder text = new StringBuilder();
        for (Field<O, ?> field : type.fields()) {
            String path = owner + "." + field.key();
            if (!INHERITED.contains(path)) {
                String spelled = SPELLINGS.getOrDefault(path, member(field, path, indent));
                text.append("%s/** %s%s */\n%s%s%s;\n"
                        .formatted(
                                indent,
                                DeclaredSchema.about(field),
                                limits(field, type.blank()),
                                indent,
                                field.key(),
                                spelled));
            }
        }
        return text.toString();
    }

    private String member(Field<?, ?> field, String path, String indent) {
        boolean spelledOut = SPELLED_OUT.contains(path.split("\\.", -1)[0])
                && field.since() == 1
                && field.presence() == Field.Presence.USUAL;
        boolean always =
                spelledOut || field.presence() == Field.Presence.REQUIRED || field.presence() == Field.Presence.ALWAYS;
        return field.type() instanceof OptionalType<?> optional
                ? "?: " + use(optional.present(), path, indent)
                : (always ? ": " : "?: ") + use(field.type(), path, indent);
    }

    private static <O, V> String limits(Field<O, V> field, O blank) {
        ValueType<?> type = field.type() instanceof OptionalType<?> optional ? optional.present() : field.type();
        Json usual = field.hasFixedDefault() ? field.type().write(field.get(blank), Form.BRIEF) : JsonNull.VALUE;
        return (type instanceof WholeType<?> whole && whole.max() <= Limits.MAX_MOVES
                        ? " From " + whole.min() + " to " + whole.max() + "."
                        : "")
                + (usual instanceof JsonNull || usual instanceof JsonObject
                        ? ""
                        : " Default `" + JsonPrinter.compact(usual) + "`.");
    }
}
