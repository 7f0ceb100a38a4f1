package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.NewIds;
import dev.gemwright.editor.export.page.PlaytestRules;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright export}: levels, checked and written for a game. */
@Command(
        name = "export",
        description = "Writes checked levels, a manifest and the schema for a game, or a web page that plays them.",
        sortOptions = false)
final class ExportCommand extends Subcommand {
    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder to write to. Without it, a project's own folder and options are used.")
    private @Nullable Path outFolder;

    @Option(
            names = "--format",
            paramLabel = "NAME|FILE.js",
            description = "Write a game's own files: " + FormatOption.ABOUT)
    private @Nullable String format;

    @Option(
            names = "--add",
            description =
                    "Keep the other levels and the options of the earlier export (the default if a PATH is a level).")
    private boolean add;

    @Option(
            names = "--replace",
            description = "Remove the other levels of the earlier export (the default if every PATH is a folder).")
    private boolean replace;

    @Option(names = "--keep-sources", description = "Do not store the id of a new level in its own file.")
    private boolean keepSources;

    @Option(names = "--bundle", description = "Put all the levels in one file.")
    private boolean bundle;

    @Option(names = "--dealt", description = "Write out each level's dealt start board.")
    private boolean dealt;

    @Option(names = "--thumbnails", description = "Draw each level as an SVG.")
    private boolean thumbnails;

    @Option(names = "--art", description = "Copy the project's own piece art and skin.")
    private boolean art;

    @Option(names = "--atlas", description = "Draw every piece of the levels, built in or your own, into atlas.png.")
    private boolean atlas;

    @Option(names = "--vectors", description = "Write test vectors, for checking a port of the rules.")
    private boolean vectors;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one web page in which the levels are played, in place of a folder.")
    private @Nullable Path html;

    @Option(names = "--no-hints", description = "With --html, give testers no hints.")
    private boolean noHints;

    @Option(names = "--no-undo", description = "With --html, let testers take no move back.")
    private boolean noUndo;

    @Option(names = "--new-seeds", description = "With --html, deal each attempt from a new seed.")
    private boolean newSeeds;

    @Option(
            names = "--force",
            description = "Let --html or a game's format replace a file that Gemwright did not write.")
    private boolean force;

    @Option(names = "--json", description = "Print what was done, and any problems, as JSON.")
    private boolean json;

    @Override
    public Integer call() {

        if (add && replace) {
            throw new Failure(
                    Failure.WRONG_CALL, "--add keeps the other levels and --replace removes them; choose one");
        }
        Inputs.requireWith(
                noHints ? "--no-hints" : noUndo ? "--no-undo" : "--new-seeds",
                noHints || noUndo || newSeeds,
                "--html",
                html != null);
        List<Finding> warnings = new ArrayList<>();
        List<Path> files = levels.files(err(), warnings::add);
        List<ExportSource> sources = Lists.mapped(files, ExportSource::stored);
        if (html != null) {
            return share(sources, html, warnings);
        }
        ExportSettings settings =
                outFolder != null ? new ExportSettings(outFolder, Set.of(), false) : projectSettings();
        Path folder = settings.folder();
        if (folder.toString().isEmpty() || (Files.exists(folder) && !Files.isDirectory(folder))) {
            throw new Failure(
                    Failure.WRONG_CALL,
                    "--out: expected a folder, found "
                            + (folder.toString().isEmpty() ? "nothing" : "the file " + folder));
        }
        Path home = FormatOption.folderOf(files.get(0));
        GameFormat game = format != null
                ? FormatOption.named(format, home)
                : outFolder == null ? FormatOption.of(home).orElse(null) : null;
        Inputs.requireWith("--force", force, "--html or --format", game != null);
        if (game != null && (replace || bundle || dealt || thumbnails || art || atlas || vectors)) {
            throw new Failure(
                    Failure.WRONG_CALL,
                    "the format " + game.name() + " writes only the game's own files, and removes none");
        }
        boolean keepsOthers = add || !(replace || levels.areFolders());
        Set<ExportOption> options = options(settings);
        if (keepsOthers) {
            options.addAll(Export.optionsIn(folder));
        }
        Export.Request request = new Export.Request(sources, folder, options, keepsOthers, game, force);
        return LongWork.run(err(), work -> export(request, warnings, work));
    }

    private int export(Export.Request request, List<Finding> warnings, LongWork work) throws InterruptedException {
        try {
            Export.Result result = Export.run(request, share -> {
                if (Thread.interrupted()) {
                    throw new CancellationException();
                }
                work.show(() -> "Exporting: " + Math.round(100 * share) + " %");
            });
            work.hide();
            List<ExportSource.Checked> fixed = fixIds(result.newLevels(), warnings);
            report(request.folder(), result.with(warnings), fixed, true);
            return 0;
        } catch (ExportRefusal e) {
            work.hide();
            return refuse(request.folder(), e);
        } catch (CancellationException e) {
            throw new InterruptedException();
        }
    }

    private List<ExportSource.Checked> fixIds(List<ExportSource.Checked> newLevels, List<Finding> warnings) {
        if (keepSources) {
            newLevels.forEach(level -> warnings.add(NewIds.notFixed(
                    level,
                    "Export it once without --keep-sources, or choose Keep This Id in the studio's Level tab.")));
            return List.of();
        }
        return NewIds.fix(newLevels, warnings::add);
    }

    private int share(List<ExportSource> sources, Path file, List<Finding> warnings) {
        if (outFolder != null
                || format != null
                || add
                || replace
                || keepSources
                || bundle
                || dealt
                || thumbnails
                || art
                || atlas
                || vectors) {
            throw new Failure(
                    Failure.WRONG_CALL, "--html writes one file, and takes no option but its own, --force and --json");
        }
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
        try {
            report(
                    folder,
                    PageExport.run(sources, file, new PlaytestRules(!noHints, !noUndo, newSeeds), force)
                            .with(warnings),
                    List.of(),
                    true);
            return 0;
        } catch (ExportRefusal e) {
            return refuse(folder, e);
        }
    }

    private int refuse(Path folder, ExportRefusal refusal) {
        report(folder, Export.Result.of(List.of(), List.of(), refusal.errors()), List.of(), false);
        return Failure.FILE_AT_FAULT;
    }

    private ExportSettings projectSettings() {
        try {
            Optional<Path> project = levels.soleFolder();
            Optional<ExportSettings> stored =
                    project.isPresent() ? ExportSettings.of(Project.open(project.get())) : Optional.empty();
            return stored.orElseThrow(
                    () -> new Failure(Failure.WRONG_CALL, "expected --out DIR, the folder to export to"));
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
    }

    private Set<ExportOption> options(ExportSettings settings) {
        Map<ExportOption, Boolean> flags = Map.of(
                ExportOption.BUNDLE,
                bundle,
                ExportOption.DEALT,
                dealt,
                ExportOption.THUMBNAILS,
                thumbnails,
                ExportOption.ART,
                art,
                ExportOption.ATLAS,
                atlas,
                ExportOption.VECTORS,
                vectors);
        Set<ExportOption> options = EnumSet.allOf(ExportOption.class);
        options.removeIf(option ->
                !flags.getOrDefault(option, false) && !settings.options().contains(option));
        return options;
    }

    private void report(Path folder, Export.Result result, List<ExportSource.Checked> fixed, boolean exported) {
        List<Finding> problems = result.warnings();
        if (json) {
            out().print(JsonPrinter.print(
                    Form.BRIEF
                            .object()
                            .put("exported", exported)
                            .put("folder", folder.toString())
                            .texts("levels", result.levels())
                            .texts("written", result.written())
                            .texts("unchanged", result.unchanged())
                            .texts("removed", result.removed())
                            .texts(
                                    "replaced",
                                    result.replaced().stream()
                                            .map(Export.Replaced::id)
                                            .toList())
                            .texts(
                                    "idFixedIn",
                                    fixed.stream()
                                            .map(level -> String.valueOf(level.file()))
                                            .toList())
                            .list("problems", problems, (finding, unused) -> ProblemLines.json(finding))
                            .build(),
                    problems.isEmpty() ? Map.of() : Map.of("problems", JsonPrinter.Lines.ROWS)));
            return;
        }
        problems.forEach(finding -> err().println(ProblemLines.text(finding)));
        if (!exported) {
            err().println("gemwright: nothing was exported: " + ProblemLines.count(problems.size(), "error"));
            return;
        }
        err().flush();
        if (html != null) {
            out().println(ProblemLines.count(result.levels().size(), "level") + " in " + html);
            return;
        }
        fixed.forEach(
                level -> out().println(level.file() + ": its id is now fixed as " + MessageParts.quote(level.id())));
        result.replaced()
                .forEach(old -> out().println(old.id() + ": replaced the earlier level with this id"
                        + (old.name().isEmpty() ? "" : ", " + MessageParts.quote(old.name()))));
        result.removed().forEach(path -> out().println(path + ": removed"));
        out().println(ProblemLines.count(result.levels().size(), "level") + " in " + folder + ": "
                + ProblemLines.count(result.written().size(), "file") + " written, "
                + result.unchanged().size() + " unchanged, " + result.removed().size() + " removed");
    }
}
