package dev.gemwright.web;

import dev.gemwright.engine.board.Board;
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
