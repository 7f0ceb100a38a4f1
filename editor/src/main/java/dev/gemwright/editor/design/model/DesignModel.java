package dev.gemwright.editor.design.model;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ChangeListener;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** The level being designed. Every edit of the workspace goes through here. */
public final class DesignModel {
    private final ReadOnlyObjectWrapper<LevelDocument> document = new ReadOnlyObjectWrapper<>(blank());
    private final ReadOnlyObjectWrapper<Level> level =
            new ReadOnlyObjectWrapper<>(document.get().level());
    private final ReadOnlyObjectWrapper<PieceCatalogue> catalogue =
            new ReadOnlyObjectWrapper<>(PieceCatalogue.BUILT_IN);
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ChangeListener<Level> follow = (property, before, now) -> show(now);
    private final HeldPiece hand = new HeldPiece(PieceCatalogue.BUILT_IN.piece("hole"));
    private final ReadOnlyObjectWrapper<Set<XY>> selection = new ReadOnlyObjectWrapper<>(Set.of());
    private final ObservableSet<Plane> lockedPlanes = FXCollections.observableSet(EnumSet.noneOf(Plane.class));
    private PieceCatalogue defined = PieceCatalogue.BUILT_IN;
    /** The catalogue without what only a preview has, such as a kind that is half typed. */
    private PieceCatalogue committedCatalogue = PieceCatalogue.BUILT_IN;

    private @Nullable Level beforePreview;

    /** Starts on a document, with the same piece in hand. The palette drops the pieces that only the last level had. */
    public void open(LevelDocument opened) {
        close();
        boolean other = opened != document.get();
        document.set(opened);
        if (other) {
            select(Set.of());
            committedCatalogue = defined;
        }
        opened.levelProperty().addListener(follow);
        canUndo.bind(opened.canUndoProperty());
        canRedo.bind(opened.canRedoProperty());
        show(opened.level());
    }

    /** Keeps what is being previewed, and stops following the document. */
    public void close() {
        commit();
        document.get().levelProperty().removeListener(follow);
    }

    public ReadOnlyObjectProperty<LevelDocument> documentProperty() {
        return document.getReadOnlyProperty();
    }

    public Level level() {
        return level.get();
    }

    public ReadOnlyObjectProperty<Level> levelProperty() {
        return level.getReadOnlyProperty();
    }

    /** Runs this now, and whenever the level changes. */
    public void watch(Consumer<Level> watcher) {
        level.addListener((property, before, now) -> watcher.accept(now));
        watcher.accept(level());
    }

    /** The built-in pieces, the project's own, and every other that the level has had since it was opened. */
    public PieceCatalogue catalogue() {
        return catalogue.get();
    }

    public ReadOnlyObjectProperty<PieceCatalogue> catalogueProperty() {
        return catalogue.getReadOnlyProperty();
    }

    /** Puts the project's own pieces in the catalogue. If the one in hand is gone, Dealt takes its place. */
    public void setOwnPieces(List<OwnPiece> own) {
        Optional<Piece> heldEntry = catalogue().entry(hand.part());
        defined = PieceCatalogue.BUILT_IN.withOwn(own);
        committedCatalogue = defined.including(committed());
        catalogue.set(committedCatalogue.including(level()));
        // A piece whose definition has changed is taken anew, so that no outdated copy is painted.
        Piece held = catalogue()
                .entry(hand.part())
                .map(entry -> heldEntry.equals(Optional.of(entry)) ? entry.with(hand.part()) : entry)
                .orElse(defined.piece("dealt"));
        if (!held.equals(hand.piece())) {
            hand.take(held);
        }
    }

    public HeldPiece hand() {
        return hand;
    }

    /** The selected cells, all on the board, in reading order. Immutable. */
    public Set<XY> selection() {
        return selection.get();
    }

    public ReadOnlyObjectProperty<Set<XY>> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    /** Selects those of these places that are on the board, and no others. */
    public void select(Collection<XY> places) {
        Set<XY> cells = new TreeSet<>(places);
        cells.removeIf(at -> !level().contains(at));
        if (!cells.equals(selection())) {
            selection.set(Collections.unmodifiableSet(cells));
        }
    }

    /** The planes that no tool may change. Add to it and remove from it freely. */
    public ObservableSet<Plane> lockedPlanes() {
        return lockedPlanes;
    }

    /** Makes one undo step. */
    public void edit(String name, UnaryOperator<Level> change) {
        commit();
        document.get().edit(name, change);
    }

    /**
     * Shows a change in place of the last previewed one: it is always applied to the level as it was before the first.
     * So a drag or a half-typed size destroys nothing on its way.
     */
    public void preview(String name, UnaryOperator<Level> change) {
        Level start = Objects.requireNonNullElse(beforePreview, level());
        beforePreview = start;
        document.get().extendGesture(name, shown -> change.apply(start));
    }

    /** The level without what is being previewed. */
    public Level committed() {
        return Objects.requireNonNullElse(beforePreview, level());
    }

    /** Makes what is being previewed one undo step. */
    public void commit() {
        beforePreview = null;
        committedCatalogue = catalogue();
        document.get().endGesture();
    }

    /** Drops what is being previewed. */
    public void cancel() {
        preview("", UnaryOperator.identity());
        commit();
    }

    public ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }

    public void undo() {
        commit();
        document.get().undo();
    }

    public void redo() {
        commit();
        document.get().redo();
    }

    private void show(Level now) {
        PieceCatalogue earlier = catalogue();
        catalogue.set(committedCatalogue.including(now));
        hand.follow(earlier, catalogue());
        if (beforePreview == null) {
            committedCatalogue = catalogue();
        }
        // A change of size moves cells from under the selection. It goes first, so no watcher finds it off the board.
        BoardConfig before = level().config();
        if (now.config().cols() != before.cols() || now.config().rows() != before.rows()) {
            select(Set.of());
        }
        level.set(now);
    }

    private static LevelDocument blank() {
        BoardConfig config =
                BoardConfig.builder(Limits.MIN_SIZE, Limits.MIN_SIZE).build();
        return new LevelDocument(Level.builder(config).build(), null);
    }
}
