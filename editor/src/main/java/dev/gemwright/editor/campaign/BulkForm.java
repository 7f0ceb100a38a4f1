package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.tools.bulk.BotEdits;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.tools.bulk.BulkEdits;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The choice of a bulk edit, and the values that it needs. */
final class BulkForm extends VBox {
    /** How many games a bot plays of each level, to tune it or to set its stars. */
    static final int GAMES = 1_000;

    /** {@code edit} throws an {@link IllegalArgumentException}, with words fit to show, while a value is bad. */
    private record Choice(String name, String about, List<Control> fields, Supplier<BulkEdit> edit) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A value under the name that a list shows for it. */
    private record Named<T>(String name, T value) {
        @Override
        public String toString() {
            return name;
        }
    }

    private final ComboBox<Choice> kind = Nodes.named("bulk-kind", new ComboBox<>());
    private final TextField value = Nodes.named("bulk-value", Nodes.growing(new TextField()));
    private final List<ObservableValue<?>> inputs =
            new ArrayList<>(List.of(kind.valueProperty(), value.textProperty()));

    BulkForm(List<LevelEntry> entries, LevelIndex index, RuleSets ruleSets, BotEdits bots) {
        List<Piece> used = entries.stream()
                .flatMap(entry -> entry.summary.get().pieces().stream())
                .toList();
        ComboBox<Named<Piece>> old = pieces("bulk-old", used);
        ComboBox<Named<Piece>> next =
                pieces("bulk-new", Lists.joined(index.catalogue().pieces(), used));
        ComboBox<Named<RuleSet>> set =
                list("bulk-rule-set", Lists.mapped(ruleSets.all(), one -> new Named<>(one.name(), one)));
        ComboBox<CampaignInfo.Status> status = list("bulk-status", List.of(CampaignInfo.Status.values()));
        String games = "The " + index.rates.bot().keyword() + " bot plays " + Wording.counted(GAMES, "game")
                + " of each level. ";
        List<Control> typed = List.of(value);
        kind.getItems()
                .addAll(List.of(
                        new Choice(
                                "Add moves",
                                "How many to add; -2 takes two off.",
                                typed,
                                () -> BulkEdits.addMoves(whole())),
                        new Choice(
                                "Set moves",
                                "The move limit for all of them.",
                                typed,
                                () -> BulkEdits.setMoves(whole())),
                        new Choice(
                                "Set targets",
                                "One win rate, or a curve such as 80, 40, 60 that runs from the first level to the last.",
                                typed,
                                () -> BulkEdits.targets(Pattern.compile("[,;%\\s]+")
                                        .splitAsStream(text())
                                        .filter(point -> !point.isEmpty())
                                        .map(LevelColumn::percent)
                                        .toList())),
                        new Choice(
                                "Tune", games + "The limit is set that puts it on its target.", List.of(), bots::tune),
                        new Choice(
                                "Set stars",
                                games + "The stars and the win bonus are set by its scores.",
                                List.of(),
                                bots::stars),
                        new Choice(
                                "Replace a piece",
                                "Goals follow the new piece, and each copy keeps its hp.",
                                List.of(old, new Label("with"), next),
                                () -> BulkEdits.replace(chosen(old).value, chosen(next).value)),
                        new Choice(
                                "Change rule set",
                                "The specials, combos and scoring of all of them.",
                                List.of(set),
                                () -> BulkEdits.ruleSet(chosen(set).value)),
                        new Choice(
                                "Set episode",
                                "Its name, or nothing to take them out of theirs.",
                                typed,
                                () -> LevelColumn.EPISODE.edit(value.getText())),
                        new Choice(
                                "Set status",
                                "A draft is not exported.",
                                List.of(status),
                                () -> LevelColumn.STATUS.edit(chosen(status).name())),
                        new Choice("Add tags", "Put commas between them.", typed, () -> tags(Lists::joined)),
                        new Choice(
                                "Remove tags",
                                "Put commas between them.",
                                typed,
                                () -> tags((own, gone) ->
                                        Lists.filtered(own, tag -> gone.stream().noneMatch(tag::equalsIgnoreCase))))));
        kind.setVisibleRowCount(kind.getItems().size());
        HBox row = Nodes.styled(new HBox(Nodes.whole(kind)), "campaign-row");
        kind.valueProperty().addListener((property, before, now) -> {
            value.clear();
            row.getChildren().remove(1, row.getChildren().size());
            row.getChildren().addAll(now.fields);
            focusValue();
        });
        kind.getSelectionModel().selectFirst();
        setSpacing(6);
        getChildren().addAll(row, Nodes.label(kind.valueProperty().map(Choice::about), "campaign-note"));
    }

    String name() {
        return kind.getValue().name;
    }

    /** @throws IllegalArgumentException with words fit to show, while a value is bad, and with none while it is missing */
    BulkEdit edit() {
        return kind.getValue().edit.get();
    }

    void onChange(Runnable action) {
        Changes.on(action, inputs.toArray(ObservableValue<?>[]::new));
    }

    void focusValue() {
        if (!kind.isFocused() || kind.isShowing()) {
            Platform.runLater(value::requestFocus);
        }
    }

    private BulkEdit tags(BinaryOperator<List<String>> change) {
        List<String> given = CampaignInfo.tagsIn(text());
        return BulkEdits.campaign(info -> info.withTags(change.apply(info.tags(), given)));
    }

    private int whole() {
        String text = text().replace('−', '-');
        if (!text.matches("[+-]?\\d{1,9}")) {
            throw LevelColumn.refusal("a whole number", text);
        }
        return Integer.parseInt(text);
    }

    private String text() {
        if (value.getText().matches("[-+%,;\\s]*")) {
            throw new IllegalArgumentException("");
        }
        return value.getText().strip();
    }

    private static <T> T chosen(ComboBox<T> list) {
        return Optional.ofNullable(list.getValue()).orElseThrow(() -> new IllegalArgumentException(""));
    }

    private ComboBox<Named<Piece>> pieces(String id, List<Piece> all) {
        Map<String, Named<Piece>> byName = new TreeMap<>();
        all.stream()
                .filter(piece -> PieceParts.definition(piece.part())
                        .filter(definition -> !definition.name().isEmpty())
                        .isPresent())
                .forEach(piece -> byName.putIfAbsent(piece.name(), new Named<>(piece.name(), piece)));
        return list(id, List.copyOf(byName.values()));
    }

    private <T> ComboBox<T> list(String id, List<T> items) {
        ComboBox<T> list = Nodes.named(id, Nodes.growing(new ComboBox<>(FXCollections.observableArrayList(items))));
        list.setPromptText("Choose…");
        inputs.add(list.valueProperty());
        return list;
    }
}
