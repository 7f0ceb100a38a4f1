package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.editor.document.project.PieceChange;
import dev.gemwright.editor.document.project.PiecePlan;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.WaitingDialog;
import dev.gemwright.editor.util.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Changes a piece throughout the project, after saying how many levels that reaches, as one step of the open level's history. */
record PieceUpdates(DesignModel model, ProjectPieces pieces) {
    /** Gives the piece another definition, where null stands for the built-in one or for none. False if the designer declines. */
    boolean change(Window owner, String step, @Nullable OwnPiece old, @Nullable OwnPiece next, PieceCopies copies)
            throws IOException {
        String name = Objects.requireNonNull(next != null ? next : old).name();
        PieceChange change = changeOf(old, next, copies);
        PiecePlan plan = change.plan(new WaitingDialog(owner, "Looking for " + name + " in the levels…"));
        if (!plan.levels().isEmpty() && !agrees(owner, name, plan, copies)) {
            return false;
        }
        apply(owner, step, change, plan);
        if (!plan.levels().isEmpty() || !plan.unreadable().isEmpty()) {
            report(
                    "Updated " + name + " in " + Wording.counted(plan.levels().size(), "level"),
                    "Undo takes it back in all of them.",
                    plan);
        }
        return true;
    }

    /** Brings the copies that differ from the definition in line with it. Those with hp of their own are offered apart. */
    void resetCopies(Window owner, OwnPiece piece, PieceCopies.Keeps keeps) {
        PieceCopies copies = new PieceCopies(piece.definition(), piece.definition(), keeps);
        PieceChange change = changeOf(piece, piece, copies);
        try {
            PiecePlan plan = change.plan(new WaitingDialog(owner, "Looking for " + piece.name() + " in the levels…"));
            if (!plan.levels().isEmpty()) {
                if (!agrees(owner, piece.name(), plan, copies)) {
                    return;
                }
                apply(owner, "Reset copies of " + piece.name(), change, plan);
            }
            int ownHp = plan.copiesWithOwnHp();
            String what = !plan.levels().isEmpty()
                    ? "Reset " + copies(plan.changedCopies()) + " of " + piece.name()
                    : ownHp > 0
                            ? "The copies of " + piece.name() + " differ in their hp"
                            : "No copy of " + piece.name() + " needs a reset";
            report(
                    what,
                    ownHp == 0
                            ? ""
                            : copies(ownHp) + (ownHp == 1 ? " has" : " have") + " other hp than the piece's "
                                    + piece.definition().hp() + ".",
                    plan);
            if (ownHp > 0) {
                pieces.host().notices().offer("Reset HP Too…", () -> {
                    if (pieces.own().all().contains(piece)) {
                        resetCopies(owner, piece, PieceCopies.Keeps.PAINTED_BUT_HP);
                    }
                });
            }
        } catch (IOException e) {
            pieces.host()
                    .notices()
                    .fail("Could not reset the copies of " + piece.name(), String.valueOf(e.getMessage()));
        }
    }

    private PieceChange changeOf(@Nullable OwnPiece old, @Nullable OwnPiece next, PieceCopies copies) {
        model.commit();
        Project project = pieces.project().orElseThrow();
        LevelDocument current = model.documentProperty().get();
        // A level with no file yet borrows the project's pieces.
        return new PieceChange(
                project,
                () -> Stream.concat(
                                pieces.host().documentsOf(project).stream(),
                                Stream.of(current).filter(level -> level.file().isEmpty()))
                        .toList(),
                old,
                next,
                copies);
    }

    private static boolean agrees(Window owner, String name, PiecePlan plan, PieceCopies copies) {
        List<String> lines = new ArrayList<>();
        lines.add(
                (plan.changedCopies() == 0 ? "This changes " : "This changes " + copies(plan.changedCopies()) + " in ")
                        + Wording.firstFew(plan.levels(), ", ")
                        + ". It is one step that you can undo, and it saves none of your other edits.");
        int ownHp = plan.copiesWithOwnHp();
        if (ownHp > 0) {
            lines.add(copies(ownHp) + (ownHp == 1 ? " keeps the hp that was" : " keep the hp that were")
                    + " set by hand.");
        }
        Part before = PieceParts.of(copies.before());
        Part after = PieceParts.of(copies.after());
        if (after.width() > before.width() || after.height() > before.height()) {
            lines.add("The piece grows to the right and down. The checks mark each copy that has no room for that.");
        }
        if (!plan.commented().isEmpty()) {
            lines.add(
                    "The comments in " + Wording.firstFew(plan.commented(), ", ") + " will be lost, unless you undo.");
        }
        if (!plan.unreadable().isEmpty()) {
            lines.add(unreadable(plan));
        }
        return PieceDialogs.ask(
                owner,
                "Update " + name + " in " + Wording.counted(plan.levels().size(), "level") + "?",
                String.join("\n\n", lines),
                "Update",
                "Cancel");
    }

    private void apply(Window owner, String step, PieceChange change, PiecePlan plan) throws IOException {
        LevelDocument document = model.documentProperty().get();
        PieceChange back = change.apply(plan, new WaitingDialog(owner, "Updating the levels…"));
        pieces.host().keepOpen(document);
        Window studio = owner instanceof Stage dialog && dialog.getOwner() != null ? dialog.getOwner() : owner;
        document.addStep(step, new Reversal(studio, step, document, back));
        catchUp(document);
    }

    private void catchUp(LevelDocument document) {
        // The palette drops a kind that the level had only between the change of the project and its own.
        model.setOwnPieces(pieces.own().all());
        pieces.host().levelsWritten(document);
    }

    private void report(String what, String more, PiecePlan plan) {
        if (plan.unreadable().isEmpty()) {
            pieces.host().notices().done(what, more);
        } else {
            pieces.host().notices().warn(what, (more + " " + unreadable(plan)).strip());
        }
    }

    private static String unreadable(PiecePlan plan) {
        return "Left out, as the studio cannot read them: " + Wording.firstFew(plan.unreadable(), ", ") + ".";
    }

    private static String copies(int count) {
        return count == 1 ? "1 copy" : count + " copies";
    }

    /** Takes a change back, and makes it again, as the history moves over its step. */
    private final class Reversal implements LevelDocument.SideEffect {
        private final Window owner;
        private final String step;
        private final LevelDocument document;
        private PieceChange opposite;
        private boolean inForce = true;
        private boolean wanted = true;

        Reversal(Window owner, String step, LevelDocument document, PieceChange back) {
            this.owner = owner;
            this.step = step;
            this.document = document;
            opposite = back;
        }

        @Override
        public void undo() {
            wanted = false;
            follow();
        }

        @Override
        public void redo() {
            wanted = true;
            follow();
        }

        private void follow() {
            if (inForce == wanted) {
                return;
            }
            WaitingDialog worker = new WaitingDialog(owner, "Updating the levels…");
            try {
                PiecePlan plan = opposite.plan(worker);
                if (!plan.commented().isEmpty()) {
                    throw new IOException(
                            "It would drop the comments in " + Wording.firstFew(plan.commented(), ", ") + ".");
                }
                opposite = opposite.apply(plan, worker);
                inForce = wanted;
                catchUp(document);
                report(
                        (wanted ? "Redid “" : "Undid “") + step + "”",
                        plan.levels().isEmpty()
                                ? ""
                                : "In " + Wording.counted(plan.levels().size(), "level") + ".",
                        plan);
            } catch (IOException e) {
                pieces.host()
                        .notices()
                        .fail(
                                "Could not " + (wanted ? "redo “" : "undo “") + step + "”",
                                String.valueOf(e.getMessage()));
                pieces.host().notices().offer("Try Again", this::follow);
            }
        }
    }
}
