package dev.gemwright.editor.compare;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.export.diff.LevelDiff;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.history.LevelVersion;
import dev.gemwright.editor.measure.PairedTrials;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.RateChange;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Two versions of a level: their boards, what differs in words, and what that does to a bot's win rate. */
final class ComparisonView extends StackPane {
    private final ReadOnlyObjectWrapper<LevelChange> shown = new ReadOnlyObjectWrapper<>();
    private final LatestWork reading = new LatestWork("compare-levels");
    private final LatestWork measuring = new LatestWork("compare-rates");
    private final Label message = Nodes.named("compare-message", Nodes.wrapped(Nodes.label("", Styles.TEXT_MUTED)));
    private final Label words = Nodes.named("compare-words", Nodes.wrapped(new Label()));
    private final Label rate = Nodes.named("compare-rate", Nodes.wrapped(Nodes.label("", Styles.TEXT_BOLD)));
    private final Label verdict = Nodes.named("compare-verdict", Nodes.wrapped(Nodes.label("", Styles.TEXT_MUTED)));
    private final ComparedBoard left;
    private final ComparedBoard right;
    private final Bot bot;

    ComparisonView(Art art, Bot bot) {
        this.bot = bot;
        left = new ComparedBoard("compare-before", art);
        right = new ComparedBoard("compare-after", art);
        HBox boards = new HBox(12, Nodes.growing(left), Nodes.growing(right));
        boards.setMinHeight(0);
        VBox.setVgrow(boards, Priority.ALWAYS);
        ScrollPane scroll = Nodes.styled(new ScrollPane(words), "compare-words");
        scroll.setFitToWidth(true);
        VBox both = new VBox(10, boards, Nodes.styled(new VBox(rate, verdict), "compare-rates"), scroll);
        both.visibleProperty().bind(shown.isNotNull());
        message.visibleProperty().bind(shown.isNull());
        getChildren().addAll(both, message);
        setMinWidth(0);
    }

    /** Holds null while no comparison shows. */
    ReadOnlyObjectProperty<LevelChange> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /** Shows a sentence in place of any comparison, and stops the work on that. */
    void say(String sentence) {
        reading.cancel();
        measuring.cancel();
        shown.set(null);
        message.setText(sentence);
    }

    /** Reads two versions in the background, and shows them under the headings that these give them. */
    void load(
            Function<LevelVersion, String> before, Function<LevelVersion, String> after, Supplier<LevelChange> change) {
        say("");
        reading.start(
                change,
                read -> show(before.apply(Objects.requireNonNull(read.before())), after.apply(read.latest()), read));
    }

    void show(String before, String after, LevelChange change) {
        say("");
        LevelDiff diff = change.diff();
        List<XY> cells = diff != null && diff.status() == LevelDiff.Status.CHANGED ? diff.cells() : List.of();
        left.show(before, change.before(), cells);
        right.show(after, change.after(), cells);
        words.setText(change.isSame() ? "Nothing differs." : diff == null ? "" : String.join("\n", diff.lines()));
        shown.set(change);
        Level old = change.before() == null ? null : change.before().level();
        Level now = change.after() == null ? null : change.after().level();
        if (old == null || now == null || change.isSame()) {
            showRate("", "");
            return;
        }
        showRate(RateWords.bot(bot) + "’s win rate: measuring…", "");
        measuring.<Runnable>stream(
                publish -> PairedTrials.play(
                        old,
                        now,
                        bot,
                        figures -> publish.accept(() -> showRate(figures)),
                        why -> publish.accept(() -> showRate(why, ""))),
                Runnable::run);
    }

    private void showRate(RateChange change) {
        showRate(
                RateWords.bot(bot) + "’s win rate: "
                        + RateWords.percent(change.before().value()) + " → "
                        + RateWords.percent(change.now().value()) + ", " + RateWords.change(change),
                (!change.isClear()
                                ? "Luck could explain that"
                                : change.value() > 0 ? "Easier for the bot" : "Harder for the bot")
                        + ", over " + Wording.counted(change.now().games(), "game") + " of each on the same seeds.");
    }

    private void showRate(String figures, String meaning) {
        rate.setText(figures);
        verdict.setText(meaning);
    }
}
