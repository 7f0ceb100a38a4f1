package dev.gemwright.editor.design.pieces;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.ui.Tooltips;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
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
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Defines one piece: its name, category and fields beside a live picture of it. */
final class PieceDialog {
    private static final ButtonType SAVE = new ButtonType("Save Piece", ButtonData.OK_DONE);

    private final PieceDraft draft;
    private final TextField name = new TextField();
    private final Label nameReason = PieceDialogs.reason("piece-name-reason");
    private final Label reason = PieceDialogs.reason("piece-reason");
    private final HBox content;
    private @Nullable OwnPiece saved;

    /** A piece that levels may hold already stays a block, an overlay or a layer, so that its copies can follow it. */
    PieceDialog(ProjectPieces pieces, PieceDraft draft, boolean placed) {
        this.draft = draft;
        name.setId("piece-name");
        name.setPromptText("Such as Honey");
        name.setAccessibleText("Name");
        name.setText(draft.piece().name());
        name.textProperty().addListener((property, before, now) -> {
            draft.setName(now);
            checkName();
        });
        TextField about = new TextField(draft.piece().about());
        about.setId("piece-about");
        about.setPromptText("A note for the palette (optional)");
        about.setAccessibleText("Note");
        about.textProperty().addListener((property, before, now) -> draft.setAbout(now));
        ScrollPane fields = Panels.scrolling(PartSheet.of(draft));
        VBox.setVgrow(fields, Priority.ALWAYS);
        VBox left = new VBox(
                Panels.heading("Name"),
                name,
                nameReason,
                about,
                categories(placed),
                Panels.heading("How it plays"),
                fields,
                reason);
        left.getStyleClass().add("field-side");
        PiecePreview preview = new PiecePreview(draft.art());
        VBox right = new VBox(preview, Panels.heading("Look"), new LookEditor(pieces, draft));
        right.getStyleClass().add("look-side");
        content = new HBox(left, right);
        content.getStyleClass().add("piece-dialog");
        draft.watch(() -> {
            preview.show(draft.piece().part());
            reason.setText(draft.kindProblem());
        });
    }

    /** The piece, if it was saved. */
    Optional<OwnPiece> show(Window owner, String title) {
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
            if (!save()) {
                event.consume();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        dialog.showAndWait();
        return Optional.ofNullable(saved);
    }

    private boolean save() {
        if (!checkName()) {
            name.requestFocus();
        } else if (draft.kindProblem().isEmpty()) {
            try {
                saved = draft.save();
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
        HBox row = new HBox();
        row.getStyleClass().add("categories");
        for (PieceCategory category : PieceCategory.values()) {
            ToggleButton tile = Panels.tile(
                    new ToggleButton(),
                    "piece-category-" + category.title().toLowerCase(Locale.ROOT),
                    category.title(),
                    PieceArt.icon(
                            PieceCatalogue.BUILT_IN.piece(category.example()).part(), draft.art()));
            Tooltips.add(tile, category.about());
            tile.setDisable(
                    placed && category.start("").plane() != draft.piece().part().plane());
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
