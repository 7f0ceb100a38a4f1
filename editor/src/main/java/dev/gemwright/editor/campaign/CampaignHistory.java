package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.project.CommentsKept;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The steps that were made in the workspace, apart from each level's own. */
final class CampaignHistory {
    /** A step holds both contents of every file that it wrote, so only so many are kept. */
    private static final int MAX_STEPS = 30;

    /** Something that can be done. It gives what takes it back, or nothing if it was not done. */
    interface Deed {
        Optional<Deed> run() throws IOException;
    }

    private record NamedDeed(String name, Deed deed) {}

    private final ObservableList<NamedDeed> undoable = FXCollections.observableArrayList();
    private final ObservableList<NamedDeed> redoable = FXCollections.observableArrayList();
    private final Notices notices;

    final Workspace.History commands = new Workspace.History(
            Bindings.isNotEmpty(undoable),
            Bindings.isNotEmpty(redoable),
            () -> travel(undoable, redoable, "Undid"),
            () -> travel(redoable, undoable, "Redid"));

    CampaignHistory(Notices notices) {
        this.notices = notices;
    }

    /** Returns whether it was done; if it failed, the designer is told why. */
    boolean run(String name, Deed deed) {
        boolean done = attempt(new NamedDeed(name, deed), undoable);
        if (done) {
            redoable.clear();
            undoable.remove(0, Math.max(0, undoable.size() - MAX_STEPS));
        }
        return done;
    }

    void clear() {
        undoable.clear();
        redoable.clear();
    }

    private void travel(List<NamedDeed> from, List<NamedDeed> to, String verb) {
        NamedDeed step = from.get(from.size() - 1);
        if (attempt(step, to)) {
            from.remove(from.size() - 1);
            notices.done(verb + " “" + step.name + "”", "");
        }
    }

    private boolean attempt(NamedDeed step, List<NamedDeed> opposites) {
        try {
            Optional<Deed> opposite = step.deed.run();
            opposite.ifPresent(deed -> opposites.add(new NamedDeed(step.name, deed)));
            return opposite.isPresent();
        } catch (CommentsKept declined) {
            return false;
        } catch (IOException e) {
            notices.fail("Could not change the levels", String.valueOf(e.getMessage()));
            return false;
        }
    }
}
