package dev.gemwright.editor.design.inspector;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;

/** The id by which a game knows the level. It is folded away, since it should seldom be changed. */
record LevelIdSection(DesignModel model) {

    /** Adds it to a sheet that is refreshed whenever the level changes. */
    static void addTo(Sheet sheet, DesignModel model) {
        LevelIdSection section = new LevelIdSection(model);

        sheet.section("id", "Level id", () -> section.document().id(), section::fill);

        // Kept by the sheet, because a mapped value stops following its source once it is collected.
        List<ObservableValue<?>> sources = List.of(
                model.documentProperty().flatMap(LevelDocument::projectIds),
                model.documentProperty().flatMap(LevelDocument::fileProperty),
                model.documentProperty().flatMap(LevelDocument::savesProperty));
        sources.forEach(source -> source.subscribe((before, now) -> sheet.refresh()));
        sheet.getProperties().put(LevelIdSection.class, sources);
    }

    private void fill(Sheet body) {
        Slot<String> id = Slot.of(model).part("id", level -> document().id(), this::withId);
        Syntax<String> syntax = Syntax.TEXT
                .requiring(text -> !text.isBlank(), "A level needs an id.")
                .requiring(
                        text -> LevelId.isLegal(text) && text.equals(text.strip()),
                        "An id names files, so it cannot have < > : \" / \\ | ? *, a dot first, or a space at an end.")
                .requiring(this::isFree, "Another level of the project has this id.");
        body.row("Level id", "The name by which your game knows this level")
                .bare()
                .field(id, syntax, "");
        body.remark("note", this::explanation);
        body.remark("caution", this::caution);
        body.when(() -> own(model.level()).followsName(), part -> {
            Button fix = Nodes.named("level-id-keep", Nodes.styled(new Button("Keep This Id"), Styles.SMALL));
            Tooltips.add(
                    fix, "Keep this id whatever the level is called. Do so if a build server makes the first export.");
            fix.setOnAction(event -> model.edit(
                    "Keep level id", level -> LevelId.set(level, document().id())));
            part.add(fix);
        });
    }

    private Level withId(Level level, String id) {
        LevelId own = own(level);
        return own.followsFile() && own.text().equals(id) ? level : LevelId.set(level, id);
    }

    private boolean isFree(String id) {
        LevelDocument document = document();
        return document.file()
                .flatMap(file -> document.projectIds().getValue().holder(id, file))
                .isEmpty();
    }

    private String explanation() {
        if (own(model.level()).followsName()) {
            return "It follows the level's name until the first export. From then on it stays.";
        }
        return caution().isEmpty()
                ? "It stays when you rename or move the level. Change it only if no live game has the level."
                : "";
    }

    private String caution() {
        LevelId saved = own(document().savedLevel());
        LevelId now = own(model.level());
        return saved.followsName() || now.text().equals(saved.text())
                ? ""
                : "A live game knows this level as “" + saved.text()
                        + "”. Under another id it is a new level: players' progress and analytics stay with the old one.";
    }

    private LevelId own(Level level) {
        return LevelId.of(level, document().file().orElse(null));
    }

    private LevelDocument document() {
        return model.documentProperty().get();
    }
}
