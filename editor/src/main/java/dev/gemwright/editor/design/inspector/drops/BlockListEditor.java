package dev.gemwright.editor.design.inspector.drops;

import atlantafx.base.theme.Tweaks;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.DropWords;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A list of blocks as a row of pictures. A click on one opens its controls beneath the row. */
final class BlockListEditor {
    private static final BlockInit PLAIN = BlockInit.builder().build();
    private static final int USUAL_FUSE = 10;
    private static final int PICTURE = 24;
    private static final int NONE = -1;

    private final DesignModel model;
    private final Slot<List<BlockInit>> blocks;
    private final int fewest;
    private int open = NONE;

    /** The list always keeps {@code fewest} blocks. */
    BlockListEditor(DesignModel model, Slot<List<BlockInit>> blocks, int fewest) {
        this.model = model;
        this.blocks = blocks;
        this.fewest = fewest;
    }

    /** The blocks that a spawner can give: ingredients and blockers first, and none that is fixed, large or of a colour that the level lacks. */
    static List<Option<BlockInit>> options(DesignModel model, Art art) {
        Stream<BlockInit> known = model.catalogue().pieces().stream()
                .map(Piece::part)
                .filter(BlockPart.class::isInstance)
                .map(part -> ((BlockPart) part).block())
                .filter(block -> !block.isLarge() && !block.isStatic())
                .filter(block -> !isUndealtColor(block, model.level().config()));
        return Stream.concat(
                        known, Stream.of(PLAIN.toBuilder().bombTimer(USUAL_FUSE).build(), PLAIN))
                .distinct()
                .sorted(Comparator.comparingInt(BlockListEditor::rank))
                .map(block -> new Option<>(block, DropWords.name(block, model.catalogue()), art.block(block)))
                .toList();
    }

    void addTo(Sheet sheet, String caption, String tooltip) {
        Art art = sheet.scope().art();
        Consumer<BlockInit> append =
                block -> blocks.edit("Add piece", old -> old.size() < Limits.MAX_CELLS ? Lists.added(old, block) : old);
        MenuButton add =
                ListControls.addMenu(sheet.scope().idOf(blocks) + "-add", "piece", () -> options(model, art), append);
        add.getStyleClass().setAll("menu-button", "dots", Tweaks.NO_ARROW);
        add.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        FlowPane swatches = Nodes.styled(new FlowPane(), "swatches");
        swatches.setPrefWrapLength(0);
        HBox.setHgrow(swatches, Priority.ALWAYS);
        sheet.row(caption, tooltip).words(() -> caption).then(swatches);
        sheet.follow(() -> blocks.get().size(), size -> {
            swatches.getChildren().clear();
            IntStream.range(0, size).forEach(index -> swatches.getChildren().add(swatch(sheet, index)));
            swatches.getChildren().add(add);
        });
        sheet.follow(() -> List.of(blocks.get(), open), state -> {
            for (int i = 0; i < blocks.get().size(); i++) {
                show((ToggleButton) swatches.getChildren().get(i), i, art);
            }
        });
        sheet.each(
                () -> open != NONE && open < blocks.get().size() ? List.of(open) : List.<Integer>of(),
                (part, index) -> addDetails(sheet, part, index));
    }

    private ToggleButton swatch(Sheet sheet, int index) {
        ToggleButton swatch = Nodes.named(sheet.scope().idOf(blocks) + "-" + index, new ToggleButton());
        swatch.getStyleClass().setAll("swatch");
        swatch.setOnAction(event -> {
            open = open == index ? NONE : index;
            sheet.refresh();
        });
        return swatch;
    }

    private void show(ToggleButton swatch, int index, Art art) {
        BlockInit block = blocks.get().get(index);
        String name = DropWords.name(block, model.catalogue());
        swatch.setGraphic(new PieceIcon(art.block(block), PICTURE));
        swatch.setAccessibleText(name);
        swatch.setTooltip(new Tooltip(name + ": click to change or remove it"));
        swatch.setSelected(index == open);
    }

    private void addDetails(Sheet sheet, Sheet part, int index) {
        Slot<BlockInit> block = Slot.item(blocks, index, PLAIN);
        ListControls<BlockInit> list = new ListControls<>(part, blocks, "piece");
        part.getStyleClass().add("details");
        Row row = part.row("Piece", "Put another piece in its place")
                .bare()
                .choice(
                        block.afresh().under("piece"),
                        () -> optionsWith(block.get(), part.scope().art()));
        // The open piece stays open as it moves.
        Node raiser = list.raiser(index, () -> {
            open = index - 1;
            sheet.refresh();
        });
        ButtonBase remover = list.remover(index);
        part.follow(() -> list.size() <= fewest, remover::setDisable);
        row.then(raiser).then(remover);
        part.section(String.join("-", block.path()), "Details", () -> "", body -> BlockEditor.addTo(body, block));
    }

    /** The options, with this very block in place of the one that has its name. */
    private List<Option<BlockInit>> optionsWith(BlockInit block, Art art) {
        Map<String, Option<BlockInit>> byName = new LinkedHashMap<>();
        options(model, art).forEach(option -> byName.put(option.name(), option));
        String name = DropWords.name(block, model.catalogue());
        byName.put(name, new Option<>(block, name, art.block(block)));
        return List.copyOf(byName.values());
    }

    private static boolean isUndealtColor(BlockInit block, BoardConfig config) {
        int color = new BlockPart(block).color();
        return block.kind() == BlockKind.NORMAL
                && block.tags().isEmpty()
                && color >= 0
                && !config.dealtColors().contains(color);
    }

    private static int rank(BlockInit block) {
        return switch (block.kind()) {
            case INGREDIENT -> 0;
            case BLOCKER -> 1;
            case NORMAL -> block.tags().isEmpty() && block.bombTimer() == null ? 4 : 2;
            case SPECIAL -> 3;
        };
    }
}
