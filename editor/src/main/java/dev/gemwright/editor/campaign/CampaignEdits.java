package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.project.LevelsChange;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.tools.bulk.BotEdits;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.tools.bulk.BulkEdits;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.WaitingDialog;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/** Carries out what the designer asks of many levels, each as one step. */
final class CampaignEdits {
    final CampaignHistory history;

    private final OpenLevels openLevels;
    private final ProjectLevels levels;
    private final LevelIndex index;
    private final CampaignHost host;

    CampaignEdits(OpenLevels openLevels, ProjectLevels levels, LevelIndex index, CampaignHost host) {
        this.openLevels = openLevels;
        this.levels = levels;
        this.index = index;
        this.host = host;
        history = new CampaignHistory(host.notices());
        openLevels.projectProperty().addListener((property, before, now) -> history.clear());
    }

    /** Works out these edits level by level, on any thread. A variant is as far along the selection as its level. */
    LatestWork.Publisher<PlannedEdit> planner(Map<LevelEntry, BulkEdit> edits) {
        record Task(Path file, @Nullable Level unsaved, BulkEdit edit, double place) {}
        List<Integer> numbers = edits.keySet().stream()
                .map(entry -> entry.number.get())
                .distinct()
                .sorted()
                .toList();
        List<Task> tasks = Lists.mapped(
                edits.entrySet(),
                edit -> new Task(
                        edit.getKey().file,
                        openLevels
                                .findByPath(edit.getKey().file)
                                .filter(open -> open.dirtyProperty().get())
                                .map(LevelDocument::level)
                                .orElse(null),
                        edit.getValue(),
                        (double) Collections.binarySearch(
                                        numbers, edit.getKey().number.get())
                                / Math.max(1, numbers.size() - 1)));
        return publish -> {
            for (Task task : tasks) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                publish.accept(PlannedEdit.of(task.file, task.unsaved, task.edit, task.place));
            }
        };
    }

    /** Shows what the edits would change, and makes them if the designer agrees. */
    void propose(String name, Map<LevelEntry, BulkEdit> edits) {
        BulkDialog dialog = new BulkDialog(host.window(), name, index, this);
        dialog.preview(edits);
        dialog.ask().ifPresent(plan -> apply(name, plan));
    }

    /** Offers every bulk edit for these levels. */
    void editMany(List<LevelEntry> entries) {
        BulkDialog dialog =
                new BulkDialog(host.window(), "Edit " + Wording.counted(entries.size(), "level"), index, this);
        BotEdits bots = new BotEdits(
                botTrials(index.rates.bot()),
                index.rates.players.data().forTargets(),
                BulkForm.GAMES,
                Trials.threads());
        BulkForm form = new BulkForm(entries, index, RuleSets.of(openLevels.project()), bots);
        dialog.follow(form, entries);
        dialog.ask().ifPresent(plan -> apply(form.name(), plan));
    }

    /** Makes what was typed into a cell at once, unless it would drop comments. */
    void type(LevelEntry entry, LevelColumn column, BulkEdit edit) {
        String name = "Change " + column.heading.toLowerCase(Locale.ROOT);
        List<PlannedEdit> plan = new ArrayList<>();
        try {
            planner(Map.of(entry, edit)).run(plan::add);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        if (!plan.get(0).skipped().isEmpty()) {
            refuse(column, plan.get(0).skipped());
        } else if (plan.get(0).commentLine() > 0) {
            propose(name, Map.of(entry, edit));
        } else if (plan.get(0).change() != null) {
            history.run(name, deed(changeOf(name, plan)));
        }
    }

    void refuse(LevelColumn column, String why) {
        host.notices().failBriefly(column.heading + " was not changed", Wording.stopped(Wording.capital(why)));
    }

    /** Gives a variant's board and settings to its level. */
    void adopt(LevelEntry variant) {
        try {
            LevelDocument open = openLevels.findByPath(variant.file).orElse(null);
            propose(
                    "Adopt " + variant.title(),
                    Map.of(
                            variant.place().level(),
                            BulkEdits.adopt(open != null ? open.level() : LevelFile.read(variant.file))));
        } catch (IOException e) {
            host.notices().fail("The variant cannot be read", ReadFailure.reason(variant.file, e));
        }
    }

    void move(List<LevelEntry> moved, LevelEntry neighbour, boolean after) {
        List<Path> order = index.orderWith(moved, neighbour, after);
        openLevels
                .project()
                .filter(project -> !project.levels().equals(order))
                .ifPresent(project ->
                        history.run("Move " + Wording.counted(moved.size(), "level"), arranging(project, order)));
    }

    /** Finishes or takes back an edit that was cut off. */
    void recover(Project project, boolean finish) {
        try {
            EditJournal.Recovery done = worker().await(
                            () -> finish ? EditJournal.finish(project.folder()) : EditJournal.undo(project.folder()));
            host.written().accept(Set.copyOf(project.levels()));
            host.notices()
                    .done(
                            Wording.counted(done.written(), "level") + (finish ? " written" : " put back"),
                            done.changedSince().isEmpty()
                                    ? ""
                                    : "Left as they are, as they were changed since: "
                                            + Wording.firstFew(done.changedSince(), ", ") + ".");
        } catch (IOException e) {
            host.notices().fail("Could not change the levels", String.valueOf(e.getMessage()));
        }
    }

    private static Function<Level, Trial> botTrials(Bot bot) {
        return level -> Trial.of(level, bot);
    }

    private void apply(String name, List<PlannedEdit> plan) {
        if (history.run(name, deed(changeOf(name, plan)))) {
            host.notices()
                    .done(
                            name + ": "
                                    + Wording.counted(
                                            changeOf(name, plan).items().size(), "level") + " changed",
                            "Undo, here in Campaign, takes it back in all of them.");
        }
    }

    private static LevelsChange changeOf(String name, List<PlannedEdit> plan) {
        return new LevelsChange(
                name,
                plan.stream()
                        .flatMap(level -> Stream.ofNullable(level.change()))
                        .toList());
    }

    private CampaignHistory.Deed deed(LevelsChange whole) {
        return () -> {
            Set<Path> conflicts = whole.conflicts(openLevels, worker());
            LevelsChange change = whole.without(conflicts);
            if (!conflicts.isEmpty() && !goesOnWithout(conflicts, change)) {
                return Optional.empty();
            }
            change.apply(openLevels, worker());
            host.written().accept(change.files());
            return Optional.of(deed(change.reversed()));
        };
    }

    private boolean goesOnWithout(Set<Path> conflicts, LevelsChange rest) {
        List<String> names = Lists.mapped(
                conflicts, file -> index.entry(file).map(LevelEntry::title).orElse(LevelNames.stem(file)));
        ButtonType goOn = new ButtonType(
                rest.items().isEmpty()
                        ? "Skip This Step"
                        : "Change the Other " + rest.items().size(),
                ButtonBar.ButtonData.OTHER);
        Alert question = new Alert(
                Alert.AlertType.NONE,
                Wording.firstFew(names, ", ") + ". So that no work is lost, “" + rest.name() + "” leaves "
                        + (names.size() == 1 ? "it" : "them") + " alone.",
                goOn,
                ButtonType.CANCEL);
        question.initOwner(host.window());
        question.setTitle("Gemwright");
        question.setHeaderText(Wording.counted(names.size(), "level") + " changed in the meantime");
        question.getDialogPane().setPrefWidth(460);
        return question.showAndWait().filter(goOn::equals).isPresent();
    }

    private CampaignHistory.Deed arranging(Project project, List<Path> order) {
        return () -> {
            List<Path> before = project.levels();
            levels.arrange(project, order);
            return Optional.of(arranging(project, before));
        };
    }

    private FileWorker worker() {
        return new WaitingDialog(host.window(), "Updating the levels…");
    }
}
