package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.model.BalanceHost;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.OpeningTests;
import dev.gemwright.editor.balance.model.Tuner;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.util.Lists;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The summary beside tabs of detail, over the buttons that act on them. */
final class BalanceView extends BorderPane {
    private final TabPane tabs = Nodes.styled(new TabPane(), Styles.DENSE);

    BalanceView(BalanceModel model, BalanceHost host, Art art, BalanceCommands commands, OpeningTests tests) {
        setId("balance");
        getStyleClass().add("balance");
        getStylesheets().add(Theme.sheet(BalanceView.class, "balance.css"));
        ScrollPane side = Nodes.styled(new ScrollPane(new WinRateColumn(model, art)), "side");
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setLeft(side);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinSize(0, 0);
        addPage(
                model,
                "charts",
                "Charts",
                () -> new ChartsPage(model::setLimit, model.live.prediction.usedProperty()::get));
        addPage(model, "heat", "Heat Maps", () -> new HeatPage(art));
        addPage(model, "seeds", "Seeds", () -> new SeedsPage(model, host, art, tests, commands.openings));
        BorderPane main = new BorderPane(tabs);
        main.setBottom(actions(model, commands));
        main.setMinSize(0, 0);
        setCenter(main);
        setMinSize(0, 0);
    }

    /** Adds a tab whose content is made when it is first chosen. */
    void addTab(String id, String title, Function<Tab, Node> content) {
        Tab tab = new Tab(title);
        tab.setId("balance-tab-" + id);
        tab.setOnSelectionChanged(event -> {
            if (tab.isSelected() && tab.getContent() == null) {
                tab.setContent(content.apply(tab));
            }
        });
        tabs.getTabs().add(tab);
    }

    private void addPage(BalanceModel model, String id, String title, Supplier<ReportTab.Page> page) {
        addTab(id, title, tab -> new ReportTab(model, page.get(), tab.selectedProperty()));
    }

    void showTab(String id) {
        Lists.first(tabs.getTabs(), tab -> tab.getId().equals("balance-tab-" + id))
                .ifPresent(tabs.getSelectionModel()::select);
    }

    void focusTabs() {
        tabs.requestFocus();
    }

    private static Node actions(BalanceModel model, BalanceCommands commands) {
        ButtonBase moves = commands.moves.labelledButton("");
        moves.getStyleClass().add(Styles.ACCENT);
        model.level()
                .subscribe(level -> level.ifPresent(
                        now -> moves.setText("Set " + LimitUnit.of(now).heading() + " for "
                                + Tuner.aimOf(now).winPercent() + " %")));
        moves.accessibleTextProperty().bind(moves.textProperty());
        ButtonBase more = commands.more.labelledButton(commands.more.label());
        more.getStyleClass().add(Styles.FLAT);
        ButtonBase stars = commands.stars.labelledButton(commands.stars.label());
        ButtonBase win = commands.win.labelledButton(commands.win.label());
        HBox buttons = BalanceNodes.row(moves, stars, win, Nodes.gap(), more);
        return Nodes.styled(new VBox(new JobBar(model.jobs), buttons), "actions");
    }
}
