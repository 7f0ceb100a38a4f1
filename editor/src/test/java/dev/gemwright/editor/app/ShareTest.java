package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ShareTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private Path level(String stem, GoalDef goal) throws IOException {
        Level level = Level.builder(BoardConfig.builder(6, 6)
                        .moveLimit(9)
                        .goals(List.of(goal))
                        .build())
                .build();
        return Files.writeString(folder.resolve(stem + LevelFormat.EXTENSION), LevelFormat.write(level));
    }

    private static List<String> hashesIn(Path page) throws IOException {
        return Pattern.compile("\"hash\": ?\"(\\w+)\"")
                .matcher(Files.readString(page))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void sharesTheLevelOrTheProjectWithUnsavedEdits() throws IOException {
        Path cave = level("cave", GoalDef.score(100));
        String other = LevelFormat.hash(LevelFormat.read(level("dune", GoalDef.score(200))));
        Project.create(folder);
        studio.open(cave).enter("level-moves", "14");
        String edited = LevelFormat.hash(studio.level());

        studio.willPick(folder.resolve("one")).menu("file", "share").answer("Share");
        studio.awaitText("notice-headline", "one.html is ready to send");
        assertThat(hashesIn(folder.resolve("one.html"))).containsExactly(edited);
        studio.click("notice-remedy");
        assertThat(studio.shownFolders()).containsExactly(folder.resolve("one.html"));

        studio.willPick(folder.resolve("all.html"))
                .menu("file", "share")
                .click("share-project")
                .answer("Share");
        studio.awaitText("notice-headline", "all.html is ready to send");
        assertThat(hashesIn(folder.resolve("all.html"))).containsExactly(edited, other);
        assertThat(studio.suggestedNames()).containsExactly("cave.html", folder.getFileName() + ".html");
    }

    @Test
    void aLevelWithAnErrorIsRefusedBeforeAFileIsAskedFor() throws IOException {
        studio.open(level("cave", GoalDef.clearLayer("jelly", 3))).menu("file", "share");
        assertThat(studio.text("notice-headline")).isEqualTo("The level was not exported");
        assertThat(studio.suggestedNames()).isEmpty();
    }
}
