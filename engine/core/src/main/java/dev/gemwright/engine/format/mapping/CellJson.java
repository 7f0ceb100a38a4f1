package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries of a level's {@code cells}. */
final class CellJson {
    private CellJson() {}

    static List<PlacedCell> readAll(Node list, Area area) {
        Map<XY, Node> seen = new HashMap<>();
        return list.list(node -> {
            PlacedCell cell = read(node.asOwner(), area);
            Node first = seen.put(cell.at(), node);
            if (first != null) {
                int line = first.json().line();
                throw node.refusal("expected one entry for each cell, found a second for " + cell.at()
                        + (line > 0 ? "; the first is on line " + line : ""));
            }
            return cell;
        });
    }

    private static PlacedCell read(Node node, Area area) {
        PlacedCell.Builder cell = node.object(fields -> {
            XY at = area.coordinates(fields);
            BlockInit block = fields.optional("block", value -> BlockJson.read(value, area));
            fields.ifPresent("dealt", dealt -> checkDealt(dealt, block));
            return PlacedCell.builder(at)
                    .block(block)
                    .empty(fields.optional("empty", empty -> readEmpty(empty, block), false))
                    .overlay(fields.optional("overlay", CoverJson::readOverlay))
                    .layers(layers(fields))
                    .flow(flow(fields))
                    .portal(portal(fields, area))
                    .spawner(fields.optional("spawner", Node::flag, false))
                    .exit(fields.optional("exit", Node::flag, false));
        });
        return cell.extras(node.extras()).build();
    }

    private static boolean readEmpty(Node empty, @Nullable BlockInit block) {
        if (empty.flag() && block != null) {
            throw empty.refusal("expected a block or \"empty\": true, found both");
        }
        return empty.flag();
    }

    // The key only repeats what the block says, for loaders that know no defaults.
    private static void checkDealt(Node dealt, @Nullable BlockInit block) {
        boolean claimed = dealt.flag();
        if (block != null && claimed != (block.color() == null)) {
            dealt.warn(() -> "ignored: only a normal or special block with no \"color\" is dealt one");
        }
    }

    static JsonObject write(PlacedCell cell, Form levelForm) {
        Form form = levelForm.keeping(cell.extras());
        BlockInit block = cell.block();
        Members out =
                form.object().put("x", cell.at().x()).put("y", cell.at().y()).put("block", block, BlockJson::write);
        if (form.isFull() && block != null && block.color() == null) {
            out.put("dealt", true);
        }
        return out.option("empty", cell.empty(), false)
                .put("overlay", cell.overlay(), CoverJson::writeOverlay)
                .optionalList("layers", cell.layers(), CoverJson::writeLayer)
                .keywords("flow", cell.flow(), CellState.DEFAULT_FLOW)
                .put("portal", cell.portal(), CellJson::writePortal)
                .option("spawner", cell.spawner(), false)
                .option("exit", cell.exit(), false)
                .build();
    }

    static List<CellLayer> layers(Fields fields) {
        return fields.optional("layers", layers -> layers.list(Limits.MAX_LAYERS, CoverJson::readLayer), List.of());
    }

    static List<Dir> flow(Fields fields) {
        return fields.optional("flow", flow -> flow.list(dir -> dir.keyword(Dir.values())), CellState.DEFAULT_FLOW);
    }

    static @Nullable XY portal(Fields fields, Area area) {
        return fields.optional("portal", node -> node.object(portal -> area.place(portal.required("to"))));
    }

    static JsonObject writePortal(XY to, Form form) {
        return form.object().put("to", to, Area::write).build();
    }
}
