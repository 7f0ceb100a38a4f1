package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes levels into a folder for a game: checked first, and all or nothing. It can run on any thread. */
public final class Export {
    /**
     * What to export, and where.
     *
     * @param add whether the other levels of the folder's earlier export stay
     * @param format a game's own format, which takes no options and removes nothing; or null for Gemwright's
     * @param force whether a game's file is replaced even if someone else has changed it
     */
    public record Request(
            List<ExportSource> sources,
            Path folder,
            Set<ExportOption> options,
            boolean add,
            @Nullable GameFormat format,
            boolean force) {
        /** In Gemwright's own format. */
        public Request(List<ExportSource> sources, Path folder, Set<ExportOption> options, boolean add) {
            this(sources, folder, options, add, null, false);
        }

        public Request in(Optional<GameFormat> chosen) {
            return new Request(sources, folder, options, add, chosen.orElse(null), force);
        }
    }

    /**
     * What an export did. Files are named by their paths in the folder.
     *
     * @param levels the ids of the levels that the folder now has
     * @param replaced the earlier levels that an added level with other content replaced
     * @param newLevels the exported levels whose ids still follow their names, for {@link NewIds}
     */
    public record Result(
            List<String> levels,
            List<Replaced> replaced,
            List<ExportSource.Checked> newLevels,
            List<String> written,
            List<String> unchanged,
            List<String> removed,
            List<Finding> warnings) {
        /** The result of writing these files, if any, and no folder of levels. */
        public static Result of(List<String> levels, List<String> written, List<Finding> warnings) {
            return new Result(levels, List.of(), List.of(), written, List.of(), List.of(), warnings);
        }

        public Result withNewLevels(List<ExportSource.Checked> fewer) {
            return new Result(levels, replaced, fewer, written, unchanged, removed, warnings);
        }

        public Result with(List<Finding> moreWarnings) {
            List<Finding> all =
                    Stream.concat(warnings.stream(), moreWarnings.stream()).toList();
            return new Result(levels, replaced, newLevels, written, unchanged, removed, all);
        }

        /** The warnings about the export itself, without those of the levels' own checks. */
        public List<Finding> remarks() {
            return warnings.stream()
                    .filter(warning -> REMARKS.contains(warning.problem().code()))
                    .toList();
        }
    }

    /** A level of an earlier export that another took the place of. Its name may be empty. */
    public record Replaced(String id, String name) {}

    private static final Set<String> REMARKS = Set.of(
            SourceIds.RENAMED,
            ExportSource.LEFT_OUT,
            Unshipped.CODE,
            NewIds.NOT_FIXED,
            LevelProblems.MISNAMED,
            ExportFolder.LEFT_BEHIND,
            ProjectLooks.CODE);

    private final Request request;
    private final Path folder;
    private final List<Finding> warnings = new ArrayList<>();
    private final List<Replaced> replaced = new ArrayList<>();
    private final Map<Path, ProjectLooks> projects = new LinkedHashMap<>();

    private Export(Request request) {
        this.request = request;
        folder = request.folder().toAbsolutePath();
    }

    /** If this throws, because it is refused or cancelled, the folder is as it was. */
    public static Result run(Request request, ExportProgress progress) throws ExportRefusal {
        return run(request, progress, new DiskSteps());
    }

    /** The options with which a folder was last exported to; none if that cannot be told. */
    public static Set<ExportOption> optionsIn(Path folder) {
        try {
            return new ExportFolder(folder.toAbsolutePath(), List.of()).options();
        } catch (ExportRefusal ignored) {
            // An export to the folder is refused for the same cause.
            return Set.of();
        }
    }

    static Result run(Request request, ExportProgress progress, DiskSteps steps) throws ExportRefusal {
        GameFormat format = request.format();
        return format == null
                ? new Export(request).run(progress, steps)
                : GameExport.run(request, format, progress, steps);
    }

    private Result run(ExportProgress progress, DiskSteps steps) throws ExportRefusal {
        List<ExportSource.Checked> sources = ExportSource.check(
                Unshipped.withoutDrafts(request.sources(), warnings::add), warnings::add, progress.between(0, 0.3));
        requireAnotherFolder(sources);
        ProjectLooks looks = readLooks(sources);
        try (Transaction transaction = new Transaction(folder, steps)) {
            ExportFolder target = new ExportFolder(folder, transaction.begin());
            List<CampaignPlace<ExportSource.Checked>> places = Unshipped.places(
                    join(request.add() ? target.levels() : Map.of(), sources, target)
                            .values(),
                    warnings::add);
            Set<String> ids = new LinkedHashSet<>();
            places.forEach(place -> place.all().forEach(level -> ids.add(level.id())));
            ExportFiles made = make(places, looks, progress.between(0.3, 0.8));
            // Without a project there is no art to redraw the earlier levels with, so their pictures are kept.
            if (request.add() && projects.isEmpty()) {
                made.keepLooks(
                        target, sources.stream().map(ExportSource.Checked::id).collect(Collectors.toSet()));
            }
            ExportFiles.Finished contents = made.finish(looks);
            ExportFolder.Plan plan = target.plan(contents, warnings::add);
            Map<Path, byte[]> written = new LinkedHashMap<>();
            for (String path : plan.written()) {
                Optional.ofNullable(contents.files().get(path))
                        .ifPresent(bytes -> written.put(target.file(path), bytes));
            }
            transaction.commit(
                    plan.removed().stream().map(target::file).toList(),
                    written,
                    plan.written().contains(Manifest.FILE_NAME)
                            ? contents.manifest().text().getBytes(UTF_8)
                            : null,
                    progress.between(0.8, 1));
            return new Result(
                    List.copyOf(ids),
                    replaced,
                    sources.stream()
                            .filter(source -> source.ownId().followsName() && ids.contains(source.id()))
                            .toList(),
                    plan.written(),
                    plan.unchanged(),
                    plan.removed(),
                    warnings);
        }
    }

    // Even where no name clashes, exported levels there would join the designer's own.
    private void requireAnotherFolder(List<ExportSource.Checked> sources) throws ExportRefusal {
        for (ExportSource.Checked source : sources) {
            Path file = source.file();
            if (file != null && (isHere(file.toAbsolutePath()) || isHere(real(file)))) {
                throw new ExportRefusal(Finding.error(
                        file,
                        ExportFolder.IN_THE_WAY,
                        "This is the level's own file, and an export leaves out its notes. Choose another folder"
                                + " than the one that it is in."));
            }
        }
    }

    private boolean isHere(Path file) {
        return FilePaths.isSame(Objects.requireNonNull(file.getParent()), folder);
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException gone) {
            return file.toAbsolutePath();
        }
    }

    /** Reads the looks of the levels' projects, if they are needed, and returns those that the export is to have. */
    private ProjectLooks readLooks(List<ExportSource.Checked> sources) throws ExportRefusal {
        boolean copied = request.options().contains(ExportOption.ART);
        if (copied || request.options().contains(ExportOption.THUMBNAILS)) {
            sources.stream()
                    .flatMap(source -> projectOf(source.file()).stream())
                    .forEach(project -> projects.computeIfAbsent(project, unused -> new ProjectLooks(project)));
        }
        List<Finding> errors = new ArrayList<>();
        ProjectLooks chosen = new ProjectLooks();
        for (Map.Entry<Path, ProjectLooks> project : projects.entrySet()) {
            Path file = project.getKey().resolve(Project.FILE_NAME);
            project.getValue()
                    .findings(file, copied)
                    .forEach(finding -> (finding.problem().isError() ? errors : warnings).add(finding));
            if (chosen.isEmpty()) {
                chosen = project.getValue();
            } else if (copied && !project.getValue().isEmpty()) {
                errors.add(Finding.error(
                        file,
                        ProjectLooks.CODE,
                        "An export has room for one project's art. Give each its own folder."));
            }
        }
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
        return chosen;
    }

    private static Optional<Path> projectOf(@Nullable Path level) {
        return Optional.ofNullable(level).flatMap(Project::folderOf);
    }

    /** The earlier levels, each source in the place of the one with its id, and then the other sources. */
    private Map<String, ExportSource.Checked> join(
            Map<String, Level> earlier, List<ExportSource.Checked> sources, ExportFolder target) throws ExportRefusal {
        Map<String, ExportSource.Checked> levels = new LinkedHashMap<>();
        Map<String, String> spellings = new HashMap<>();
        Set<String> added = sources.stream().map(ExportSource.Checked::id).collect(Collectors.toSet());
        earlier.forEach((id, level) -> {
            Level kept =
                    added.contains(id) ? level : ExportSource.withKnownKeys(level, target.fileOf(id), warnings::add);
            levels.put(id, new ExportSource.Checked(kept, null, id));
            spellings.put(LegalNames.folded(id), id);
        });
        for (ExportSource.Checked source : sources) {
            String twin = spellings.getOrDefault(LegalNames.folded(source.id()), source.id());
            if (!twin.equals(source.id())) {
                throw new ExportRefusal(Finding.error(
                        source.file(),
                        ExportFolder.IN_THE_WAY,
                        "The folder has a level " + MessageParts.quote(twin) + ", which differs only in letter case."
                                + " Change this one's id, or export all the levels together."));
            }
            ExportSource.Checked old = levels.put(source.id(), source);
            if (old != null && !LevelText.exported(old.level()).equals(LevelText.exported(source.level()))) {
                replaced.add(new Replaced(old.id(), old.level().name()));
            }
        }
        return levels;
    }

    private ExportFiles make(
            List<CampaignPlace<ExportSource.Checked>> places, ProjectLooks looks, ExportProgress progress)
            throws ExportRefusal {
        ExportFiles contents = new ExportFiles(folder, request.options());
        ProjectLooks plain = new ProjectLooks();
        int done = 0;
        for (CampaignPlace<ExportSource.Checked> place : places) {
            progress.reached((double) done++ / places.size());
            Path file = place.level().file();
            ProjectLooks ownLooks =
                    file == null ? looks : projectOf(file).map(projects::get).orElse(plain);
            contents.add(place, ownLooks.art());
        }
        return contents;
    }
}
