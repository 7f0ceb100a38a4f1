package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PieceMappingTest {
    private static Json json(String text) throws IOException {
        return StoredFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "test", Node::json)
                .value();
    }

    @Test
    void everySortOfPieceSurvivesWritingAndReading() throws IOException {
        List<Part> parts = List.of(
                new BlockPart(BlockInit.builder()
                        .tags(List.of("egg", "food"))
                        .color(2)
                        .tier(3)
                        .bombTimer(7)
                        .build()),
                new BlockPart(BlockInit.builder()
                        .tags(List.of("tnt"))
                        .special(SpecialDef.blast(3))
                        .build()),
                new OverlayPart(
                        OverlayEntry.builder("honey").hp(2).spreads(true).build()),
                new LayerPart(CellLayer.of("mud", 3).withHitFilter(Set.of(HitType.BLAST))));
        for (Part part : parts) {
            OwnPiece piece = new OwnPiece("Mine", "A note", part, new Look.Tint(0x00ff08));
            OwnPieces read = new OwnPieces(OwnPieces.NONE.with(null, piece));
            assertThat(read.all()).containsExactly(piece);
            assertThat(read.problems()).isEmpty();
        }
    }

    @Test
    void badEntriesAndUnknownKeysAreReportedByPlaceAndKept() throws IOException {
        String bad = "{'name':'Mud','layer':{'kind':'mud','hp':0}},\n{'name':'Box','block':{}},\n";
        OwnPieces pieces =
                new OwnPieces(json("[" + bad + "{'name':'Goo','sfx':1,'layer':{'kind':'goo','hp':1,'z':2}}]"));
        assertThat(pieces.problems())
                .hasSize(4)
                .startsWith(
                        "Line 1, pieces[0].layer.hp: expected a whole number from 1 to 99, found 0",
                        "Line 2, pieces[1].block: expected \"tags\", the first of which names the piece in levels");

        OwnPiece goo = pieces.all().get(0);
        assertThat(pieces.with(goo, new OwnPiece("Slime", "", goo.part().withHp(2), null)))
                .isEqualTo(json("[" + bad + "{'name':'Slime','layer':{'kind':'goo','hp':2,'z':2},'sfx':1}]"));
        assertThat(pieces.without(goo)).isEqualTo(json("[" + bad + "]"));
    }

    @Test
    void aValueOfTheWrongTypeIsNeverOverwritten() throws IOException {
        OwnPieces pieces = new OwnPieces(json("{'a':1}"));
        OwnPiece mud = new OwnPiece("Mud", "", new LayerPart(CellLayer.of("mud", 1)), null);
        assertThatThrownBy(() -> pieces.with(null, mud)).hasMessageContaining("pieces: expected a list");
        Skin skin = new Skin(json("[1]"));
        assertThatThrownBy(() -> skin.with(ArtKey.INGREDIENT, null)).hasMessageContaining("skin: expected an object");
    }

    @Test
    void aSkinChangesOneEntryAndKeepsTheRest() throws IOException {
        String bad = "'red':{'color':'#112233'},'color:1':{'color':'blue'}";
        Skin skin = new Skin(json("{'Block:Crate':{'image':'a.png','by':'us'}," + bad + "}"));
        assertThat(skin.looks()).isEqualTo(Map.of(ArtKey.tag("crate"), new Look.Png("a.png")));
        assertThat(skin.problems()).hasSize(3).last().asString().contains("skin.color:1.color: expected a colour");
        assertThat(skin.with(ArtKey.tag("crate"), new Look.Tint(0xff)))
                .isEqualTo(json("{'Block:Crate':{'color':'#0000ff','by':'us'}," + bad + "}"));
        assertThat(skin.with(ArtKey.tag("crate"), null)).isEqualTo(json("{" + bad + "}"));
    }

    @Test
    void aPathMayNotLeaveTheProject() {
        for (String path : List.of("../a.png", "/a.png", "art/../../a.png", "C:/a.png", "..\\a.png", "")) {
            Skin skin = new Skin(Json.of(Map.of("ingredient", Json.of(Map.of("image", Json.of(path))))));
            assertThat(skin.looks()).as(path).isEmpty();
            assertThat(skin.problems()).singleElement().asString().contains("a path inside the project");
        }
    }

    @Test
    void aLineBreakInAKeyOrANameStaysOutOfItsProblem() throws IOException {
        assertThat(new Skin(json("{'a\\nb':1}")).problems())
                .singleElement()
                .asString()
                .startsWith("Line 1, skin.a b: expected");
        String twice = "{'name':'a\\nb','layer':{'kind':'goo'}},".repeat(2);
        assertThat(new OwnPieces(json("[" + twice + "]")).problems())
                .singleElement()
                .asString()
                .endsWith("stands for a b");
    }
}
