package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    private static final int TEAL = 0xFF108080;
    private static final Level LEVEL = Level.builder(
                    BoardConfig.builder(20, 3).colors(3).build())
            .name("Strip")
            .build();

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();
    private Path level;

    @BeforeEach
    void writeLevel() throws IOException {
        level = Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(LEVEL));
    }

    private int render(String out, String... options) {
        String[] args = Stream.concat(
                        Stream.of(
                                "render",
                                level.toString(),
                                "--out",
                                folder.resolve(out).toString()),
                        Stream.of(options))
                .toArray(String[]::new);
        return Gemwright.execute(args, new PrintWriter(new StringWriter()), new PrintWriter(err), unused -> {});
    }

    private void skin(String path) throws IOException {
        Files.writeString(
                folder.resolve(Project.FILE_NAME),
                "{\"format\": \"gemwright-project\", \"version\": 1, \"skin\": {\"color:0\": {\"image\": \"" + path
                        + "\"}}}");
    }

    @Test
    void drawsTheDesignAsSvg() {
        assertThat(render("a.SVG")).isZero();
        assertThat(folder.resolve("a.SVG")).content().startsWith(LevelSvg.of(LEVEL, new Art()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"honey.png", "honey.svg"})
    void replacesOnlyAnUneditedPictureOfItsOwn(String name) throws IOException {
        Path picture = TestPngs.plain(folder.resolve(name), 8, 8, TEAL);
        byte[] art = Files.readAllBytes(picture);
        assertThat(render(name)).isEqualTo(1);
        assertThat(err.toString()).contains(picture.toString(), "--force");
        assertThat(picture).hasBinaryContent(art);

        assertThat(render(name, "--force")).isZero();
        assertThat(render(name, "--seed", "3")).isZero();

        byte[] edited = Files.readAllBytes(picture);
        edited[edited.length / 2] ^= 1;
        Files.write(picture, edited);
        assertThat(render(name)).isEqualTo(1);
        assertThat(picture).hasBinaryContent(edited);

        Files.write(picture, new byte[0]);
        assertThat(render(name)).isZero();
    }

    @Test
    void drawsASeedsDealInTheProjectsSkin() throws IOException {
        TestPngs.plain(folder.resolve("art/red.png"), 8, 8, TEAL);
        skin("art/red.png");

        assertThat(render("a.png", "--seed", "7", "--cell-size", "20")).isZero();

        assertThat(err.toString()).isEmpty();
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(408, 68);
        String row = LEVEL.createBoard(7).debugGrid().substring(0, 20);
        assertThat(row).contains("0");
        for (int x = 0; x < row.length(); x++) {
            assertThat(image.getRGB(14 + 20 * x, 14) == TEAL).as("column %d", x).isEqualTo(row.charAt(x) == '0');
        }
    }

    @Test
    void aMissingPictureOrADamagedProjectIsOnlyAWarning() throws IOException {
        skin("gone.png");
        assertThat(render("a.svg")).isZero();
        Files.writeString(folder.resolve(Project.FILE_NAME), "{");
        assertThat(render("a.svg")).isZero();
        assertThat(err.toString()).contains("gone.png is missing", "drawn with the built-in art");
    }

    @Test
    void aWrongCallWritesNothing() throws IOException {
        assertThat(render("a.level.json")).isEqualTo(2);
        assertThat(render("a.png", "--seed", "-1")).isEqualTo(2);
        assertThat(render("a.png", "--cell-size", "0")).isEqualTo(2);
        assertThat(render("a.png", "--cell-size", "512")).isEqualTo(2);
        assertThat(render("none/a.png")).isEqualTo(1);
        assertThat(err.toString())
                .contains(
                        "expected a .svg or .png file",
                        "--seed: expected 0 to",
                        "expected 4 to 512, found 0",
                        "at most 390",
                        "its folder does not exist");
        assertThat(folder.toFile().list()).containsExactly("a.level.json");
        assertThat(LevelFormat.read(level)).isEqualTo(LEVEL);
    }
}
