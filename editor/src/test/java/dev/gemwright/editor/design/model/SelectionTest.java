package dev.gemwright.editor.design.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Resizing;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private static final Set<XY> CELLS = Set.of(new XY(1, 1), new XY(2, 1));

    private final DesignModel model = new DesignModel();

    @BeforeEach
    void open() {
        model.open(new LevelDocument(
                Level.builder(BoardConfig.builder(7, 6).build()).build(), null));
    }

    @Test
    void aChangeOfSizeAndItsUndoClearTheSelection() {
        List<UnaryOperator<Level>> changes = List.of(
                level -> Resizing.insertRow(level, 0),
                level -> Resizing.deleteRow(level, 0),
                level -> Resizing.insertColumn(level, 0),
                level -> Resizing.deleteColumn(level, 0),
                level -> LevelSettings.resize(level, 9, 9));
        for (UnaryOperator<Level> change : changes) {
            model.select(CELLS);
            model.edit("Resize", change);
            assertThat(model.selection()).isEmpty();
            model.select(CELLS);
            model.undo();
            assertThat(model.selection()).isEmpty();
        }
    }

    @Test
    void anEditThatKeepsTheSizeKeepsTheSelection() {
        model.select(CELLS);
        model.edit(
                "Moves",
                level -> Level.builder(BoardConfig.builder(7, 6).moveLimit(9).build())
                        .build());
        assertThat(model.selection()).isEqualTo(CELLS);
    }
}
