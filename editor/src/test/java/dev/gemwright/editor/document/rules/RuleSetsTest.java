package dev.gemwright.editor.document.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Refill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleSetsTest {
    private static final RuleSets BUILT_IN = new RuleSets(null);
    private static final BoardConfig PLAIN =
            BoardConfig.builder(7, 5).colors(4).moveLimit(12).seed(9).build();

    @TempDir
    Path folder;

    private static RuleSet set(String name) {
        return BUILT_IN.named(name).orElseThrow();
    }

    private Project project(String json) throws IOException {
        Files.writeString(folder.resolve(Project.FILE_NAME), json);
        return Project.open(folder);
    }

    private static RuleSets of(Project project) {
        return RuleSets.of(Optional.of(project));
    }

    @Test
    void aSetGivesTheSameLevelWhicheverCameBefore() {
        assertThat(RuleSets.BUILT_IN)
                .extracting(RuleSet::name)
                .containsExactly("Standard", "Classic", "Power-up", "Blast");
        for (RuleSet set : RuleSets.BUILT_IN) {
            BoardConfig direct = set.applyTo(PLAIN);
            assertThat(BUILT_IN.matching(direct)).contains(set);
            assertThat(List.of(direct.cols(), direct.colors(), direct.moveLimit()))
                    .containsExactly(7, 4, 12);
            RuleSets.BUILT_IN.forEach(
                    before -> assertThat(set.applyTo(before.applyTo(PLAIN))).isEqualTo(direct));
        }
    }

    @Test
    void aLevelOfDefaultsIsStandardWhateverItsBonusPays() {
        assertThat(BUILT_IN.matching(PLAIN)).contains(set("Standard"));
        assertThat(BUILT_IN.matching(PLAIN.toBuilder().seekerTargets(2).build()))
                .isEmpty();
    }

    @Test
    void onlyATapOrChainSetDecidesTheRefill() {
        BoardConfig puzzle = PLAIN.toBuilder().refill(Refill.NONE).build();
        assertThat(set("Classic").applyTo(puzzle).refill()).isEqualTo(Refill.NONE);
        assertThat(set("Blast").applyTo(puzzle).refill()).isEqualTo(Refill.TOP);
    }

    @Test
    void aProjectFileHasVersion2JustWhileItHasARuleSet() throws IOException {
        Project project = Project.create(folder);
        RuleSet ours = new RuleSet(
                "Ours", "", set("Blast").applyTo(PLAIN).toBuilder().minGroup(3).build());
        assertThat(project.file()).content().contains("\"version\": 1");

        project.setRuleSets(of(project).with("", ours));
        assertThat(project.file()).content().contains("\"version\": 2").doesNotContain("moveLimit");
        assertThat(of(Project.open(folder)).own()).containsExactly(ours);

        project.setRuleSets(of(project).without("Ours"));
        assertThat(project.file()).content().contains("\"version\": 1").doesNotContain("ruleSets");
    }

    @Test
    void aKeyOfThatNameInVersion1IsKeptAndHasNoEffect() throws IOException {
        Project project = project("""
                {"format": "gemwright-project", "version": 1, "ruleSets": [{"name": "Theirs"}]}""");
        assertThat(of(project).own()).isEmpty();

        project.setRuleSets(of(project).with("", renamed(set("Classic"), "Ours")));
        assertThat(of(Project.open(folder)).own()).extracting(RuleSet::name).containsExactly("Ours");
        assertThat(project.file()).content().contains("ruleSets_v1", "Theirs");
    }

    @Test
    void aBadEntryIsNamedAndKept() throws IOException {
        Project project = project("""
                {"format": "gemwright-project", "version": 2, "ruleSets": [
                  {"name": "Far", "config": {"seekerTargets": 99}},
                  {"name": "classic"},
                  {"name": "Good", "mine": 7}]}""");
        assertThat(of(project).problems())
                .hasSize(3)
                .startsWith(
                        "Line 2, ruleSets[0].config.seekerTargets: expected a whole number from 1 to 9, found 99",
                        "Line 3, ruleSets[1]: another rule set is called \"classic\"");

        project.setRuleSets(of(project).with("Good", renamed(of(project).own().get(0), "Better")));
        assertThat(project.file()).content().contains("99", "classic", "Better", "\"mine\": 7");
    }

    private static RuleSet renamed(RuleSet set, String name) {
        return new RuleSet(name, set.about(), set.rules());
    }
}
