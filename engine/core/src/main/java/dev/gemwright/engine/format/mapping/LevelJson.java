package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A whole level. */
public final class LevelJson {
    private static final Header HEADER = new Header("gemwright-level", 2);

    private LevelJson() {}

    /** Reads a level. */
    public static Level read(Node node) {
        Node owner = node.asOwner();
        return owner.object(LevelJson::read).extras(owner.extras()).build();
    }

    private static Level.Builder read(Fields fields) {
        HEADER.require(fields);
        BoardConfig config = ConfigFields.CONFIG.read(fields.required("config"));
        Area area = ConfigFields.areaOf(config);
        Level.Builder level =
                Level.builder(fields.optional("rules", rules -> RulesFields.RULES.readOnto(config, rules), config));
        fields.ifPresent("name", value -> level.name(value.text()));
        fields.ifPresent("notes", value -> level.notes(value.text()));
        fields.ifPresent("cells", value -> level.cells(readCells(value.on(area))));
        fields.ifPresent("boosters", value -> level.boosters(ActionFields.BOOSTERS.read(value.on(area))));
        fields.ifPresent("stars", value -> level.stars(value.list(star -> star.whole(0, Limits.MAX_COUNT))));
        fields.ifPresent("properties", value -> level.properties(value.json()));
        fields.ifPresent("design", value -> level.design(value.anyObject()));
        return level;
    }

    private static List<PlacedCell> readCells(Node list) {
        Map<XY, Node> seen = new HashMap<>();
        return list.list(node -> {
            Node owner = node.asOwner();
            PlacedCell cell = CellFields.PLACED.read(owner).toBuilder()
                    .extras(owner.extras())
                    .build();
            Node first = seen.put(cell.at(), node);
            if (first != null) {
                int line = first.json().line();
                throw node.refusal("expected one entry for each cell, found a second for " + cell.at()
                        + (line > 0 ? "; the first is on line " + line : ""));
            }
            return cell;
        });
    }

    /** Writes a level; the full form is the exported one. */
    public static JsonObject write(Level level, Form style) {
        if (level.config().scorer() != null || !level.config().comboMatrix().isEmpty()) {
            throw ActionFields.notData(level.config().scorer() != null ? "scorer" : "comboMatrix");
        }
        Form form = style.inVersion(versionOf(level)).keeping(level.extras());
        boolean exported = form.isFull();
        return HEADER.start(form)
                .put("name", level.name().isEmpty() && !exported ? null : level.name())
                .put("notes", level.notes().isEmpty() || exported ? null : level.notes())
                .put("config", configWithExits(level), ConfigFields.CONFIG::write)
                .list(
                        "cells",
                        exported ? level.cells() : cellsBeyondLayout(level),
                        (cell, each) -> CellFields.PLACED.write(cell, each.keeping(cell.extras())))
                .section("rules", level.config(), RulesFields.RULES::write)
                .optionalList("boosters", level.boosters(), ActionFields.BOOSTER::write)
                .optionalList("stars", level.stars(), (star, unused) -> Json.of(star.longValue()))
                .put("properties", level.properties())
                .put("design", level.design().members().isEmpty() || exported ? null : level.design())
                .build();
    }

    /** The oldest version that can hold the level, so that older readers refuse only what they would misplay. */
    public static int versionOf(Level level) {
        return Collections.max(List.of(
                ConfigFields.CONFIG.version(level.config()),
                RulesFields.RULES.version(level.config()),
                ListType.of(CellFields.PLACED).version(level.cells()),
                ActionFields.BOOSTERS.version(level.boosters())));
    }

    private static BoardConfig configWithExits(Level level) {
        List<String> layout = new ArrayList<>(level.config().layout());
        for (PlacedCell cell : level.cells()) {
            if (isLayoutExit(level, cell)) {
                StringBuilder row = new StringBuilder(layout.get(cell.at().y()));
                row.setCharAt(cell.at().x(), Ground.EXIT_SYMBOL);
                layout.set(cell.at().y(), row.toString());
            }
        }
        return level.config().toBuilder().layout(layout).build();
    }

    private static List<PlacedCell> cellsBeyondLayout(Level level) {
        List<PlacedCell> cells = new ArrayList<>();
        for (PlacedCell cell : level.cells()) {
            PlacedCell rest =
                    isLayoutExit(level, cell) ? cell.toBuilder().exit(false).build() : cell;
            if (!rest.isBlank()) {
                cells.add(rest);
            }
        }
        return cells;
    }

    // The layout's E stands for a floor, so an exit on any other ground stays in its cell.
    private static boolean isLayoutExit(Level level, PlacedCell cell) {
        return cell.exit() && level.ground(cell.at()) == Ground.FLOOR;
    }
}
