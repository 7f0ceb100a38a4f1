package dev.gemwright.editor.check;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Remark;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the problems of one level, and what is doubtful in its file. Safe on any thread. */
public final class LevelProblems {
    /** The code of {@link #misnamed}. */
    public static final String MISNAMED = "misnamed-level";

    private LevelProblems() {}

    /** The problems of a file that the engine's reader has just read, errors first. */
    public static List<Problem> of(Loaded<Level> stored) {
        List<Problem> problems = joined(GoalCounts.recount(stored.value()), stored.warnings(), true);
        return Stream.concat(problems.stream(), StaleCounts.check(stored.value()).stream())
                .toList();
    }

    /** The problems of the level in this file, after the error of an id that another level of the table has too. */
    public static List<Problem> withClash(List<Problem> problems, Level level, @Nullable Path file, IdTable table) {
        if (file == null) {
            return problems;
        }
        return Stream.concat(IdProblems.clash(file, LevelId.of(level, file), table).stream(), problems.stream())
                .toList();
    }

    /** The problems of a level with those of writing it in its project's format, errors first. */
    public static List<Problem> inFormat(
            List<Problem> problems, Level level, @Nullable Path file, Optional<GameFormat> format) {
        return Stream.concat(format.stream().flatMap(one -> one.check(level, file).stream()), problems.stream())
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
    }

    /** The warning of a level file that its project leaves out. */
    public static Problem misnamed(Path file) {
        return Problem.warning(
                MISNAMED,
                "It holds a level, but its name leaves it out of the project and its exports. Rename it to "
                        + LevelNames.asLevelFile(file).getFileName() + ".");
    }

    /** The error of a file that could not be read. It does not name the file. */
    public static Problem unreadable(IOException e) {
        String message = "cannot be read: " + e.getMessage();
        if (e instanceof FormatException refused) {
            message = new Remark(refused.line(), refused.path(), refused.reason()).placed();
        } else if (e instanceof NoSuchFileException) {
            message = "no such file";
        } else if (e instanceof AccessDeniedException) {
            message = "no permission to read it";
        }
        return Problem.error("unreadable", message);
    }

    /** The problems of an open level, errors first. They name lines only if this file holds that very level. */
    public static List<Problem> of(Level level, @Nullable Path file) {
        return reread(level, file)
                .map(LevelProblems::of)
                .orElseGet(() -> joined(level, warningsOnceSaved(level), false));
    }

    private static Optional<Loaded<Level>> reread(Level level, @Nullable Path file) {
        try {
            return file == null
                    ? Optional.empty()
                    : Optional.of(LevelFormat.load(file))
                            .filter(loaded -> GoalCounts.recount(loaded.value()).equals(level));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private static List<FormatWarning> warningsOnceSaved(Level level) {
        if (level.extras().entries().isEmpty()
                && level.cells().stream()
                        .allMatch(cell -> cell.extras().entries().isEmpty())) {
            return List.of();
        }
        try {
            return LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "level")
                    .warnings();
        } catch (FormatException refused) {
            return List.of(FormatWarning.of(refused.file(), 0, refused.path(), refused.reason()));
        }
    }

    private static List<Problem> joined(Level level, List<FormatWarning> warnings, boolean lines) {
        List<Problem> problems = new ArrayList<>(IdProblems.check(level));
        List<Problem> found = LevelChecks.run(level);
        problems.addAll(found);
        // A level with an error would fail these for the same cause.
        if (found.stream().noneMatch(Problem::isError)) {
            BrokenReplays replays = new BrokenReplays(level);
            problems.addAll(replays.anyWins() ? List.of() : ScoreOutOfReach.check(level));
            problems.addAll(replays.problems());
        }
        LevelOrigin.unsupportedIn(level)
                .forEach(one -> problems.add(Problem.warning("unsupported", one.what(), one.cellsIn(level))));
        Stream.concat(warnings.stream(), DesignWarnings.of(level, "level").stream())
                .forEach(warning -> problems.add(problem(warning, lines)));
        return List.copyOf(problems);
    }

    static boolean isUnknownKey(FormatWarning warning) {
        return warning.reason().startsWith("unknown key");
    }

    private static Problem problem(FormatWarning warning, boolean lines) {
        String code = isUnknownKey(warning) ? "unknown-key" : "file-warning";
        return Problem.warning(code, new Remark(lines ? warning.line() : 0, warning.path(), warning.reason()).placed());
    }
}
