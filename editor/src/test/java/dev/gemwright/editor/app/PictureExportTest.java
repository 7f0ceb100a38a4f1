package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.export.PictureFormat;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PictureExportTest {
    private static final Level LEVEL = Templates.blank();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void writesTheBoardThatShowsInTheFormatOfItsName(@TempDir Path folder) throws IOException {
        studio.open(Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(LEVEL)));
        studio.willPick(folder.resolve("design.svg")).menu("file", "export-picture");
        assertThat(folder.resolve("design.svg"))
                .hasBinaryContent(PictureFormat.SVG.bytes(Picture.of(LEVEL), new Art(), 128, LEVEL.name()));

        studio.press(KeyCode.F5).awaitBoard(LEVEL.createBoard());
        studio.willPick(folder.resolve("game")).menu("file", "export-picture");
        assertThat(studio.text("notice-headline")).isEqualTo("Exported to game.png");
        assertThat(folder.resolve("game.png"))
                .hasBinaryContent(PictureFormat.PNG.bytes(
                        Picture.of(LEVEL.createBoard().snapshot(), List.of()), new Art(), 128, ""));

        studio.willPick(folder.resolve("none/a.png")).menu("file", "export-picture");
        assertThat(studio.text("notice-detail")).contains("its folder does not exist");
    }
}
