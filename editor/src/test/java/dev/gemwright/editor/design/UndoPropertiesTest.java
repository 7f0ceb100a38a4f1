package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Anchor;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.Regions;
import dev.gemwright.editor.tools.Resizing;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UndoPropertiesTest {
    private static final List<String> SAMPLES =
            List.of("butterfly-vault", "cherry-chute", "frozen-crown", "jelly-heart");

    @Property(tries = 60, seed = "1")
    void anySeriesOfEditsUndoesAndRedoesToTheVerySameBytes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        LevelDocument document = new LevelDocument(sample(pick(SAMPLES, random)), null);
        DesignModel model = new DesignModel();
        model.open(document);
        List<String> files = new ArrayList<>(List.of(LevelFormat.write(model.level())));

        for (int gesture = 0; gesture < 25; gesture++) {
            if (random.nextInt(8) == 0) {
                document.jumpTo(random.nextInt(files.size()));
            }
            int before = document.position();
            for (int previews = 1 + random.nextInt(3); previews > 0; previews--) {
                model.preview("Edit", level -> edit(level, random));
            }
            if (random.nextInt(6) == 0) {
                model.cancel();
            }
            String file = LevelFormat.write(model.level());
            model.commit();
            if (!file.equals(files.get(before))) {
                files.subList(before + 1, files.size()).clear();
                files.add(file);
            }
            assertThat(document.steps()).hasSameSizeAs(files);
        }

        document.jumpTo(files.size() - 1);
        for (int step = files.size() - 2; step >= 0; step--) {
            model.undo();
            assertThat(LevelFormat.write(model.level())).isEqualTo(files.get(step));
        }
        assertThat(model.canUndo().get()).isFalse();
        assertThat(document.dirtyProperty().get()).isFalse();
        for (String file : files.subList(1, files.size())) {
            model.redo();
            assertThat(LevelFormat.write(model.level())).isEqualTo(file);
        }
        assertThat(model.canRedo().get()).isFalse();
    }

    private static Level edit(Level level, Random random) {
        BoardConfig config = level.config();
        XY at = place(config, random);
        List<XY> line = Regions.line(at, place(config, random));
        Part part = pick(PieceCatalogue.BUILT_IN.pieces(), random).part().withHp(1 + random.nextInt(3));
        int goals = config.goals().size();
        return switch (random.nextInt(16)) {
            case 0 -> Painting.erase(level, line, part);
            case 1 -> Painting.change(level, line, contents -> contents.top().takeFrom(contents));
            case 2 ->
                Resizing.resize(
                        level, 3 + random.nextInt(9), 3 + random.nextInt(9), pick(List.of(Anchor.values()), random));
            case 3 -> Resizing.insertRow(level, at.y());
            case 4 -> Resizing.insertColumn(level, at.x());
            case 5 -> config.rows() > Limits.MIN_SIZE ? Resizing.deleteRow(level, at.y()) : level;
            case 6 -> config.cols() > Limits.MIN_SIZE ? Resizing.deleteColumn(level, at.x()) : level;
            case 7 -> LevelSettings.toggleColor(level, random.nextInt(10));
            case 8 ->
                LevelSettings.configure(
                        level,
                        options -> options.moveLimit(1 + random.nextInt(50))
                                .seed(random.nextInt(9))
                                .diagonalSlide(random.nextBoolean()));
            case 9 -> level.toBuilder().name("Level " + random.nextInt(3)).build();
            case 10 -> part.goal().map(goal -> Goals.add(level, goal)).orElse(level);
            case 11 -> goals > 0 ? Goals.setCount(level, random.nextInt(goals), 1 + random.nextInt(99)) : level;
            case 12 -> goals > 0 ? Goals.remove(level, random.nextInt(goals)) : level;
            default -> Painting.paint(level, line, part);
        };
    }

    private static XY place(BoardConfig config, Random random) {
        return new XY(random.nextInt(config.cols()), random.nextInt(config.rows()));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Level sample(String name) throws IOException {
        try (InputStream file =
                DesignModel.class.getResourceAsStream("/dev/gemwright/editor/levels/" + name + ".level.json")) {
            return LevelFormat.parse(file.readAllBytes(), name).value();
        }
    }
}
