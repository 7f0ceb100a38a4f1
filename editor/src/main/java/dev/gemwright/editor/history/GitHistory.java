package dev.gemwright.editor.history;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.export.diff.LevelPairs;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * The git history of a folder's levels. It writes nothing, starts no program and uses no network. Each call reads the
 * repository afresh, stops when its thread is interrupted, and fails with a sentence that is fit to show.
 */
public record GitHistory(Path folder) {
    /** A commit that changed a level, with the name and the hash of the level's file in it. */
    public record Revision(Commit commit, String name, String blob) {}

    private interface Reading<T> {
        T from(GitFolder git, RevCommit head) throws IOException;
    }

    /** Tells of the branch's commits that changed the folder, the newest first. A merge stands for all that it brought in. */
    public void commits(Consumer<Commit> found) throws IOException {
        read((git, head) -> {
            ObjectId tree = git.tree(head);
            for (RevCommit commit = head; commit != null; ) {
                RevCommit parent = commit.getParentCount() == 0 ? null : git.commit(commit.getParent(0));
                ObjectId earlier = parent == null ? ObjectId.zeroId() : git.tree(parent);
                if (!earlier.equals(tree)) {
                    found.accept(GitFolder.describe(commit));
                }
                commit = parent;
                tree = earlier;
            }
            return true;
        });
    }

    /** Tells of the commits that changed a level, the newest first. */
    public void revisions(LevelVersion now, Consumer<Revision> found) throws IOException {
        read((git, head) -> {
            new LevelTrail(git).follow(head, now, found);
            return true;
        });
    }

    public LevelVersion level(Revision revision) throws IOException {
        return read((git, head) -> git.level(revision.name(), ObjectId.fromString(revision.blob())));
    }

    /**
     * The levels that differ from a commit's, in their order and then the removed ones. A file that still has the
     * commit's bytes is not parsed.
     *
     * @param unsaved the levels that count in place of their files
     */
    public List<LevelChange> changesSince(Commit commit, List<Path> levels, Map<Path, Level> unsaved)
            throws IOException {
        return read((git, head) -> {
            Map<String, ObjectId> stored = git.files(git.tree(git.commit(ObjectId.fromString(commit.hash()))));
            Map<Path, LevelVersion> before = new LinkedHashMap<>();
            Map<Path, LevelVersion> now = new LinkedHashMap<>();
            for (Path file : levels) {
                GitFolder.stopIfInterrupted();
                String name = GitFolder.nameOf(file);
                ObjectId blob = stored.remove(name);
                Level edited = unsaved.get(file);
                if (edited != null || blob == null || !GitFolder.holds(file, blob)) {
                    if (edited != null || Files.exists(file)) {
                        now.put(file, edited != null ? LevelVersion.of(file, edited) : LevelVersion.read(file));
                    }
                    if (blob != null) {
                        before.put(file, git.level(name, blob));
                    }
                }
            }
            for (Map.Entry<String, ObjectId> gone : stored.entrySet()) {
                if (LevelNames.isLevelFile(gone.getKey())) {
                    before.put(git.path(gone.getKey()), git.level(gone.getKey(), gone.getValue()));
                }
            }
            List<LevelChange> changes = new ArrayList<>();
            LevelPairs.ofIds(ids(before), ids(now))
                    .forEach((old, file) -> changes.add(LevelChange.between(before.get(old), now.get(file))));
            return Lists.filtered(changes, change -> !change.isSame());
        });
    }

    private static Map<Path, String> ids(Map<Path, LevelVersion> versions) {
        Map<Path, String> ids = new LinkedHashMap<>();
        versions.forEach((file, version) -> ids.put(file, version.id()));
        return ids;
    }

    private <T> T read(Reading<T> reading) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is gone.");
        }
        Path root = GitFolder.rootOf(folder)
                .orElseThrow(() -> new IOException("This folder is not in a git repository, so it has no commits."));
        try (GitFolder git = new GitFolder(folder, root)) {
            Optional<RevCommit> head = git.head();
            if (head.isPresent()) {
                return reading.from(git, head.get());
            }
        } catch (IOException | RuntimeException e) {
            // JGit reports some damage, such as a bad config file, with unchecked exceptions.
            throw new IOException(
                    Wording.stopped("The git repository in " + root + " cannot be read: " + reason(e)), e);
        }
        throw new IOException("The git repository has no commits yet.");
    }

    /** JGit often names the damaged file only in a cause. */
    private static String reason(Exception failure) {
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining(": "));
    }
}
