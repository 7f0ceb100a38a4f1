package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small level on which all that a piece does can be seen. */
final class TrialLevel {
    private static final int SIDE = 6;
    private static final int MARGIN = 2;
    private static final int COLORS = 4;
    private static final int MOVES = 50;
    private static final int SECONDS = 300;

    /** More than a trial reaches, so that the goals stay open. */
    private static final int PLENTY = 9_999;

    private TrialLevel() {}

    /** The piece in the middle, and along the bottom the pieces that it works on or that work on it. */
    static Level of(PieceDef piece, PieceCatalogue catalogue, long seed) {
        Part part = PieceParts.of(piece);
        int side = Math.min(Limits.MAX_SIZE, Math.max(SIDE, Math.max(part.width(), part.height()) + 2 * MARGIN));
        boolean timed = has(piece, ReactionEffect.ADD_SECONDS) && !has(piece, ReactionEffect.ADD_MOVES);
        Level level = Level.builder(BoardConfig.builder(side, side)
                        .colors(colors(piece))
                        .seed(seed)
                        .moveLimit(timed ? null : Integer.valueOf(MOVES))
                        .timeLimit(timed ? Integer.valueOf(SECONDS) : null)
                        .goals(goals(piece))
                        .build())
                .build();
        if (part.group() == PieceGroup.INGREDIENTS) {
            level = Painting.paint(
                    level,
                    IntStream.range(0, side).mapToObj(x -> new XY(x, side - 1)).toList(),
                    GatePart.EXIT);
        }
        List<Part> others = companions(piece, catalogue).limit(side / 2).toList();
        for (int i = 0; i < others.size(); i++) {
            level = Painting.paint(level, List.of(new XY(2 * i + 1, side - MARGIN)), others.get(i));
        }
        return Painting.paint(level, List.of(new XY((side - part.width()) / 2, (side - part.height()) / 2)), part);
    }

    private static Stream<Part> companions(PieceDef piece, PieceCatalogue catalogue) {
        return catalogue.pieces().stream()
                .map(Piece::part)
                .filter(part -> !part.isLarge())
                .filter(part -> PieceParts.definition(part)
                        .filter(other -> !other.name().equals(piece.name())
                                && (names(piece, other)
                                        || other.reactions().stream()
                                                .anyMatch(reaction -> reaction.damagesAllOf(piece))))
                        .isPresent());
    }

    private static boolean names(PieceDef piece, PieceDef other) {
        return piece.reactions().stream()
                .anyMatch(reaction -> reaction.where() == ReactionArea.KIND && other.isCalled(reaction.of()));
    }

    private static List<GoalDef> goals(PieceDef piece) {
        Stream<GoalDef> given = piece.reactions().stream()
                .filter(reaction -> reaction.effect() == ReactionEffect.COUNT)
                .map(reaction -> GoalDef.collect(reaction.kind(), PLENTY))
                .distinct()
                .limit(Limits.MAX_GOALS - 1);
        return Stream.concat(Stream.of(GoalDef.clearColor(0, PLENTY)), given).toList();
    }

    /** Enough for each colour that the piece has or waits for. */
    private static int colors(PieceDef piece) {
        Stream<Integer> own = piece instanceof BlockInit block
                ? Stream.concat(Stream.ofNullable(block.color()), block.colors().stream())
                : Stream.empty();
        return Stream.concat(own, piece.reactions().stream().flatMap(reaction -> Stream.ofNullable(reaction.color())))
                .mapToInt(color -> color + 1)
                .reduce(COLORS, Math::max);
    }

    private static boolean has(PieceDef piece, ReactionEffect effect) {
        return piece.reactions().stream().anyMatch(reaction -> reaction.effect() == effect);
    }
}
