package dev.gemwright.editor.cli;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.mapping.BoardJson;
import dev.gemwright.engine.format.mapping.ResultJson;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A game as one JSON object. Nothing is printed before the end, so a failure leaves no half of it. */
final class JsonReport implements GameReport {
    /** The cells that the blocks of one game may travel in all, which makes about 100 MB of text. */
    private static final long MAX_TRAVEL = 5_000_000;

    private final PrintWriter out;
    private final JsonObject start;
    private final List<Move> moves = new ArrayList<>();
    private final List<MoveResult> results = new ArrayList<>();
    private long travel;

    JsonReport(PrintWriter out, Board board) {
        this.out = out;
        this.start = BoardJson.write(board);
    }

    @Override
    public void move(Move move, MoveResult result) {
        for (Step step : result.steps()) {
            if (step instanceof Step.Fall fall) {
                travel += fall.moves().stream()
                        .mapToLong(one -> one.path().size())
                        .sum();
                travel += fall.spawns().stream()
                        .mapToLong(one -> one.path().size())
                        .sum();
            }
        }
        if (travel > MAX_TRAVEL) {
            throw new Failure(
                    Failure.FILE_AT_FAULT,
                    "--json: the journal is too large to print: by move " + (moves.size() + 1)
                            + " its blocks have fallen through more than " + Wording.number(MAX_TRAVEL)
                            + " cells. Leave out --json, or play fewer moves");
        }
        moves.add(move);
        results.add(result);
    }

    @Override
    public void end(Board board) {
        out.print("{\n  \"start\": " + JsonPrinter.compact(start) + ",\n");
        printList("moves", moves, MoveFields.MOVE::write);
        printList("results", results, ResultJson::write);
        out.print("  \"end\": " + JsonPrinter.compact(BoardJson.write(board)) + "\n}\n");
    }

    // One item at a time: a long game's journal as one JSON value would take many times its printed size.
    private <T> void printList(String key, List<T> items, BiFunction<T, Form, JsonObject> writer) {
        out.print("  \"" + key + "\": [");
        for (int i = 0; i < items.size(); i++) {
            out.print((i == 0 ? "\n    " : ",\n    ") + JsonPrinter.compact(writer.apply(items.get(i), Form.BRIEF)));
        }
        out.print("\n  ],\n");
    }
}
