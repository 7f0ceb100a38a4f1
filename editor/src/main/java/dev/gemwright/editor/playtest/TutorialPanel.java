package dev.gemwright.editor.playtest;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.tools.replay.Tutorials;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.TutorialStep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Records the moves on the board as the level's tutorial, and edits its steps' words and cells. */
final class TutorialPanel extends ScrollPane {
    private static final PseudoClass DUE = PseudoClass.getPseudoClass("due");

    private final PlayModel model;
    private final VBox rows = new VBox(6);
    private final List<TextField> fields = new ArrayList<>();
    private final ToggleGroup picking = new ToggleGroup();
    private final Label note =
            Nodes.named("tutorial-note", Nodes.wrapped(Nodes.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL)));
    private final Button record = Nodes.growing(Nodes.button("tutorial-record", "", this::record));
    private final HBox removals = new HBox(
            6,
            Nodes.growing(Nodes.button(
                    "tutorial-shorten",
                    "Drop Last Step",
                    () -> edit("Shorten tutorial", steps -> steps.subList(0, steps.size() - 1)))),
            Nodes.growing(Nodes.button("tutorial-remove", "Remove", this::remove)));
    private @Nullable LevelDocument document;
    private List<TutorialStep> listed = List.of();

    TutorialPanel(PlayModel model) {
        this.model = model;
        setFitToWidth(true);
        setFocusTraversable(false);
        setContent(Nodes.styled(new VBox(note, record, rows, removals), "tutorial"));
        picking.selectedToggleProperty()
                .subscribe(toggle ->
                        pick(toggle == null ? -1 : picking.getToggles().indexOf(toggle)));
        model.onChange(this::refresh);
    }

    void show(@Nullable LevelDocument opened) {
        IntStream.range(0, fields.size()).forEach(this::commit);
        stopPicking();
        document = opened;
        refresh();
    }

    void stopPicking() {
        picking.selectToggle(null);
    }

    private void refresh() {
        PlayedGame game = model.game();
        List<TutorialStep> steps = document == null
                ? List.of()
                : document.level().config().tutorial().steps();
        if (!steps.equals(listed)) {
            list(steps);
        }
        int made = game == null ? 0 : game.session().position();
        String refusal = game == null ? "The level cannot be played yet." : Tutorials.refusal(game.session());
        record.setText(made == 0 ? "Record the Moves" : "Record " + Wording.counted(made, "Move"));
        record.setDisable(!refusal.isEmpty());
        Nodes.setShown(record, steps.isEmpty());
        Nodes.setShown(removals, !steps.isEmpty());
        note.setText(
                steps.isEmpty()
                        ? ("A tutorial leads the player through the level’s first moves. " + refusal).strip()
                        : picking.getSelectedToggle() != null
                                ? "Click cells to highlight or dim them, and then Cells again."
                                : "Every game begins with these moves. To record others, remove the tutorial first.");
        for (int i = 0; i < steps.size(); i++) {
            rows.getChildren().get(i).pseudoClassStateChanged(DUE, i == made);
        }
    }

    /** The rows stay while their number does, so that an edit does not take the focus from them. */
    private void list(List<TutorialStep> steps) {
        boolean rebuilds = steps.size() != listed.size();
        List<TutorialStep> before = listed;
        listed = steps;
        if (rebuilds) {
            stopPicking();
            picking.getToggles().clear();
            fields.clear();
            rows.getChildren()
                    .setAll(IntStream.range(0, steps.size()).mapToObj(this::row).toList());
        }
        for (int i = 0; i < steps.size(); i++) {
            if (rebuilds || !steps.get(i).text().equals(before.get(i).text())) {
                fields.get(i).setText(steps.get(i).text());
            }
        }
    }

    private Node row(int index) {
        TextField text = Nodes.named("tutorial-text-" + index, new TextField());
        text.setPromptText("What the player reads");
        text.setOnAction(event -> commit(index));
        text.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                model.update(game -> goTo(game, index));
            } else {
                commit(index);
            }
        });
        fields.add(text);
        ToggleButton cells =
                Nodes.named("tutorial-cells-" + index, Nodes.styled(new ToggleButton("Cells"), Styles.SMALL));
        cells.setToggleGroup(picking);
        Tooltips.add(cells, "Choose the cells that this step highlights");
        HBox head = new HBox(Nodes.label("Step " + (index + 1), Styles.TEXT_BOLD), Nodes.gap(), cells);
        head.setAlignment(Pos.CENTER_LEFT);
        return Nodes.styled(new VBox(4, head, text), "play-card", "step");
    }

    private void commit(int index) {
        if (index < fields.size()
                && !fields.get(index).getText().strip().equals(listed.get(index).text())) {
            String text = fields.get(index).getText().strip();
            edit(
                    "Change tutorial text",
                    steps -> Lists.replaced(steps, index, steps.get(index).withText(text)));
        }
    }

    /** Shows a step's board and sends its clicks here, or with -1 lets them make moves again. */
    private void pick(int index) {
        model.playOptions()
                .cellPicker
                .set(
                        index < 0
                                ? null
                                : cell -> {
                                    if (document != null && document.level().contains(cell)) {
                                        edit(
                                                "Change tutorial cells",
                                                steps -> Lists.replaced(
                                                        steps, index, Tutorials.toggle(steps.get(index), cell)));
                                    }
                                });
        model.update(game -> {
            if (index >= 0) {
                goTo(game, index);
            }
        });
    }

    private static void goTo(PlayedGame game, int step) {
        game.goTo(Math.min(step, game.session().position()));
        for (TutorialStep due;
                game.session().position() < step && (due = game.session().tutorialStep()) != null; ) {
            game.play(due.move());
        }
        game.finish();
    }

    private void record() {
        PlayedGame game = model.game();
        if (game != null && document != null) {
            Tutorial tutorial = Tutorials.record(game.session());
            document.edit("Record tutorial", level -> Tutorials.set(level, tutorial));
        }
    }

    /** The board stays the tutorial's, on which other moves can then be recorded. */
    private void remove() {
        if (document != null) {
            long seed = document.level().config().tutorial().seed();
            edit("Remove tutorial", steps -> List.of());
            model.deal(seed);
        }
    }

    private void edit(String name, UnaryOperator<List<TutorialStep>> change) {
        if (document != null) {
            document.edit(name, level -> Tutorials.change(level, change));
        }
    }
}
