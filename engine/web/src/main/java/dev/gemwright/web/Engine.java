package dev.gemwright.web;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Outcome;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Where TeaVM starts: it compiles what these methods reach. */
public final class Engine {
    private Engine() {}

    /** Deals a board. */
    @JSExport
    public static BoardHandle createBoard(JSObject config) {
        return Calls.run(config, node -> new BoardHandle(Board.create(ScriptConfig.read(node))));
    }

    /** Reads a level. */
    @JSExport
    public static LevelHandle loadLevel(JSObject data) {
        return Calls.run(data, LevelHandle::new);
    }

    /** How many of a level's {@code stars} a game with this {@code score} and {@code outcome} has earned. */
    @JSExport
    public static int starsEarned(JSObject arguments) {
        return Calls.run(
                arguments,
                node -> node.object(fields -> Level.builder(BoardConfig.builder(Limits.MIN_SIZE, Limits.MIN_SIZE)
                                .build())
                        .stars(fields.required("stars").list(star -> star.whole(0, Limits.MAX_COUNT)))
                        .build()
                        .starsEarned(
                                fields.required("score").whole(Long.MIN_VALUE, Long.MAX_VALUE),
                                fields.required("outcome").keyword(Outcome.values()))));
    }

    /** The groups of a game's own grid. */
    @JSExport
    public static JSObject findMatchGroups(JSObject arguments) {
        return Calls.answer(arguments, node -> node.object(Grids::findMatchGroups));
    }

    /** A group's shape. */
    @JSExport
    public static JSObject classifyGroup(JSObject arguments) {
        return Calls.answer(arguments, node -> node.object(Grids::classifyGroup));
    }

    /** The connected cells of one colour. */
    @JSExport
    public static JSObject floodGroup(JSObject arguments) {
        return Calls.answer(arguments, node -> node.object(Grids::floodGroup));
    }
}
