package dev.gemwright.editor.frozen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.editor.app.recovery.RecoveryText;
import dev.gemwright.editor.app.recovery.UnsavedLevel;
import dev.gemwright.editor.app.settings.LastExport;
import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsText;
import dev.gemwright.editor.app.settings.WindowPlace;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.SkinSpec;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.players.Attempt;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.PlayerCount;
import dev.gemwright.editor.players.PlayersFile;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Rate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A designer's project, settings and recovery copy open as they were left. */
class FrozenStudioFilesTest {
    @Test
    void aProject() throws IOException {
        Project project = Project.open(Frozen.V1.resolve("project"));
        assertThat(project.damageProperty().get()).isEmpty();
        assertThat(project.levels()).map(LevelNames::stem).containsExactly("cave", "taps", "paths", "merge");
        assertThat(ExportSettings.of(project))
                .contains(new ExportSettings(project.folder().resolveSibling("game"), FrozenExportTest.OPTIONS, true));

        SkinSpec skinSpec = SkinSpec.of(project);
        assertThat(skinSpec.own().all())
                .containsExactly(
                        new OwnPiece(
                                "Egg",
                                "",
                                new BlockPart(BlockInit.builder()
                                        .kind(BlockKind.BLOCKER)
                                        .hp(2)
                                        .tags(List.of("egg"))
                                        .build()),
                                new Look.Png("art/egg.png")),
                        new OwnPiece(
                                "Bang",
                                "",
                                new BlockPart(BlockInit.builder()
                                        .color(1)
                                        .special(SpecialDef.blast(2))
                                        .tags(List.of("bang"))
                                        .build()),
                                null),
                        new OwnPiece(
                                "Honey",
                                "Sticky.",
                                new OverlayPart(OverlayEntry.builder("honey")
                                        .locksMove(true)
                                        .build()),
                                null),
                        new OwnPiece(
                                "Mud",
                                "",
                                new LayerPart(CellLayer.of("mud", 1).withHitFilter(Set.of(HitType.MATCH))),
                                new Look.Tint(0x8a5a2b)));
        assertThat(skinSpec.skin().looks())
                .isEqualTo(Map.of(
                        ArtKey.color(0), new Look.Png("art/apple.png"),
                        ArtKey.special(SpecialKind.BLAST), new Look.Tint(0xff8800),
                        ArtKey.layer("jelly"), new Look.Tint(0x40c0ff)));
        List<String> problems = new ArrayList<>();
        SkinSpec.loadArt(project, problems::add);
        assertThat(problems).as("pieces, looks and PNGs that were passed over").isEmpty();
    }

    @Test
    void settings() throws IOException {
        Settings settings = Frozen.whole(SettingsText.parse(bytes("settings.json"), "settings"));
        assertThat(settings.theme()).isEqualTo(Theme.LIGHT);
        assertThat(settings.scale()).isEqualTo(150);
        assertThat(settings.liveMeter()).isFalse();
        assertThat(settings.window()).isEqualTo(new WindowPlace(-8, 20, 1280, 720, true));
        assertThat(settings.recent()).containsExactly(Path.of("/levels/one.level.json"), Path.of("/levels"));
        assertThat(settings.export()).isEqualTo(new LastExport(Path.of("/game"), FrozenExportTest.OPTIONS, true));
    }

    @Test
    void aRecoveryCopy() throws IOException {
        Level base = Frozen.level("project/taps.level.json");
        Path project = Path.of("/levels").toAbsolutePath();
        assertThat(Frozen.whole(RecoveryText.parse(bytes("taps.recovery.json"), "recovery")))
                .isEqualTo(new UnsavedLevel(
                        base.toBuilder().name("More taps").build(),
                        base,
                        Instant.parse("2026-03-01T14:30:00Z"),
                        project.resolve("taps.level.json"),
                        project));
    }

    private static byte[] bytes(String file) throws IOException {
        return Files.readAllBytes(Frozen.V1.resolve(file));
    }

    @Test
    void aProjectOfVersion2() throws IOException {
        Project project = Project.open(Frozen.V2.resolve("project"));
        List<String> problems = new ArrayList<>();
        LoadedSkin skin = SkinSpec.loadArt(project, problems::add).loadedSkin();
        assertThat(problems).isEmpty();
        Look.Png whole = new Look.Png("art/whole.png");
        assertThat(skin.looks())
                .isEqualTo(Map.of(
                        ArtKey.tag("hat"),
                        new Look.Stages(List.of(new Look.Png("art/worn.png"), whole)),
                        ArtKey.tag("urn"),
                        new Look.Drawn("vase", new Look.Tint(0x40c0ff)),
                        ArtKey.WALL,
                        new Look.Tint(0x8a5a2b),
                        ArtKey.item("shell"),
                        whole));
        PieceCatalogue catalogue =
                PieceCatalogue.BUILT_IN.withOwn(SkinSpec.of(project).own().all());
        assertThat(catalogue.piece("crate").part())
                .isEqualTo(PieceCatalogue.BUILT_IN.piece("crate").part().withHp(2));
        BlockInit hat = Frozen.whole(LevelFormat.load(project.folder().resolve("hats.level.json")))
                .cell(new XY(2, 5))
                .block();
        assertThat(hat.reactions()).hasSize(1);
        assertThat(catalogue.piece("hat").part()).isEqualTo(new BlockPart(hat));
        RuleSets ruleSets = RuleSets.of(Optional.of(project));
        assertThat(ruleSets.problems()).isEmpty();
        assertThat(ruleSets.own()).extracting(RuleSet::name).containsExactly("Ours");
    }

    @Test
    void playersResultsAndTheirCalibrationOpenWhole() throws IOException {
        PlayersFile file = PlayersFile.load(Frozen.V2.resolve("players.json"));
        assertThat(file.attempts())
                .containsExactly(new Attempt(
                        "k3",
                        "cave",
                        "3f0a9c51d27be846",
                        7,
                        Attempt.Ending.WON,
                        41,
                        1,
                        2,
                        List.of(new Move.Tap(new XY(1, 1)))));
        assertThat(file.counts()).containsExactly(new PlayerCount("cave", "3f0a9c51d27be846", 120, 50, 20));
        Map<BotMeasure, Rate> even =
                Stream.of(BotMeasure.values()).collect(Collectors.toMap(measure -> measure, measure -> new Rate(7, 9)));
        assertThat(file.calibration().orElseThrow().predict(even).value())
                .isCloseTo(3 / (3 + Math.exp(0.5)), within(1e-9));
        assertThat(StoredFile.parse(file.text().getBytes(UTF_8), "again", PlayersFile::read)
                        .value())
                .isEqualTo(file);
    }
}
