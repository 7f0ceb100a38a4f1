package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.gamefiles.GridDescription;
import dev.gemwright.editor.gamefiles.GridSurvey;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Where a designer says which grids and numbers of a game's files are what, and what their codes mean. */
final class DescriptionPane extends VBox {
    private final GridSurvey survey;
    private final GridDescription start;
    private final Runnable changed;
    private final Runnable gridsChanged;
    private final Map<Json, CheckBox> grids = new LinkedHashMap<>();
    private final CheckBox flip = Nodes.named("import-flip", new CheckBox("The bottom row comes first"));
    private final Map<GridDescription.Role, ComboBox<Option<Optional<Json>>>> roles =
            new EnumMap<>(GridDescription.Role.class);
    private final Spinner<Integer> usualMoves;
    private final Spinner<Integer> usualColors;
    private final ComboBox<Option<String>> ruleSet;
    private final CodeTable codes;
    private final List<Option<GoalDef>> subjects = new ArrayList<>();
    private final Map<Node, Supplier<GridDescription.Goal>> goals = new LinkedHashMap<>();
    private final VBox goalRows = new VBox(6);
    private int goalsMade;

    /** {@code gridsChanged} is run in place of {@code changed} when the codes have to be counted again. */
    DescriptionPane(
            GridSurvey survey,
            GridDescription start,
            PieceCatalogue catalogue,
            RuleSets ruleSets,
            Art art,
            Runnable changed,
            Runnable gridsChanged) {
        this.survey = survey;
        this.start = start;
        this.changed = changed;
        this.gridsChanged = gridsChanged;
        usualMoves = Pickers.number("import-usual-moves", 1, 999, start.usualMoves(), changed);
        usualColors = Pickers.number("import-usual-colors", 2, Limits.MAX_COLORS, start.usualColors(), changed);
        ruleSet = Pickers.of(
                "import-rule-set",
                Option.of(Lists.mapped(ruleSets.all(), RuleSet::name), name -> name),
                start.ruleSet(),
                changed);
        ruleSet.setPrefWidth(220);
        codes = new CodeTable(catalogue, art, start.grids(), changed);
        subjects.add(new Option<>(GoalDef.score(0), "Score", art.goal(GoalDef.score(0))));
        catalogue
                .pieces()
                .forEach(piece -> piece.part()
                        .goal()
                        .ifPresent(goal -> subjects.add(new Option<>(goal, piece.name(), art.goal(goal)))));
        start.goals().forEach(this::addGoal);
        Button add = Nodes.styled(Nodes.button("import-goal-add", "Add goal", this::addNextGoal), Styles.SMALL);
        getChildren()
                .addAll(
                        heading("Board"),
                        board(),
                        heading("Codes"),
                        codes,
                        heading("Numbers"),
                        numbers(),
                        heading("Goals"),
                        goalRows,
                        add);
        setSpacing(8);
    }

    /** The description as it stands. With no grid ticked, it has the first that was found. */
    GridDescription description() {
        Map<GridDescription.Role, Json> fields = new EnumMap<>(GridDescription.Role.class);
        roles.forEach((role, box) -> box.getValue().value().ifPresent(path -> fields.put(role, path)));
        return new GridDescription(
                start.fixed(),
                Lists.mapped(ticked(), codes::grid),
                flip.isSelected(),
                ruleSet.getValue().value(),
                fields,
                usualMoves.getValue(),
                usualColors.getValue(),
                Lists.mapped(goals.values(), Supplier::get));
    }

    void showCodes(List<Map<String, Long>> counts) {
        codes.show(ticked(), counts);
    }

    private List<Json> ticked() {
        List<Json> ticked = Lists.filtered(
                grids.keySet(), path -> Objects.requireNonNull(grids.get(path)).isSelected());
        return ticked.isEmpty() ? survey.grids().subList(0, 1) : ticked;
    }

    private Node board() {
        List<Json> used = Lists.mapped(start.grids(), GridDescription.Grid::path);
        FlowPane row = new FlowPane(16, 6);
        for (Json path : Lists.joined(used, survey.grids())) {
            if (!grids.containsKey(path)) {
                CheckBox tick = Nodes.named(
                        "import-grid-" + grids.size(), new CheckBox("The grid in " + GridSurvey.words(path)));
                tick.setMnemonicParsing(false);
                tick.setSelected(used.contains(path));
                tick.setOnAction(event -> gridsChanged.run());
                grids.put(path, tick);
            }
        }
        if (grids.size() > 1) {
            row.getChildren().addAll(grids.values());
        }
        flip.setSelected(start.flip());
        flip.setOnAction(event -> changed.run());
        row.getChildren().add(flip);
        return row;
    }

    private Node numbers() {
        GridPane table = Nodes.styled(new GridPane(), "import-table");
        table.addRow(
                0,
                new Label("Width"),
                field(GridDescription.Role.WIDTH, "As the grid is"),
                new Label("Height"),
                field(GridDescription.Role.HEIGHT, "As the grid is"));
        ComboBox<Option<Optional<Json>>> moves = field(GridDescription.Role.MOVES, "The same for all");
        ComboBox<Option<Optional<Json>>> colors = field(GridDescription.Role.COLORS, "The same for all");
        usualMoves
                .visibleProperty()
                .bind(moves.valueProperty().map(option -> option.value().isEmpty()));
        usualColors
                .visibleProperty()
                .bind(colors.valueProperty().map(option -> option.value().isEmpty()));
        table.addRow(
                1,
                new Label("Seconds"),
                field(GridDescription.Role.SECONDS, "None is timed"),
                new Label("Rules"),
                ruleSet);
        table.addRow(2, new Label("Moves"), moves, usualMoves);
        table.addRow(3, new Label("Colours"), colors, usualColors);
        return table;
    }

    private ComboBox<Option<Optional<Json>>> field(GridDescription.Role role, String none) {
        boolean isSize = role == GridDescription.Role.WIDTH || role == GridDescription.Role.HEIGHT;
        ComboBox<Option<Optional<Json>>> box = fieldPicker(
                "import-" + role.keyword(), none, start.fields().get(role), isSize ? gridsChanged : changed);
        box.setPrefWidth(220);
        roles.put(role, box);
        return box;
    }

    private ComboBox<Option<Optional<Json>>> fieldPicker(String id, String none, @Nullable Json path, Runnable edited) {
        List<Json> paths = Stream.concat(survey.fields().keySet().stream(), Stream.ofNullable(path))
                .distinct()
                .toList();
        Function<Json, String> words = one -> GridSurvey.words(one)
                + (survey.fields().containsKey(one) ? " (" + survey.fields().get(one) + ")" : "");
        return Pickers.of(id, Option.orNone(none, Option.of(paths, words)), Optional.ofNullable(path), edited);
    }

    private void addNextGoal() {
        addGoal(new GridDescription.Goal(GoalDef.clearLayer("jelly", 0), null));
        changed.run();
    }

    private void addGoal(GridDescription.Goal goal) {
        String id = "import-goal-" + goalsMade++;
        ComboBox<Option<GoalDef>> subject = Pickers.of(id, subjects, goal.subject(), changed);
        ComboBox<Option<Optional<Json>>> count =
                fieldPicker(id + "-count", "All that are placed", goal.field(), changed);
        count.setPrefWidth(260);
        HBox row = new HBox(8, subject, count);
        row.setAlignment(Pos.CENTER_LEFT);
        Runnable remove = () -> {
            goals.remove(row);
            goalRows.getChildren().remove(row);
            changed.run();
        };
        row.getChildren().add(new Command(id + "-remove", "Remove Goal", MaterialDesignC.CLOSE, remove).button());
        goals.put(
                row,
                () -> new GridDescription.Goal(
                        subject.getValue().value(), count.getValue().value().orElse(null)));
        goalRows.getChildren().add(row);
    }

    private static Label heading(String text) {
        return Nodes.label(text, "import-heading", Styles.TEXT_BOLD);
    }
}
