package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What the designer does with the playthroughs of one open level. */
record ReplayActions(LevelDocument document, ReplayHost host, Consumer<PlaySession> table) {
    private static final String EXTENSION = ".replay.json";

    void save(SavedReplay saved, String name) {
        String free = SavedReplays.freeName(document.level(), name);
        document.edit(
                "Save replay", level -> SavedReplays.add(level, new SavedReplay(free, saved.replay(), saved.ending())));
        host.done("Added “" + free + "” to the level's replays", "It is written to the file when you save the level.");
    }

    void open(SavedReplay saved) {
        Rerun rerun = Rerun.of(document.level(), saved);
        PlaySession session = rerun.session();
        if (session == null) {
            host.fail("Could not open “" + saved.name() + "”", rerun.trouble());
            return;
        }
        table.accept(session);
        if (!rerun.trouble().isEmpty()) {
            host.warn("“" + saved.name() + "” no longer plays as saved", rerun.trouble());
        }
    }

    void rename(SavedReplays.Entry entry, String name) {
        if (!name.equals(entry.name())) {
            document.edit(
                    "Rename replay",
                    level -> SavedReplays.rename(level, entry.index(), SavedReplays.freeName(level, name)));
        }
    }

    void delete(SavedReplays.Entry entry) {
        document.edit("Delete replay", level -> SavedReplays.remove(level, entry.index()));
        host.done("Deleted “" + entry.name() + "”", "Undo in Design brings it back.");
    }

    void export(SavedReplay saved) {
        Level level = document.level();
        Replay seeded = saved.replay().withSeed(saved.seedOn(level));
        // One that has come through the edits unchanged is as much a game of the level as it is now.
        Replay replay =
                Rerun.of(level, saved).trouble().isEmpty() ? seeded.withLevelHash(LevelFormat.hash(level)) : seeded;
        host.pickReplayTarget(LevelNames.stemFor(saved.name()) + EXTENSION).ifPresent(file -> {
            try {
                host.saver().perform(() -> AtomicFile.write(file, ReplayFormat.write(replay)));
                host.done("Exported " + file.getFileName(), "");
            } catch (IOException e) {
                host.fail("Could not export " + file.getFileName(), String.valueOf(e.getMessage()));
            }
        });
    }

    void importFile() {
        host.pickReplay().ifPresent(file -> {
            try {
                take(file, ReplayFormat.load(file));
            } catch (IOException e) {
                host.fail("Could not import " + file.getFileName(), ReadFailure.reason(file, e));
            }
        });
    }

    private void take(Path file, Loaded<Replay> loaded) {
        Level level = document.level();
        Replay replay = loaded.value();
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.replay)?\\.json$", "");
        SavedReplay unseen = new SavedReplay(SavedReplays.freeName(level, stem), replay, null);
        Rerun rerun = Rerun.of(level, unseen);
        PlaySession session = rerun.session();
        SavedReplay saved =
                session != null && rerun.trouble().isEmpty() ? Rerun.record(unseen.name(), session) : unseen;
        document.edit("Import replay", now -> SavedReplays.add(now, saved));
        if (session != null) {
            table.accept(session);
        }
        List<String> warnings = new ArrayList<>();
        if (replay.levelHash() != null && !LevelFormat.hash(level).equals(replay.levelHash())) {
            warnings.add("It was recorded on another level, or on another version of this one.");
        }
        warnings.add(rerun.trouble());
        loaded.warnings().stream()
                .limit(3)
                .forEach(warning -> warnings.add(ReadFailure.withoutFolder(file, warning.toString())));
        String more = warnings.stream().filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
        if (more.isEmpty()) {
            host.done("Imported " + file.getFileName(), "");
        } else {
            host.warn("Imported " + file.getFileName(), more);
        }
    }
}
