package dev.gemwright.editor.design.model;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;

/** The piece that the tools paint. */
public final class HeldPiece {
    private final ReadOnlyObjectWrapper<Piece> piece;
    private final BooleanProperty stacking = new SimpleBooleanProperty();
    private final List<Runnable> takeListeners = new ArrayList<>();

    private Piece previous;

    HeldPiece(Piece first) {
        previous = first;
        piece = new ReadOnlyObjectWrapper<>(first);
    }

    public Piece piece() {
        return piece.get();
    }

    public Part part() {
        return piece().part();
    }

    public ReadOnlyObjectProperty<Piece> pieceProperty() {
        return piece.getReadOnlyProperty();
    }

    /** Whether a layer goes on top of one of its own kind, rather than in its place. */
    public BooleanProperty stackingProperty() {
        return stacking;
    }

    /** Gives the piece a quarter turn clockwise, if it faces a way. */
    public void turn() {
        vary(Transform.CLOCKWISE.part(part()));
    }

    /** Keeps the piece, with another colour, size or the like. */
    public void vary(Part variant) {
        piece.set(piece().with(variant));
    }

    public void take(Piece taken) {
        if (!taken.equals(piece())) {
            previous = piece();
        }
        piece.set(taken);
        takeListeners.forEach(Runnable::run);
    }

    /** Gives the pieces that came from one catalogue the traits that they have in the next. */
    void follow(PieceCatalogue before, PieceCatalogue now) {
        previous = followed(previous, before, now);
        Piece held = followed(piece(), before, now);
        if (!held.equals(piece())) {
            piece.set(held);
        }
    }

    private static Piece followed(Piece held, PieceCatalogue before, PieceCatalogue now) {
        Part part = held.part();
        return before.entry(part)
                .filter(old -> old.part().hasTraitsOf(part))
                .flatMap(old -> now.entry(part))
                .filter(fresh -> !fresh.part().hasTraitsOf(part))
                .map(fresh -> fresh.with(fresh.part().withHp(Math.max(1, part.hp()))))
                .orElse(held);
    }

    /** Takes the piece that was held before this one, with the hp that it had. */
    public void takePrevious() {
        take(previous);
    }

    /** Runs this whenever a piece is taken, even the one already held. */
    public void onTake(Runnable listener) {
        takeListeners.add(listener);
    }

    /** Gives the piece the nearest hp that a level allows, if it has hp at all. */
    public void setHp(int hp) {
        vary(part().withHp(Math.max(1, Math.min(Limits.MAX_HP, hp))));
    }

    public void addHp(int more) {
        setHp(part().hp() + more);
    }
}
