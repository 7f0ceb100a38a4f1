package dev.gemwright.editor.export;

import static dev.gemwright.editor.export.ExportOption.BUNDLE;
import static dev.gemwright.editor.export.ExportOption.DEALT;
import static dev.gemwright.editor.export.ExportOption.VECTORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportSafetyTest {
    @TempDir
    Path root;

    private Path out;

    @BeforeEach
    void chooseAFolderThatIsNotThere() {
        out = root.resolve("game/levels");
    }

    /** Levels that were never saved, so each one's id is its name in lower case. */
    private Export.Request request(boolean add, String names, ExportOption... options) {
        List<ExportSource> sources = Stream.of(names.split(" "))
                .map(name -> ExportSource.open(Folders.level(name), null))
                .toList();
        return new Export.Request(sources, out, Set.of(options), add);
    }

    private Export.Result export(String names, ExportOption... options) throws ExportRefusal {
        return Export.run(request(false, names, options), ExportProgress.NONE);
    }

    private void assertRefused(Export.Request request, String... words) throws IOException {
        Map<String, String> before = FolderContents.of(root);
        assertThatThrownBy(() -> Export.run(request, ExportProgress.NONE))
                .isInstanceOf(ExportRefusal.class)
                .hasMessageContainingAll(words);
        assertThat(FolderContents.of(root)).isEqualTo(before);
    }

    /** Fails the step with this number; a lasting fault fails all later ones too. */
    private static final class Faulty extends DiskSteps {
        private final boolean lasting;
        private int left;

        Faulty(int step, boolean lasting) {
            left = step;
            this.lasting = lasting;
        }

        private void step() throws IOException {
            left--;
            if (left == -1 || (lasting && left < 0)) {
                throw new IOException("No space left on device");
            }
        }

        @Override
        void createFolder(Path folder) throws IOException {
            step();
            super.createFolder(folder);
        }

        @Override
        void write(Path file, byte[] bytes) throws IOException {
            Files.write(file, bytes);
            step();
        }

        @Override
        void copy(Path from, Path to) throws IOException {
            step();
            super.copy(from, to);
        }

        @Override
        void move(Path from, Path to) throws IOException {
            step();
            super.move(from, to);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureAtAnyStepLeavesTheFolderAsItWas(boolean overAnEarlierExport) throws Exception {
        if (overAnEarlierExport) {
            export("a b same", VECTORS);
            Files.writeString(out.resolve("readme.txt"), "mine");
        }
        Map<String, String> before = FolderContents.of(root);
        int step = 0;
        for (; ; step++) {
            Faulty faulty = new Faulty(step, false);
            Throwable failure =
                    catchThrowable(() -> Export.run(request(false, "A c same", DEALT), ExportProgress.NONE, faulty));
            if (failure == null) {
                break;
            }
            assertThat(failure).isInstanceOf(ExportRefusal.class).hasMessageContaining("the disk is full");
            assertThat(FolderContents.of(root)).as("after step %d", step).isEqualTo(before);
        }
        assertThat(step).isGreaterThan(15);
        assertThat(FolderContents.of(out))
                .containsKey("dealt/c.save.json")
                .doesNotContainKeys("b.level.json", "vectors/");
    }

    // A fault that stops the rollback too leaves what a killed program would.
    @Test
    void theNextExportMendsOneThatStoppedAtAnyStep() throws Exception {
        export("a b");
        Map<String, String> sound = FolderContents.of(root);
        int halfDone = 0;
        for (int step = 0; ; step++) {
            Faulty faulty = new Faulty(step, true);
            if (catchThrowable(() -> Export.run(request(false, "A c", DEALT), ExportProgress.NONE, faulty)) == null) {
                break;
            }
            halfDone += FolderContents.of(root).equals(sound) ? 0 : 1;
            export("a b");
            assertThat(FolderContents.of(root)).as("after step %d", step).isEqualTo(sound);
        }
        assertThat(halfDone).isGreaterThan(3);
    }

    @Test
    void aCancelAtAnyPointLeavesNothing() throws Exception {
        int point = 0;
        for (; ; point++) {
            AtomicInteger left = new AtomicInteger(point);
            Throwable stop = catchThrowable(() -> Export.run(request(false, "a b"), share -> {
                if (left.getAndDecrement() == 0) {
                    throw new CancellationException();
                }
            }));
            if (stop == null) {
                break;
            }
            assertThat(stop).isInstanceOf(CancellationException.class);
            assertThat(root).isEmptyDirectory();
        }
        assertThat(point).isGreaterThan(6);
    }

    @Test
    void everyErrorOfEveryLevelIsListed() throws IOException {
        Level stuck = Level.builder(BoardConfig.builder(6, 6)
                        .goals(List.of(GoalDef.clearLayer("jelly", 4)))
                        .moveLimit(0)
                        .build())
                .build();
        List<ExportSource> sources = List.of(
                ExportSource.stored(Files.writeString(root.resolve("cut.level.json"), "{")),
                ExportSource.open(Folders.level("fine"), null),
                ExportSource.open(stuck, root.resolve("stuck.level.json")));

        assertRefused(
                new Export.Request(sources, out, Set.of(), false),
                "cut.level.json: line 1",
                "stuck.level.json: ",
                "4 \"jelly\" layers",
                "move limit is 0");
    }

    @Test
    void onlyUnchangedStaleFilesAreRemovedAndEqualOnesAreNotWritten() throws Exception {
        export("a b c");
        Files.writeString(out.resolve("c.level.json"), "edited");
        Files.writeString(out.resolve("mine.level.json"), "mine");

        Export.Result result = export("a");

        assertThat(result.removed()).containsExactly("b.level.json");
        assertThat(result.written()).containsExactly("manifest.json");
        assertThat(result.remarks())
                .singleElement()
                .matches(warning -> warning.describe().startsWith("c.level.json"));
        assertThat(FolderContents.of(out))
                .containsEntry("c.level.json", "edited")
                .containsEntry("mine.level.json", "mine")
                .hasSize(5);
        assertThat(export("a").written()).isEmpty();
    }

    @Test
    void everyFileInTheWayIsNamed() throws Exception {
        export("a");
        Files.writeString(out.resolve("a.level.json"), "edited");
        Files.writeString(out.resolve("b.level.json"), "mine");
        Files.createDirectory(out.resolve("c.level.json"));
        Files.writeString(out.resolve("dealt"), "mine");

        assertRefused(
                request(false, "a b c", DEALT),
                "a.level.json: It was changed",
                "b.level.json: No export wrote",
                "c.level.json: It is a folder",
                "a.save.json: Its folder is a file");
        assertRefused(request(true, "d"), "a.level.json: It was changed");
    }

    @Test
    void aForeignOrEditedManifestIsInTheWay() throws Exception {
        export("a");
        Path manifest = out.resolve("manifest.json");
        String text = Files.readString(manifest);

        Files.writeString(manifest, text.replace("\"name\": \"a\"", "\"name\": \"Mine\""));
        assertRefused(request(false, "a"), "manifest.json", "edited after the export");
        Files.writeString(manifest, "// mine\n" + text);
        assertRefused(request(false, "a"), "manifest.json", "comment on line 1");
        Files.writeString(manifest, "{\"name\": \"My web app\"}");
        assertRefused(request(false, "a"), "manifest.json", "not as an export wrote it");
    }

    @Test
    void lineEndsThatGitChangedAreNoEdit() throws Exception {
        export("a b");
        for (String name : FolderContents.of(out).keySet()) {
            Files.writeString(
                    out.resolve(name), Files.readString(out.resolve(name)).replace("\n", "\r\n"));
        }

        assertThat(export("A").removed()).containsExactly("b.level.json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../keep.txt", "art/../../keep.txt", "..\\keep.txt", "/keep.txt", "C:/keep.txt", ".git/x", ""})
    void aManifestsPathsCannotLeadOut(String path) throws Exception {
        Files.createDirectories(out);
        String sum = Checksums.sha256(Files.readAllBytes(Files.writeString(out.resolve("../keep.txt"), "mine")));
        Files.writeString(
                out.resolve("manifest.json"), new Manifest("s.json", null, List.of(), null, Map.of(path, sum)).text());

        assertRefused(request(false, "a"), "files[0].path", "inside the folder");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void linksAreNeverFollowedOut() throws Exception {
        export("a", DEALT);
        Path moved = Files.move(out.resolve("dealt"), root.resolve("elsewhere"));
        Files.createSymbolicLink(out.resolve("dealt"), moved);
        Files.createSymbolicLink(out.resolve("b.level.json"), root.resolve("nowhere"));

        assertRefused(
                request(false, "a b", DEALT), "a link that leads elsewhere", "b.level.json: It is a folder or a link");
        assertThat(export("a").removed()).isEmpty();
        assertThat(moved.resolve("a.save.json")).exists();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void theSourceIsRefusedUnderAnyName() throws Exception {
        export("a");
        Path own = out.resolve("a.level.json");
        Path link = Files.createSymbolicLink(root.resolve("link.level.json"), own);
        Path alias = Files.createSymbolicLink(root.resolve("alias"), out);

        for (Path source : List.of(own, link, alias.resolve("a.level.json"))) {
            assertRefused(
                    new Export.Request(List.of(ExportSource.stored(source)), out, Set.of(BUNDLE), false),
                    source.getFileName() + ": This is the level's own file");
        }
    }

    @Test
    void addingALevelGivesWhatExportingThemAllWould() throws Exception {
        export("A b c", VECTORS, DEALT);
        Map<String, String> together = FolderContents.of(out);
        export("a b", BUNDLE);

        Export.run(request(true, "c", BUNDLE), ExportProgress.NONE);
        assertThat(BundleFormat.read(out.resolve("levels.bundle.json")).ids()).containsExactly("a", "b", "c");
        Export.run(request(true, "A", VECTORS, DEALT), ExportProgress.NONE);
        assertThat(FolderContents.of(out)).isEqualTo(together);

        ExportSource twin = ExportSource.open(Folders.level("b"), root.resolve("B.level.json"));
        assertRefused(new Export.Request(List.of(twin), out, Set.of(), true), "only in letter case");
    }

    @Test
    void aSecondExportWaitsItsTurn() throws Exception {
        try (Transaction first = new Transaction(out, new DiskSteps())) {
            first.begin();
            assertThatThrownBy(() -> export("a")).hasMessageContaining("another export is writing there");
        }
        assertThat(root).isEmptyDirectory();
    }
}
