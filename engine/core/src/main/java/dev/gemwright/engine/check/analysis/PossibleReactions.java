package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The reactions that can happen in a level, and what they lead to. Each is taken to happen, and any number of times. */
public final class PossibleReactions {
    /** The pieces that reactions can place, copies included. */
    public final Set<PieceDef> placed = new LinkedHashSet<>();

    /** Every piece with a reaction that can be on the board. */
    public final Set<PieceDef> reacting = new LinkedHashSet<>();

    /** Starts from the pieces that the level itself brings. */
    public PossibleReactions(Stream<? extends PieceDef> given) {
        given.forEach(this::follow);
    }

    public Stream<Reaction> all() {
        return reacting.stream().flatMap(piece -> piece.reactions().stream());
    }

    public boolean anyDoes(ReactionEffect effect) {
        return all().anyMatch(reaction -> reaction.effect() == effect);
    }

    public <P extends PieceDef> Stream<P> placed(Class<P> sort) {
        return placed.stream().filter(sort::isInstance).map(sort::cast);
    }

    /** Whether a reaction can take hp from this piece whatever it resists, or replace it. */
    public boolean removes(PieceDef piece) {
        return piece.reactions().stream().anyMatch(Reaction::endsItsPiece)
                || all().anyMatch(reaction -> reaction.damagesAllOf(piece));
    }

    /** How often one piece can have this reaction, or {@link DropSource#ENDLESS}. */
    public static long mostTimes(PieceDef piece, Reaction reaction) {
        if (reaction.when() == ReactionTrigger.REMOVED) {
            return 1;
        }
        return reaction.when() == ReactionTrigger.HIT && reaction.hits().isEmpty()
                ? Math.min(piece.hp(), Objects.requireNonNullElse(reaction.atMostHp(), Limits.MAX_HP))
                : DropSource.ENDLESS;
    }

    /** The overlay, the block and the layers that a cell starts with. */
    public static Stream<PieceDef> piecesOf(PlacedCell cell) {
        return Stream.<PieceDef>concat(
                Stream.concat(Stream.ofNullable(cell.overlay()), Stream.ofNullable(cell.block())),
                cell.layers().stream());
    }

    private void follow(PieceDef piece) {
        if (piece.reactions().isEmpty() || !reacting.add(piece)) {
            return;
        }
        for (Reaction reaction : piece.reactions()) {
            if (reaction.effect() == ReactionEffect.PLACE && reaction.pieces().isEmpty()) {
                placed.add(piece);
            }
            for (WeightedPiece row : reaction.places() ? reaction.pieces() : List.<WeightedPiece>of()) {
                if (row.weight() > 0 && placed.add(row.piece())) {
                    follow(row.piece());
                }
            }
        }
    }
}
