package dev.gemwright.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.check.DesignWarnings;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.export.report.ReportJson;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright format}: level files as the studio would save them. */
@Command(name = "format", description = "Rewrites levels as the studio saves them.", sortOptions = false)
final class FormatCommand extends Subcommand {
    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Option(names = "--check", description = "Write nothing, and exit with 1 if a level is not formatted.")
    private boolean check;

    @Option(names = "--drop-comments", description = "Also rewrite levels that have comments, which are lost.")
    private boolean dropComments;

    @Option(names = "--json", description = "Print each file's status as JSON.")
    private boolean json;

    private enum Status {
        FORMATTED("formatted", "formatted"),
        UNFORMATTED("unformatted", "to format"),
        UNCHANGED("unchanged", "already formatted"),
        HAS_COMMENTS("hasComments", "with comments"),
        FAILED("failed", "failed");

        private final String code;
        private final String words;

        Status(String code, String words) {
            this.code = code;
            this.words = words;
        }
    }

    private record Result(
            Path file, Status status, @Nullable String error) {
        boolean isFine() {
            return status == Status.FORMATTED || status == Status.UNCHANGED;
        }
    }

    /** A file's canonical text, and how the file differs from it. */
    private record Rewrite(String text, boolean differs, int firstCommentLine) {}

    @Override
    public Integer call() {
        List<Result> results = new ArrayList<>();
        for (Path file : levels.files(err())) {
            Result result = format(file);
            results.add(result);
            if (json) {
                continue;
            }
            if (result.error() != null) {
                err().println("gemwright: " + result.error());
            } else if (result.status() != Status.UNCHANGED) {
                out().println(file + (check ? ": not formatted" : ": formatted"));
            }
        }
        err().flush();
        out().print(json ? asJson(results) : summary(results) + System.lineSeparator());
        return results.stream().allMatch(Result::isFine) ? 0 : Failure.FILE_AT_FAULT;
    }

    private Result format(Path file) {
        try {
            Rewrite rewrite = Inputs.read(file, FormatCommand::plan, err());
            if (!rewrite.differs()) {
                return new Result(file, Status.UNCHANGED, null);
            }
            if (rewrite.firstCommentLine() > 0 && !dropComments) {
                String why = Inputs.commentInTheWay(file, rewrite.firstCommentLine(), "formatted");
                return new Result(file, Status.HAS_COMMENTS, why);
            }
            if (check) {
                return new Result(file, Status.UNFORMATTED, null);
            }
            AtomicFile.write(file, rewrite.text());
            return new Result(file, Status.FORMATTED, null);
        } catch (Failure | IOException e) {
            return new Result(file, Status.FAILED, e.getMessage());
        }
    }

    private static Loaded<Rewrite> plan(Path file) throws IOException {
        byte[] stored = StoredFile.bytes(file);
        Loaded<Level> loaded = LevelFormat.parse(stored, file.toString());
        String text = LevelFormat.write(GoalCounts.recount(loaded.value()));
        byte[] canonical = text.getBytes(UTF_8);
        boolean differs = !Arrays.equals(stored, canonical);
        if (differs) {
            Inputs.requireReadable(file, canonical, "formatted");
        }
        int comment = loaded.firstCommentLine();
        List<FormatWarning> warnings = Stream.concat(
                        loaded.warnings().stream(), DesignWarnings.of(loaded.value(), file.toString()).stream())
                .toList();
        return Loaded.of(new Rewrite(text, differs, comment), warnings, comment);
    }

    private static String summary(List<Result> results) {
        List<String> counts = new ArrayList<>();
        for (Status status : Status.values()) {
            long count =
                    results.stream().filter(result -> result.status() == status).count();
            if (count > 0) {
                counts.add(count + " " + status.words);
            }
        }
        return ProblemLines.count(results.size(), "level") + ": " + String.join(", ", counts) + ".";
    }

    private static String asJson(List<Result> results) {
        return ReportJson.lines(results.stream()
                .map(result -> Members.brief()
                        .put("file", result.file().toString())
                        .put("status", result.status().code)
                        .put("error", result.error())
                        .build())
                .toList());
    }
}
