package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.util.RecentMap;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The format in which a project is exported, with all that it takes to run its adapter on another thread.
 *
 * @param given the adapter, if it is not the project's own or the built-in one of that name
 * @param mayRunOwn whether the project's own adapters may be run
 */
public record GameFormat(
        Path project,
        String name,
        @Nullable AdapterSource given,
        Optional<Json> pieces,
        Optional<Json> ruleSets,
        boolean mayRunOwn) {
    private static final String FAILED = "format-failed";

    private record Key(AdapterSource source, Optional<Json> pieces, Optional<Json> ruleSets) {}

    /** Painting checks the level after each stroke, and an adapter takes a while to load. */
    private static final RecentMap<Key, Adapter> LOADED = new RecentMap<>(8, key -> 1);

    /** The project's own choice, if it has made one. Call it on the project's thread. */
    public static Optional<GameFormat> of(Project project) {
        return project.gameFormatProperty().get().map(name -> of(project, name));
    }

    /** A built-in format, for a project that has no pieces of its own. */
    public static GameFormat builtIn(Path project, String name) {
        return new GameFormat(project, name, null, Optional.empty(), Optional.empty(), false);
    }

    /** A format by its name, with the project's pieces. */
    public static GameFormat of(Project project, String name) {
        return new GameFormat(
                project.folder(),
                name,
                null,
                project.piecesProperty().get(),
                project.ruleSetsProperty().get(),
                project.mayRunAdaptersProperty().get());
    }

    /** The same project with an adapter that the user has named. */
    public GameFormat with(AdapterSource source) {
        return new GameFormat(project, source.name(), source, pieces, ruleSets, mayRunOwn);
    }

    /** Whether its adapter is one of the project's own that the user has yet to allow. */
    public boolean needsConsent() {
        return given == null && !mayRunOwn && AdapterSource.namesIn(project).contains(name);
    }

    public Adapter adapter() throws IOException {
        if (needsConsent()) {
            throw new IOException("this project's own adapter, " + name + ", has not been allowed to run");
        }
        Key key = new Key(given != null ? given : AdapterSource.named(name, project), pieces, ruleSets);
        synchronized (LOADED) {
            Adapter adapter = LOADED.get(key);
            if (adapter == null) {
                adapter = new Adapter(
                        key.source, new OwnPieces(pieces.orElse(null)), new RuleSets(ruleSets.orElse(null)));
                LOADED.put(key, adapter);
            }
            return adapter;
        }
    }

    /** The level's origin, if it was imported from this format. */
    public Optional<LevelOrigin> originOf(Level level) {
        return LevelOrigin.of(level).filter(origin -> origin.format().equals(name));
    }

    /** What keeps one of the project's levels from being written in this format as it is. */
    public List<Problem> check(Level level, @Nullable Path file) {
        LevelOrigin origin = originOf(level).orElse(null);
        if (origin != null && origin.isUnedited(level)) {
            return List.of();
        }
        try {
            Adapter adapter = adapter();
            WriteBack.Original original = origin == null
                    ? null
                    : new OriginalFile(adapter, new Originals(project).read(origin.file())).of(origin);
            String id = LevelId.of(level, file).text();
            return WriteBack.of(adapter, level, id, original == null ? 1 : original.number(), original)
                    .problems();
        } catch (IOException e) {
            return List.of(failure(e));
        }
    }

    /** A new level as the game would read it, so that it starts with the game's rules and with no error. */
    public Level fitted(Level level) {
        return check(level, null).stream()
                .flatMap(problem -> problem.fixes().stream())
                .findFirst()
                .map(fix -> fix.apply(level))
                .orElse(level);
    }

    /** The problem of a level that could not be written at all. */
    public Problem failure(IOException e) {
        String message = "It cannot be written as " + name + ": " + e.getMessage() + ".";
        return needsConsent() ? Problem.warning(FAILED, message) : Problem.error(FAILED, message);
    }
}
