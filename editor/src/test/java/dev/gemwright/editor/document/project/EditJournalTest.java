package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditJournalTest {
    @TempDir
    Path folder;

    private final List<LevelRewrite> rewrites = new ArrayList<>();

    @BeforeEach
    void writeLevels() throws IOException {
        for (String name : List.of("a", "b", "c")) {
            Path file = Files.writeString(level(name), "old " + name);
            rewrites.add(
                    new LevelRewrite(file, Files.readAllBytes(file), ("new " + name).getBytes(StandardCharsets.UTF_8)));
        }
    }

    private Path level(String name) {
        return folder.resolve(name + ".level.json");
    }

    private void killAfter(int levels) throws IOException {
        EditJournal.begin(rewrites, new ArrayList<>());
        LevelRewrite.writeAll(rewrites.subList(0, levels));
    }

    private void assertFolderHolds(String... contents) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.sorted()).map(Files::readString).containsExactly(contents);
        }
    }

    @Test
    void anEditThatEndsLeavesOnlyTheLevels() throws IOException {
        EditJournal.write(rewrites);

        assertFolderHolds("new a", "new b", "new c");
    }

    @Test
    void noLevelIsWrittenIfOneHasBeenChangedSinceItWasRead() throws IOException {
        Files.writeString(level("b"), "theirs");

        assertThatIOException()
                .isThrownBy(() -> EditJournal.write(rewrites))
                .withMessageContaining("Nothing was changed");

        assertFolderHolds("old a", "theirs", "old c");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void anEditThatWasKilledCanBeFinished(int written) throws IOException {
        killAfter(written);

        assertThat(EditJournal.finish(folder).written()).isEqualTo(3 - written);

        assertFolderHolds("new a", "new b", "new c");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void anEditThatWasKilledCanBeUndone(int written) throws IOException {
        killAfter(written);

        assertThat(EditJournal.undo(folder).written()).isEqualTo(written);

        assertFolderHolds("old a", "old b", "old c");
    }

    @Test
    void whatWasDoneToALevelAfterTheKillStays() throws IOException {
        killAfter(3);
        Files.writeString(level("a"), "theirs");
        Files.delete(level("b"));

        assertThat(EditJournal.undo(folder).changedSince()).containsExactly("a.level.json", "b.level.json");

        assertFolderHolds("theirs", "old c");
    }

    @Test
    void aSecondEditDoesNotReplaceTheJournalOfTheFirst() throws IOException {
        killAfter(1);

        assertThatIOException()
                .isThrownBy(() -> EditJournal.write(rewrites.subList(2, 3)))
                .withMessageContaining("not finished");

        EditJournal.undo(folder);
        assertFolderHolds("old a", "old b", "old c");
    }

    @Test
    void aDamagedJournalIsNamedAndKept() throws IOException {
        Files.writeString(folder.resolve(EditJournal.FILE_NAME), "junk");

        assertThatIOException()
                .isThrownBy(() -> EditJournal.finish(folder))
                .withMessageContaining(EditJournal.FILE_NAME);

        assertFolderHolds("junk", "old a", "old b", "old c");
    }
}
