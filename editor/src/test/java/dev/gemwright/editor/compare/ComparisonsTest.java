package dev.gemwright.editor.compare;

import static dev.gemwright.editor.history.TestRepository.level;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.StudioDriver;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.history.TestRepository;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ComparisonsTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path root;

    @Test
    void whatHasChangedSinceYesterdayIsListedAndRestored() throws Exception {
        try (TestRepository repository = new TestRepository(root)) {
            repository.write("cave", level("old-id", 2));
            repository.write("lake", level("lake", 5));
            repository.commit("Add", Instant.now().minus(Duration.ofDays(2)));
            repository.write("cave", level("cave", 3));
            Files.delete(repository.file("lake"));
            repository.commit("Ease", Instant.now().plus(Duration.ofHours(1)));
            Project.create(repository.levels);

            studio.open(repository.file("cave")).enter("level-moves", "4").menu("level", "compare-changes");
            studio.awaitText("compare-levels-note", "1 level changed, 1 level removed.");
            assertThat(studio.text("compare-before")).endsWith(" · Add");
            assertThat(studio.text("compare-words")).contains("Move limit: 2 → 4");
            studio.awaitText("compare-verdict", "Easier for the bot, over 4,000 games of each on the same seeds.");
            assertThat(studio.text("compare-rate"))
                    .startsWith("Casual bot’s win rate: ")
                    .contains("95 % interval +");

            studio.click("compare-restore");
            assertThat(studio.level()).isEqualTo(level("cave", 2));
            studio.awaitText("compare-words", "Id: \"old-id\" → \"cave\"");
            studio.read(() -> {
                ((ListView<?>) studio.robot().lookup("#compare-levels").query())
                        .getSelectionModel()
                        .selectLast();
                return true;
            });
            studio.click("compare-restore").awaitText("compare-levels-note", "1 level changed.");
            assertThat(LevelFile.read(repository.file("lake"))).isEqualTo(level("lake", 5));

            studio.click("compare-open").click("undo");
            assertThat(studio.level()).isEqualTo(level("cave", 4));
        }
    }

    @Test
    void withoutGitALevelIsComparedWithItsSavedFile() throws Exception {
        Level saved = level("cave", 3);
        studio.open(Files.writeString(root.resolve("cave.level.json"), LevelFormat.write(saved)))
                .paint("hole", new XY(1, 2));
        studio.menu("level", "compare-versions").awaitText("compare-words", "1 cell: " + new XY(1, 2));
        studio.awaitText("compare-versions-note", "This folder is not in a git repository, so it has no commits.");

        studio.click("compare-restore");
        assertThat(studio.level()).isEqualTo(saved);
        assertThat(studio.shows("compare-words")).isFalse();
    }
}
