package dev.gemwright.editor.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.sim.Rate;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelQueryTest {
    private final List<LevelEntry> levels = List.of(
            entry(1, "Höhle", CampaignInfo.NONE.withEpisode("Old town").withTags(List.of("Boss"))),
            entry(2, "Level 040", CampaignInfo.NONE.withStatus(CampaignInfo.Status.DRAFT)),
            entry(3, "Boss fight", CampaignInfo.NONE.withEpisode("Old town square")),
            entry(12, "Far", CampaignInfo.NONE));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hohle                | 1
            2                    | 2
            40                   | 2
            2-12                 | 2 3 12
            3 – 1                | 1 2 3
            >2                   | 3 12
            boss                 | 1 3
            TAG:boss             | 1
            episode:"old town"   | 1
            "town square"        | 3
            draft                | 2
            status:ready 1..3    | 1 3
            15 % - 30 %          | 2 3
            < 20%                | 1
            99999999999999999999 | ''
            """)
    void finds(String text, String numbers) {
        LevelQuery query = new LevelQuery(
                text, entry -> Optional.of(new Rate(entry.number.get(), 10)).filter(rate -> rate.hits() <= 10));
        assertThat(String.join(
                        " ",
                        levels.stream()
                                .filter(query::matches)
                                .map(LevelEntry::numberText)
                                .toList()))
                .isEqualTo(numbers);
    }

    private static LevelEntry entry(int number, String name, CampaignInfo info) {
        LevelEntry entry = new LevelEntry(Path.of("x.level.json"));
        Level level =
                Level.builder(BoardConfig.builder(6, 6).build()).name(name).build();
        entry.summary.set(LevelSummary.of(
                entry.file, CampaignInfo.change(level, none -> info), PieceCatalogue.BUILT_IN, new Art().loadedSkin()));
        entry.number.set(number);
        return entry;
    }
}
