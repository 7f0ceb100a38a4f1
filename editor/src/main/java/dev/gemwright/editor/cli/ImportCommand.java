package dev.gemwright.editor.cli;

import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.GameFiles;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.Import;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright import}: a project from a game's own level files. */
@Command(name = "import", description = "Makes a project of a game's own level files.", sortOptions = false)
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A game's level file, or a folder of them.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "NAME|FILE.js", required = true, description = FormatOption.ABOUT)
    private String format = "";

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The project's folder.")
    private Path folder = Path.of("");

    @Option(names = "--json", description = "Print a list of {file, out, unsupported, error}, one for each level.")
    private boolean json;

    @Override
    public Integer call() {
        Lists.first(paths, path -> !Files.exists(path)).ifPresent(path -> {
            throw new Failure(Failure.WRONG_CALL, path + ": no such file or folder");
        });
        Inputs.requireFolder("--out", folder);
        GameFormat chosen = FormatOption.named(format, folder);
        return LongWork.run(err(), work -> {
            try {
                Adapter adapter = chosen.adapter();
                List<GameFiles.Source> sources = GameFiles.in(paths, source -> source.isOneOf(adapter.extensions()));
                if (sources.isEmpty()) {
                    throw new Failure(
                            Failure.WRONG_CALL,
                            paths.get(0) + ": no ." + String.join(" or .", adapter.extensions())
                                    + " files in this folder");
                }
                AtomicInteger done = new AtomicInteger();
                work.show(() -> "Importing: " + done + " of " + Wording.counted(sources.size(), "file"));
                List<Import.Entry> entries = Import.run(adapter, sources, folder, done::set);
                work.hide();
                return report(entries);
            } catch (IOException e) {
                throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
            }
        });
    }

    private int report(List<Import.Entry> entries) {
        long failed = entries.stream().filter(entry -> entry.error() != null).count();
        if (json) {
            out().print(ProblemLines.list(Lists.mapped(entries, ImportCommand::jsonOf)));
        } else {
            for (Import.Entry entry : entries) {
                if (entry.error() != null) {
                    err().println(entry.file() + ": error: " + entry.error());
                }
                entry.unsupported().forEach(what -> out().println(entry.out() + ": not played: " + what));
            }
            err().flush();
            long partly = entries.stream()
                    .filter(entry -> !entry.unsupported().isEmpty())
                    .count();
            out().println(ProblemLines.count(entries.size() - failed, "level") + " imported into " + folder
                    + (partly > 0 ? ", " + partly + " with something that is not played" : "")
                    + (failed > 0 ? "; " + failed + " not imported" : ""));
        }
        return failed == 0 ? 0 : Failure.FILE_AT_FAULT;
    }

    private static Json jsonOf(Import.Entry entry) {
        return Members.brief()
                .put("file", entry.file().toString())
                .put("out", orNull(entry.out()))
                .texts("unsupported", entry.unsupported())
                .put("error", orNull(entry.error()))
                .build();
    }

    private static Json orNull(@Nullable Object value) {
        return value == null ? new JsonNull(0) : Json.of(value.toString());
    }
}
