package dev.gemwright.editor.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.cli.Gemwright;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesByHpTest {
    private static final Pattern PNG = Pattern.compile("data:image/png;base64,[\\w+/=]+");

    @TempDir
    Path folder;

    @Test
    void aPictureShowsTheHpThatAPieceHasAndAPageEveryHpThatItCanHave() throws IOException {
        TestPngs.plain(folder.resolve("art/1.png"), 8, 8, 0xFFFF0000);
        TestPngs.plain(folder.resolve("art/2.png"), 8, 8, 0xFF0000FF);
        Look look = new Look.Stages(List.of(new Look.Png("art/1.png"), new Look.Png("art/2.png")));
        Project.create(folder).setSkin(Skin.NONE.with(ArtKey.tag("crate"), look));

        List<String> worn = pictures(1, "render", "--out", "svg");
        List<String> whole = pictures(2, "render", "--out", "svg");

        assertThat(worn).hasSize(1).isNotEqualTo(whole);
        assertThat(pictures(5, "render", "--out", "svg")).isEqualTo(whole);
        assertThat(pictures(2, "export", "--html", "html")).containsAll(worn).containsAll(whole);
    }

    /** The PNGs in what a command writes for a level with a crate of this hp. */
    private List<String> pictures(int hp, String command, String option, String extension) throws IOException {
        Level level = Painting.paint(
                Level.builder(BoardConfig.builder(6, 6).build()).build(),
                List.of(new XY(2, 5)),
                PieceCatalogue.BUILT_IN.piece("crate").part().withHp(hp));
        Path file = Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(level));
        Path out = folder.resolve(hp + "." + extension);
        StringWriter said = new StringWriter();
        PrintWriter output = new PrintWriter(said);
        String[] call = {command, file.toString(), option, out.toString()};
        assertThat(Gemwright.execute(call, output, output, files -> {}))
                .as("%s", said)
                .isZero();
        return PNG.matcher(Files.readString(out))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }
}
