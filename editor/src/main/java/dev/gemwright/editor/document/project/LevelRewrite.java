package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One level's file as it was read, and what is to take its place. */
public final class LevelRewrite {
    private final Path file;
    private final byte[] before;
    private final byte[] after;

    public LevelRewrite(Path file, byte[] before, byte[] after) {
        this.file = file;
        this.before = before;
        this.after = after;
    }

    /** Writes them all, or puts back those that were written. It may be called on any thread. */
    static void writeAll(List<LevelRewrite> rewrites) throws IOException {
        Queue<LevelRewrite> written = new ConcurrentLinkedQueue<>();
        Optional<String> failure = rewrites.parallelStream()
                .flatMap(rewrite -> rewrite.write(written).stream())
                .findAny();
        if (failure.isPresent()) {
            throw takeBack(written, failure.get());
        }
    }

    /** Puts the old content back after a failure, and gives that failure with what has become of the files. */
    static IOException takeBack(Collection<LevelRewrite> written, String failure) {
        List<String> stuck = written.parallelStream()
                .filter(rewrite -> rewrite.reversed().write(new ArrayList<>()).isPresent())
                .map(rewrite -> LevelNames.stem(rewrite.file))
                .toList();
        return new IOException(failure.replaceFirst("\\.?$", ". ")
                + (stuck.isEmpty()
                        ? "Nothing was changed."
                        : "These levels could not be put back: " + Wording.firstFew(stuck, ", ") + "."));
    }

    Path file() {
        return file;
    }

    byte[] before() {
        return before;
    }

    byte[] after() {
        return after;
    }

    LevelRewrite reversed() {
        return new LevelRewrite(file, after, before);
    }

    boolean startsFrom(byte[] content) {
        return Arrays.equals(before, content);
    }

    Level oldLevel() {
        return parse(before);
    }

    Level newLevel() {
        return parse(after);
    }

    /** Why it could not be written, if it could not. */
    private Optional<String> write(Collection<LevelRewrite> written) {
        try {
            AtomicFile.rewrite(file, before, after);
            written.add(this);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private Level parse(byte[] content) {
        try {
            return GoalCounts.recount(
                    LevelFormat.parse(content, file.toString()).value());
        } catch (FormatException e) {
            throw new IllegalStateException("both contents have been read or written as a level", e);
        }
    }
}
