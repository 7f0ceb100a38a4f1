package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.LevelSummary;
import dev.gemwright.editor.index.RateBadge;
import dev.gemwright.editor.index.RowLoader;
import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** A level's thumbnail, name, size, moves and win rate. */
final class LevelRow extends ListCell<LevelEntry> {
    private static final int PICTURE = RowLoader.PICTURE;

    private static final int AHEAD = 16;
    private static final PseudoClass UNREADABLE = PseudoClass.getPseudoClass("unreadable");

    private final HBox content;

    LevelRow(LevelIndex index) {
        ProjectRates rates = index.rates;
        ObservableValue<LevelSummary> summary = itemProperty().flatMap(entry -> entry.summary);
        ObservableValue<Boolean> unreadable =
                summary.map(LevelSummary::unreadable).orElse(false);
        ImageView picture = new ImageView();
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        picture.imageProperty().bind(itemProperty().flatMap(entry -> entry.thumbnail));
        FontIcon warning = Nodes.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE), "row-unreadable");
        warning.visibleProperty().bind(unreadable);
        unreadable.addListener((property, before, now) -> pseudoClassStateChanged(UNREADABLE, now));
        ObservableValue<ProblemCount> problems =
                itemProperty().flatMap(entry -> entry.problems).orElse(ProblemCount.NONE);
        Label badge = Nodes.label(
                problems.map(now -> String.valueOf(now.errors() > 0 ? now.errors() : now.warnings())), "row-badge");
        badge.graphicProperty().bind(problems.map(now -> now.total() > 0 ? now.icon() : null));
        badge.visibleProperty().bind(problems.map(now -> now.total() > 0));
        StackPane.setAlignment(badge, Pos.BOTTOM_RIGHT);
        Label place = Nodes.label(
                itemProperty()
                        .flatMap(entry -> Bindings.createStringBinding(entry::numberText, entry.number, entry.summary)),
                "row-badge",
                "row-number");
        StackPane.setAlignment(place, Pos.TOP_LEFT);
        StackPane frame = new StackPane(picture, warning, badge, place);
        frame.setMinWidth(PICTURE);

        Function<Boolean, ObservableValue<String>> title =
                dirty -> summary.map(now -> (dirty ? "● " : "") + now.title());
        Label name = Nodes.label(itemProperty().flatMap(entry -> entry.dirty).flatMap(title), "row-name");
        name.setWrapText(true);
        Label detail = Nodes.label(
                summary.map(now -> now.unreadable()
                        ? "Cannot be read"
                        : now.info().isDraft() ? "Draft" + now.limitWords() : now.detail()),
                "row-detail");
        detail.setMinHeight(USE_PREF_SIZE);
        ObservableValue<LevelDifficulty> difficulty = itemProperty().flatMap(entry -> rates.difficulty(entry.file));
        VBox words = Nodes.styled(
                new VBox(
                        name,
                        detail,
                        new RateBadge(
                                difficulty,
                                summary.map(LevelSummary::approximate).orElse(false))),
                "row-words");
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        content = Nodes.styled(new HBox(frame, words), "row");
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setPrefWidth(0);
        accessibleTextProperty().bind(summary.map(LevelSummary::title));

        Tooltip tip = new Tooltip();
        tip.setWrapText(true);
        tip.setMaxWidth(420);
        ObservableValue<String> about = itemProperty()
                .flatMap(entry -> entry.number.flatMap(number -> entry.summary.map(
                        now -> number + ". " + now.title() + "\n" + entry.file.getFileName() + "\n" + now.detail())));
        tip.textProperty()
                .bind(about.flatMap(text -> difficulty.map(now -> text + "\n" + RateWords.of(now, rates.bot())))
                        .flatMap(text -> problems.map(now -> now.total() > 0 ? text + "\n" + now.words() : text)));
        Tooltip.install(content, tip);

        itemProperty().addListener((property, before, now) -> {
            index.replaceShowing(before, now);
            if (now != null) {
                List<LevelEntry> rows = getListView().getItems();
                index.loader.expect(
                        rows.subList(Math.max(0, getIndex() - AHEAD), Math.min(rows.size(), getIndex() + AHEAD)));
            }
        });
    }

    @Override
    protected void updateItem(@Nullable LevelEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : content);
        // Not an id: JavaFX keeps the styles of every id that it has ever seen.
        setUserData(entry == null ? null : "row-" + LevelNames.stemFor(LevelNames.stem(entry.file)));
    }

    // A cell would give its graphic all the width that a long name prefers.
    @Override
    protected void layoutChildren() {
        content.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                getWidth() - snappedLeftInset() - snappedRightInset(),
                getHeight() - snappedTopInset() - snappedBottomInset());
    }
}
