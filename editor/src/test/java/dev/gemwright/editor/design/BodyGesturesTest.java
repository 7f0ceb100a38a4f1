package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

/** Large pieces, hidden items, fences and cannons, painted with the mouse and the keys. */
class BodyGesturesTest extends ToolFixture {
    @Test
    void aLargePieceIsPaintedNumberedPickedAndErasedFromAnyOfItsCells() {
        paint("crate", 6, 5);
        clickOn(cell(5, 4));
        paint("pie", 6, 5);
        assertThat(bodies()).containsExactly("pie 5,4 2x2");
        assertThat(placed(6, 5).block()).isNull();

        paint("hp", 6, 4);
        pick(5, 5);
        assertThat(text("#brush-name")).isEqualTo("Pie");
        assertThat(workspace.model().hand().part().hp()).isEqualTo(2);
        assertThat(workspace.status().getValue()).isEqualTo("5,5   pie 2 × 2, 2 hp");

        clickOn(cell(6, 5), MouseButton.SECONDARY);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void dragsAndRectanglesLayLargePiecesSideBySideAndASmallOneReplacesThem() {
        click("#palette-bush");
        stroke(0, 0, 3, 0);
        assertThat(bodies()).containsExactly("bush 0,0 2x2", "bush 2,0 2x2");
        assertOneStep("Paint bush", PLAIN);

        type(KeyCode.R);
        stroke(0, 3, 4, 5);
        assertThat(bodies()).containsExactly("bush 0,0 2x2", "bush 2,0 2x2", "bush 0,3 2x2", "bush 2,3 2x2");

        paint("egg", 1, 1);
        paint("hole", 3, 4);
        assertThat(bodies()).containsExactly("bush 2,0 2x2", "bush 0,3 2x2");
        assertThat(kindsAt(1, 1)).containsExactly("egg", "floor");
    }

    @Test
    void oneSelectedCellMovesTurnsAndCopiesAllOfAShell() {
        click("#palette-shell");
        choose("3-1");
        clickOn(cell(1, 1));
        assertThat(bodies()).containsExactly("shell 0,1 3x1");

        type(KeyCode.S);
        clickOn(cell(2, 1));
        stroke(0, 1, 1, 2);
        assertThat(bodies()).containsExactly("shell 1,2 3x1");
        type(KeyCode.Z);
        assertThat(bodies()).containsExactly("shell 2,1 1x3");

        clickOn(cell(2, 3));
        push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.V);
        clickOn(cell(5, 4));
        assertThat(bodies()).containsExactly("shell 2,1 1x3", "shell 5,3 1x3");
    }

    @Test
    void aFenceFollowsTheEdgesUnderTheMouse() {
        click("#palette-fence");
        Point2D half = cell(1, 1).subtract(cell(0, 0)).multiply(0.5);
        moveTo(cell(0, 1).add(half)).press(MouseButton.PRIMARY);
        for (Point2D corner : List.of(cell(2, 1).add(half), cell(2, 2).add(half))) {
            interact(() -> new Robot().mouseMove(corner));
        }
        release(MouseButton.PRIMARY);
        assertThat(walls()).containsExactly("1,1 down", "2,1 down", "2,2 right");
        assertOneStep("Paint fence", PLAIN);

        type(KeyCode.E);
        clickOn(cell(2, 2).midpoint(cell(2, 1)));
        assertThat(walls()).containsExactly("1,1 down", "2,2 right");

        click("#palette-crate");
        press(KeyCode.ALT).clickOn(cell(2, 2).midpoint(cell(3, 2))).release(KeyCode.ALT);
        assertThat(text("#brush-name")).isEqualTo("Fence");
    }

    @Test
    void aRectangleFencesItsCellsInAndTheKeysUseTheSideInHand() {
        click("#palette-weak-fence");
        type(KeyCode.R);
        stroke(0, 0, 1, 0);
        assertThat(walls()).containsExactly("0,0 down", "1,0 right", "1,0 down");
        assertThat(placed(0, 0).wallBelow()).isEqualTo(Wall.of(1));

        type(KeyCode.B, KeyCode.T, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.SPACE);
        assertThat(walls()).hasSize(4).endsWith("0,1 right");
    }

    @Test
    void aCannonDropsThePieceThatWasInHandAndItsRuleGoesWithTheLastOne() {
        click("#palette-coil");
        click("#palette-cannon");
        assertThat(text("#brush-about")).isEqualTo("Drops a coil every 3 moves, among the usual blocks.");
        stroke(1, 0, 2, 0);
        assertOneStep("Paint cannon", PLAIN);
        choose("cherry");
        clickOn(cell(4, 0));
        assertThat(document.level().config().drops()).extracting(DropRule::name).containsExactly("coil", "ingredient");
        assertThat(placed(2, 0).cannon().drops()).containsExactly("coil");

        pick(1, 0);
        assertThat(text("#brush-variant")).isEqualTo("Coil");
        stroke(MouseButton.SECONDARY, 1, 0, 4, 0);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void aPaintedSpawnerLeavesTheTopRowSpawningUntilThatIsErased() {
        paint("spawner", 3, 3);
        assertThat(document.level().config().spawners()).isEqualTo(SpawnerRule.TOP_ROW);
        clickOn(cell(3, 3), MouseButton.SECONDARY);
        assertThat(document.level()).isEqualTo(PLAIN);

        stroke(MouseButton.SECONDARY, 2, 0, 6, 0);
        assertThat(document.level().config().spawners()).isEqualTo(SpawnerRule.MARKED);
        assertThat(document.level().cells())
                .allMatch(PlacedCell::spawner)
                .extracting(PlacedCell::at)
                .containsExactly(new XY(0, 0), new XY(1, 0));
    }

    @Test
    void theHandBarGivesAPieceItsColour() {
        click("#palette-colour-crate");
        choose("blue");
        clickOn(cell(0, 0));
        click("#palette-clock");
        choose("blue");
        clickOn(cell(1, 0));
        click("#palette-bottles");
        choose("red");
        clickOn(cell(2, 0));

        int blue = ColorNames.ALL.indexOf("Blue");
        assertThat(placed(0, 0).block().colors()).containsExactly(blue);
        assertThat(placed(1, 0).block().color()).isEqualTo(blue);
        assertThat(placed(2, 0).block().colors()).containsExactly(1, 2, 3);
        assertThat(placed(2, 0).block().hp()).isEqualTo(3);
    }

    @Test
    void thePaletteListsTheLevelsPiecesAndFindsOthersByWhatTheyDo() {
        paint("red", 0, 0);
        paint("jelly", 0, 0);
        paint("egg", 1, 0);
        assertThat(tiles("used-")).containsExactly("egg", "jelly");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).write("chest");
        assertThat(tiles("palette-")).containsExactly("chest", "key");
        type(KeyCode.ENTER);
        assertThat(text("#brush-name")).isEqualTo("Chest");
        assertThat(tiles("palette-"))
                .hasSameSizeAs(workspace.model().catalogue().pieces());

        fill("#palette-search", "zz(");
        assertThat(text("#palette-none")).isEqualTo("No piece matches.");
    }

    private void choose(String variant) {
        click("#brush-variant");
        clickOn("#brush-variant-" + variant);
    }

    private List<String> tiles(String prefix) {
        return lookup(".palette .piece-tile").queryAll().stream()
                .map(Node::getId)
                .filter(id -> id.startsWith(prefix))
                .map(id -> id.substring(prefix.length()))
                .toList();
    }

    private List<String> bodies() {
        return new Bodies(document.level())
                .all().stream()
                        .map(body -> body.part().kind() + " " + body.at() + " "
                                + body.part().width() + "x" + body.part().height())
                        .toList();
    }

    private List<String> walls() {
        return document.level().cells().stream()
                .flatMap(cell -> new CellContents(Ground.FLOOR, cell)
                        .walls().stream()
                                .map(wall -> cell.at() + " " + wall.side().keyword()))
                .toList();
    }
}
