package dev.gemwright.editor.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A project's {@code players} folder. Each change replaces one file whole, and the message of a failure is fit to show. */
public record PlayersFolder(Path project) {
    public static final String NAME = "players";
    private static final String ANALYTICS = "analytics.json";
    private static final String CALIBRATION = "calibration.json";

    /**
     * What became of a tester's file.
     *
     * @param unknown the levels that the project lacks, whose attempts were left out
     */
    public record Added(int attempts, int known, int older, List<String> unknown) {}

    /** The calibration that the targets of this level's project are for, if any. */
    public static Optional<Calibration> forTargetsOf(Path levelFile) throws IOException {
        Path project = levelFile.toAbsolutePath().getParent();
        return project == null
                ? Optional.empty()
                : new PlayersFolder(project).stored(CALIBRATION).calibration().filter(Calibration::forTargets);
    }

    public Path folder() {
        return project.resolve(NAME);
    }

    /** Its files, in order; none if there is no folder. */
    public List<Path> files() throws IOException {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder())) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.json"))
                    .sorted()
                    .toList();
        }
    }

    /** A file that cannot be read is passed over, and named among the data's troubles. */
    public PlayerData read() {
        List<PlayersFile> read = new ArrayList<>();
        List<String> troubles = new ArrayList<>();
        try {
            for (Path file : files()) {
                try {
                    read.add(PlayersFile.load(file));
                } catch (IOException e) {
                    troubles.add(
                            e instanceof FormatException ? String.valueOf(e.getMessage()) : file + " cannot be read");
                }
            }
        } catch (IOException e) {
            troubles.add(folder() + " cannot be read");
        }
        return new PlayerData(read, troubles);
    }

    /** Keeps the new attempts of each tester's file, in a file that is named by its content, since the tester's may be named after them. */
    public List<Added> addAttempts(List<List<Attempt>> sent, KnownLevels levels) throws IOException {
        Map<String, Attempt> kept = new HashMap<>(read().attemptsById());
        List<Added> added = new ArrayList<>();
        for (List<Attempt> attempts : sent) {
            added.add(addAttempts(attempts, levels, kept));
        }
        return added;
    }

    private Added addAttempts(List<Attempt> attempts, KnownLevels levels, Map<String, Attempt> kept)
            throws IOException {
        List<Attempt> fresh = new ArrayList<>();
        Set<String> unknown = new LinkedHashSet<>();
        int known = 0;
        int older = 0;
        for (Attempt attempt : attempts) {
            KnownLevels.Known level = levels.find(KnownLevels.Key.ID, attempt.level())
                    .or(() -> levels.withHash(attempt.levelHash()))
                    .orElse(null);
            if (level == null) {
                unknown.add(attempt.level());
            } else if (attempt.isNewsTo(kept.get(attempt.id()))) {
                kept.put(attempt.id(), attempt);
                fresh.add(attempt.forLevel(level.id()));
                older += attempt.levelHash().equals(level.hash()) ? 0 : 1;
            } else {
                known++;
            }
        }
        if (!fresh.isEmpty()) {
            PlayersFile file = new PlayersFile(fresh, List.of(), Optional.empty());
            write("attempts-" + Checksums.sha256(file.text().getBytes(UTF_8)).substring(0, 12) + ".json", file);
        }
        return new Added(fresh.size(), known, older, List.copyOf(unknown));
    }

    /** Stores analytics. Unless they {@code add} to the earlier ones, they replace those for the same version of a level. */
    public void putCounts(List<PlayerCount> counts, boolean add) throws IOException {
        Map<List<String>, PlayerCount> all = new LinkedHashMap<>();
        for (PlayerCount count : Lists.joined(stored(ANALYTICS).counts(), counts)) {
            all.merge(
                    List.of(LegalNames.folded(count.level()), count.levelHash()),
                    count,
                    (old, now) -> add ? old.plus(now) : now);
        }
        write(ANALYTICS, new PlayersFile(List.of(), List.copyOf(all.values()), Optional.empty()));
    }

    /** Stores a new fit. Targets are for its predictions, unless the designer had switched that off. */
    public void putFit(Calibration fitted) throws IOException {
        putCalibration(fitted.withForTargets(
                read().calibration().map(Calibration::forTargets).orElse(true)));
    }

    public void putCalibration(Calibration calibration) throws IOException {
        write(CALIBRATION, new PlayersFile(List.of(), List.of(), Optional.of(calibration)));
    }

    private PlayersFile stored(String name) throws IOException {
        Path file = folder().resolve(name);
        return Files.exists(file) ? PlayersFile.load(file) : new PlayersFile(List.of(), List.of(), Optional.empty());
    }

    private void write(String name, PlayersFile content) throws IOException {
        byte[] bytes = content.text().getBytes(UTF_8);
        // What could not be read again is refused now.
        StoredFile.parse(bytes, name, Node::json);
        try {
            Files.createDirectories(folder());
        } catch (IOException e) {
            throw new IOException("Could not make " + folder() + ": " + AtomicFile.reason(e), e);
        }
        AtomicFile.write(folder().resolve(name), bytes);
    }
}
