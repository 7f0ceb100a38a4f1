package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void openALevel() throws IOException {
        Project.create(folder);
        Level crates = Painting.paint(
                LevelSettings.resize(Templates.blank(), 7, 7),
                new Box(0, 5, 7, 2).cells(),
                PieceCatalogue.BUILT_IN.piece("crate").part());
        studio.open(Files.writeString(
                folder.resolve("a.level.json"),
                LevelFormat.write(LevelSettings.moveLimit(Goals.add(crates, GoalDef.clearTagged("crate", 0)), 14))));
    }

    @Test
    void aBriefGivesDraftsAndAClickOpensOne() {
        studio.menu("file", "new-from-brief").type("brief-cols", "40").click("brief-draft");
        assertThat(studio.text("gallery-status")).startsWith("Columns").contains("16");
        studio.type("brief-cols", "6")
                .type("brief-rows", "7")
                .type("brief-target", "70")
                .click("brief-draft")
                .click("gallery-more-0")
                .click("gallery-0");
        studio.awaitThat("the draft", () -> studio.document().level().config().cols() == 6);
        assertThat(Target.of(studio.level())).contains(new Target(70));
        assertThat(studio.read(() -> studio.document().file().orElseThrow()))
                .exists()
                .hasParent(folder);
    }

    @Test
    void aFillAndATweakAreOneUndoStepEach() {
        Level before = studio.level();
        studio.menu("level", "make-harder").click("gallery-0");
        studio.awaitThat("the edit", () -> !studio.document().level().equals(before));
        assertThat(studio.level().config().moveLimit()).isEqualTo(14);
        studio.click("undo");
        assertThat(studio.level()).isEqualTo(before);
        studio.menu("level", "fill-selection")
                .type("brief-most", "30")
                .click("brief-draft")
                .click("gallery-0");
        studio.awaitThat("the fill", () -> !studio.document().level().equals(before));
        assertThat(studio.level().config().goals()).hasSizeGreaterThan(1);
        studio.click("undo");
        assertThat(studio.level()).isEqualTo(before);
    }

    @Test
    void anEpisodeIsAddedAsDrafts() throws IOException {
        studio.menu("level", "draft-episode")
                .type("brief-episode", "Caves")
                .type("brief-levels", "2")
                .type("brief-cols", "7")
                .type("brief-rows", "7")
                .type("brief-target", "80, 50")
                .click("brief-draft");
        Node add = studio.node("brief-add");
        studio.awaitThat("both levels", () -> !add.isDisabled());
        studio.click("brief-add").awaitText("notice-headline", "2 levels added");
        List<Level> added = LevelFile.readable(Project.open(folder).levels().subList(1, 3));
        assertThat(added)
                .map(level -> Target.of(level).orElseThrow().winPercent())
                .containsExactly(80, 50);
        assertThat(added)
                .map(CampaignInfo::of)
                .allMatch(info -> info.episode().equals("Caves") && info.status() == CampaignInfo.Status.DRAFT);
    }
}
