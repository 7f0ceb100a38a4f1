package dev.gemwright.editor.design.pieces;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.PieceTraits;
import dev.gemwright.editor.design.control.editors.ReactionList;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.sentences.Sentences;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.model.PieceDef;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Defines one piece: its name and look, its fields and its reactions, beside a board on which to try it. */
final class PieceDialog {
    private static final ButtonType SAVE = new ButtonType("Save Piece", ButtonData.OK_DONE);

    private static final double TALLEST = 720;
    private static final double SMALLEST_SCREEN = 680;

    /** The height of the title bar and the buttons. */
    private static final double FRAME = 120;

    private final PieceDraft draft;
    private final TextField name = new TextField();
    private final Label nameReason = PieceDialogs.reason("piece-name-reason");
    private final Label reason = PieceDialogs.reason("piece-reason");
    private final TrialPane trial;
    private final VBox content;
    private @Nullable OwnPiece saved;

    /** Puts the finished piece in the project. */
    interface Saver {
        /** False if the designer thinks better of it. */
        boolean save(Window dialog, OwnPiece piece) throws IOException;
    }

    /** A piece that levels may hold already stays a block, an overlay or a layer, so that its copies can follow it. */
    PieceDialog(ProjectPieces pieces, PieceDraft draft, boolean placed) {
        this.draft = draft;
        name.setId("piece-name");
        name.setPromptText("Such as Hat");
        name.setAccessibleText("Name");
        name.setText(draft.piece().name());
        name.textProperty().addListener((property, before, now) -> {
            draft.setName(now);
            checkName();
        });
        TextField about = new TextField(draft.piece().about());
        about.setId("piece-about");
        about.setPromptText("A note (optional)");
        about.setAccessibleText("Note");
        about.textProperty().addListener((property, before, now) -> draft.setAbout(now));
        PiecePreview preview = new PiecePreview(draft.art());
        LookEditor look = new LookEditor(pieces, draft);
        VBox looks = new VBox(preview, look);
        looks.getStyleClass().add("looks");
        Slot<PieceDef> piece =
                new DraftSlot<>(() -> draft.piece().definition(), next -> draft.setPart(PieceParts.of(next)));
        Sheet traits = sheet(rows -> PieceTraits.addTo(rows, piece));
        Sheet reactions = sheet(rows -> {
            rows.remark(
                    "note",
                    () -> piece.get().reactions().isEmpty()
                            ? "A reaction is what the piece does by itself, such as spreading after each turn or leaving something behind."
                            : "");
            ReactionList.addTo(rows, piece);
        });
        trial = new TrialPane(draft, pieces.host().trialGame(draft.art()));
        Label sentence = Panels.label("", "piece-sentence");
        sentence.setId("piece-sentence");
        HBox columns = new HBox(
                column(
                        "name-side",
                        Panels.heading("Name"),
                        name,
                        nameReason,
                        about,
                        Panels.heading("Look"),
                        scrolling(looks)),
                column("field-side", Panels.heading("How it plays"), categories(placed), scrolling(traits), reason),
                column("reaction-side", Panels.heading("Reactions"), scrolling(reactions)),
                trial);
        columns.getStyleClass().add("columns");
        VBox.setVgrow(columns, Priority.ALWAYS);
        content = new VBox(sentence, columns);
        content.getStyleClass().addAll("piece-dialog", "piece-editor");
        draft.watch(() -> {
            preview.show(draft.piece().part());
            look.refresh();
            sentence.setText(new Sentences(draft.catalogue()).of(piece.get()));
            reason.setText(draft.kindProblem());
        });
    }

    private Sheet sheet(Consumer<Sheet> build) {
        Sheet sheet = new Sheet(Scope.offBoard("piece", draft.art(), draft::catalogue));
        build.accept(sheet);
        draft.watch(sheet::refresh);
        return sheet;
    }

    private static Node scrolling(Node node) {
        ScrollPane pane = Panels.scrolling(node);
        VBox.setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    private static VBox column(String styleClass, Node... nodes) {
        VBox column = new VBox(nodes);
        column.getStyleClass().add(styleClass);
        return column;
    }

    /** The piece, if it was saved. */
    Optional<OwnPiece> show(Window owner, String title, Saver saver) {
        Dialog<ButtonType> dialog = PieceDialogs.dialog(owner, title, content, SAVE, ButtonType.CANCEL);
        Node save = dialog.getDialogPane().lookupButton(SAVE);
        save.setId("piece-save");
        // A field that lost the focus would drop its refused text, and the old value would be saved unseen.
        save.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (content.lookupAll(".field").stream()
                    .anyMatch(field -> field.getPseudoClassStates().contains(Styles.STATE_DANGER))) {
                event.consume();
            }
        });
        save.addEventFilter(ActionEvent.ACTION, event -> {
            if (!save(saver)) {
                event.consume();
            }
        });
        content.setPrefHeight(Math.min(TALLEST, Math.max(owner.getHeight(), SMALLEST_SCREEN) - FRAME));
        // Openbox opens a dialog at its least size, and one that can be resized at 200 by 200 pixels.
        content.setMinHeight(Region.USE_PREF_SIZE);
        OwnPiece start = draft.piece();
        dialog.setOnCloseRequest(event -> {
            if (saved == null
                    && !draft.piece().equals(start)
                    && !PieceDialogs.ask(
                            content.getScene().getWindow(),
                            "Discard your changes to this piece?",
                            "They cannot be brought back.",
                            "Discard",
                            "Keep Editing")) {
                event.consume();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        dialog.showAndWait();
        trial.close();
        return Optional.ofNullable(saved);
    }

    private boolean save(Saver saver) {
        if (!checkName()) {
            name.requestFocus();
        } else if (draft.kindProblem().isEmpty()) {
            try {
                OwnPiece piece = draft.finish();
                saved = saver.save(content.getScene().getWindow(), piece) ? piece : null;
            } catch (IOException e) {
                reason.setText(e.getMessage());
            }
        }
        return saved != null;
    }

    private boolean checkName() {
        String problem = draft.nameProblem();
        nameReason.setText(problem);
        name.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
        return problem.isEmpty();
    }

    private Node categories(boolean placed) {
        TilePane row = new TilePane();
        row.getStyleClass().add("categories");
        for (PieceCategory category : PieceCategory.values()) {
            ToggleButton tile = Panels.tile(
                    new ToggleButton(),
                    "piece-category-" + category.title().toLowerCase(Locale.ROOT),
                    category.title(),
                    PieceArt.icon(
                            PieceCatalogue.BUILT_IN.piece(category.example()).part(), draft.art()));
            Tooltips.add(tile, category.about());
            tile.setDisable(placed
                    && (category.start("").plane() != draft.piece().part().plane()
                            || draft.piece().definition().name().isEmpty()));
            tile.setOnAction(event -> {
                tile.setSelected(true);
                draft.setCategory(category);
            });
            draft.watch(() -> tile.setSelected(PieceCategory.of(draft.piece().part()) == category));
            row.getChildren().add(tile);
        }
        return row;
    }
}
