package dev.gemwright.editor.balance.players;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.chart.RateRows;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What five more moves and each of the level's boosters add to the bot's win rate, on the same seeds. */
public final class BoostersPage extends VBox {
    private static final int GAMES = 1_000;
    private static final int EXPERT_GAMES = 200;
    private static final int MORE_MOVES = 5;

    private record Offer(String id, String name, Optional<Drawing> icon, Trial trial) {}

    private final BalanceModel model;
    private final Art art;
    private final ObservableValue<Boolean> inView;
    private final RateRows rows = new RateRows();
    private final Label note = Nodes.named("boosters-note", BalanceNodes.note(""));
    private final LatestWork work = new LatestWork("booster-worth");
    private List<Offer> measured = List.of();

    public BoostersPage(BalanceModel model, Art art, ObservableValue<Boolean> inView) {
        this.model = model;
        this.art = art;
        this.inView = inView;
        getChildren()
                .add(Nodes.styled(
                        new VBox(10, Nodes.label("What help is worth to the bot", "heading"), rows, note),
                        "panel",
                        "rates"));
        getStyleClass().add("page");
        Changes.on(this::refresh, inView, model.level(), model.live.botProperty());
        refresh();
    }

    private void refresh() {
        Level level =
                model.level().getValue().filter(unused -> inView.getValue()).orElse(null);
        List<Offer> offers = level == null ? List.of() : offers(level);
        if (level != null && !offers.isEmpty() && offers.equals(measured)) {
            return;
        }
        measured = offers;
        work.cancel();
        rows.clear();
        note.setText(offers.isEmpty() ? "The level needs a goal, and a limit of moves or time." : "Playing…");
        if (level != null && !offers.isEmpty()) {
            int games = model.bot() == Bot.EXPERT ? EXPERT_GAMES : GAMES;
            work.<Runnable>stream(onUi -> play(level, offers, games, onUi), Runnable::run);
        }
    }

    private void play(Level level, List<Offer> offers, int games, Consumer<Runnable> onUi) throws InterruptedException {
        try {
            Results bare = new Simulation(offers.get(0).trial(), Trials.threads()).playTo(games);
            onUi.accept(() -> add(offers.get(0), bare.winRate(), ""));
            for (Offer offer : offers.subList(1, offers.size())) {
                RateChange change =
                        RateChange.between(bare, new Simulation(offer.trial(), Trials.threads()).playTo(games));
                onUi.accept(() -> add(offer, change.now(), RateWords.change(change)));
            }
            onUi.accept(() -> note.setText("Each row is " + Wording.counted(games, "game") + " on the same seeds. "
                    + (level.boosters().isEmpty()
                            ? "Give the level boosters in Design to see what they are worth."
                            : "The bot keeps a booster for its last two moves, and aims it well.")));
        } catch (BoardException e) {
            onUi.accept(() -> note.setText("The level cannot be dealt: " + e.reason() + "."));
        }
    }

    private void add(Offer offer, Rate rate, String gain) {
        rows.add(
                "boosters-" + offer.id(),
                new Label(
                        offer.name(),
                        offer.icon().map(icon -> new PieceIcon(icon, 24)).orElse(null)),
                Optional.of(rate),
                Optional.empty(),
                gain);
    }

    private List<Offer> offers(Level level) {
        Trial bare = Trials.of(level, model.bot()).withHorizon(0);
        if (level.config().goals().isEmpty() || !bare.hasLimit()) {
            return List.of();
        }
        LimitUnit unit = LimitUnit.of(level);
        Level longer = LevelSettings.configure(bare.level(), config -> {
            int limit = Math.min(unit.most, bare.limitFor(bare.limit() + MORE_MOVES));
            return bare.isTimed() ? config.timeLimit(limit) : config.moveLimit(limit);
        });
        List<Offer> offers = new ArrayList<>(List.of(
                new Offer("none", "No help", Optional.empty(), bare),
                new Offer(
                        "more",
                        unit.counted((long) MORE_MOVES * unit.perMove) + " more",
                        Optional.empty(),
                        new Trial(longer, bare.bot(), bare.seed(), 0))));
        List<Booster> boosters = Lists.filtered(level.boosters(), booster -> booster.count() > 0);
        for (Booster booster : boosters) {
            offers.add(new Offer(
                    String.valueOf(offers.size() - 2),
                    "One " + Captions.of(booster.action()).toLowerCase(Locale.ROOT),
                    Optional.of(art.action(booster.action())),
                    bare.withBoosters(List.of(Booster.of(booster.action(), 1)))));
        }
        if (boosters.stream().mapToLong(Booster::count).sum() > 1) {
            offers.add(new Offer("all", "All its boosters", Optional.empty(), bare.withBoosters(boosters)));
        }
        return offers;
    }
}
