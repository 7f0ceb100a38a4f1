package dev.gemwright.editor.history;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.LegalNames;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevCommit;

/** Follows one level back through the commits, also where its file had another name. */
final class LevelTrail {
    /** Where a commit has the level. */
    private record Place(RevCommit commit, ObjectId tree, String name, ObjectId blob) {}

    private final GitFolder git;

    LevelTrail(GitFolder git) {
        this.git = git;
    }

    /** Tells of each commit that changed the level, the newest first. */
    void follow(RevCommit head, LevelVersion now, Consumer<GitHistory.Revision> found) throws IOException {
        Queue<Place> waiting = new PriorityQueue<>(
                Comparator.comparingInt(place -> -place.commit().getCommitTime()));
        Set<RevCommit> seen = new HashSet<>();
        find(head, now, (name, blob) -> GitFolder.holds(git.path(name), blob)).ifPresent(waiting::add);
        while (!waiting.isEmpty()) {
            Place place = waiting.remove();
            boolean changed = true;
            for (RevCommit parent : place.commit().getParents()) {
                Place earlier = earlier(place, git.commit(parent)).orElse(null);
                if (earlier != null) {
                    changed &= !earlier.blob().equals(place.blob());
                    if (seen.add(parent)) {
                        waiting.add(earlier);
                    }
                }
            }
            if (changed) {
                found.accept(new GitHistory.Revision(
                        GitFolder.describe(place.commit()),
                        place.name(),
                        place.blob().name()));
            }
        }
    }

    private Optional<Place> earlier(Place place, RevCommit parent) throws IOException {
        ObjectId tree = git.tree(parent);
        if (tree.equals(place.tree()) || place.blob().equals(git.file(tree, place.name()))) {
            return Optional.of(new Place(parent, tree, place.name(), place.blob()));
        }
        Map<String, ObjectId> later = git.files(place.tree());
        return find(parent, git.level(place.name(), place.blob()), (name, blob) -> blob.equals(later.get(name)));
    }

    /**
     * The file with the level's id, or else with its name.
     *
     * @param stayed whether a file is still there as it was, and so is another level that need not be read
     */
    private Optional<Place> find(RevCommit commit, LevelVersion level, BiPredicate<String, ObjectId> stayed)
            throws IOException {
        ObjectId tree = git.tree(commit);
        String name = GitFolder.nameOf(level.file());
        Map<String, ObjectId> files = git.files(tree);
        ObjectId namesake = files.get(name);
        if (namesake == null || !hasId(name, namesake, level)) {
            for (Map.Entry<String, ObjectId> file : files.entrySet()) {
                if (LevelNames.isLevelFile(file.getKey())
                        && !stayed.test(file.getKey(), file.getValue())
                        && hasId(file.getKey(), file.getValue(), level)) {
                    return Optional.of(new Place(commit, tree, file.getKey(), file.getValue()));
                }
            }
        }
        return Optional.ofNullable(namesake).map(blob -> new Place(commit, tree, name, blob));
    }

    private boolean hasId(String name, ObjectId blob, LevelVersion level) throws IOException {
        return LegalNames.folded(git.level(name, blob).id()).equals(LegalNames.folded(level.id()));
    }
}
