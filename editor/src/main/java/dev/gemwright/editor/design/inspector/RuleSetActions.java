package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.pieces.PieceHost;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.util.Wording;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The rule sets of the project in view, and what a designer can do to its own. Each change is saved at once. */
public final class RuleSetActions {
    private final DesignModel model;
    private final ReadOnlyObjectWrapper<RuleSets> sets = new ReadOnlyObjectWrapper<>(new RuleSets(null));
    private final ObjectProperty<Project> project = new SimpleObjectProperty<>();
    private @Nullable PieceHost host;

    /** Offers the built-in sets alone until it {@link #follow}s a project. */
    public RuleSetActions(DesignModel model) {
        this.model = model;
    }

    /** Follows a project, which is null while there is none. */
    public void follow(ObservableValue<Project> inView, PieceHost window) {
        host = window;
        project.bind(inView);
        project.flatMap(Project::ruleSetsProperty).orElse(Optional.empty()).subscribe(json -> {
            sets.set(new RuleSets(json.orElse(null)));
            if (!sets().problems().isEmpty()) {
                window.notices()
                        .warn(
                                "Some rule sets in " + Project.FILE_NAME + " need attention",
                                Wording.firstFew(sets().problems(), ".\n") + ".");
            }
        });
    }

    RuleSets sets() {
        return sets.get();
    }

    ReadOnlyObjectProperty<RuleSets> setsProperty() {
        return sets.getReadOnlyProperty();
    }

    boolean canSave() {
        return host != null;
    }

    /** Asks for a name, and saves the level's rules under it. */
    void saveNew(Window owner) {
        Optional<RuleSet> asked = RuleSetDialog.ask(owner, sets(), model.level().config(), project.get() != null);
        asked.ifPresent(set -> {
            if (project.get() == null) {
                Objects.requireNonNull(host).makeProject();
            }
            if (project.get() != null && store(set.name(), set)) {
                notices().done("Saved the rule set “" + set.name() + "”", "Every level of this project can choose it.");
            }
        });
    }

    /** Gives one of the project's sets the level's rules. */
    void update(RuleSet old) {
        if (store(old.name(), new RuleSet(old.name(), old.about(), model.level().config()))) {
            offerUndo("Updated", old, "Other levels keep their rules until you choose it for them again.");
        }
    }

    void remove(RuleSet old) {
        if (store(old.name(), null)) {
            offerUndo("Removed", old, "The levels that followed it keep their rules.");
        }
    }

    private void offerUndo(String verb, RuleSet old, String consequence) {
        Project changed = project.get();
        notices().done(verb + " the rule set “" + old.name() + "”", consequence);
        notices().offer("Undo", () -> {
            notices().clear();
            store(changed, old.name(), old);
        });
    }

    private boolean store(String name, @Nullable RuleSet set) {
        return store(project.get(), name, set);
    }

    private boolean store(Project target, String name, @Nullable RuleSet set) {
        try {
            // A change starts from the file as it is now, so that a teammate's entries stay.
            target.refresh();
            RuleSets stored = RuleSets.of(Optional.of(target));
            target.setRuleSets(set == null ? stored.without(name) : stored.with(name, set));
            return true;
        } catch (IOException e) {
            notices().fail("Could not change the rule set “" + name + "”", String.valueOf(e.getMessage()));
            return false;
        }
    }

    private Notices notices() {
        return Objects.requireNonNull(host).notices();
    }
}
