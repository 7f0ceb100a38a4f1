package dev.gemwright.editor.index;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the problems of levels, one at a time, first of the rows that show. The check of a row that scrolls away or changes is cancelled. */
final class RowChecks {
    private final LatestWork work = new LatestWork("level-badges");
    private final Set<LevelEntry> known = new LinkedHashSet<>();
    private final Set<LevelEntry> unchecked = new LinkedHashSet<>();
    private final List<LevelEntry> showing;
    private final Function<Path, Optional<Level>> openLevel;
    private final Supplier<Optional<GameFormat>> format;
    private final Runnable onChecked;
    private IdTable ids = IdTable.EMPTY;
    private @Nullable LevelEntry current;
    private boolean all;

    RowChecks(
            List<LevelEntry> showing,
            Function<Path, Optional<Level>> openLevel,
            Supplier<Optional<GameFormat>> format,
            Runnable onChecked) {
        this.format = format;
        this.showing = showing;
        this.openLevel = openLevel;
        this.onChecked = onChecked;
    }

    /** Starts on the next level that needs it, unless one is under way. */
    void schedule(boolean hiddenToo) {
        all = hiddenToo;
        if (current == null) {
            Lists.first(showing, unchecked::contains)
                    .or(() -> Lists.first(unchecked, any -> true).filter(hidden -> all))
                    .ifPresent(this::check);
        }
    }

    /** Checks every row again, against these ids of the project's levels. */
    void compareWith(IdTable latest) {
        ids = latest;
        unchecked.addAll(known);
        work.cancel();
        current = null;
    }

    void outdate(LevelEntry entry) {
        known.add(entry);
        unchecked.add(entry);
        drop(entry);
    }

    void forget(LevelEntry entry) {
        known.remove(entry);
        unchecked.remove(entry);
        drop(entry);
    }

    void drop(LevelEntry entry) {
        if (entry.equals(current)) {
            work.cancel();
            current = null;
        }
    }

    private void check(LevelEntry entry) {
        current = entry;
        Level open = openLevel.apply(entry.file).orElse(null);
        IdTable table = ids;
        Optional<GameFormat> game = format.get();
        work.start(() -> count(entry.file, open, table, game), count -> {
            entry.problems.set(count);
            unchecked.remove(entry);
            current = null;
            if (all && unchecked.isEmpty()) {
                onChecked.run();
            }
            schedule(all);
        });
    }

    private static ProblemCount count(Path file, @Nullable Level open, IdTable ids, Optional<GameFormat> format) {
        try {
            Level level = open;
            List<Problem> own;
            if (level != null) {
                own = LevelProblems.of(level, file);
            } else {
                Loaded<Level> stored = LevelFormat.load(file);
                level = GoalCounts.recount(stored.value());
                own = LevelProblems.of(stored);
            }
            return ProblemCount.of(
                    LevelProblems.withClash(LevelProblems.inFormat(own, level, file, format), level, file, ids));
        } catch (IOException unreadable) {
            // The row says so already.
            return ProblemCount.NONE;
        }
    }
}
