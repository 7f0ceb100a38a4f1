package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.ui.Tooltips;
import java.io.IOException;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Chooses a colour, a PNG or neither. */
final class LookEditor extends VBox {
    /** The piece whose look is being chosen. The messages of its failures are shown. */
    interface LookOwner {
        Optional<Look> look();

        void setLook(@Nullable Look look) throws IOException;

        void setLook(Path file, Bitmap bitmap) throws IOException;
    }

    private interface Change {
        void run() throws IOException;
    }

    private final ProjectPieces pieces;
    private final LookOwner owner;
    private final ColorPicker picker = new ColorPicker();
    private final ValueField<Optional<Look>> color;
    private final Button reset = new Button("Reset");
    private final Label source = Panels.label("", "note");
    private final Label reason = PieceDialogs.reason("look-reason");
    private boolean showing;

    LookEditor(ProjectPieces pieces, LookOwner owner) {
        this.pieces = pieces;
        this.owner = owner;
        getStyleClass().add("look-editor");
        color = new ValueField<>(
                "look-color",
                new DraftSlot<>(owner::look, look -> attempt(() -> owner.setLook(look.orElse(null)))),
                new Hex());
        color.setPromptText("#rrggbb");
        Tooltips.add(color, "A colour, as your artist writes it");
        picker.setId("look-picker");
        Tooltips.add(picker, "Pick a colour");
        picker.valueProperty().addListener((property, before, now) -> {
            if (!showing && now != null) {
                attempt(() -> owner.setLook(tint(now)));
            }
        });
        Button png = new Button("Choose PNG…", new FontIcon(MaterialDesignI.IMAGE_OUTLINE));
        png.setId("look-png");
        Tooltips.add(png, "Use a picture from your game. It is copied into the project");
        png.setOnAction(event -> pieces.host().pickImage(getScene().getWindow()).ifPresent(this::take));
        reset.setId("look-reset");
        Tooltips.add(reset, "Take the colour or the picture off");
        reset.setOnAction(event -> attempt(() -> owner.setLook(null)));
        source.setId("look-source");
        getChildren().addAll(new HBox(picker, color), color.reasonLabel(), new HBox(png, reset), source, reason);
        refresh();
    }

    /** Shows the owner's look, and why its PNG cannot be read if it cannot. */
    void refresh() {
        Look look = owner.look().orElse(null);
        showing = true;
        picker.setValue(look instanceof Look.Tint tint ? Color.web(tint.web()) : Color.TRANSPARENT);
        showing = false;
        color.refresh();
        reset.setDisable(look == null);
        source.setText(look instanceof Look.Png png ? png.path() : "A square PNG fits best.");
        String failure =
                look instanceof Look.Png png ? pieces.failuresProperty().get().get(png) : null;
        reason.setText(failure == null ? "" : failure + ".");
    }

    private void take(Path file) {
        attempt(() -> owner.setLook(file, Bitmap.read(file, String.valueOf(file.getFileName()))));
    }

    private void attempt(Change change) {
        try {
            change.run();
            refresh();
        } catch (IOException e) {
            refresh();
            reason.setText(String.valueOf(e.getMessage()).replaceFirst("\\.?$", "."));
        }
    }

    private static Look tint(Color color) {
        return new Look.Tint((int) (Math.round(color.getRed() * 255) << 16
                | Math.round(color.getGreen() * 255) << 8
                | Math.round(color.getBlue() * 255)));
    }

    private static final class Hex implements Syntax<Optional<Look>> {
        @Override
        public String format(Optional<Look> look) {
            return look.orElse(null) instanceof Look.Tint tint ? tint.web() : "";
        }

        @Override
        public Optional<Look> parse(String text) throws ParseException {
            if (text.isBlank()) {
                return Optional.empty();
            }
            return Optional.of(Look.Tint.parse(text.strip().replaceFirst("^#?", "#"))
                    .orElseThrow(() -> new ParseException("A colour has six hex digits, such as #ff8800.", 0)));
        }
    }
}
