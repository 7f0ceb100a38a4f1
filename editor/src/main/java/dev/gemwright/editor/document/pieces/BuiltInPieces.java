package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.Wall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pieces that every level can use. The engine knows none of them by name. */
final class BuiltInPieces {
    private final List<Piece> pieces = new ArrayList<>();

    private BuiltInPieces() {}

    static List<Piece> all() {
        BuiltInPieces builtIn = new BuiltInPieces();
        builtIn.layout();
        builtIn.blocks();
        builtIn.specials();
        builtIn.obstacles();
        builtIn.covers();
        return builtIn.pieces;
    }

    /** The pieces that are data in a file. */
    static List<Piece> reacting() {
        String file = "reacting-pieces.json";
        try {
            return StoredFile.parse(
                            Resources.bytes(BuiltInPieces.class, file),
                            file,
                            root -> root.object(
                                    fields -> fields.required("pieces").list(OwnPieceJson::read)))
                    .value()
                    .stream()
                    .map(entry -> piece(entry.name(), entry.about(), entry.part()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void layout() {
        add("Hole", "No cell at all. Holes give the board its shape.", new GroundPart(Ground.HOLE));
        add("Floor", "An ordinary cell.", new GroundPart(Ground.FLOOR));
        add("Conduit", "Holds nothing, but blocks fall through it.", new GroundPart(Ground.CONDUIT));
        add("Exit", "Ingredients leave the board here.", GatePart.EXIT);
        add("Spawner", "New blocks enter here. The Rules tab says whether the top row spawns too.", GatePart.SPAWNER);
        add(
                "Belt",
                "Carries its blocks a step after each move. Drag along its way.",
                new GroundPart(Ground.BELT_RIGHT));
        add("Flow", "The way that blocks fall, if not down. Drag along it.", new FlowPart(List.of(Dir.RIGHT)));
        add("Portal", "Blocks fall in at one cell and out at another. Drag from entry to exit.", PortalPart.PORTAL);
        add(
                "Cannon",
                "A spawner that also drops a piece of its own.",
                new CannonPart(Cannon.builder().build(), List.of()));
        add(
                "Fence",
                "Stops swaps and falls between two cells. Drag along their edges.",
                new WallPart(Wall.LASTING, Dir.DOWN));
        add(
                "Weak fence",
                "A fence that a match or a special on either side breaks.",
                new WallPart(Wall.of(1), Dir.DOWN));
    }

    private void blocks() {
        for (int color = 0; color < ColorNames.ALL.size(); color++) {
            add(
                    ColorNames.ALL.get(color),
                    "Starts with this colour on every deal.",
                    new BlockPart(BlockInit.ofColor(color)));
        }
        add("Dealt", "Starts with a random block.", StartPart.DEALT);
        add("Empty", "Starts with no block.", StartPart.EMPTY);
        for (NumberPart.Field field : NumberPart.Field.values()) {
            pieces.add(field.piece());
        }
        add("HP", "Sets the hp of the top piece of a cell, whatever it is.", new HpPart(2));
    }

    private void specials() {
        add("Row", special(SpecialKind.ROW_CLEAR, null));
        add("Column", special(SpecialKind.COL_CLEAR, null));
        add("Bomb", special(SpecialKind.BLAST, null));
        add("Rainbow", special(SpecialKind.COLOR_CLEAR, BlockInit.COLORLESS));
        add("Seeker", special(SpecialKind.SEEKER, null));
    }

    private void obstacles() {
        add("Crate", new BlockPart(blocker("crate").isStatic(true).build()));
        add(
                "Stone",
                new BlockPart(blocker("stone")
                        .isStatic(true)
                        .hitFilter(EnumSet.of(HitType.BLAST, HitType.BEAM, HitType.TOOL))
                        .build()));
        add("Barrel", new BlockPart(blocker("barrel").build()));
        pieces.add(new Piece(
                "ingredient",
                "Cherry",
                "",
                new BlockPart(BlockInit.builder().kind(BlockKind.INGREDIENT).build())));
    }

    private void covers() {
        Set<HitType> direct = EnumSet.complementOf(EnumSet.of(HitType.ADJACENT));
        add("Chain", new OverlayPart(holding("chain").hitFilter(direct).build()));
        add(
                "Ice",
                new OverlayPart(
                        holding("ice").absorbsClear(true).hitFilter(direct).build()));
        add(
                "Cage",
                new OverlayPart(
                        holding("cage").locksMatch(true).absorbsClear(true).build()));
        add(
                "Vine",
                new OverlayPart(holding("vine").absorbsClear(true).spreads(true).build()));
        add("Jelly", new LayerPart(CellLayer.of("jelly", 1)));
        add("Grass", new LayerPart(CellLayer.of("grass", 1).withHitFilter(EnumSet.allOf(HitType.class))));
        add(
                "Shell",
                "Lies hidden, and is collected when the layers over it are gone.",
                new ItemPart(HiddenItem.of("shell", 2, 2)));
    }

    /** A block, an overlay or a layer needs no note, as a sentence is made from its data. */
    private void add(String name, Part part) {
        add(name, "", part);
    }

    private void add(String name, String about, Part part) {
        pieces.add(piece(name, about, part));
    }

    private static Piece piece(String name, String about, Part part) {
        return new Piece(name.toLowerCase(Locale.ROOT).replace(' ', '-'), name, about, part);
    }

    private static Part special(SpecialKind kind, @Nullable Integer color) {
        return new BlockPart(
                BlockInit.builder().special(SpecialDef.of(kind)).color(color).build());
    }

    private static BlockInit.Builder blocker(String tag) {
        return BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of(tag));
    }

    private static OverlayEntry.Builder holding(String kind) {
        return OverlayEntry.builder(kind).locksMove(true);
    }
}
