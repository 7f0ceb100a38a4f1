package dev.gemwright.editor.design.palette;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.StoredPieces;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Ground;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the palette lists, and in which order. */
final class PaletteSections {
    /** What is painted most comes first, so that a small window seldom has to scroll. */
    private static final List<PieceGroup> GROUPS = List.of(
            PieceGroup.LAYOUT,
            PieceGroup.BLOCKERS,
            PieceGroup.OVERLAYS,
            PieceGroup.INGREDIENTS,
            PieceGroup.LAYERS,
            PieceGroup.ITEMS,
            PieceGroup.SPECIALS,
            PieceGroup.BLOCKS);

    record Section(String title, List<Piece> pieces) {}

    private PaletteSections() {}

    /** Every piece once: those that are not built in, then the others by group. */
    static List<Section> all(PieceCatalogue catalogue) {
        Predicate<Piece> builtIn = piece -> PieceCatalogue.BUILT_IN.knows(piece.part());
        List<Section> all = new ArrayList<>();
        all.add(new Section(
                "Your pieces", sorted(catalogue).filter(builtIn.negate()).toList()));
        List<Piece> usual = sorted(catalogue).filter(builtIn).toList();
        for (PieceGroup group : GROUPS) {
            all.add(new Section(
                    group.title(), Lists.filtered(usual, piece -> piece.part().group() == group)));
        }
        return Lists.filtered(all, section -> !section.pieces().isEmpty());
    }

    /** The pieces that a level places, spawns or drops, apart from the board's own parts and plain colours. */
    static List<Piece> usedIn(Level level, PieceCatalogue catalogue) {
        Set<String> used = Stream.concat(
                        level.cells().stream().flatMap(cell -> new CellContents(Ground.FLOOR, cell).parts().stream()),
                        StoredPieces.supplied(level.config()).map(PieceParts::of))
                .filter(part ->
                        part.group() != PieceGroup.LAYOUT && !(part instanceof StartPart) && !isPlainColor(part))
                .flatMap(part -> catalogue.entry(part).stream())
                .map(Piece::id)
                .collect(Collectors.toSet());
        return sorted(catalogue).filter(piece -> used.contains(piece.id())).toList();
    }

    /** The pieces that have each word of a search: first in their names, then in their groups or in what they do. */
    static List<Section> found(String search, PieceCatalogue catalogue, Function<Piece, String> about) {
        List<Piece> byName = sorted(catalogue)
                .filter(piece -> matches(search, piece.name()))
                .sorted(Comparator.comparing(piece -> !piece.name().equalsIgnoreCase(search.strip())))
                .toList();
        Function<Piece, String> words =
                piece -> piece.name() + " " + piece.part().group().title() + " " + about.apply(piece);
        List<Piece> related = sorted(catalogue)
                .filter(piece -> !byName.contains(piece) && matches(search, words.apply(piece)))
                .toList();
        return Stream.of(new Section("By name", byName), new Section("By what they do", related))
                .filter(section -> !section.pieces().isEmpty())
                .toList();
    }

    static boolean isPlainColor(Part part) {
        return part instanceof BlockPart placed
                && placed.block().kind() == BlockKind.NORMAL
                && placed.block().tags().isEmpty();
    }

    /** Whether each word of the search begins a word of the text. */
    private static boolean matches(String search, String text) {
        return Stream.of(search.strip().split("\\s+", -1))
                .map(word -> Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])" + Pattern.quote(word)))
                .allMatch(start -> start.matcher(text).find());
    }

    static Stream<Piece> sorted(PieceCatalogue catalogue) {
        Function<Piece, Integer> place = piece -> GROUPS.indexOf(piece.part().group());
        return catalogue.pieces().stream().sorted(Comparator.comparing(place));
    }
}
