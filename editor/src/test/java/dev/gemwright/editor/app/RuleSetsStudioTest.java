package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RuleSetsStudioTest {
    private static final Level PLAIN = Templates.blank();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void oneChoiceGivesAStyleInOneStepAndAChangeSaysHowItDiffers() throws IOException {
        studio.open(write()).click("tab-rules").choose("rules-set", "Power-up");
        assertThat(studio.level()).isEqualTo(Templates.blank(RuleSets.BUILT_IN.get(2)));

        toggle("rules-config-squareMatch");
        assertThat(chosen()).isEqualTo("Its own rules");
        assertThat(studio.text("rules-set-about")).isEqualTo("Differs from Power-up in: Squares match.");

        studio.press(KeyCode.SHORTCUT, KeyCode.Z).press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(studio.level()).isEqualTo(PLAIN);
        assertThat(chosen()).isEqualTo("Standard");
    }

    @Test
    void aProjectSavesUpdatesAndRemovesItsOwnAndANewLevelStartsFromIt() throws IOException {
        studio.open(write()).click("tab-rules");
        toggle("rules-config-squareMatch");
        studio.click("rules-set-menu").click("rules-set-save").type("rule-set-name", "classic");
        assertThat(studio.text("rule-set-reason")).isEqualTo("Another rule set has this name.");
        studio.type("rule-set-name", "Ours").answer("Save");
        assertThat(chosen()).isEqualTo("Ours");

        toggle("rules-config-tapActivatesSpecials");
        studio.click("rules-set-menu").click("rules-set-update-0");
        RuleSet ours = new RuleSet("Ours", "", studio.level().config());
        assertThat(stored()).containsExactly(ours);

        studio.click("rules-set-menu").click("rules-set-remove-0");
        assertThat(stored()).isEmpty();
        assertThat(chosen()).isEqualTo("Its own rules");
        studio.click("notice-remedy");
        assertThat(stored()).containsExactly(ours);

        studio.click("new").click("new-empty-blast").awaitThat("the new level", () -> !studio.shows("new-empty-blast"));
        assertThat(chosen()).isEqualTo("Blast");
        studio.click("new").click("new-empty-ours").awaitThat("the new level", () -> !studio.shows("new-empty-ours"));
        assertThat(studio.level().config()).isEqualTo(Templates.blank(ours).config());
    }

    private void toggle(String id) {
        studio.robot().clickOn("#" + id + " .thumb");
    }

    private String chosen() {
        return studio.read(
                () -> ((ComboBox<?>) studio.node("rules-set")).getValue().toString());
    }

    private List<RuleSet> stored() throws IOException {
        return RuleSets.of(Optional.of(Project.open(folder))).own();
    }

    private Path write() throws IOException {
        return Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(PLAIN));
    }
}
