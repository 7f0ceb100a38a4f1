package dev.gemwright.editor.design.pieces;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Chooses a built-in drawing and a colour, or a PNG for each hp, or nothing. */
final class LookEditor extends VBox {
    /** The piece whose look is being chosen. The messages of its failures are shown. */
    interface LookOwner {
        Optional<Look> look();

        void setLook(@Nullable Look look) throws IOException;

        /** Makes a PNG, which has been read as this bitmap, ready for use in a look. */
        Look.Png keep(Path file, Bitmap bitmap) throws IOException;

        Part part();
    }

    private interface Change {
        void run() throws IOException;
    }

    private final ProjectPieces pieces;
    private final LookOwner owner;
    private final ColorPicker picker = new ColorPicker();
    private final ValueField<Optional<Look.Tint>> color;
    private final ComboBox<String> drawing = new ComboBox<>();
    private final VBox stages = new VBox();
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
                new DraftSlot<>(() -> owner.look().map(Look::tint), tint -> paint(tint.orElse(null))),
                new Hex());
        color.setPromptText("#rrggbb");
        Tooltips.add(color, "A colour, as your artist writes it");
        picker.setId("look-picker");
        Tooltips.add(picker, "Pick a colour");
        picker.valueProperty().addListener((property, before, now) -> {
            if (!showing && now != null) {
                paint(tint(now));
            }
        });
        drawing.setId("look-drawing");
        Tooltips.add(drawing, "Use one of the built-in drawings, with its stages of damage");
        drawing.setCellFactory(list -> new DrawingCell(true));
        drawing.setButtonCell(new DrawingCell(false));
        drawing.valueProperty().addListener((property, before, now) -> {
            if (!showing && now != null) {
                attempt(() -> owner.setLook(Look.of(
                        now.isEmpty() ? null : now, owner.look().map(Look::tint).orElse(null))));
            }
        });
        Button png = new Button("Choose PNG…", new FontIcon(MaterialDesignI.IMAGE_OUTLINE));
        png.setId("look-png");
        Tooltips.add(png, "Use a picture from your game. It is copied into the project");
        png.setOnAction(event -> pick(List.of(), 0));
        reset.setId("look-reset");
        Tooltips.add(reset, "Take the drawing, the colour or the pictures off");
        reset.setOnAction(event -> attempt(() -> owner.setLook(null)));
        source.setId("look-source");
        getChildren()
                .addAll(
                        drawing,
                        new HBox(picker, color),
                        color.reasonLabel(),
                        new HBox(png, reset),
                        source,
                        stages,
                        reason);
        refresh();
    }

    /** Shows the owner's look, and why its PNG cannot be read if it cannot. */
    void refresh() {
        Optional<Look> look = owner.look();
        List<String> drawings = Stream.concat(Stream.of(""), PieceArt.drawingsFor(owner.part()).stream())
                .toList();
        showing = true;
        picker.setValue(look.map(Look::tint).map(tint -> Color.web(tint.web())).orElse(Color.TRANSPARENT));
        if (!drawing.getItems().equals(drawings)) {
            drawing.getItems().setAll(drawings);
        }
        drawing.setValue(Objects.requireNonNullElse(chosenDrawing(), ""));
        showing = false;
        drawing.setDisable(drawings.size() == 1);
        color.refresh();
        reset.setDisable(look.isEmpty());
        List<Look.Png> pngs = look.map(Look::pngs).orElse(List.of());
        source.setText(pngs.isEmpty() ? "A square PNG fits best." : "A picture for each hp:");
        stages.getChildren()
                .setAll(IntStream.range(0, pngs.size())
                        .mapToObj(index -> stage(pngs, index))
                        .toList());
        if (!pngs.isEmpty() && pngs.size() < Limits.MAX_HP) {
            Button add = new Button("Picture for " + (pngs.size() + 1) + " hp…", new FontIcon(MaterialDesignP.PLUS));
            add.setId("look-add-stage");
            Tooltips.add(add, "Show another picture while the piece has this much hp or more");
            add.setOnAction(event -> pick(pngs, pngs.size()));
            stages.getChildren().add(add);
        }
        reason.setText(pngs.stream()
                .map(pieces.failuresProperty().get()::get)
                .filter(Objects::nonNull)
                .map(failure -> failure + ".")
                .findFirst()
                .orElse(""));
    }

    private Node stage(List<Look.Png> pngs, int index) {
        int hp = index + 1;
        String file = pngs.get(index).path().replaceFirst("^.*[/\\\\]", "");
        Button change = new Button(hp + (hp == pngs.size() ? "+" : "") + " hp: " + file);
        change.setId("look-stage-" + hp);
        change.setMnemonicParsing(false);
        change.getStyleClass().add("stage");
        HBox.setHgrow(change, Priority.ALWAYS);
        Tooltips.add(change, pngs.get(index).path() + ". Click to choose another picture");
        change.setOnAction(event -> pick(pngs, index));
        Button remove = new Button("", new FontIcon(MaterialDesignC.CLOSE));
        remove.setId("look-remove-" + hp);
        remove.setAccessibleText("Remove the picture for " + hp + " hp");
        remove.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        Tooltips.add(remove, "Remove this picture");
        remove.setOnAction(event -> {
            List<Look.Png> rest = new ArrayList<>(pngs);
            rest.remove(index);
            attempt(() -> owner.setLook(Look.of(rest)));
        });
        return new HBox(change, remove);
    }

    /** Asks for a PNG, which takes this place among these, or comes after them. */
    private void pick(List<Look.Png> pngs, int index) {
        pieces.host()
                .pickImage(getScene().getWindow())
                .ifPresent(file -> attempt(() -> {
                    List<Look.Png> changed = new ArrayList<>(pngs);
                    Look.Png png = owner.keep(file, Bitmap.read(file, String.valueOf(file.getFileName())));
                    if (index < changed.size()) {
                        changed.set(index, png);
                    } else {
                        changed.add(png);
                    }
                    owner.setLook(Look.of(changed));
                }));
    }

    private void paint(Look.@Nullable Tint tint) {
        attempt(() -> owner.setLook(Look.of(chosenDrawing(), tint)));
    }

    private @Nullable String chosenDrawing() {
        return owner.look().orElse(null) instanceof Look.Drawn drawn ? drawn.name() : null;
    }

    /** A built-in drawing by its name; the empty name stands for none. */
    private final class DrawingCell extends ListCell<String> {
        private final boolean pictured;

        DrawingCell(boolean pictured) {
            this.pictured = pictured;
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            boolean none = name == null || name.isEmpty();
            setText(name == null || none ? "Its usual drawing" : Wording.capital(name.replace('-', ' ')));
            setGraphic(
                    name == null || none || !pictured
                            ? null
                            : new PieceIcon(
                                    PieceArt.icon(
                                            (owner.part() instanceof BlockPart
                                                            ? PieceCategory.BLOCKER
                                                            : PieceCategory.of(owner.part()))
                                                    .start(name),
                                            new Art()),
                                    26));
        }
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

    private static Look.Tint tint(Color color) {
        return new Look.Tint((int) (Math.round(color.getRed() * 255) << 16
                | Math.round(color.getGreen() * 255) << 8
                | Math.round(color.getBlue() * 255)));
    }

    private static final class Hex implements Syntax<Optional<Look.Tint>> {
        @Override
        public String format(Optional<Look.Tint> tint) {
            return tint.map(Look.Tint::web).orElse("");
        }

        @Override
        public Optional<Look.Tint> parse(String text) throws ParseException {
            if (text.isBlank()) {
                return Optional.empty();
            }
            return Optional.of(Look.Tint.parse(text.strip().replaceFirst("^#?", "#"))
                    .orElseThrow(() -> new ParseException("A colour has six hex digits, such as #ff8800.", 0)));
        }
    }
}
