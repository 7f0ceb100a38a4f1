package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Members;
import java.util.List;

/** A board as tools see it: its snapshot, with its text grid and its legal moves. */
public final class BoardJson {
    private BoardJson() {}

    /** The board as it is now. */
    public static JsonObject write(Board board) {
        return SnapshotJson.addState(Members.brief(), board.snapshot())
                .texts("debugGrid", List.of(board.debugGrid().split("\n", -1)))
                .list("legalMoves", board.findMoves(), PredictedMoveJson::write)
                .build();
    }
}
