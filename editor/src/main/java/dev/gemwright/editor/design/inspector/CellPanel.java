package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.editors.CoverEditor;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.editors.PlaceEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;

/** Everything about the selected cells. What a cell's ground cannot hold is neither shown for it nor put on it. */
final class CellPanel {
    private static final BlockInit PLAIN = BlockInit.ofColor(0);
    private static final HiddenItem SHELL =
            ((ItemPart) PieceCatalogue.BUILT_IN.piece("shell").part()).item();
    private static final OverlayEntry ICE =
            ((OverlayPart) PieceCatalogue.BUILT_IN.piece("ice").part()).overlay();

    private enum Start {
        DEALT,
        EMPTY,
        PLACED
    }

    private final DesignModel model;
    private final Art art;
    private final Slot<CellContents> squares;
    private final Slot<PlacedCell> floors;

    private CellPanel(DesignModel model, Art art) {
        this.model = model;
        this.art = art;
        squares = new SelectionSlot(model);
        floors = cellsOn(ground -> ground.kind().holdsBlock());
    }

    static void addTo(Sheet sheet, DesignModel model) {
        sheet.remark(
                "no-goals",
                () -> model.selection().isEmpty()
                        ? "Select cells with the Select tool to see and change all their details here."
                        : "");
        sheet.when(
                () -> !model.selection().isEmpty(),
                new CellPanel(model, sheet.scope().art())::details);
    }

    private void details(Sheet sheet) {
        Label title = Panels.label("", "name");
        title.setId("cell-title");
        sheet.add(title);
        sheet.follow(
                () -> model.selection().size() == 1
                        ? "Cell " + model.selection().iterator().next()
                        : model.selection().size() + " cells",
                title::setText);
        List<Option<Ground>> grounds = Stream.of(Ground.values())
                .map(ground -> new Option<>(ground, groundName(ground), art.ground(ground)))
                .toList();
        sheet.row("Ground", "What the cell is. A hole or a conduit loses what it held")
                .choice(
                        squares.part(
                                "ground", CellContents::ground, (old, ground) -> new GroundPart(ground).putOn(old)),
                        () -> grounds);
        belt(sheet);
        Slot<PlacedCell> passable = cellsOn(ground -> ground != Ground.HOLE);
        sheet.when(() -> !floors.all().isEmpty(), part -> {
            block(part);
            overlay(part);
            layers(part);
            item(part);
        });
        sheet.when(
                () -> !floors.all().isEmpty() || passable.all().stream().anyMatch(cell -> refills() || cell.spawner()),
                part -> part.section("flow", "Flow and gates", () -> "", body -> gates(body, passable)));
        sheet.when(() -> !passable.all().isEmpty(), part -> {
            CannonSection.addTo(part, model, passable);
            walls(part, passable);
        });
    }

    private void block(Sheet sheet) {
        Slot<BlockInit> block = floors.within(
                "block",
                cell -> Optional.ofNullable(cell.block()),
                (cell, now) -> cell.toBuilder().block(now).build(),
                PLAIN);
        sheet.row("Starts", "With a random block, with none, or with the one that you describe")
                .segments(
                        floors.part("empty", CellPanel::startOf, CellPanel::withStart),
                        List.of(
                                new Option<>(Start.DEALT, "Dealt"),
                                new Option<>(Start.EMPTY, "Empty"),
                                new Option<>(Start.PLACED, "Placed")));
        sheet.when(
                () -> !block.all().isEmpty(),
                part -> part.section(
                                "block",
                                "Block",
                                () -> names(block.all().stream().map(BlockPart::new)),
                                body -> BlockEditor.addPlaced(body, block))
                        .setExpanded(true));
    }

    private void overlay(Sheet sheet) {
        Slot<Optional<OverlayEntry>> optional = field(floors, "overlay");
        Slot<OverlayEntry> overlay = Slot.present(optional, ICE);
        sheet.section("overlay", "Overlay", () -> names(overlay.all().stream().map(OverlayPart::new)), body -> {
            body.row("Has an overlay", "Something that covers the block, such as ice or a chain")
                    .presence(optional, () -> ICE);
            body.when(() -> !overlay.all().isEmpty(), part -> CoverEditor.addOverlay(part, overlay));
        });
    }

    private void layers(Sheet sheet) {
        Slot<List<CellLayer>> layers = field(floors, "layers");
        sheet.section(
                "layers",
                "Layers",
                () -> names(layers.all().stream().flatMap(List::stream).map(LayerPart::new)),
                body -> {
                    ListControls<CellLayer> list = new ListControls<>(body, layers, "layer");
                    list.cards(CellLayer.of("jelly", 1), (card, layer, index) -> {
                        Label title = Panels.label("", "name");
                        card.follow(
                                list::size,
                                size -> title.setText("Layer " + (index + 1)
                                        + (size < 2
                                                ? ""
                                                : index == 0 ? " (bottom)" : index == size - 1 ? " (top)" : "")));
                        card.row("Layer", "Only the top layer takes hits")
                                .bare()
                                .hold(title)
                                .then(list.raiser(index))
                                .then(list.remover(index));
                        CoverEditor.addLayer(card, layer);
                    });
                    list.adder(
                            () -> PaletteOptions.options(model, art, LayerPart.class, LayerPart::layer),
                            Limits.MAX_LAYERS);
                });
    }

    private void item(Sheet sheet) {
        Slot<Optional<HiddenItem>> optional = field(floors, "item");
        Slot<HiddenItem> item = Slot.present(optional, SHELL);
        sheet.section("item", "Hidden item", () -> names(item.all().stream().map(ItemPart::new)), body -> {
            body.row("Hides an item", "It lies under the layers, from this cell to the right and down")
                    .presence(optional, () -> SHELL);
            body.when(() -> !item.all().isEmpty(), part -> FieldRows.add(part, item, CellFields.ITEM, ""));
        });
    }

    private static void walls(Sheet sheet, Slot<PlacedCell> cells) {
        Slot<Optional<Wall>> right = field(cells, "wallRight");
        Slot<Optional<Wall>> below = field(cells, "wallBelow");
        Supplier<String> sides = () -> Panels.few(Stream.concat(
                right.all().stream().flatMap(Optional::stream).map(wall -> "Right"),
                below.all().stream().flatMap(Optional::stream).map(wall -> "Below")));
        sheet.section("walls", "Fences", sides, body -> {
            wall(body, "Fence on the right", right);
            wall(body, "Fence below", below);
        });
    }

    private static void wall(Sheet sheet, String caption, Slot<Optional<Wall>> optional) {
        Slot<Wall> wall = Slot.present(optional, Wall.LASTING);
        sheet.row(caption, "It stops swaps and falls across this edge").presence(optional, () -> Wall.LASTING);
        sheet.when(
                        () -> !wall.all().isEmpty(),
                        part -> part.row("HP", "The hits that break it; leave it blank for a fence that lasts")
                                .numberOrBlank(
                                        FieldRows.slot(wall, CellFields.WALL, "hp"),
                                        new WholeNumber("HP", 1, Limits.MAX_HP).orBlank(1),
                                        "Never breaks"))
                .getStyleClass()
                .add("details");
    }

    private void belt(Sheet sheet) {
        Slot<PlacedCell> belts = squares.within(
                "",
                square -> Optional.of(square.placed())
                        .filter(cell -> square.ground().belt() != null || cell.beltTo() != null),
                (square, cell) -> new CellContents(square.ground(), cell),
                floors.get());
        Slot<Optional<XY>> target = field(belts, "beltTo");
        sheet.when(() -> !belts.all().isEmpty(), part -> {
            part.row(
                            "Feeds a distant belt",
                            "Its block goes to the belt cell named below, in place of the one that it points at")
                    .presence(target, this::beltStart);
            PlaceEditor.addTo(part, target);
            part.remark(
                    "caution",
                    () -> target.all().stream().flatMap(Optional::stream).allMatch(this::isBelt)
                            ? ""
                            : "That cell is no belt.");
        });
    }

    private boolean isBelt(XY at) {
        return model.level().contains(at) && model.level().ground(at).belt() != null;
    }

    /** The first belt cell that no other points at, so that the end of a belt comes round to its start. */
    private XY beltStart() {
        Level level = model.level();
        Set<XY> fed = Places.all(level)
                .filter(at -> !model.selection().contains(at))
                .flatMap(at -> Stream.ofNullable(level.ground(at).belt())
                        .map(way -> Objects.requireNonNullElse(level.cell(at).beltTo(), at.plus(way))))
                .collect(Collectors.toSet());
        return firstUnselected(at -> isBelt(at) && !fed.contains(at));
    }

    private void gates(Sheet sheet, Slot<PlacedCell> passable) {
        // A block crosses a conduit in a straight line, whatever its flow.
        sheet.when(() -> !floors.all().isEmpty(), part -> FlowButtons.addTo(part, field(floors, "flow")));
        Slot<Boolean> spawner = field(passable, "spawner");
        sheet.whenOrInUse(() -> refills() || spawner.all().contains(true), part -> {
            part.row("Spawner", "New blocks enter here. The Rules tab says which other cells spawn")
                    .flag(spawner);
            part.remark("note", () -> refills() ? "" : "No effect: this level has no refill.");
        });
        sheet.when(() -> !floors.all().isEmpty(), part -> {
            part.row("Exit", "Ingredients leave the board here").flag(field(floors, "exit"));
            Slot<Optional<XY>> portal = field(floors, "portal");
            part.row("Portal", "Blocks leave this cell for the one named below").presence(portal, this::portalEnd);
            PlaceEditor.addTo(part, portal.under("to"));
        });
    }

    private boolean refills() {
        return model.level().config().refill() == Refill.TOP;
    }

    private XY portalEnd() {
        return firstUnselected(at -> model.level().ground(at).kind().holdsBlock());
    }

    private XY firstUnselected(Predicate<XY> fits) {
        return Places.all(model.level())
                .filter(fits)
                .filter(at -> !model.selection().contains(at))
                .findFirst()
                .orElse(new XY(0, 0));
    }

    private Slot<PlacedCell> cellsOn(Predicate<Ground> ground) {
        return squares.within(
                "",
                square -> ground.test(square.ground()) ? Optional.of(square.placed()) : Optional.empty(),
                (square, cell) -> new CellContents(square.ground(), cell),
                PlacedCell.builder(new XY(0, 0)).build());
    }

    private String names(Stream<Part> parts) {
        return Panels.few(parts.map(part -> model.catalogue().identify(part).name()));
    }

    private static String groundName(Ground ground) {
        return Captions.spaced(ground.name().toLowerCase(Locale.ROOT));
    }

    private static Start startOf(PlacedCell cell) {
        return cell.block() != null ? Start.PLACED : cell.empty() ? Start.EMPTY : Start.DEALT;
    }

    private static PlacedCell withStart(PlacedCell cell, Start start) {
        return cell.toBuilder()
                .block(start == Start.PLACED ? PLAIN : null)
                .empty(start == Start.EMPTY)
                .build();
    }

    private static <T> Slot<T> field(Slot<PlacedCell> cells, String key) {
        return FieldRows.slot(cells, CellFields.PLACED, key);
    }
}
