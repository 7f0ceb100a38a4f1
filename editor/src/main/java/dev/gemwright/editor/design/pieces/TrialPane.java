package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.XY;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A live board with the piece being defined on it. It starts again whenever the piece changes. */
final class TrialPane extends VBox {
    private final PieceDraft draft;
    private final TrialGame game;
    private final Label status = Panels.label("", "note");
    private long seed = 1;
    private @Nullable PieceDef dealt;

    TrialPane(PieceDraft draft, TrialGame game) {
        this.draft = draft;
        this.game = game;
        getStyleClass().add("trial-side");
        game.board().setId("piece-trial");
        StackPane frame = new StackPane(game.board());
        frame.getStyleClass().add("trial-board");
        status.setId("piece-trial-status");
        status.setWrapText(true);
        status.setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Panels.heading("Try it"),
                        frame,
                        new HBox(
                                hit("Hammer", Action.Hammer::new),
                                hit("Bomb", at -> new Action.Blast(at, 1)),
                                hit("Line", at -> new Action.ClearRow(at.y()))),
                        new HBox(
                                button(
                                        "move",
                                        "Make a move",
                                        "Play the best move. You can also swap blocks on the board",
                                        () -> game.update(shown -> {
                                            shown.finish();
                                            shown.play(shown.session().hint());
                                        })),
                                button("again", "Start again", "Deal another board", () -> {
                                    seed++;
                                    deal();
                                })),
                        status);
        game.onChange(() -> status.setText(game.state().map(TrialPane::status).orElseGet(game::refusal)));
        draft.watch(() -> {
            if (!draft.piece().definition().equals(dealt)) {
                deal();
            }
        });
    }

    /** Stops the board's clock. */
    void close() {
        game.update(shown -> {
            shown.cancel();
            shown.finish();
            shown.stopTime();
        });
    }

    private void deal() {
        dealt = draft.piece().definition();
        game.deal(TrialLevel.of(dealt, draft.catalogue(), seed));
    }

    private Button hit(String name, Function<XY, Action> action) {
        return button(name.toLowerCase(Locale.ROOT), name, "Hit the piece with a " + Panels.inSentence(name), () -> {
            if (place().isEmpty()) {
                deal();
            }
            place().ifPresent(at -> game.update(shown -> {
                shown.finish();
                shown.play(new Move.Apply(action.apply(at)));
            }));
        });
    }

    /** Where the piece is now, if it is still there and the game goes on. */
    private Optional<XY> place() {
        Optional<ArtKey> key = ArtKey.of(draft.piece().part());
        return game.state()
                .filter(state -> state.outcome() == Outcome.PLAYING)
                .flatMap(state -> IntStream.range(0, state.cells().size())
                        .filter(cell -> piecesOn(state, cell)
                                .anyMatch(
                                        piece -> ArtKey.of(PieceParts.of(piece)).equals(key)))
                        .mapToObj(cell -> new XY(cell % state.cols(), cell / state.cols()))
                        .findFirst());
    }

    private static Stream<PieceDef> piecesOn(BoardSnapshot state, int cell) {
        Stream<PieceDef> upper = Stream.concat(
                Stream.ofNullable(state.grid().get(cell)).map(Block::init),
                Stream.ofNullable(state.overlays().get(cell)));
        return Stream.concat(upper, state.cells().get(cell).layers().stream());
    }

    private static String status(BoardSnapshot state) {
        if (state.outcome() == Outcome.LOST) {
            return "The level is lost.";
        }
        Integer moves = state.movesLeft();
        Integer millis = state.millisLeft();
        String left = moves != null
                ? Wording.counted(moves, "move")
                : Wording.counted(Objects.requireNonNullElse(millis, 0) / 1000, "second");
        return state.goals().stream()
                .filter(goal -> goal.def().type() == GoalType.COLLECT)
                .map(goal -> " · "
                        + Wording.counted(
                                goal.target() - goal.remaining(), goal.def().label()))
                .collect(Collectors.joining("", left + " left", ""));
    }

    private static Button button(String id, String text, String tooltip, Runnable action) {
        Button button = new Button(text);
        button.setId("piece-trial-" + id);
        Tooltips.add(button, tooltip);
        button.setOnAction(event -> action.run());
        button.setMaxWidth(Double.MAX_VALUE);
        button.setPrefWidth(0);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }
}
