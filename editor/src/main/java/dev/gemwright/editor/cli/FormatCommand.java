package dev.gemwright.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.document.AtomicFile;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.format.tree.Form;
import dev.gemwright.engine.format.tree.JsonPrinter;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gemwright format}: level files as the studio would save them. */
@Command(name = "format", description = "Rewrites levels as the studio saves them.", sortOptions = false)
final class FormatCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A level or a folder of levels.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Write nothing, and exit with 1 if a level is not formatted.")
    private boolean check;

    @Option(names = "--drop-comments", description = "Also rewrite levels that have comments, which are lost.")
    private boolean dropComments;

    @Option(names = "--json", description = "Print each file's status as JSON.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    boolean help;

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
            Path file, Status status, @Nullable String message) {
        boolean isFine() {
            return status == Status.FORMATTED || status == Status.UNCHANGED;
        }
    }

    /** A file's canonical text, and how the file differs from it. */
    private record Rewrite(String text, boolean differs, int firstCommentLine) {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        List<Result> results = new ArrayList<>();
        for (Path file : LevelPaths.expand(paths, err)) {
            Result result = format(file, err);
            results.add(result);
            if (json) {
                continue;
            }
            if (result.message() != null) {
                err.println("gemwright: " + result.message());
            } else if (result.status() != Status.UNCHANGED) {
                out.println(file + (check ? ": not formatted" : ": formatted"));
            }
        }
        err.flush();
        out.println(json ? asJson(results) : summary(results));
        return results.stream().allMatch(Result::isFine) ? 0 : Failure.FILE_AT_FAULT;
    }

    private Result format(Path file, PrintWriter err) {
        try {
            Rewrite rewrite = Inputs.read(file, FormatCommand::plan, err);
            if (!rewrite.differs()) {
                return new Result(file, Status.UNCHANGED, null);
            }
            if (rewrite.firstCommentLine() > 0 && !dropComments) {
                return new Result(
                        file,
                        Status.HAS_COMMENTS,
                        Rewrites.commentInTheWay(file, rewrite.firstCommentLine(), "formatted"));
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
        String text = LevelFormat.write(loaded.value());
        byte[] canonical = text.getBytes(UTF_8);
        boolean differs = !Arrays.equals(stored, canonical);
        if (differs) {
            Rewrites.requireReadable(file, canonical, "formatted");
        }
        int comment = loaded.firstCommentLine();
        return Loaded.of(new Rewrite(text, differs, comment), loaded.warnings(), comment);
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
        return results.size() + (results.size() == 1 ? " level: " : " levels: ") + String.join(", ", counts) + ".";
    }

    private static String asJson(List<Result> results) {
        return results.stream()
                .map(result -> JsonPrinter.compact(Form.BRIEF
                        .object()
                        .put("file", result.file().toString())
                        .put("status", result.status().code)
                        .put("message", result.message())
                        .build()))
                .collect(Collectors.joining(",\n  ", "[\n  ", "\n]"));
    }
}
