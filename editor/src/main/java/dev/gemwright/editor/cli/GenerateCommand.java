package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.draft.Brief;
import dev.gemwright.editor.draft.Draft;
import dev.gemwright.editor.draft.Drafter;
import dev.gemwright.editor.draft.Surroundings;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright generate}: new levels at a target win rate. */
@Command(name = "generate", description = "Drafts new levels at a target win rate.", sortOptions = false)
final class GenerateCommand extends Subcommand {
    private static final int MAX_COUNT = 1_000;

    @Option(
            names = "--like",
            paramLabel = "PATH",
            arity = "1..*",
            description = "Levels or folders whose rules, sizes, pieces and goals the drafts take.")
    private List<Path> like = new ArrayList<>();

    @Option(
            names = "--target",
            paramLabel = "PERCENT",
            required = true,
            split = ",",
            description = "The win rate, 1 to 100, or a curve such as 80,40,60.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--count", paramLabel = "N", required = true, description = "How many levels, up to 1000.")
    private int count;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to add them to.")
    private Path folder = Path.of("");

    @Mixin
    private BriefOptions choices = new BriefOptions();

    @Option(names = "--episode", description = "Bring in the pieces one at a time, in their order.")
    private boolean episode;

    @Option(names = "--seed", paramLabel = "N", description = "Another seed gives other drafts (default 1).")
    private long seed = 1;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The threads to search on (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print a list of {file, name, target, limit, winRate, ...}.")
    private boolean json;

    private final List<Json> reports = new ArrayList<>();
    private final AtomicInteger written = new AtomicInteger();
    private int lastNumber;

    @Override
    public Integer call() {
        List<Integer> curve = Lists.mapped(targets, TuneCommand::percent);
        Inputs.requireRange("--count", count, 1, MAX_COUNT);
        Inputs.requireRange("--threads", threads, 1, BatchOptions.MAX_THREADS);
        Inputs.requireSeed(seed);
        Inputs.requireFolder("--out", folder);
        List<Path> files = like.isEmpty() ? List.of() : new LevelPaths(like.toArray(Path[]::new)).files(err());
        List<Level> models = Lists.mapped(files, file -> Inputs.level(file, err()));
        Optional<Project> project = Stream.concat(Stream.of(folder.resolve(Project.FILE_NAME)), files.stream())
                .flatMap(file -> Project.folderOf(file).stream())
                .findFirst()
                .flatMap(FormatOption::open);
        PieceCatalogue catalogue =
                PieceCatalogue.of(project.flatMap(it -> it.piecesProperty().get()));
        List<List<Brief>> orders =
                orders(curve, target -> choices.briefs(models, target, RuleSets.of(project), catalogue));
        Path home =
                project.map(Project::file).orElse(files.isEmpty() ? folder.resolve(Project.FILE_NAME) : files.get(0));
        Surroundings surroundings = new Surroundings(
                        catalogue, List.of(), Inputs.calibration(home), project.flatMap(GameFormat::of))
                .with(models)
                .with(stored(project));
        return LongWork.run(err(), work -> {
            Supplier<String> progress = () -> "Drafted " + written + " of " + count;
            work.show(progress);
            try {
                new Drafter(surroundings, seed, threads).run(orders, draft -> {
                    work.hide();
                    store(draft);
                    work.show(progress);
                });
                return 0;
            } catch (Drafter.Unmet e) {
                throw new Failure(
                        Failure.FILE_AT_FAULT,
                        (written.get() == 0
                                        ? "no level was drafted. "
                                        : "only " + written + " of " + count + " levels were drafted. ")
                                + e.getMessage());
            } finally {
                work.hide();
                if (json) {
                    out().print(ProblemLines.list(reports));
                }
            }
        });
    }

    private List<List<Brief>> orders(List<Integer> curve, Function<Target, List<Brief>> briefs) {
        if (episode) {
            List<Brief> all = briefs.apply(new Target(curve.get(0)));
            return Lists.mapped(Brief.pooled(all).episode(count, curve), List::of);
        }
        Map<Integer, List<Brief>> byPercent = new HashMap<>();
        return IntStream.range(0, count)
                .mapToObj(i -> byPercent.computeIfAbsent(
                        Target.along(curve, i / Math.max(1, count - 1.0)),
                        percent -> briefs.apply(new Target(percent))))
                .toList();
    }

    /** The levels of the project, and of the folder that the drafts go to. */
    private List<Level> stored(Optional<Project> project) {
        Stream<Path> stored = Stream.concat(project.stream(), FormatOption.open(folder).stream())
                .flatMap(one -> one.levels().stream())
                .distinct();
        return LevelFile.readable(stored.toList());
    }

    private void store(Draft draft) {
        Path file;
        do {
            file = folder.resolve("draft-" + ++lastNumber + LevelFormat.EXTENSION);
        } while (Files.exists(file, LinkOption.NOFOLLOW_LINKS));
        Level level = draft.level();
        try {
            AtomicFile.create(file, LevelFile.bytes(file, level));
        } catch (IOException e) {
            throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
        }
        written.incrementAndGet();
        int limit = Objects.requireNonNull(LimitUnit.limitOf(level));
        reports.add(Members.brief()
                .put("file", file.toString())
                .put("name", level.name())
                .put("target", draft.brief().aim().target().winPercent())
                .put("limit", limit)
                .put("winRate", Json.of(draft.bot().value()))
                .put("games", Json.of(draft.bot().games()))
                .put(
                        "predicted",
                        draft.predicted()
                                .<Json>map(rate -> Json.of(rate.value()))
                                .orElse(new JsonNull(0)))
                .put("expertWinRate", Json.of(draft.expert().value()))
                .put("randomWinRate", Json.of(draft.random().value()))
                .build());
        if (!json) {
            out().println(file + ": " + level.name() + ", "
                    + LimitUnit.of(level).counted(limit) + "; the casual bot wins "
                    + Math.round(100 * draft.bot().value()) + " %"
                    + draft.predicted()
                            .map(rate ->
                                    ", and the predicted player win rate is " + Math.round(100 * rate.value()) + " %")
                            .orElse(""));
            out().flush();
        }
    }
}
