package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.Progress;
import dev.gemwright.editor.export.Source;
import dev.gemwright.engine.format.tree.Form;
import dev.gemwright.engine.format.tree.JsonPrinter;
import dev.gemwright.engine.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gemwright export}: levels, checked and written for a game. */
@Command(
        name = "export",
        description = "Writes checked levels, a manifest and the schema for a game, or a web page that plays them.",
        sortOptions = false)
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A level, or a folder of levels.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder to write to. Without it, a project's own folder and options are used.")
    private @Nullable Path out;

    @Option(names = "--add", description = "Keep the other levels of the folder's earlier export.")
    private boolean add;

    @Option(names = "--bundle", description = "Put all the levels in one file.")
    private boolean bundle;

    @Option(names = "--dealt", description = "Write out each level's dealt start board.")
    private boolean dealt;

    @Option(names = "--thumbnails", description = "Draw each level as an SVG.")
    private boolean thumbnails;

    @Option(names = "--art", description = "Copy the project's own piece art and skin.")
    private boolean art;

    @Option(names = "--vectors", description = "Write test vectors, for checking a port of the rules.")
    private boolean vectors;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one web page in which the levels are played, in place of a folder.")
    private @Nullable Path html;

    @Option(names = "--force", description = "Let --html replace a file that Gemwright did not write.")
    private boolean force;

    @Option(names = "--json", description = "Print what was done, and any problems, as JSON.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    boolean help;

    @Override
    public Integer call() {
        List<Source> sources = LevelPaths.expand(paths, spec.commandLine().getErr()).stream()
                .map(Source::stored)
                .toList();
        if (html != null) {
            return share(sources, html);
        }
        if (force) {
            throw new Failure(Failure.WRONG_CALL, "--force goes only with --html");
        }
        ExportSettings settings = out != null ? new ExportSettings(out, Set.of(), false) : projectSettings();
        Path folder = settings.folder();
        if (folder.toString().isEmpty() || (Files.exists(folder) && !Files.isDirectory(folder))) {
            throw new Failure(
                    Failure.WRONG_CALL,
                    "--out: expected a folder, found "
                            + (folder.toString().isEmpty() ? "nothing" : "the file " + folder));
        }
        try {
            report(
                    folder,
                    Export.run(new Export.Request(sources, folder, options(settings), add), Progress.NONE),
                    true);
            return 0;
        } catch (ExportRefusal e) {
            return refuse(folder, e);
        }
    }

    private int share(List<Source> sources, Path file) {
        if (out != null || add || bundle || dealt || thumbnails || art || vectors) {
            throw new Failure(Failure.WRONG_CALL, "--html writes one file, and takes no option but --force and --json");
        }
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
        try {
            report(folder, PageExport.run(sources, file, force), true);
            return 0;
        } catch (ExportRefusal e) {
            return refuse(folder, e);
        }
    }

    private int refuse(Path folder, ExportRefusal refusal) {
        report(folder, new Export.Result(List.of(), List.of(), List.of(), List.of(), refusal.errors()), false);
        return Failure.FILE_AT_FAULT;
    }

    private ExportSettings projectSettings() {
        try {
            Optional<ExportSettings> stored = paths.size() == 1 && Files.isDirectory(paths.get(0))
                    ? ExportSettings.of(Project.open(paths.get(0)))
                    : Optional.empty();
            return stored.orElseThrow(
                    () -> new Failure(Failure.WRONG_CALL, "expected --out DIR, the folder to export to"));
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
    }

    private Set<ExportOption> options(ExportSettings settings) {
        Map<ExportOption, Boolean> flags = Map.of(
                ExportOption.BUNDLE, bundle,
                ExportOption.DEALT, dealt,
                ExportOption.THUMBNAILS, thumbnails,
                ExportOption.ART, art,
                ExportOption.VECTORS, vectors);
        Set<ExportOption> options = EnumSet.allOf(ExportOption.class);
        options.removeIf(option ->
                !flags.getOrDefault(option, false) && !settings.options().contains(option));
        return options;
    }

    private void report(Path folder, Export.Result result, boolean exported) {
        PrintWriter output = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        List<Finding> problems = result.warnings();
        if (json) {
            output.print(JsonPrinter.print(
                    Form.BRIEF
                            .object()
                            .put("exported", exported)
                            .put("folder", folder.toString())
                            .put("levels", texts(result.levels()))
                            .put("written", texts(result.written()))
                            .put("unchanged", texts(result.unchanged()))
                            .put("removed", texts(result.removed()))
                            .list("problems", problems, (finding, unused) -> Findings.json(finding))
                            .build(),
                    problems.isEmpty() ? Map.of() : Map.of("problems", JsonPrinter.Lines.ROWS)));
            return;
        }
        problems.forEach(finding -> err.println(Findings.text(finding)));
        if (!exported) {
            err.println("gemwright: nothing was exported: " + Findings.count(problems.size(), "error"));
            return;
        }
        err.flush();
        if (html != null) {
            output.println(Findings.count(result.levels().size(), "level") + " in " + html);
            return;
        }
        result.removed().forEach(path -> output.println(path + ": removed"));
        output.println(Findings.count(result.levels().size(), "level") + " in " + folder + ": "
                + Findings.count(result.written().size(), "file") + " written, "
                + result.unchanged().size() + " unchanged, " + result.removed().size() + " removed");
    }

    private static Json texts(List<String> texts) {
        return Json.of(texts.stream().map(Json::of).toList());
    }
}
