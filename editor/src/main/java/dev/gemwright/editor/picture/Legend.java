package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.DropWords;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.sentences.Sentences;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a level's pieces are called, how they look and what they do, for those who play it. */
public final class Legend {
    /** One piece as the level has it. */
    public record Entry(String name, String sentence, Drawing icon) {}

    private final Level level;
    private final Art art;
    private final PieceCatalogue catalogue;
    private final Sentences sentences;

    /** The pieces have the names that the art's project gives them. */
    public Legend(Level level, Art art) {
        this.level = level;
        this.art = art;
        Stream<OwnPiece> own = art.loadedSkin().own().values().stream().sorted(Comparator.comparing(OwnPiece::name));
        catalogue = PieceCatalogue.BUILT_IN.withOwn(own.toList()).including(level);
        sentences = new Sentences(catalogue);
    }

    /** Every piece that can appear but the plain blocks, by name. One whose copies differ has an entry for each. */
    public List<Entry> entries() {
        Stream<Entry> pieces = new LevelAnalysis(level)
                .possiblePieces
                .all()
                .filter(piece -> !isPlain(piece))
                .map(piece -> new Entry(nameOf(piece), sentences.of(piece), PieceArt.icon(PieceParts.of(piece), art)));
        Map<List<String>, Entry> distinct = new LinkedHashMap<>();
        Stream.concat(pieces, level.cells().stream().flatMap(this::fittings))
                .sorted(Comparator.comparing(Entry::name))
                .forEach(entry -> distinct.putIfAbsent(List.of(entry.name(), entry.sentence()), entry));
        return List.copyOf(distinct.values());
    }

    /** What a booster does. */
    public String sentence(Action booster) {
        return sentences.of(booster);
    }

    public String nameOf(PieceDef piece) {
        return piece instanceof BlockInit block
                ? DropWords.name(block, catalogue)
                : catalogue.identify(PieceParts.of(piece)).name();
    }

    /** Such as "Key: when it is cleared, it hits every Chest". */
    public String reaction(PieceDef piece, Reaction reaction) {
        return nameOf(piece) + ": " + sentences.clause(reaction, piece);
    }

    private Stream<Entry> fittings(PlacedCell cell) {
        return Stream.of(
                        Stream.ofNullable(cell.item()).map(item -> entry(new ItemPart(item), Sentences.of(item))),
                        Stream.concat(Stream.ofNullable(cell.wallRight()), Stream.ofNullable(cell.wallBelow()))
                                .map(wall -> entry(new WallPart(wall, Dir.RIGHT), Sentences.of(wall))),
                        Stream.ofNullable(cell.cannon())
                                .map(cannon -> entry(
                                        new CannonPart(cannon, List.of()).withRulesOf(level),
                                        DropWords.cannon(cannon, level.config().drops(), catalogue))))
                .flatMap(Function.identity());
    }

    private Entry entry(Part part, String sentence) {
        return new Entry(catalogue.identify(part).name(), sentence, PieceArt.icon(part, art));
    }

    private static boolean isPlain(PieceDef piece) {
        BlockInit plain = BlockInit.builder().build();
        return piece instanceof BlockInit block
                && plain.equals(block.toBuilder().color(null).tier(0).build());
    }
}
