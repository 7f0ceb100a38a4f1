package dev.gemwright.editor.export.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgTest {
    private static final Path SAMPLE =
            Path.of("src/test/resources/dev/gemwright/editor/levels/butterfly-vault.level.json");

    private final Art art = new Art();

    @Test
    void everyPieceIsWellFormedAndDefinesWhatItRefersTo() throws Exception {
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces()) {
            String svg = Svg.of(PieceArt.of(piece.part(), art));
            List<String> ids = elements(svg, "*").stream()
                    .map(element -> element.getAttribute("id"))
                    .filter(id -> !id.isEmpty())
                    .toList();
            assertThat(Pattern.compile("(?:href=\"|url\\()#(\\w+)")
                            .matcher(svg)
                            .results()
                            .map(link -> link.group(1)))
                    .as(piece.name())
                    .hasSameElementsAs(ids);
            assertThat(ids).doesNotHaveDuplicates();
        }
    }

    @Test
    void usersTextStaysText() throws Exception {
        String name = "</title><script>&\"'é😀\n]]>";
        String svg = LevelSvg.of(
                Level.builder(BoardConfig.builder(3, 3).build())
                        .name(name + "\0\33" + (char) 0xD800 + (char) 0xFFFF)
                        .build(),
                art);
        assertThat(elements(svg, "title").get(0).getTextContent()).isEqualTo(name + "�".repeat(4));
        assertThat(svg).matches("[ -~]*");

        assertThat(elements(Svg.of(art.layer(CellLayer.of("<b>\1&x", 1))), "text"))
                .extracting(Element::getTextContent)
                .containsExactly("<b>�&x");
    }

    @Test
    void theBytesAreTheSameInAnyLocale() throws Exception {
        Level level = LevelFormat.load(SAMPLE).value();
        String expected = LevelSvg.of(level, art);
        Locale before = Locale.getDefault();
        try {
            for (String language : List.of("de", "tr", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(LevelSvg.of(level, new Art())).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aDesignersPictureIsEmbeddedOnceHoweverManyCellsShowIt(@TempDir Path folder) throws Exception {
        Look.Png png = new Look.Png("a.png");
        Bitmap bitmap = Bitmap.read(TestPngs.plain(folder.resolve("a.png"), 80, 40, 0xFF108080), "a.png");
        art.setLoadedSkin(LoadedSkin.EMPTY.with(ArtKey.color(0), png).with(png, bitmap));
        Level level = Level.builder(BoardConfig.builder(9, 9).build()).build();

        String svg = LevelSvg.of(Picture.of(level.createBoard(1).snapshot(), List.of()), art, 64, "");

        assertThat(elements(svg, "use").stream().filter(use -> use.hasAttribute("x")))
                .hasSize(81);
        assertThat(elements(svg, "image")).hasSize(1);
        String data = elements(svg, "image").get(0).getAttribute("xlink:href").replace("data:image/png;base64,", "");
        BufferedImage embedded =
                ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(data)));
        assertThat(List.of(embedded.getWidth(), embedded.getHeight(), embedded.getRGB(5, 5)))
                .containsExactly(80, 40, 0xFF108080);
    }

    private static List<Element> elements(String svg, String name) throws Exception {
        NodeList found = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
                .getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
