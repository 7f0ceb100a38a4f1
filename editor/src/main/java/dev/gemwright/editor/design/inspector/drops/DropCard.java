package dev.gemwright.editor.design.inspector.drops;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.pieces.DropWords;
import dev.gemwright.editor.tools.DropEdits;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.fields.DropFields;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;

/** One drop rule: its sentence, and a control for each clause of it. */
final class DropCard {
    private static final DropRule GONE = DropFields.RULE.blank();

    private final DesignModel model;
    private final int index;
    private final Slot<DropRule> rule;

    DropCard(DesignModel model, int index) {
        this.model = model;
        this.index = index;
        Function<Level, Optional<DropRule>> read =
                level -> level.config().drops().stream().skip(index).findFirst();
        Slot<Level> drops = Slot.of(model).under("config").under("drops");
        rule = drops.within(Integer.toString(index), read, (level, now) -> DropEdits.replace(level, index, now), GONE);
    }

    /** Adds the button that makes a rule for the cannons on these cells, or for every spawner if there are none. */
    static void addAdder(Sheet sheet, DesignModel model, Supplier<Collection<XY>> cannons) {
        MenuButton add = ListControls.addMenu(
                sheet.scope().id() + "-config-drops-add",
                "drop",
                () -> BlockListEditor.options(model, sheet.scope().art()),
                block -> {
                    String name = Panels.inSentence(DropWords.name(block, model.catalogue()));
                    model.edit("Add drop", level -> DropEdits.add(level, name, block, cannons.get()));
                });
        sheet.follow(() -> model.level().config().drops().size() >= Limits.MAX_DROPS, add::setDisable);
        sheet.add(add);
    }

    DropRule rule() {
        return rule.get();
    }

    /** Adds the sentence, and gives its row for a control to follow it. */
    Row addSentence(Sheet card) {
        card.getStyleClass().add("item-card");
        Label sentence = Nodes.wrapped(Nodes.label("", "sentence"));
        sentence.setId(card.scope().idOf(rule) + "-sentence");
        card.follow(() -> Wording.capital(DropWords.rule(rule(), model.catalogue())), sentence::setText);
        return card.row("Drop rule", "What is dropped, and how often. It is never dealt")
                .bare()
                .hold(sentence);
    }

    Node remover(Sheet card) {
        return ListControls.removeButton(
                card.scope().idOf(rule) + "-remove",
                "drop",
                () -> model.edit("Remove drop", level -> DropEdits.remove(level, index)));
    }

    void addControls(Sheet card) {
        new BlockListEditor(model, FieldRows.slot(rule, DropFields.RULE, "blocks"), 1)
                .addTo(
                        card,
                        "Drop",
                        "What it drops: one of these, each as likely as the next. Click a piece to change it");
        card.each(() -> clauses(DropClause::isIn), this::addClause);
        MenuButton add = ListControls.addMenu(
                card.scope().idOf(rule) + "-add",
                "pace or limit",
                () -> Option.of(clauses(DropClause::canJoin), DropClause::example),
                clause -> rule.edit("Add to drop", clause::addedTo));
        card.follow(() -> clauses(DropClause::canJoin).isEmpty(), add::setDisable);
        card.add(add);
        card.row("Drops from", "Only the cannons that use the rule, or every spawner too")
                .words(() -> "from")
                .choice(FieldRows.slot(rule, DropFields.RULE, "anySpawner"), this::sources);
        card.remark("caution", this::caution);
    }

    void addName(Sheet card) {
        Syntax<String> free = Syntax.TEXT.requiring(
                name -> !name.isBlank()
                        && Lists.removed(model.level().config().drops(), index).stream()
                                .noneMatch(other -> other.name().equals(name)),
                "A drop needs a name that no other has.");
        card.row("Drop name", "What the level's file, and your game, call this rule")
                .words(() -> "called")
                .field(FieldRows.slot(rule, DropFields.RULE, "name"), free, "");
    }

    private List<DropClause> clauses(BiPredicate<DropClause, DropRule> test) {
        return Stream.of(DropClause.values())
                .filter(clause -> test.test(clause, rule()))
                .toList();
    }

    private void addClause(Sheet line, DropClause clause) {
        Slot<Optional<Integer>> optional = FieldRows.slot(rule, DropFields.RULE, clause.key);
        Slot<Integer> number = Slot.present(optional, clause.usual);
        Label after = Nodes.label("", "row-words");
        line.follow(() -> clause.after(rule()), after::setText);
        line.getStyleClass().add("clause");
        Runnable remove = () -> rule.edit("Remove from drop", clause::removedFrom);
        line.row("Drop rule", clause.about)
                .words(() -> clause.before(rule()))
                .number(number, clause.range())
                .then(after)
                .then(Nodes.gap())
                .then(ListControls.removeButton(line.scope().idOf(number) + "-remove", "clause", remove));
    }

    private List<Option<Boolean>> sources() {
        long cannons = DropEdits.cannonsNaming(model.level(), rule());
        String only = cannons == 0 ? "cannons" : cannons == 1 ? "its cannon" : "its " + cannons + " cannons";
        return List.of(new Option<>(true, "every spawner"), new Option<>(false, only + " only"));
    }

    private String caution() {
        if (model.level().config().refill() != Refill.TOP) {
            return "No effect: this level has no refill.";
        }
        return rule().anySpawner() || DropEdits.cannonsNaming(model.level(), rule()) > 0
                ? ""
                : "No cannon uses it yet. Select a cell, and turn it on in the Cell tab.";
    }
}
