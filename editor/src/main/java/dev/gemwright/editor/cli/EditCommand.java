package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.project.LevelRewrite;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.diff.LevelDiff;
import dev.gemwright.editor.export.diff.LevelPairs;
import dev.gemwright.editor.tools.bulk.BotEdits;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright edit}: one change to many levels, written whole or not at all. */
@Command(name = "edit", description = "Changes many levels at once.", sortOptions = false)
final class EditCommand extends Subcommand {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Option(
            names = "--levels",
            paramLabel = "FROM-TO",
            description = "Only the levels with these numbers, and their variants.")
    private @Nullable String range;

    @Mixin
    private EditOptions changes = new EditOptions();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Option(names = "--write", description = "Write the levels. Without it, the changes are only shown.")
    private boolean write;

    @Option(names = "--drop-comments", description = "Also write levels that have comments, which are lost.")
    private boolean dropComments;

    @Option(names = "--finish", description = "Finish an edit that was killed midway.")
    private boolean finish;

    @Option(names = "--undo", description = "Take back an edit that was killed midway.")
    private boolean undo;

    @Option(names = "--json", description = "Print the changes as diff does.")
    private boolean json;

    private final List<LevelDiff> diffs = new ArrayList<>();
    private final List<LevelRewrite> rewrites = new ArrayList<>();

    @Override
    public Integer call() {
        batch.requireInRange();
        List<Path> files = levels.files(err());
        List<Path> cutOff = files.stream()
                .map(EditCommand::folderOf)
                .distinct()
                .filter(EditJournal::isIn)
                .toList();
        if (Stream.of(!changes.isEmpty(), finish, undo).filter(given -> given).count() != 1) {
            throw Failure.wrongCall("expected a change such as --add-moves N, or else --finish or --undo");
        }
        if (finish || undo) {
            Inputs.requireWith("--levels", range != null, "a change", false);
            Inputs.requireWith("--json", json, "a change", false);
            return recover(cutOff);
        }
        if (!cutOff.isEmpty()) {
            throw Failure.of(cutOff.get(0), "an earlier edit was cut off; first run edit with --finish or --undo");
        }
        return LongWork.run(err(), work -> edit(files, work));
    }

    private int edit(List<Path> all, LongWork work) throws InterruptedException {
        Map<Path, String> ids = LevelPairs.idsOf(all);
        List<CampaignPlace<Path>> places =
                inRange(CampaignPlace.of(all, file -> Objects.requireNonNull(ids.get(file)), CampaignInfo::storedIn));
        Map<Path, Double> along = new LinkedHashMap<>();
        for (int i = 0; i < places.size(); i++) {
            for (Path file : places.get(i).all()) {
                along.put(file, (double) i / Math.max(1, places.size() - 1));
            }
        }
        List<Path> files = List.copyOf(along.keySet());

        Map<Path, List<BulkEdit>> edits = new HashMap<>();
        files.forEach(file -> edits.computeIfAbsent(
                folderOf(file),
                unused -> changes.edits(
                        projectOf(file),
                        new BotEdits(batch::trial, Inputs.calibration(file), batch.games, batch.threads))));
        boolean fine = true;
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            String progress = "Level " + (i + 1) + " of " + files.size();
            work.show(() -> progress);
            try {
                plan(
                        file,
                        Objects.requireNonNull(ids.get(file)),
                        Objects.requireNonNull(edits.get(folderOf(file))),
                        Objects.requireNonNull(along.get(file)));
            } catch (Failure | BoardException e) {
                work.hide();
                err().println("gemwright: " + (e instanceof Failure ? "" : file + ": ") + e.getMessage());
                fine = false;
            }
        }
        work.hide();
        if (fine && write) {
            try {
                EditJournal.write(rewrites);
            } catch (IOException e) {
                throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
            }
        }
        report(fine);
        return fine ? 0 : Failure.FILE_AT_FAULT;
    }

    private void plan(Path file, String id, List<BulkEdit> edits, double place) throws InterruptedException {
        byte[] stored = Inputs.read(file, path -> Loaded.of(StoredFile.bytes(path), List.of(), 0), err());
        Loaded<Level> loaded = Inputs.load(file, path -> LevelFormat.parse(stored, path.toString()), err());
        Level old = GoalCounts.recount(loaded.value());
        Level level = old;
        for (BulkEdit edit : edits) {
            try {
                level = GoalCounts.recount(edit.applyTo(level, place));
            } catch (BulkEdit.NotForLevel skipped) {
                err().println("warning: " + file + ": skipped, as " + skipped.getMessage());
            }
        }
        Optional<LevelDiff> diff =
                LevelDiff.between(new LevelDiff.Version(id, file, old), new LevelDiff.Version(id, file, level));
        if (diff.isEmpty()) {
            return;
        }
        byte[] bytes = Inputs.bytesToStore(file, level, dropComments ? 0 : loaded.firstCommentLine(), "edited");
        diffs.add(diff.get());
        rewrites.add(new LevelRewrite(file, stored, bytes));
    }

    private void report(boolean fine) {
        err().flush();
        String count = Wording.counted(diffs.size(), "level");
        DiffCommand.print(diffs, json, out());
        if (!fine) {
            out().flush();
            err().println("gemwright: nothing was written");
        } else if (!json) {
            out().println(
                            diffs.isEmpty()
                                    ? "Nothing to change."
                                    : write ? count + " written." : count + " would change. Pass --write to do it.");
        }
    }

    private int recover(List<Path> folders) {
        if (folders.isEmpty()) {
            throw new Failure(
                    Failure.FILE_AT_FAULT,
                    "no edit was cut off here; one that ended cannot be " + (undo ? "undone" : "finished"));
        }
        for (Path folder : folders) {
            try {
                EditJournal.Recovery done = undo ? EditJournal.undo(folder) : EditJournal.finish(folder);
                done.changedSince()
                        .forEach(name ->
                                err().println("warning: " + name + ": left as it is, as it has been changed since"));
                out().println(folder + ": " + Wording.counted(done.written(), "level")
                        + (undo ? " put back." : " written."));
            } catch (IOException e) {
                throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
            }
        }
        return 0;
    }

    private <T> List<T> inRange(List<T> files) {
        if (range == null) {
            return files;
        }
        Matcher numbers = RANGE.matcher(range);
        if (!numbers.matches()) {
            throw Failure.wrongCall("--levels: expected a number or a range such as 10-20, found " + range);
        }
        int from = Integer.parseInt(numbers.group(1));
        int to = numbers.group(2) == null ? from : Integer.parseInt(numbers.group(2));
        Inputs.requireRange("--levels", from, 1, files.size());
        Inputs.requireRange("--levels", to, from, files.size());
        return files.subList(from - 1, to);
    }

    private static Optional<Project> projectOf(Path level) {
        Path folder = Project.folderOf(level).orElse(null);
        try {
            return folder == null ? Optional.empty() : Optional.of(Project.open(folder));
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
    }

    private static Path folderOf(Path level) {
        return Objects.requireNonNull(level.toAbsolutePath().normalize().getParent());
    }
}
