package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The game's own data as a tree of keys and values. */
final class PropertyTree {
    /** The deepest group or list that a file can hold, counting the properties themselves as 1. */
    private static final int MAX_DEPTH = 63;

    private static final int PAGE = 40;

    /** A member of a group, or an item of a list, whose key is then empty. */
    private record Entry(String key, Json value) {}

    private PropertyTree() {}

    static void addSection(Sheet sheet, SettingSlots settings) {
        Slot<Json> root = settings.top(
                "properties",
                level -> Objects.requireNonNullElse(level.properties(), JsonObject.EMPTY),
                (level, data) ->
                        level.properties(data.equals(JsonObject.EMPTY) || data instanceof JsonNull ? null : data));
        sheet.section("properties", "Game properties", () -> summary(root.get()), body -> {
            body.when(() -> root.get() instanceof JsonObject, part -> children(part, root, 1));
            // A file may hold any one value here, in place of keys.
            body.when(
                    () -> !(root.get() instanceof JsonObject),
                    part -> part.each(() -> List.of(PropertyType.of(root.get())), (line, type) -> {
                        Runnable remove = () -> root.edit("Remove property", old -> JsonObject.EMPTY);
                        value(line, line.row("Value", "The game's own data"), root, 1, remove);
                    }));
        });
    }

    private static void children(Sheet sheet, Slot<Json> parent, int depth) {
        Slot<List<Entry>> entries = parent.part("", PropertyTree::entries, PropertyTree::withEntries);
        ListControls<Entry> list = new ListControls<>(sheet, entries, "property");
        AtomicInteger shown = new AtomicInteger(PAGE);
        sheet.repeat(() -> Math.min(shown.get(), entries.get().size()), (part, index) -> {
            Slot<Entry> entry = Slot.item(entries, index, new Entry("", JsonNull.VALUE));
            Slot<Json> value = entry.part("value", Entry::value, (old, now) -> new Entry(old.key(), now));
            Supplier<List<PropertyType>> types =
                    () -> List.of(PropertyType.of(parent.get()), PropertyType.of(value.get()));
            part.each(() -> List.of(types.get()), (line, unused) -> {
                Row row = line.row("Property", "A key and its value, which only your game reads")
                        .bare();
                if (parent.get() instanceof JsonObject) {
                    Syntax<String> unique = Syntax.TEXT.requiring(
                            key -> Lists.removed(entries.get(), index).stream()
                                    .noneMatch(other -> other.key().equals(key)),
                            "Another property has this key.");
                    row.field(entry.part("key", Entry::key, (old, key) -> new Entry(key, old.value())), unique, "Key");
                } else {
                    row.then(Nodes.label(Integer.toString(index + 1), "ordinal"));
                }
                value(line, row, value, depth + 1, () -> list.remove(index));
            });
        });
        sheet.when(() -> entries.get().size() > shown.get(), part -> {
            Hyperlink more = new Hyperlink("Show more");
            more.setOnAction(event -> {
                shown.addAndGet(PAGE);
                sheet.refresh();
            });
            part.add(more);
        });
        Function<PropertyType, Option<Entry>> option =
                type -> new Option<>(new Entry(freeKey(entries.get()), type.blank()), type.title());
        list.adder(() -> types(depth + 1).map(option).toList(), Integer.MAX_VALUE);
    }

    private static void value(Sheet sheet, Row row, Slot<Json> value, int depth, Runnable remove) {
        switch (PropertyType.of(value.get())) {
            case TEXT -> row.field(leaf(value, JsonString.class, JsonString::value, Json::of, ""), Syntax.TEXT, "Text");
            case NUMBER ->
                row.field(
                        leaf(value, JsonNumber.class, JsonNumber::text, text -> new JsonNumber(text, 0), "0"),
                        PropertyType.DIGITS,
                        "");
            case FLAG ->
                row.segments(
                        leaf(value, JsonBoolean.class, JsonBoolean::value, Json::of, false),
                        List.of(new Option<>(true, "Yes"), new Option<>(false, "No")));
            case NOTHING -> row.hold(Nodes.label("Nothing", "note"));
            case GROUP, LIST -> branch(sheet, row, value, depth);
        }
        row.then(menu(sheet.scope().idOf(value) + "-menu", value, depth, remove));
    }

    private static void branch(Sheet sheet, Row row, Slot<Json> value, int depth) {
        ToggleButton open = new ToggleButton("", new FontIcon(MaterialDesignC.CHEVRON_RIGHT));
        open.setId(sheet.scope().idOf(value) + "-open");
        open.getStyleClass().setAll("branch");
        open.setAlignment(Pos.CENTER_LEFT);
        open.setSelected(entries(value.get()).isEmpty());
        open.setOnAction(event -> sheet.refresh());
        sheet.follow(
                () -> summary(value.get()),
                words -> open.setText(PropertyType.of(value.get()).title() + ": " + words.toLowerCase(Locale.ROOT)));
        row.hold(open);
        sheet.details(open::isSelected, part -> children(part, value, depth));
    }

    private static MenuButton menu(String id, Slot<Json> value, int depth, Runnable remove) {
        Menu change = new Menu("Change to");
        types(depth).forEach(type -> {
            Runnable convert = () -> value.edit("Change property", type::convert);
            change.getItems().add(Nodes.item(id + "-" + type.ordinal(), type.title(), convert));
        });
        MenuButton menu = Panels.dots(id, "Change or remove", "Change the kind of value, or remove it");
        menu.getItems().addAll(change, Nodes.item(id + "-remove", "Remove", remove));
        return menu;
    }

    private static <J extends Json, T> Slot<T> leaf(
            Slot<Json> value, Class<J> type, Function<J, T> read, Function<T, Json> write, T usual) {
        return value.within(
                "",
                old -> Optional.of(old).filter(type::isInstance).map(type::cast).map(read),
                (old, now) -> write.apply(now),
                usual);
    }

    private static Stream<PropertyType> types(int depth) {
        return Stream.of(PropertyType.values()).filter(type -> depth <= MAX_DEPTH || !type.nests());
    }

    private static String summary(Json value) {
        int size = value instanceof JsonObject group
                ? group.members().size()
                : value instanceof JsonArray list ? list.items().size() : 1;
        return Panels.counted(size, value instanceof JsonObject ? "key" : "item");
    }

    private static List<Entry> entries(Json value) {
        List<Entry> entries = new ArrayList<>();
        if (value instanceof JsonObject group) {
            group.members().forEach((key, member) -> entries.add(new Entry(key, member)));
        } else if (value instanceof JsonArray list) {
            list.items().forEach(item -> entries.add(new Entry("", item)));
        }
        return entries;
    }

    private static Json withEntries(Json old, List<Entry> entries) {
        if (old instanceof JsonArray) {
            return Json.of(Lists.mapped(entries, Entry::value));
        }
        Map<String, Json> members = new LinkedHashMap<>();
        entries.forEach(entry -> members.put(entry.key(), entry.value()));
        return Json.of(members);
    }

    private static String freeKey(List<Entry> entries) {
        Set<String> taken = entries.stream().map(Entry::key).collect(Collectors.toSet());
        return Stream.iterate(entries.size() + 1, n -> n + 1)
                .map(n -> "key" + n)
                .filter(key -> !taken.contains(key))
                .findFirst()
                .orElseThrow();
    }
}
