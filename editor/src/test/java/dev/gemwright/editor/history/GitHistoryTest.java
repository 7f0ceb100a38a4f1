package dev.gemwright.editor.history;

import static dev.gemwright.editor.history.TestRepository.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHistoryTest {
    @TempDir
    Path root;

    private TestRepository repository;
    private GitHistory history;
    private Instant time = Instant.parse("2026-03-01T10:00:00Z");

    @BeforeEach
    void makeRepository() throws Exception {
        repository = new TestRepository(root);
        history = new GitHistory(repository.levels);
    }

    @AfterEach
    void close() {
        repository.close();
    }

    @Test
    void aLevelIsFollowedThroughARenameAndNotConfusedWithTheNextHolderOfItsName() throws Exception {
        repository.write("cave", level("cave", 10));
        repository.write("lake", level("lake", 30));
        commit("Add");
        repository.write("lake", level("lake", 31));
        commit("Another level");
        repository.write("cave", level("lake", 31));
        repository.write("lake", level("cave", 11));
        commit("Swap the files");
        Files.move(repository.file("lake"), repository.file("grotto"));

        assertThat(revisions("grotto")).containsExactly("Swap the files: 11", "Add: 10");
        assertThat(revisions("cave")).containsExactly("Another level: 31", "Add: 30");
    }

    @Test
    void aLevelHasTheVersionsOfAMergedBranchAndTheProjectHasTheMerge() throws Exception {
        repository.write("cave", level("cave", 10));
        commit("Add");
        repository.git.checkout().setCreateBranch(true).setName("side").call();
        repository.write("cave", level("cave", 12));
        commit("On the side");
        repository.git.checkout().setName("main").call();
        Files.writeString(root.resolve("game/code.txt"), "elsewhere");
        commit("Outside the project");
        repository
                .git
                .merge()
                .include(repository.git.getRepository().resolve("side"))
                .setCommit(false)
                .call();
        commit("Merge");

        assertThat(revisions("cave")).containsExactly("On the side: 12", "Add: 10");
        assertThat(commits()).extracting(Commit::subject).containsExactly("Merge", "Add");
        assertThat(commits().get(0).time()).isEqualTo(time);
        assertThat(commits().get(0).author()).isEqualTo("Designer");
    }

    @Test
    void changesAreThoseOfTheLevelsAndNotOfTheirBytes() throws Exception {
        for (String id : List.of("changed", "crlf", "commented", "renamed", "removed", "unsaved", "broken")) {
            repository.write(id, level(id, 10));
        }
        commit("Add");
        repository.write("changed", level("changed", 8));
        repository.write("added", level("added", 10));
        Files.writeString(
                repository.file("crlf"), LevelFormat.write(level("crlf", 10)).replace("\n", "\r\n"));
        Files.writeString(
                repository.file("commented"), "\uFEFF// Keep it easy.\n" + LevelFormat.write(level("commented", 10)));
        Files.move(repository.file("renamed"), repository.file("moved"));
        Files.delete(repository.file("removed"));
        Files.writeString(repository.file("broken"), "{");

        List<LevelChange> changes = history.changesSince(
                commits().get(0),
                LevelListing.of(repository.levels, damage -> {}),
                Map.of(repository.file("unsaved"), level("unsaved", 9)));

        assertThat(changes)
                .map(change -> change.latest().id() + " "
                        + (change.diff() == null
                                ? "unreadable"
                                : change.diff().status() + " " + change.diff().lines()))
                .containsExactly(
                        "added ADDED []",
                        "broken unreadable",
                        "changed CHANGED [Move limit: 10 → 8]",
                        "unsaved CHANGED [Move limit: 10 → 9]",
                        "removed REMOVED []");
    }

    @Test
    void aVersionThatCannotBeReadSaysWhyAndHidesNoOlderOne() throws Exception {
        repository.write("cave", level("cave", 10));
        commit("Add");
        Files.writeString(repository.file("cave"), "version https://git-lfs.github.com/spec/v1\n");
        commit("Pointer");
        Files.writeString(repository.file("cave"), "{\n<<<<<<< HEAD\n");
        commit("Conflict");

        assertThat(revisions("cave"))
                .satisfiesExactly(
                        conflict -> assertThat(conflict)
                                .startsWith("Conflict: cave.level.json")
                                .contains("2", "merge"),
                        pointer -> assertThat(pointer).contains("Git LFS"),
                        first -> assertThat(first).isEqualTo("Add: 10"));
    }

    @Test
    void withNoHistoryThereIsAPlainSentence(@TempDir Path plain) throws Exception {
        assertThatThrownBy(this::commits).hasMessage("The git repository has no commits yet.");
        assertThatThrownBy(() -> new GitHistory(plain).commits(commit -> {}))
                .hasMessage("This folder is not in a git repository, so it has no commits.");
        Files.writeString(root.resolve(".git/config"), "[core");
        assertThatThrownBy(this::commits)
                .isInstanceOf(IOException.class)
                .hasMessageContaining("cannot be read")
                .hasMessageContaining("config");
    }

    @Test
    void readingAPackedRepositoryWritesNothing() throws Exception {
        repository.write("cave", level("cave", 10));
        commit("Add");
        repository.git.gc().call();
        Map<Path, FileTime> before = stamps();

        assertThat(revisions("cave")).containsExactly("Add: 10");
        assertThat(history.changesSince(commits().get(0), List.of(repository.file("cave")), Map.of()))
                .isEmpty();
        assertThat(stamps()).isEqualTo(before);
    }

    private Map<Path, FileTime> stamps() throws IOException {
        Map<Path, FileTime> stamps = new HashMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                stamps.put(file, Files.getLastModifiedTime(file));
            }
        }
        return stamps;
    }

    private void commit(String subject) throws GitAPIException {
        time = time.plusSeconds(60);
        repository.commit(subject, time);
    }

    private List<Commit> commits() throws IOException {
        List<Commit> commits = new ArrayList<>();
        history.commits(commits::add);
        return commits;
    }

    private List<String> revisions(String stem) throws IOException {
        List<GitHistory.Revision> revisions = new ArrayList<>();
        history.revisions(LevelVersion.read(repository.file(stem)), revisions::add);
        List<String> lines = new ArrayList<>();
        for (GitHistory.Revision revision : revisions) {
            LevelVersion version = history.level(revision);
            lines.add(revision.commit().subject() + ": "
                    + (version.level() == null
                            ? version.trouble()
                            : version.level().config().moveLimit()));
        }
        return lines;
    }
}
