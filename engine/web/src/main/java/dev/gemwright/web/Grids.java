package dev.gemwright.web;

import dev.gemwright.engine.board.GroupShape;
import dev.gemwright.engine.board.MatchGroup;
import dev.gemwright.engine.board.MatchScanGrid;
import dev.gemwright.engine.board.Matches;
import dev.gemwright.engine.board.Run;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.List;

/** {@link Matches} over a script's own grid. */
final class Grids {
    private static final Area AREA = Area.of(Short.MAX_VALUE, Short.MAX_VALUE);

    private Grids() {}

    private record ScriptGrid(int cols, int rows, Callback colors) implements MatchScanGrid {
        @Override
        public int matchColorAt(int x, int y) {
            return colors.ask(Grids::color, Json.of(x), Json.of(y));
        }
    }

    static Json findMatchGroups(Fields arguments) {
        return Form.BRIEF.list(
                Matches.findMatchGroups(grid(arguments), arguments.optional("squareMatch", Node::flag, false)),
                Grids::writeGroup);
    }

    static Json classifyGroup(Fields arguments) {
        GroupShape shape = Matches.classifyGroup(
                arguments.required("group").object(Grids::readGroup),
                arguments.optional("pivotHint", Area.ANYWHERE::place));
        return Members.brief()
                .put("shape", shape.shape())
                .put("orientation", shape.orientation())
                .put("pivot", shape.pivot(), Area::write)
                .build();
    }

    static Json floodGroup(Fields arguments) {
        MatchScanGrid grid = grid(arguments);
        int x = Area.ANYWHERE.column(arguments.required("x"));
        int y = Area.ANYWHERE.row(arguments.required("y"));
        List<XY> cells = Matches.floodGroup(grid, x, y, arguments.optional("adj8", Node::flag, false));
        return Form.BRIEF.list(cells, Area::write);
    }

    private static MatchScanGrid grid(Fields arguments) {
        return arguments
                .required("grid")
                .object(grid -> new ScriptGrid(
                        grid.required("cols").integer(0, Short.MAX_VALUE),
                        grid.required("rows").integer(0, Short.MAX_VALUE),
                        new Callback(grid.required("matchColorAt"))));
    }

    private static int color(Node node) {
        return node.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static List<XY> cells(Fields fields) {
        return fields.required("cells").list(AREA::place);
    }

    private static MatchGroup readGroup(Fields group) {
        return new MatchGroup(
                color(group.required("color")),
                cells(group),
                group.required("runs").list(run -> run.object(Grids::readRun)));
    }

    private static Run readRun(Fields run) {
        return new Run(
                cells(run), run.required("orientation").keyword(new Orientation[] {Orientation.H, Orientation.V}));
    }

    private static Json writeGroup(MatchGroup group, Form form) {
        return form.object()
                .put("color", group.color())
                .list("cells", group.cells(), Area::write)
                .objects(
                        "runs",
                        group.runs(),
                        (run, json) ->
                                json.list("cells", run.cells(), Area::write).put("orientation", run.orientation()))
                .put("square", group.square())
                .build();
    }
}
