package dev.gemwright.editor.app.drafts;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.draft.Brief;
import dev.gemwright.editor.draft.Makeup;
import dev.gemwright.editor.draft.Site;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields of a brief. */
final class BriefForm extends GridPane {
    private static final int ICON = 24;
    private static final int MAX_EPISODE = 100;

    /** What the drafts are for, which decides the fields that show. */
    enum Purpose {
        LEVEL,
        SELECTION,
        EPISODE
    }

    /**
     * What drafts can start from.
     *
     * @param models reads the levels that they are to be like, off the UI thread; null for the form's own choices
     */
    record Source(String name, @Nullable Supplier<List<Level>> models) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A value under the name that a list shows for it. */
    private record Labelled<T>(String name, T value) {
        @Override
        public String toString() {
            return name;
        }
    }

    final TextField episodeName = Nodes.named("brief-episode", new TextField());
    private final Purpose purpose;
    private final ComboBox<Source> source;
    private final ComboBox<Labelled<RuleSet>> ruleSet;
    private final ComboBox<Labelled<Mirror>> symmetry = list(
            "brief-symmetry",
            List.of(
                    new Labelled<>("Left and right", Mirror.LEFT_RIGHT),
                    new Labelled<>("Top and bottom", Mirror.TOP_BOTTOM),
                    new Labelled<>("Both ways", Mirror.BOTH),
                    new Labelled<>("Half turn", Mirror.HALF_TURN),
                    new Labelled<>("None", Mirror.OFF)));
    private final TextField cols = number("brief-cols", 9);
    private final TextField rows = number("brief-rows", 9);
    private final TextField fewest;
    private final TextField most;
    private final TextField target;
    private final TextField levels = number("brief-levels", 15);
    private final ObservableList<Piece> pieces = FXCollections.observableArrayList();
    private final Map<Makeup.GoalKind, CheckBox> goals = new EnumMap<>(Makeup.GoalKind.class);

    /** The first source is the form's own choices, which start as this rule set and this aim. */
    BriefForm(
            Purpose purpose,
            List<Source> sources,
            RuleSets sets,
            RuleSet usual,
            Brief.Aim aim,
            PieceCatalogue catalogue,
            Art art) {
        super(8, 6);
        this.purpose = purpose;
        source = list("brief-source", sources);
        ruleSet = list("brief-rule-set", Lists.mapped(sets.all(), set -> new Labelled<>(set.name(), set)));
        ruleSet.setValue(new Labelled<>(usual.name(), usual));
        fewest = number("brief-fewest", aim.fewestMoves());
        most = number("brief-most", aim.mostMoves());
        target = number("brief-target", aim.target().winPercent());
        List<Node> own = new ArrayList<>();
        if (purpose == Purpose.EPISODE) {
            episodeName.setPromptText("Its name");
            episodeName.setPrefColumnCount(5);
            addField("Episode", Nodes.growing(episodeName), levels, Nodes.whole(new Label("levels")));
            target.setText("85, 60, 75, 40");
            target.setPrefColumnCount(10);
            Tooltips.add(target, "A curve, from the first level to the last");
        }
        if (purpose != Purpose.SELECTION) {
            addField("Start from", source);
            own.add(addField("Rule set", ruleSet));
            own.add(addField("Size", cols, new Label("×"), rows));
        }
        addField("Moves", fewest, new Label("to"), most);
        addField(purpose == Purpose.EPISODE ? "Win rates" : "Win rate", target, new Label("%"));
        addField("Symmetry", symmetry);
        own.add(addField("Goals", goalBoxes()));
        Label chosen = Nodes.named(
                "brief-pieces",
                Nodes.wrapped(Nodes.label(
                        Bindings.createStringBinding(this::chosenPieces, pieces),
                        Styles.TEXT_MUTED,
                        Styles.TEXT_SMALL)));
        VBox picker = new VBox(4, pieceButtons(catalogue, art), chosen);
        add(picker, 0, getRowCount(), 2, 1);
        own.add(picker);
        own.forEach(node -> node.disableProperty().bind(source.valueProperty().map(now -> now.models != null)));
    }

    /**
     * Reads the fields, and gives what makes the orders from them off the UI thread.
     *
     * @param within where the drafts go, unless they are new levels
     * @throws ParseException with the reason, after it has put the keyboard in the field that is wrong
     */
    Supplier<List<List<Brief>>> orders(Optional<Site> within, int galleryCount) throws ParseException {
        List<Integer> curve = new ArrayList<>();
        for (String point : purpose == Purpose.EPISODE
                ? List.of(target.getText().strip().split("[,;%\\s]+", 0))
                : List.of(target.getText().replace("%", ""))) {
            curve.add(read(target, point, "The win rate", 1, 100));
        }
        int low = read(fewest, fewest.getText(), "Moves", 1, Brief.Aim.MAX_MOVES);
        int high = read(most, most.getText(), "The most moves", low, Brief.Aim.MAX_MOVES);
        int count =
                purpose == Purpose.EPISODE ? read(levels, levels.getText(), "Levels", 1, MAX_EPISODE) : galleryCount;
        Brief.Aim aim = new Brief.Aim(
                new Target(curve.isEmpty() ? read(target, "", "The win rate", 1, 100) : curve.get(0)), low, high);
        Site site = within.isPresent()
                ? within.get()
                : Site.of(
                        ruleSet.getValue().value,
                        read(cols, cols.getText(), "Columns", Site.MIN_SIDE, Site.MAX_SIDE),
                        read(rows, rows.getText(), "Rows", Site.MIN_SIDE, Site.MAX_SIDE));
        Mirror mirror = symmetry.getValue().value;
        Set<Makeup.GoalKind> kinds = Set.copyOf(Lists.filtered(
                goals.keySet(), kind -> Objects.requireNonNull(goals.get(kind)).isSelected()));
        Brief own = new Brief(site, Makeup.of(Lists.mapped(pieces, Piece::part), kinds, mirror), aim);
        Supplier<List<Level>> models = Objects.requireNonNullElse(source.getValue().models, List::of);
        return () -> {
            List<Brief> like = Lists.mapped(models.get(), model -> {
                Makeup makeup = Makeup.like(model);
                return new Brief(Site.like(model), Makeup.of(makeup.pieces(), makeup.goals(), mirror), aim);
            });
            List<Brief> briefs = like.isEmpty() ? List.of(own) : like;
            return purpose == Purpose.EPISODE
                    ? Lists.mapped(Brief.pooled(briefs).episode(count, curve), List::of)
                    : Collections.nCopies(count, briefs);
        };
    }

    private static int read(TextField field, String text, String subject, int least, int most) throws ParseException {
        field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
        try {
            return new WholeNumber(subject, least, most).parse(text.strip()).intValue();
        } catch (ParseException e) {
            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            field.requestFocus();
            throw e;
        }
    }

    private String chosenPieces() {
        String names = String.join(", ", Lists.mapped(pieces, Piece::name));
        return pieces.isEmpty()
                ? "No pieces: open boards."
                : purpose == Purpose.EPISODE
                        ? "They come in this order: " + names + "."
                        : "Each draft has up to three of: " + names + ".";
    }

    private Node pieceButtons(PieceCatalogue catalogue, Art art) {
        FlowPane buttons = new FlowPane(2, 2);
        buttons.setPrefWrapLength(310);
        catalogue.pieces().stream()
                .filter(piece -> Makeup.canUse(piece.part()))
                .sorted(Comparator.comparing(piece -> !Makeup.USUAL_PIECES.contains(piece.id())))
                .forEach(piece -> {
                    ToggleButton button = Nodes.named(
                            "brief-piece-" + piece.id(),
                            Nodes.styled(
                                    new ToggleButton("", new PieceIcon(PieceArt.icon(piece.part(), art), ICON)),
                                    "brief-piece"));
                    button.setAccessibleText(piece.name());
                    Tooltips.add(button, piece.name());
                    button.setSelected(Makeup.USUAL_PIECES.contains(piece.id()));
                    button.selectedProperty().subscribe((before, now) -> {
                        pieces.remove(piece);
                        if (now) {
                            pieces.add(piece);
                        }
                    });
                    buttons.getChildren().add(button);
                });
        pieces.setAll(Lists.mapped(Makeup.USUAL_PIECES, catalogue::piece));
        Button none = Nodes.styled(
                Nodes.button(
                        "brief-no-pieces",
                        "None",
                        () -> buttons.getChildren().forEach(node -> {
                            if (node instanceof ToggleButton button) {
                                button.setSelected(false);
                            }
                        })),
                Styles.FLAT,
                Styles.SMALL);
        buttons.getChildren().add(none);
        return buttons;
    }

    private Node goalBoxes() {
        GridPane boxes = new GridPane(12, 4);
        for (Makeup.GoalKind kind : Makeup.GoalKind.values()) {
            CheckBox box = Nodes.named("brief-goal-" + kind.keyword(), new CheckBox(Wording.capital(kind.keyword())));
            box.setSelected(kind == Makeup.GoalKind.PIECES);
            boxes.add(box, goals.size() % 2, goals.size() / 2);
            goals.put(kind, box);
        }
        return boxes;
    }

    private Node addField(String name, Node... controls) {
        HBox row = new HBox(6, controls);
        row.setAlignment(Pos.CENTER_LEFT);
        Label label = Nodes.whole(new Label(name));
        label.setLabelFor(controls[0]);
        setHgrow(row, Priority.ALWAYS);
        addRow(getRowCount(), label, row);
        return row;
    }

    private static TextField number(String id, int value) {
        TextField field = Nodes.named(id, Nodes.whole(new TextField(String.valueOf(value))));
        field.setPrefColumnCount(3);
        return field;
    }

    private static <T> ComboBox<T> list(String id, List<T> items) {
        ComboBox<T> list = Nodes.named(id, Nodes.growing(new ComboBox<>(FXCollections.observableArrayList(items))));
        list.getSelectionModel().selectFirst();
        return list;
    }
}
