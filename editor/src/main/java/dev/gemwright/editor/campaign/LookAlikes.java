package dev.gemwright.editor.campaign;

import atlantafx.base.theme.Tweaks;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.RowLoader;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.tools.BoardPattern;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;

/** The levels whose boards look like that of an earlier one. */
final class LookAlikes extends ListView<LookAlikes.Pair> {
    /** A level, and the first before it that it looks like. */
    record Pair(LevelEntry earlier, LevelEntry later, BoardPattern.Likeness likeness) {}

    private final LevelIndex index;
    private final CampaignHost host;
    private final LatestWork work = new LatestWork("look-alikes");
    private final Label empty = Nodes.named("look-alikes-empty", Nodes.label("", "campaign-note"));

    LookAlikes(LevelIndex index, CampaignHost host) {
        this.index = index;
        this.host = host;
        setId("look-alikes");
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setFixedCellSize(RowLoader.PICTURE + 12);
        setPlaceholder(empty);
        setCellFactory(unused -> new PairCell());
    }

    /** Variants are meant to look like their level, so they are left out. */
    void update() {
        empty.setText("Comparing the boards…");
        if (index.reading.get()) {
            return;
        }
        List<LevelEntry> levels = Lists.filtered(
                Lists.mapped(index.places(), CampaignPlace::level),
                entry -> entry.summary.get().contents() != null);
        List<BoardPattern> patterns = Lists.mapped(
                levels,
                entry -> Objects.requireNonNull(entry.summary.get().contents()).pattern());
        work.start(() -> pairs(levels, patterns), pairs -> {
            empty.setText("No two boards look alike.");
            if (!pairs.equals(getItems())) {
                getItems().setAll(pairs);
            }
        });
    }

    private static List<Pair> pairs(List<LevelEntry> levels, List<BoardPattern> patterns) {
        List<Pair> pairs = new ArrayList<>();
        for (int later = 1; later < levels.size() && !Thread.currentThread().isInterrupted(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                Optional<BoardPattern.Likeness> likeness = patterns.get(later).likenessTo(patterns.get(earlier));
                if (likeness.isPresent()) {
                    pairs.add(new Pair(levels.get(earlier), levels.get(later), likeness.get()));
                    break;
                }
            }
        }
        return pairs;
    }

    private final class PairCell extends ListCell<Pair> {
        PairCell() {
            Label words = Nodes.label(
                    itemProperty()
                            .map(pair -> RateWords.percent(pair.likeness.share()) + " alike"
                                    + (pair.likeness.mirrored() ? ", mirrored" : "")),
                    "likeness");
            Button compare = Nodes.button(
                    "look-alike-compare",
                    "Compare",
                    () -> host.compare().accept(getItem().earlier.file, getItem().later.file));
            HBox row = Nodes.styled(new HBox(level(Pair::later), level(Pair::earlier), words, compare), "campaign-row");
            row.visibleProperty().bind(emptyProperty().not());
            setGraphic(row);
        }

        private Node level(Function<Pair, LevelEntry> side) {
            ObservableValue<LevelEntry> entry = itemProperty().map(side);
            entry.addListener((property, before, now) -> index.replaceShowing(before, now));
            ImageView picture = new ImageView();
            picture.setFitWidth(RowLoader.PICTURE);
            picture.setFitHeight(RowLoader.PICTURE);
            picture.imageProperty().bind(entry.flatMap(level -> level.thumbnail));
            Hyperlink link = Nodes.styled(new Hyperlink("", picture), "look-alike");
            link.setMnemonicParsing(false);
            link.textProperty().bind(entry.flatMap(level -> level.number.map(number -> number + ". " + level.title())));
            link.setOnAction(event -> host.design().accept(entry.getValue().file));
            return link;
        }
    }
}
