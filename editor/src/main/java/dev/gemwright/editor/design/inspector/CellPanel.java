package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.editors.CoverEditor;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.editors.PlaceEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.inspector.drops.CannonSection;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.ui.Nodes;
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
        floors = cells(square -> square.ground().kind().holdsBlock());
    }

    static void addTo(Sheet sheet, DesignModel model) {
        sheet.remark(
                "no-goals",
                () -> model.selection().isEmpty()
                        ? "Select cells with the Select tool to see and change all their details here."
                        : "");
        CellPanel panel = new CellPanel(model, sheet.scope().art());
        sheet.when(() -> !model.selection().isEmpty(), panel::details);
    }

    private void details(Sheet sheet) {
        Label title = Nodes.named("cell-title", Nodes.label("", "name"));
        sheet.add(title);
        Supplier<String> heading = () -> model.selection().size() == 1
                ? "Cell " + model.selection().iterator().next()
                : model.selection().size() + " cells";
        sheet.follow(heading, title::setText);
        List<Option<Ground>> grounds = Stream.of(Ground.values())
                .map(one -> new Option<>(one, caption(one), art.ground(one)))
                .toList();
        Slot<Ground> ground =
                squares.part("ground", CellContents::ground, (old, now) -> new GroundPart(now).putOn(old));
        sheet.row("Ground", "What the cell is. A hole or a conduit loses what it held")
                .choice(ground, () -> grounds);
        belt(sheet);
        Slot<PlacedCell> passable = cells(square -> square.ground() != Ground.HOLE);
        sheet.when(floors::exists, part -> {
            block(part);
            overlay(part);
            layers(part);
            item(part);
        });
        sheet.when(
                () -> floors.exists() || passable.any(cell -> refills() || cell.spawner()),
                part -> part.section("flow", "Flow and gates", () -> "", body -> gates(body, passable)));
        sheet.when(passable::exists, part -> {
            CannonSection.addTo(part, model, passable);
            walls(part, passable);
        });
    }

    private void block(Sheet sheet) {
        Slot<BlockInit> block = Slot.present(field(floors, "block"), PLAIN);
        Slot<Start> start = floors.part("empty", CellPanel::startOf, CellPanel::withStart);
        sheet.row("Starts", "With a random block, with none, or with the one that you describe")
                .segments(start, Option.all(Start.class, CellPanel::caption));
        Supplier<String> summary = () -> names(block.all().stream().map(BlockPart::new));
        sheet.when(
                block::exists,
                part -> part.section("block", "Block", summary, body -> BlockEditor.addPlaced(body, block))
                        .setExpanded(true));
    }

    private void overlay(Sheet sheet) {
        Slot<Optional<OverlayEntry>> optional = field(floors, "overlay");
        Slot<OverlayEntry> overlay = Slot.present(optional, ICE);
        sheet.section("overlay", "Overlay", () -> names(overlay.all().stream().map(OverlayPart::new)), body -> {
            body.row("Has an overlay", "Something that covers the block, such as ice or a chain")
                    .presence(optional, () -> ICE);
            body.when(overlay::exists, part -> CoverEditor.addOverlay(part, overlay));
        });
    }

    private void layers(Sheet sheet) {
        Slot<List<CellLayer>> layers = field(floors, "layers");
        Supplier<String> summary =
                () -> names(layers.all().stream().flatMap(List::stream).map(LayerPart::new));
        sheet.section("layers", "Layers", summary, body -> {
            ListControls<CellLayer> list = new ListControls<>(body, layers, "layer");
            list.cards(CellLayer.of("jelly", 1), (card, layer, index) -> {
                Label title = Nodes.label("", "name");
                card.follow(list::size, size -> title.setText("Layer " + (index + 1) + place(index, size)));
                card.row("Layer", "Only the top layer takes hits")
                        .bare()
                        .hold(title)
                        .then(list.raiser(index))
                        .then(list.remover(index));
                CoverEditor.addLayer(card, layer);
            });
            list.adder(() -> PaletteOptions.options(model, art, LayerPart.class, LayerPart::layer), Limits.MAX_LAYERS);
        });
    }

    private static String place(int layer, int layers) {
        return layers < 2 ? "" : layer == 0 ? " (bottom)" : layer == layers - 1 ? " (top)" : "";
    }

    private void item(Sheet sheet) {
        Slot<Optional<HiddenItem>> optional = field(floors, "item");
        Slot<HiddenItem> item = Slot.present(optional, SHELL);
        sheet.section("item", "Hidden item", () -> names(item.all().stream().map(ItemPart::new)), body -> {
            body.row("Hides an item", "It lies under the layers, from this cell to the right and down")
                    .presence(optional, () -> SHELL);
            body.when(item::exists, part -> FieldRows.add(part, item, CellFields.ITEM, ""));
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
        sheet.details(wall::exists, part -> {
            Row row = part.row("HP", "The hits that break it; leave it blank for a fence that lasts");
            Slot<Optional<Integer>> hp = FieldRows.slot(wall, CellFields.WALL, "hp");
            row.numberOrBlank(hp, new WholeNumber("HP", 1, Limits.MAX_HP).orBlank(1), "Never breaks");
        });
    }

    private void belt(Sheet sheet) {
        Slot<PlacedCell> belts = cells(
                square -> square.ground().belt() != null || square.placed().beltTo() != null);
        Slot<Optional<XY>> target = field(belts, "beltTo");
        sheet.when(belts::exists, part -> {
            part.row(
                            "Feeds a distant belt",
                            "Its block goes to the belt cell named below, in place of the one that it points at")
                    .presence(target, this::beltStart);
            PlaceEditor.addTo(part, target);
            Supplier<Stream<XY>> targets = () -> target.all().stream().flatMap(Optional::stream);
            part.remark("caution", () -> targets.get().allMatch(this::isBelt) ? "" : "That cell is no belt.");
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
        sheet.when(floors::exists, part -> FlowButtons.addTo(part, field(floors, "flow")));
        Slot<Boolean> spawner = field(passable, "spawner");
        sheet.whenOrInUse(() -> refills() || spawner.all().contains(true), part -> {
            part.row("Spawner", "New blocks enter here. The Rules tab says which other cells spawn")
                    .flag(spawner);
            part.remark("note", () -> refills() ? "" : "No effect: this level has no refill.");
        });
        sheet.when(floors::exists, part -> {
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

    private Slot<PlacedCell> cells(Predicate<CellContents> test) {
        return squares.where(test, CellContents.plain(new XY(0, 0)))
                .part("", CellContents::placed, (square, cell) -> new CellContents(square.ground(), cell));
    }

    private String names(Stream<Part> parts) {
        return Panels.few(parts.map(part -> model.catalogue().identify(part).name()));
    }

    private static String caption(Enum<?> value) {
        return Captions.spaced(value.name().toLowerCase(Locale.ROOT));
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
