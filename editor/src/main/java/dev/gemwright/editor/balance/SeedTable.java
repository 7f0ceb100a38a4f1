package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.balance.model.Fairness;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.balance.model.OpeningTests;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Rate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** One game for each seed, beside the win rate from its opening board where that was tested. */
final class SeedTable extends TableView<GameRecord> {

    private final ObservableList<GameRecord> games = FXCollections.observableArrayList();
    /** Spells the limit that a win in this many moves needs. */
    private IntFunction<String> limitWords = Wording::number;

    private Map<Long, Rate> openings = Map.of();
    private Map<Long, Fairness> verdicts = Map.of();

    SeedTable(Consumer<GameRecord> watch) {
        setId("balance-games");
        getStyleClass().add(Styles.DENSE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setItems(games);
        getColumns().add(watchColumn(watch));
        Column seed = add("Seed", 62, "The number that deals the board and its refills");
        seed.show(GameRecord::seed, game -> String.valueOf(game.seed()), game -> "");
        Column end = add("Game", 122, "How this one game ended. It is mostly luck.");
        Function<GameRecord, String> ending =
                game -> game.loss() == null ? "Won" : game.loss().words();
        end.show(game -> game.loss() == null ? -1 : game.loss().ordinal(), ending, game -> game.won() ? "good" : "");
        Column toWin = add("To win", 76, "The lowest limit with which this game is won");
        IntFunction<String> limit = moves -> moves == GameRecord.NEVER ? RateWords.NOTHING : limitWords.apply(moves);
        toWin.show(GameRecord::movesToWin, game -> limit.apply(game.movesToWin()), game -> "");
        Column score = add("Score", 76, "The score at the end of the game");
        score.show(GameRecord::score, game -> Wording.number(game.score()), game -> "");
        String about = "The win rate from this opening board over " + OpeningTests.GAMES
                + " games with other refills.\n" + "It is called harder or easier only when luck cannot explain it.";
        Function<GameRecord, Optional<Double>> rate = game -> opening(game).map(Rate::value);
        add("Opening", 110, about)
                .show(
                        game -> rate.apply(game).orElse(2.0),
                        game -> rate.apply(game)
                                .map(share -> RateWords.percent(share) + remark(game))
                                .orElse(""),
                        game -> remark(game).strip());
        setRowFactory(table -> {
            TableRow<GameRecord> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    watch.accept(row.getItem());
                }
            });
            return row;
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().ifPresent(watch);
            }
        });
    }

    Optional<GameRecord> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }

    Optional<Rate> opening(GameRecord game) {
        return Optional.ofNullable(openings.get(game.seed()));
    }

    /** Shows these games in the order that was chosen; the same seed stays selected. */
    void showGames(LevelResults report) {
        limitWords = moves -> report.unit().brief(Wording.number(report.limitFor(moves)));
        Optional<Long> seed = selected().map(GameRecord::seed);
        games.setAll(report.results().records());
        sort();
        refresh();
        List<Long> seeds = Lists.mapped(games, GameRecord::seed);
        getSelectionModel().clearAndSelect(Math.max(0, seed.map(seeds::indexOf).orElse(0)));
    }

    void showOpenings(Map<Long, Rate> rates) {
        openings = Map.copyOf(rates);
        verdicts = Fairness.of(openings);
        sort();
        refresh();
    }

    private String remark(GameRecord game) {
        return switch (verdicts.getOrDefault(game.seed(), Fairness.USUAL)) {
            case HARDER -> "  harder";
            case EASIER -> "  easier";
            case USUAL -> "";
        };
    }

    private Column add(String title, double width, String tooltip) {
        Column column = new Column(width);
        String id = "balance-by-" + title.toLowerCase(Locale.ROOT).replace(' ', '-');
        Label header = Nodes.named(id, new Label(title));
        Tooltips.add(header, tooltip);
        column.setGraphic(header);
        getColumns().add(column);
        return column;
    }

    private static Column watchColumn(Consumer<GameRecord> watch) {
        Column column = new Column(42);
        column.setSortable(false);
        column.setResizable(false);
        column.setCellFactory(unused -> new TableCell<>() {
            private final ButtonBase button = new Command(
                            "", "Watch", MaterialDesignP.PLAY, () -> watch.accept(getItem()))
                    .tooltip("Watch this game in Play")
                    .button();

            @Override
            protected void updateItem(@Nullable GameRecord game, boolean empty) {
                super.updateItem(game, empty);
                button.setId(game == null ? null : "balance-watch-" + game.seed());
                setGraphic(game == null ? null : button);
            }
        });
        return column;
    }

    private static final class Column extends TableColumn<GameRecord, GameRecord> {
        Column(double width) {
            setPrefWidth(width);
            setReorderable(false);
            setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        }

        void show(
                ToDoubleFunction<GameRecord> order,
                Function<GameRecord, String> text,
                Function<GameRecord, String> style) {
            setComparator(Comparator.comparingDouble(order));
            setCellFactory(unused -> new TableCell<>() {
                @Override
                protected void updateItem(@Nullable GameRecord game, boolean empty) {
                    super.updateItem(game, empty);
                    setText(game == null ? "" : text.apply(game));
                    getStyleClass().removeAll("good", "harder", "easier");
                    if (game != null && !style.apply(game).isEmpty()) {
                        getStyleClass().add(style.apply(game));
                    }
                }
            });
        }
    }
}
