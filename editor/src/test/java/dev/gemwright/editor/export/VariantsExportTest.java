package dev.gemwright.editor.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an export makes of drafts, episodes and variants. */
class VariantsExportTest {
    @TempDir
    Path out;

    @Test
    void aVariantIsListedUnderItsLevelAndNeverBundled() throws Exception {
        Export.Result result = export(
                false,
                Set.of(ExportOption.BUNDLE),
                level("cave", CampaignInfo.NONE.withEpisode("Hills").withTags(List.of("secret"))),
                level("lake", CampaignInfo.NONE),
                level("cave-b", CampaignInfo.NONE.asVariant("cave", "B")));
        assertThat(result.levels()).containsExactly("cave", "cave-b", "lake");
        assertThat(BundleFormat.read(out.resolve("levels.bundle.json")).ids()).containsExactly("cave", "lake");
        String manifest = Files.readString(out.resolve(Manifest.FILE_NAME));
        assertThat(manifest)
                .contains("\"version\": 2", "\"episode\": \"Hills\"")
                .contains(
                        "\"variants\": [{\"id\": \"cave-b\", \"name\": \"\", \"variant\": \"B\", \"file\": \"cave-b.level.json\"}]")
                .doesNotContain("secret");

        export(true, Set.of(ExportOption.BUNDLE), level("lake", CampaignInfo.NONE));
        assertThat(out.resolve(Manifest.FILE_NAME))
                .as("adding keeps the earlier variants and episodes")
                .hasContent(manifest);
    }

    @Test
    void aDraftStaysBehindWithItsVariants() throws Exception {
        ExportSource draft = level("cave", CampaignInfo.NONE.withStatus(CampaignInfo.Status.DRAFT));
        Export.Result result = export(
                false,
                Set.of(),
                draft,
                level("cave-b", CampaignInfo.NONE.asVariant("cave", "B")),
                level("lake", CampaignInfo.NONE));
        assertThat(result.levels()).containsExactly("lake");
        assertThat(result.remarks())
                .extracting(warning -> warning.problem().code())
                .containsExactly(Unshipped.CODE, Unshipped.CODE);
        assertThat(Files.readString(out.resolve(Manifest.FILE_NAME))).contains("\"version\": 1");

        assertThatThrownBy(() -> export(false, Set.of(), draft)).isInstanceOf(ExportRefusal.class);
        assertThat(out.resolve("lake.level.json")).exists();
    }

    @Test
    void aMisspeltStatusShipsNothing() {
        JsonObject design = JsonObject.EMPTY.with(CampaignInfo.KEY, JsonObject.EMPTY.with("status", Json.of("drfat")));
        Level level =
                Level.builder(BoardConfig.builder(6, 6).build()).design(design).build();
        assertThat(CampaignInfo.of(level).status()).isEqualTo(CampaignInfo.Status.DRAFT);
        assertThat(CampaignInfo.of(CampaignInfo.change(level, info -> info.withStatus(CampaignInfo.Status.READY))))
                .isEqualTo(CampaignInfo.NONE);
    }

    private Export.Result export(boolean add, Set<ExportOption> options, ExportSource... sources) throws ExportRefusal {
        return Export.run(new Export.Request(List.of(sources), out, options, add), ExportProgress.NONE);
    }

    private static ExportSource level(String id, CampaignInfo info) {
        return ExportSource.open(
                CampaignInfo.change(
                        LevelId.set(
                                Level.builder(BoardConfig.builder(6, 6).build()).build(), id),
                        none -> info),
                null);
    }
}
