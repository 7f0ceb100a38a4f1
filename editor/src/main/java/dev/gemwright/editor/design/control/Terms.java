package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What designers call the format's keywords. */
public final class Terms {
    public static final List<Option<HitType>> HITS = Option.all(HitType.class, hit -> switch (hit) {
        case MATCH -> "Match on it";
        case ADJACENT -> "Match beside";
        case BLAST -> "Bombs";
        case BEAM -> "Lines";
        case TOOL -> "Boosters";
    });

    private static final List<String> COLORS = PieceCatalogue.BUILT_IN.pieces().stream()
            .filter(piece -> piece.part() instanceof BlockPart part && part.group() == PieceGroup.BLOCKS)
            .map(Piece::name)
            .toList();

    private Terms() {}

    public static String color(int color) {
        return COLORS.get(color);
    }

    public static String special(SpecialKind kind) {
        return switch (kind) {
            case ROW_CLEAR -> "Row";
            case COL_CLEAR -> "Column";
            case BLAST -> "Bomb";
            case COLOR_CLEAR -> "Rainbow";
            case SEEKER -> "Seeker";
            case CUSTOM -> "Custom";
        };
    }

    public static String shape(MatchShape shape) {
        return switch (shape) {
            case THREE -> "Three in a row";
            case FOUR -> "Four in a row";
            case FIVE -> "Five in a row";
            case LONGER -> "Six or more";
            case L -> "L shape";
            case T -> "T shape";
            case CROSS -> "Cross";
            case SQUARE -> "Square";
            case GROUP -> "Group";
        };
    }

    /** These options, then every colour. */
    public static List<Option<Optional<Integer>>> colorsAfter(List<Option<Optional<Integer>>> first, Art art) {
        Stream<Option<Optional<Integer>>> colors = IntStream.range(0, Limits.MAX_COLORS)
                .mapToObj(color -> new Option<>(Optional.of(color), color(color), art.gem(color)));
        return Stream.concat(first.stream(), colors).toList();
    }
}
