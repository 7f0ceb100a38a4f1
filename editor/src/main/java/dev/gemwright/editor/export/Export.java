package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.tree.Wording;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes levels into a folder for a game: checked first, and all or nothing. It can run on any thread. */
public final class Export {
    /**
     * What to export, and where.
     *
     * @param add whether the other levels of the folder's earlier export stay
     */
    public record Request(List<Source> sources, Path folder, Set<ExportOption> options, boolean add) {}

    /** The ids of the levels that the folder now has, and what became of its files, by their paths in it. */
    public record Result(
            List<String> levels,
            List<String> written,
            List<String> unchanged,
            List<String> removed,
            List<Finding> warnings) {
        /** The warnings about the export itself, without those of the levels' own checks. */
        public List<Finding> remarks() {
            return warnings.stream()
                    .filter(warning -> REMARKS.contains(warning.problem().code()))
                    .toList();
        }
    }

    private static final String RENAMED = "renamed";
    private static final Set<String> REMARKS = Set.of(RENAMED, ExportFolder.LEFT_BEHIND, ProjectLooks.CODE);

    private final Request request;
    private final Path folder;
    private final List<Finding> warnings = new ArrayList<>();
    private final Map<Path, ProjectLooks> projects = new LinkedHashMap<>();

    private Export(Request request) {
        this.request = request;
        folder = request.folder().toAbsolutePath();
    }

    /** If this throws, be it a refusal or the progress cancelling, the folder is as it was. */
    public static Result run(Request request, Progress progress) throws ExportRefusal {
        return run(request, progress, new Steps());
    }

    static Result run(Request request, Progress progress, Steps steps) throws ExportRefusal {
        return new Export(request).run(progress, steps);
    }

    private Result run(Progress progress, Steps steps) throws ExportRefusal {
        List<Source.Checked> sources = Source.check(request.sources(), warnings::add, progress.between(0, 0.3));
        requireAnotherFolder(sources);
        ProjectLooks looks = readLooks(sources);
        try (Transaction transaction = new Transaction(folder, steps)) {
            ExportFolder target = new ExportFolder(folder, transaction.begin());
            Map<String, Source.Checked> levels = withIds(request.add() ? target.levels() : Map.of(), sources);
            Contents.Finished contents = make(levels, looks, progress.between(0.3, 0.8));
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
            return new Result(List.copyOf(levels.keySet()), plan.written(), plan.unchanged(), plan.removed(), warnings);
        }
    }

    // Even where no name clashes, exported levels there would join the designer's own.
    private void requireAnotherFolder(List<Source.Checked> sources) throws ExportRefusal {
        for (Source.Checked source : sources) {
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
        return ExportFolder.isSame(Objects.requireNonNull(file.getParent()), folder);
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException gone) {
            return file.toAbsolutePath();
        }
    }

    /** Reads the looks of the levels' projects, if they are needed, and returns those that the export is to have. */
    private ProjectLooks readLooks(List<Source.Checked> sources) throws ExportRefusal {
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

    /** The earlier levels, each source in the place of its namesake, and then the other sources. */
    private Map<String, Source.Checked> withIds(Map<String, Level> earlier, List<Source.Checked> sources)
            throws ExportRefusal {
        Map<String, Source.Checked> levels = new LinkedHashMap<>();
        Map<String, String> spellings = new LinkedHashMap<>();
        earlier.forEach((id, level) -> {
            levels.put(id, new Source.Checked(level, null));
            spellings.put(Names.folded(id), id);
        });
        List<String> wanted =
                sources.stream().map(source -> Names.legal(source.stem())).toList();
        List<String> ids = Names.apart(wanted);
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            Path file = sources.get(i).file();
            String twin = spellings.getOrDefault(Names.folded(id), id);
            if (!twin.equals(id)) {
                throw new ExportRefusal(Finding.error(
                        file,
                        ExportFolder.IN_THE_WAY,
                        "The folder has a level " + Wording.quote(twin) + ", which differs only in letter case."
                                + " Rename this one, or export all the levels together."));
            }
            if (!id.equals(wanted.get(i))) {
                warnings.add(Finding.warning(
                        file, RENAMED, "Exported as " + Wording.quote(id) + ": an earlier level has its file name."));
            }
            levels.put(id, sources.get(i));
        }
        return levels;
    }

    private Contents.Finished make(Map<String, Source.Checked> levels, ProjectLooks looks, Progress progress)
            throws ExportRefusal {
        Contents contents = new Contents(folder, request.options());
        ProjectLooks plain = new ProjectLooks();
        int done = 0;
        for (Map.Entry<String, Source.Checked> level : levels.entrySet()) {
            progress.reached((double) done++ / levels.size());
            Path file = level.getValue().file();
            ProjectLooks worn =
                    file == null ? looks : projectOf(file).map(projects::get).orElse(plain);
            contents.add(level.getKey(), level.getValue().level(), file, worn.art());
        }
        return contents.finish(looks);
    }
}
