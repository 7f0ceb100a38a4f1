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
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The summary beside tabs of detail, over the buttons that act on them. */
final class BalanceView extends BorderPane {
    private final TabPane tabs = new TabPane();

    BalanceView(BalanceModel model, BalanceHost host, Art art, BalanceCommands commands, OpeningTests tests) {
        setId("balance");
        getStyleClass().add("balance");
        getStylesheets().add(Theme.sheet(BalanceView.class, "balance.css"));
        ScrollPane side = new ScrollPane(new WinRateColumn(model, art));
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        side.getStyleClass().add("side");
        setLeft(side);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinSize(0, 0);
        addTab(
                "charts",
                "Charts",
                tab -> new ReportTab(model, new ChartsPage(model::setLimit), tab.selectedProperty()));
        addTab("heat", "Heat Maps", tab -> new ReportTab(model, new HeatPage(art), tab.selectedProperty()));
        addTab(
                "seeds",
                "Seeds",
                tab -> new ReportTab(
                        model, new SeedsPage(model, host, art, tests, commands.openings), tab.selectedProperty()));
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
        VBox actions = new VBox(
                new JobBar(model.jobs),
                BalanceNodes.row(
                        moves,
                        commands.stars.labelledButton(commands.stars.label()),
                        commands.win.labelledButton(commands.win.label()),
                        Nodes.gap(),
                        more));
        actions.getStyleClass().add("actions");
        return actions;
    }
}
