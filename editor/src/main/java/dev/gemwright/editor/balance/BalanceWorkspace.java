package dev.gemwright.editor.balance;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.balance.model.BalanceHost;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.balance.model.OpeningTests;
import dev.gemwright.editor.balance.players.BoostersPage;
import dev.gemwright.editor.balance.players.CalibrationPage;
import dev.gemwright.editor.balance.players.PlayersPage;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.MeasuringStatus;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.util.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Shows how hard the open level is for a bot, and tunes it. Its view is made when it is first asked for. */
public final class BalanceWorkspace implements Workspace {
    private final Art art;
    private final BalanceHost host;
    private final BalanceModel model;
    private final OpeningTests tests;
    private final BalanceCommands commands;
    private final List<Consumer<BalanceView>> extraTabs = new ArrayList<>();
    private final History history;
    private final ObservableValue<String> status;
    private @Nullable BalanceView view;

    public BalanceWorkspace(Art art, LiveResults live, BalanceHost host) {
        this.art = art;
        this.host = host;
        model = new BalanceModel(live);
        tests = new OpeningTests(model);
        commands = new BalanceCommands(model, host, tests);
        ObservableValue<LevelDocument> document = model.document().map(open -> open.orElse(null));
        history = new History(
                document.flatMap(LevelDocument::canUndoProperty).orElse(false),
                document.flatMap(LevelDocument::canRedoProperty).orElse(false),
                () -> model.document().getValue().ifPresent(LevelDocument::undo),
                () -> model.document().getValue().ifPresent(LevelDocument::redo));
        status = model.report().flatMap(report -> live.statusProperty().map(now -> progress(report, now)));
    }

    /**
     * Adds a tab after the others, with the node id {@code balance-tab-ID}. Its content is made when it is first chosen,
     * and is told whether it is in view.
     */
    public void addTab(String id, String title, Function<ObservableValue<Boolean>, Node> content) {
        extraTabs.add(made -> made.addTab(
                id,
                title,
                tab -> content.apply(tab.selectedProperty()
                        .flatMap(selected -> model.document().map(open -> selected && open.isPresent())))));
        if (view != null) {
            extraTabs.get(extraTabs.size() - 1).accept(view);
        }
    }

    /** Adds the tabs on boosters, players and the calibration. {@code open} goes to a level. */
    public void addPlayers(ProjectRates rates, Command importer, Consumer<Path> open) {
        addTab("boosters", "Boosters", inView -> new BoostersPage(model, art, inView));
        addTab("players", "Players", inView -> new PlayersPage(model, host, importer, inView));
        addTab("calibration", "Calibration", inView -> new CalibrationPage(rates, importer, open));
    }

    /** Chooses the tab that was added with this id. */
    public void showTab(String id) {
        view().showTab(id);
    }

    @Override
    public String name() {
        return "Balance";
    }

    @Override
    public Node node() {
        return view();
    }

    @Override
    public Map<MenuName, List<Command>> commands() {
        return Map.of(MenuName.TOOLS, commands.all());
    }

    @Override
    public List<Gesture> gestures() {
        return List.of(new Gesture("Double-click a game", "Watch it in Play; Enter does the same"));
    }

    @Override
    public History history() {
        return history;
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public Optional<Picture> picture() {
        return model.document().getValue().map(open -> Picture.of(open.level()));
    }

    @Override
    public void enter(LevelDocument document) {
        model.enter(document);
        view().focusTabs();
    }

    @Override
    public void leave() {
        model.leave();
    }

    private BalanceView view() {
        if (view == null) {
            BalanceView made = new BalanceView(model, host, art, commands, tests);
            extraTabs.forEach(add -> add.accept(made));
            view = made;
        }
        return view;
    }

    private String progress(Optional<LevelResults> report, MeasuringStatus now) {
        long games = report.map(shown -> shown.results().games()).orElse(0L);
        if (now.isMeasuring() && games < model.live.wantedGames()) {
            return "Playing: " + Wording.number(games) + " of " + Wording.counted(model.live.wantedGames(), "game");
        }
        return games == 0
                ? ""
                : Wording.counted(games, "game") + " by the " + model.bot().keyword() + " bot";
    }
}
