package dev.gemwright.editor.export;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.tools.settings.UnknownKeys;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A level to export: a file, or a level that is open and may differ from its file. */
public final class ExportSource {
    /** A level with no errors and no unknown keys, and the id under which it is exported. */
    public record Checked(Level level, @Nullable Path file, String id) {

        /** The id that the level has by itself. */
        public LevelId ownId() {
            return LevelId.of(level, file);
        }
    }

    /** The code of the warning that names the unknown keys which were left out. */
    public static final String LEFT_OUT = "left-out";

    private static final int NAMED_KEYS = 5;

    private final @Nullable Level level;
    private final @Nullable Path file;

    private ExportSource(@Nullable Level level, @Nullable Path file) {
        this.level = level;
        this.file = file;
    }

    public static ExportSource stored(Path file) {
        return new ExportSource(null, file);
    }

    public static ExportSource open(Level level, @Nullable Path file) {
        return new ExportSource(level, file);
    }

    /** Reads and checks them all, and then refuses with every error. */
    public static List<Checked> check(List<ExportSource> sources, Consumer<Finding> warnings, ExportProgress progress)
            throws ExportRefusal {
        List<Checked> checked = new ArrayList<>();
        List<Finding> errors = new ArrayList<>();
        Consumer<Finding> findings = finding -> {
            Consumer<Finding> list = finding.problem().isError() ? errors::add : warnings;
            list.accept(finding);
        };
        for (int i = 0; i < sources.size(); i++) {
            progress.reached((double) i / sources.size());
            sources.get(i).read(findings).ifPresent(checked::add);
        }
        List<Checked> withIds = SourceIds.assign(checked, findings);
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
        return withIds;
    }

    /** The level without its unknown keys, which may be private remarks. Any that it had are named in a warning. */
    static Level withKnownKeys(Level level, @Nullable Path file, Consumer<Finding> warnings) {
        List<String> keys = UnknownKeys.names(level);
        if (keys.isEmpty()) {
            return level;
        }
        String named = keys.stream().limit(NAMED_KEYS).map(MessageParts::quote).collect(Collectors.joining(", "));
        warnings.accept(Finding.warning(
                file,
                LEFT_OUT,
                "Left out the unknown " + (keys.size() == 1 ? "key " : "keys ") + named
                        + (keys.size() > NAMED_KEYS ? " and " + (keys.size() - NAMED_KEYS) + " more" : "")
                        + ". Data for the game belongs in \"properties\"."));
        return UnknownKeys.strip(level);
    }

    /** The level with no checks made. */
    Optional<Checked> unchecked(Consumer<Finding> findings) {
        try {
            Level read = level != null ? level : LevelFile.read(Objects.requireNonNull(file));
            return Optional.of(new Checked(read, file, LevelId.of(read, file).text()));
        } catch (IOException e) {
            findings.accept(new Finding(file, LevelProblems.unreadable(e)));
            return Optional.empty();
        }
    }

    private Optional<Checked> read(Consumer<Finding> findings) {
        Level read = level;
        List<Problem> problems;
        try {
            if (read != null) {
                problems = LevelProblems.of(read, file);
            } else {
                Loaded<Level> stored = LevelFormat.load(Objects.requireNonNull(file));
                read = stored.value();
                problems = LevelProblems.of(stored);
            }
        } catch (IOException e) {
            findings.accept(new Finding(file, LevelProblems.unreadable(e)));
            return Optional.empty();
        }
        problems.forEach(problem -> findings.accept(new Finding(file, problem)));
        Level exported = withKnownKeys(GoalCounts.recount(read), file, findings);
        return Optional.of(
                new Checked(exported, file, LevelId.of(exported, file).text()));
    }
}
