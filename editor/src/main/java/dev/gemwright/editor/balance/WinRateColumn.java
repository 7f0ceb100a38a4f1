package dev.gemwright.editor.balance;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.Gauge;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column that is always in view: the bot, its win rate against the target, and the figures. */
final class WinRateColumn extends VBox {

    private final BalanceModel model;
    private final Label rate = Nodes.named("balance-win-rate", Nodes.label("", "win-rate"));
    private final Label verdict = Nodes.named("balance-verdict", Nodes.label("", "verdict"));
    private final Label interval = Nodes.named("balance-interval", Nodes.label("", "note"));
    private final Label remark = Nodes.named("balance-remark", BalanceNodes.note(""));
    private final Label caption = Nodes.named("balance-rate-caption", Nodes.label("", "caption"));
    private final Label players = Nodes.named("balance-players", BalanceNodes.note(""));
    private final Gauge gauge = new Gauge();
    private final GameStatistics figures;
    private final VBox card;

    WinRateColumn(BalanceModel model, Art art) {
        this.model = model;
        figures = new GameStatistics(art);

        Tooltips.add(verdict, "Where the win rate stands against the level's target");
        Tooltips.add(interval, "The 95 % interval: where the true win rate probably lies");
        card = new VBox(
                caption,
                BalanceNodes.row(rate, Nodes.gap(), verdict),
                gauge,
                interval,
                players,
                remark,
                new MovesAndTarget(model));
        card.getStyleClass().add("headline-card");
        figures.getChildren()
                .add(
                        0,
                        Nodes.shownWhen(
                                model.live.prediction.usedProperty(), Nodes.label("THE BOT’S GAMES", "caption")));
        getChildren().addAll(botChoice(model.live), card, figures);
        getStyleClass().add("summary");
        model.report().subscribe(unused -> refresh());
        Changes.on(
                this::refresh,
                model.live.sinceSave(),
                model.live.prediction.usedProperty(),
                model.live.prediction.rateProperty(),
                model.live.players.dataProperty());
    }

    private void refresh() {
        Optional<LevelResults> played = model.report().getValue();
        Optional<LevelResults> report = played.filter(LevelResults::hasGoals);
        boolean predicts = model.live.prediction.usedProperty().get();
        Optional<Estimate> wins = report.flatMap(now -> model.live.judged());
        caption.setText((predicts ? RateWords.PREDICTED : "Bot’s win rate").toUpperCase(Locale.ROOT));
        Tooltips.add(
                rate,
                predicts
                        ? "What the project’s calibration expects of players"
                        : "How often this bot does every goal within the level's limit.\nPeople will do better or worse.");
        players.setText(RateWords.players(model.players()));
        Nodes.setShown(players, !players.getText().isEmpty());
        Optional<Target> target = report.map(LevelResults::level).flatMap(Target::of);
        Optional<Target.Verdict> judged = target.flatMap(aim -> wins.map(aim::verdict));
        rate.setText(wins.map(Estimate::value).map(RateWords::percent).orElse(RateWords.NOTHING));
        interval.setText(report.map(now -> now.results().winRate())
                .map(bot -> predicts
                        ? wins.map(now -> RateWords.interval(now) + "; the").orElse("The") + " bot wins "
                                + RateWords.percent(bot.value())
                        : RateWords.interval(bot) + " over " + Wording.counted(bot.games(), "game"))
                .orElse(played.isPresent() ? "It cannot be won without a goal" : "No games yet"));
        verdict.setVisible(judged.isPresent());
        verdict.setText(judged.map(now -> Captions.spaced(now.words())).orElse(""));
        verdict.setGraphic(judged.map(VerdictStyle::sign).orElse(null));
        VerdictStyle.tint(card, judged);
        gauge.show(wins, target);
        remark.setText(report.map(this::remarks).orElse(""));
        Nodes.setShown(remark, !remark.getText().isEmpty());
        Nodes.setShown(figures, report.isPresent());
        report.ifPresent(figures::show);
    }

    private String remarks(LevelResults report) {
        List<String> lines = new ArrayList<>();
        Optional.of(LevelOrigin.rateCaveat(report.level()))
                .filter(text -> !text.isEmpty())
                .ifPresent(lines::add);
        if (!report.hasLimit()) {
            lines.add("No move limit: judged at " + report.limit() + " moves.");
        } else if (report.unit() == LimitUnit.SECONDS) {
            lines.add("The bot takes " + LimitUnit.CHARGE + ": " + Wording.counted(report.limit(), "move") + " in "
                    + report.unit().brief(report.limitFor(report.limit())) + ".");
        }
        model.live.sinceSave().get().ifPresent(change -> {
            String from = RateWords.percent(change.before().value());
            String moved = (change.value() > 0 ? "Up" : "Down") + " from " + from;
            String words = (change.isClear() ? moved : "Much as") + " at the last save";
            lines.add(
                    model.live.prediction.usedProperty().get() ? "The bot: " + words.toLowerCase(Locale.ROOT) : words);
        });
        return String.join("\n", lines);
    }

    private static Node botChoice(LiveResults live) {
        ComboBox<Bot> bots =
                Nodes.named("balance-bot", new ComboBox<>(FXCollections.observableArrayList(Bot.values())));
        bots.setButtonCell(cell(RateWords::botName));
        bots.setCellFactory(list -> cell(RateWords::botDescribed));
        bots.valueProperty().bindBidirectional(live.botProperty());
        Tooltips.add(bots, "Who plays the games. Judge all your levels with the same bot.");
        Label name = Nodes.whole(new Label("Bot"));
        name.setLabelFor(bots);
        return BalanceNodes.row(name, Nodes.growing(bots));
    }

    private static ListCell<Bot> cell(Function<Bot, String> text) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Bot bot, boolean empty) {
                super.updateItem(bot, empty);
                setText(bot == null ? "" : text.apply(bot));
            }
        };
    }
}
