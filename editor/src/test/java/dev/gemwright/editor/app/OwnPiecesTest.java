package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

class OwnPiecesTest {
    private static final int TEAL = 0xFF108080;
    private static final XY CELL = new XY(2, 2);
    private static final Level PLAIN =
            Level.builder(BoardConfig.builder(6, 6).build()).build();
    private static final Part MUD = new LayerPart(CellLayer.of("mud", 1));

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @TempDir
    Path downloads;

    @Test
    void aNewPieceMakesAProjectAndCanBePaintedAndCounted() throws Exception {
        studio.open(write("a", PLAIN)).click("piece-new").answer("Make It a Project");
        // With no window manager, nothing hands the focus to a dialog that follows another.
        studio.robot().interact(studio.node("piece-name").getScene().getWindow()::requestFocus);
        studio.click("piece-save");
        assertThat(studio.text("piece-name-reason")).isEqualTo("Give the piece a name.");

        studio.type("piece-name", "Gold Egg").type("piece-block-hp", "100").click("piece-save");
        assertThat(studio.text("piece-block-hp-reason")).isEqualTo("HP must be from 1 to 99.");

        studio.type("piece-block-hp", "2")
                .willPick(Files.writeString(downloads.resolve("bad.png"), "no"))
                .click("look-png");
        assertThat(studio.text("look-reason")).isEqualTo("bad.png is not a PNG, or is damaged.");

        studio.willPick(TestPngs.plain(downloads.resolve("Egg.png"), 32, 32, TEAL))
                .click("look-png");
        assertThat(middle((PieceIcon) studio.node("piece-preview"))).isEqualTo(TEAL);
        assertThat(folder.resolve("art")).doesNotExist();

        studio.click("piece-save").paint("gold-egg", CELL);
        assertThat(studio.level().cell(CELL).block().tags()).containsExactly("gold-egg");
        assertThat(Files.readString(folder.resolve(Project.FILE_NAME)))
                .contains("\"Gold Egg\"", "\"hp\": 2", "art/egg.png");
        studio.press(KeyCode.SHORTCUT, KeyCode.G);
        assertThat(tile("goal-choice-gold-egg")).isEqualTo(TEAL);
    }

    @Test
    void aPieceHasAPictureForEachHp() throws Exception {
        int rust = 0xFFA04010;
        Project.create(folder);
        studio.open(write("a", PLAIN))
                .click("piece-new")
                .type("piece-name", "Nut")
                .type("piece-block-hp", "3");
        studio.willPick(TestPngs.plain(downloads.resolve("cracked.png"), 32, 32, rust))
                .click("look-png");
        studio.willPick(TestPngs.plain(downloads.resolve("whole.png"), 32, 32, TEAL))
                .click("look-add-stage");
        studio.click("piece-save");
        assertThat(tile("palette-nut")).isEqualTo(TEAL);
        assertThat(folder.resolve(Project.FILE_NAME))
                .content()
                .contains("\"version\": 2", "\"images\": [\"art/cracked.png\", \"art/whole.png\"]");
        menu("nut", "edit").type("piece-block-hp", "1");
        assertThat(middle((PieceIcon) studio.node("piece-preview"))).isEqualTo(rust);
        studio.click("look-remove-1").click("piece-save");
        assertThat(folder.resolve(Project.FILE_NAME))
                .content()
                .contains("\"version\": 1", "\"image\": \"art/whole.png\"");
    }

    @Test
    void aChangedPieceIsNotDiscardedUnasked() throws Exception {
        Project.create(folder);
        studio.open(write("a", PLAIN)).click("piece-new").type("piece-name", "Nut");
        studio.answer("Cancel").answer("Keep Editing").click("piece-save");
        menu("nut", "edit").type("piece-name", "Acorn").answer("Cancel").answer("Discard");
        assertThat(menu("nut", "edit").answer("Cancel").text("palette-nut")).isEqualTo("Nut");
    }

    @Test
    void aCopyOfABuiltInPieceKeepsItsDrawing() throws Exception {
        Project.create(folder);
        studio.open(write("a", PLAIN));
        menu("barrel", "duplicate").click("piece-save");
        assertThat(tile("palette-barrel-copy")).isEqualTo(tile("palette-barrel"));
        assertThat(folder.resolve(Project.FILE_NAME)).content().contains("\"version\": 2", "\"drawing\": \"barrel\"");
    }

    @Test
    void editingUpdatesEveryLevelInOneStepAndDeletingLeavesTheCopies() throws Exception {
        Level muddy = Painting.paint(PLAIN, List.of(CELL), MUD);
        Project.create(folder).setPieces(OwnPieces.NONE.with(null, new OwnPiece("Swamp", "", MUD, null)));
        Path other = write("other", muddy);
        studio.open(write("a", muddy));
        menu("swamp", "edit").type("piece-layer-hp", "3").click("piece-save");
        assertThat(studio.text("piece-question")).startsWith("This changes 2 copies in a, other.");
        studio.answer("Update");
        studio.awaitThat(
                "the update",
                () -> studio.document().level().cell(CELL).layers().equals(List.of(CellLayer.of("mud", 3))));
        studio.awaitText("notice-headline", "Updated Swamp in 2 levels");
        assertThat(LevelFormat.read(other)).isEqualTo(studio.level());
        studio.focus().press(KeyCode.SHORTCUT, KeyCode.Z).awaitText("notice-headline", "Undid “Change Swamp”");
        assertThat(List.of(studio.level(), LevelFormat.read(other))).containsOnly(muddy);
        assertThat(studio.read(() -> studio.document().dirtyProperty().get())).isFalse();

        menu("swamp", "duplicate").click("piece-save");
        menu("swamp", "delete").answer("Delete");
        assertThat(studio.text("palette-mud")).isEqualTo("Mud");
        assertThat(studio.text("palette-swamp-copy")).isEqualTo("Swamp copy");
        assertThat(studio.level()).isEqualTo(muddy);
    }

    @Test
    void aBuiltInPieceIsOverriddenAndRestoredFromALevelThatDoesNotUseIt() throws Exception {
        Project.create(folder);
        Level crated = Painting.paint(
                PLAIN, List.of(CELL), PieceCatalogue.BUILT_IN.piece("crate").part());
        Path other = write("other", crated);
        studio.open(write("a", PLAIN));
        menu("crate", "edit").type("piece-block-hp", "2").click("piece-save").answer("Update");
        studio.awaitText("notice-headline", "Updated Crate in 1 level");
        assertThat(LevelFormat.read(other).cell(CELL).block().hp()).isEqualTo(2);
        assertThat(studio.focus().paint("crate", CELL).level()).isEqualTo(LevelFormat.read(other));

        menu("crate", "restore").answer("Update").awaitText("notice-headline", "Updated Crate in 2 levels");
        assertThat(List.of(studio.level(), LevelFormat.read(other))).containsOnly(crated);
        assertThat(folder.resolve(Project.FILE_NAME))
                .content()
                .doesNotContain("crate")
                .contains("\"version\": 1");
    }

    @Test
    void copiesWithOtherHpAreReportedAndCanBeReset() throws Exception {
        Project.create(folder).setPieces(OwnPieces.NONE.with(null, new OwnPiece("Swamp", "", MUD.withHp(2), null)));
        Path other = write("other", Painting.paint(PLAIN, List.of(CELL), MUD));
        studio.open(write("a", PLAIN));
        menu("swamp", "update").awaitText("notice-detail", "1 copy has other hp than the piece's 2.");
        studio.click("notice-remedy").answer("Update").awaitText("notice-headline", "Reset 1 copy of Swamp");
        assertThat(LevelFormat.read(other).cell(CELL).layers()).containsExactly(CellLayer.of("mud", 2));
    }

    @Test
    void aLevelEditedFromAGameKeepsTheProjectsPieces() throws Exception {
        Project.create(folder).setPieces(OwnPieces.NONE.with(null, new OwnPiece("Swamp", "", MUD, null)));
        studio.open(write("a", PLAIN)).press(KeyCode.F5).press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.R);
        studio.node("design-board");

        assertThat(studio.title()).contains("Untitled");
        assertThat(studio.paint("swamp", CELL).level().cell(CELL).layers()).containsExactly(CellLayer.of("mud", 1));
    }

    @Test
    void aSkinShowsAtOnceAndCanBeReset() throws Exception {
        studio.click("welcome-new")
                .willPick(folder.resolve("new"))
                .click("piece-skin")
                .answer("Save and Make a Project…");
        studio.click("skin-crate")
                .willPick(TestPngs.plain(downloads.resolve("box.png"), 32, 32, TEAL))
                .click("look-png");
        studio.answer("Close");
        assertThat(tile("palette-crate")).isEqualTo(TEAL);

        menu("crate", "reset-skin");
        assertThat(tile("palette-crate")).isNotEqualTo(TEAL);
        assertThat(Files.readString(folder.resolve(Project.FILE_NAME))).doesNotContain("crate");
    }

    @Test
    void theArtFollowsTheProjectAndNamesAMissingPicture() throws Exception {
        TestPngs.plain(folder.resolve("art/red.png"), 32, 32, TEAL);
        Skin red = new Skin(Skin.NONE.with(ArtKey.color(0), new Look.Png("art/red.png")));
        Project.create(folder).setSkin(red.with(ArtKey.color(1), new Look.Png("art/gone.png")));
        studio.open(write("a", PLAIN));
        until(() -> tile("palette-red") == TEAL);
        assertThat(studio.text("notice-detail")).contains("art/gone.png is missing");

        studio.open(Files.writeString(downloads.resolve("lone.level.json"), LevelFormat.write(PLAIN)));
        assertThat(tile("palette-red")).isNotEqualTo(TEAL);
    }

    private Path write(String name, Level level) throws IOException {
        return Files.writeString(folder.resolve(name + LevelFormat.EXTENSION), LevelFormat.write(level));
    }

    private StudioDriver menu(String piece, String command) {
        return studio.click("palette-" + piece).menu("level", "piece-" + command);
    }

    private int tile(String id) {
        return middle((PieceIcon) ((Labeled) studio.node(id)).getGraphic());
    }

    private int middle(PieceIcon icon) {
        Image image = studio.read(icon::getImage);
        return image.getPixelReader().getArgb((int) image.getWidth() / 2, (int) image.getHeight() / 2);
    }

    private static void until(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, condition);
    }
}
