package dev.gemwright.editor.export;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelProblems;
import dev.gemwright.editor.document.PortableNames;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A level to export: a file, or a level that is open and may differ from its file. */
public final class Source {
    /** A level with no errors. */
    public record Checked(Level level, @Nullable Path file) {
        /** Its file's name without the extension, or one made of its own name. */
        public String stem() {
            return file == null ? LevelNames.stemFor(level.name()) : LevelNames.stem(PortableNames.of(file));
        }
    }

    private final @Nullable Level level;
    private final @Nullable Path file;

    private Source(@Nullable Level level, @Nullable Path file) {
        this.level = level;
        this.file = file;
    }

    public static Source stored(Path file) {
        return new Source(null, file);
    }

    public static Source open(Level level, @Nullable Path file) {
        return new Source(level, file);
    }

    /** Reads and checks them all, and then refuses with every error. */
    public static List<Checked> check(List<Source> sources, Consumer<Finding> warnings, Progress progress)
            throws ExportRefusal {
        List<Checked> checked = new ArrayList<>();
        List<Finding> errors = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            progress.reached((double) i / sources.size());
            Source source = sources.get(i);
            for (Problem problem : source.readInto(checked)) {
                Consumer<Finding> list = problem.isError() ? errors::add : warnings;
                list.accept(new Finding(source.file, problem));
            }
        }
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
        return checked;
    }

    private List<Problem> readInto(List<Checked> levels) {
        if (level != null) {
            levels.add(new Checked(level, file));
            return LevelProblems.of(level, file);
        }
        try {
            Loaded<Level> loaded = LevelFormat.load(Objects.requireNonNull(file));
            levels.add(new Checked(loaded.value(), file));
            return LevelProblems.of(loaded);
        } catch (IOException e) {
            return List.of(LevelProblems.unreadable(e));
        }
    }
}
