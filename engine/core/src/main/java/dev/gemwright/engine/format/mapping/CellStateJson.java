package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;

/** A cell of a board in play. */
public final class CellStateJson {
    private CellStateJson() {}

    /** Reads a cell. */
    public static CellState read(Node node, Area area) {
        return node.object(fields -> CellState.builder()
                .ground(ground(fields))
                .flow(CellJson.flow(fields))
                .portal(CellJson.portal(fields, area))
                .spawner(fields.optional("spawner", Node::flag, false))
                .exit(fields.optional("exit", Node::flag, false))
                .layers(CellJson.layers(fields))
                .build());
    }

    private static Ground ground(Fields fields) {
        return switch (fields.required("kind").keyword(CellKind.values())) {
            case NORMAL -> Ground.FLOOR;
            case BLOCKED -> Ground.HOLE;
            case CONDUIT -> Ground.CONDUIT;
            case CONVEYOR ->
                Ground.belt(fields.required("conveyor").keyword(new Dir[] {Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT}));
        };
    }

    /** Writes a cell. */
    public static JsonObject write(CellState cell, Form form) {
        return form.object()
                .put("kind", cell.kind())
                .keywords("flow", cell.flow(), CellState.DEFAULT_FLOW)
                .put("conveyor", cell.conveyor())
                .put("portal", cell.portal(), CellJson::writePortal)
                .option("spawner", cell.spawner(), false)
                .option("exit", cell.exit(), false)
                .optionalList("layers", cell.layers(), CoverJson::writeLayer)
                .build();
    }
}
