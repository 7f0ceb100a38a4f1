package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.level.Level;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists the level's pieces, each with what it does. */
final class LegendPanel extends ScrollPane {
    private static final double ICON_SIZE = 36;

    private final Art art;
    private final VBox rows = Nodes.named("play-legend", Nodes.styled(new VBox(), "legend"));
    private @Nullable Level listed;
    private @Nullable LoadedSkin skin;

    LegendPanel(Art art) {
        this.art = art;
        setFitToWidth(true);
        setFocusTraversable(false);
        setContent(rows);
    }

    void show(Level level) {
        if (level.equals(listed) && art.loadedSkin().equals(skin)) {
            return;
        }
        listed = level;
        skin = art.loadedSkin();
        rows.getChildren()
                .setAll(new Legend(level, art)
                        .entries().stream().map(LegendPanel::row).toList());
        if (rows.getChildren().isEmpty()) {
            rows.getChildren().add(label("This level has only plain blocks.", "text-muted"));
        }
    }

    private static Node row(Legend.Entry entry) {
        return new HBox(
                10,
                new PieceIcon(entry.icon(), ICON_SIZE),
                new VBox(label(entry.name(), "text-bold"), label(entry.sentence(), "text-muted")));
    }

    private static Label label(String text, String style) {
        return Nodes.wrapped(Nodes.label(text, style));
    }
}
