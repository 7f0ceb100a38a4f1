package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.editor.tools.Anchor;
import dev.gemwright.editor.tools.Resizing;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockInit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What others wrote into a level or a project file survives the studio's work on it. */
class ForeignContentTest implements ProjectHost {
    private static final String LEVEL = """
            // mine
            {"format": "gemwright-level", "version": 1, "name": "Cave", "top": 123456789012345678901234567890,
             "config": {"cols": 5, "rows": 5, "inConfig": 1.10,
               "goals": [{"type": "clearTagged", "tag": "box", "count": 1, "inGoal": 1E+400}]},
             "cells": [{"x": 1, "y": 1, "inCell": -0.0,
               "block": {"kind": "blocker", "tags": ["box"], "inBlock": 9007199254740993}}],
             "properties": {"z": 0.1000000000000000055511151231257827, "a": null}}
            """;
    private static final List<String> FOREIGN = List.of(
            "\"top\": 123456789012345678901234567890",
            "\"inConfig\": 1.10",
            "\"inGoal\": 1E+400",
            "\"inCell\": -0.0",
            "\"inBlock\": 9007199254740993",
            "\"z\": 0.1000000000000000055511151231257827",
            "\"a\": null");
    private static final String PROJECT = """
            {"format": "gemwright-project", "version": 1, "skin": "old", "build": 1.10} // mine
            """;

    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final ProjectLevels levels = new ProjectLevels(openLevels);
    private final List<Change> told = new ArrayList<>();
    private boolean agree;

    @TempDir
    Path folder;

    private Path file;
    private Project project;
    private LevelDocument document;

    @Override
    public boolean mayDropComments(Project asking) {
        return agree;
    }

    @Override
    public void changedOutside(Project changed, Change change) {
        told.add(change);
    }

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(Folders.file(folder, "cave"), LEVEL);
        Files.writeString(folder.resolve(Project.FILE_NAME), PROJECT);
        openLevels.setProjectHost(this);
        project = openLevels.openProject(folder);
        document = new LevelDocument(LevelFormat.read(file), file);
        openLevels.show(document);
    }

    @Test
    void aRevertedEditChangesNoByte() throws IOException {
        document.edit("Grow", level -> Resizing.insertRow(level, 0));
        document.undo();
        openLevels.save(document, file);
        assertThat(Files.readString(file)).isEqualTo(LEVEL);

        document.redo();
        openLevels.save(document, file);
        String canonical = Files.readString(file);
        document.edit("Grow", level -> Resizing.insertColumn(level, 0));
        openLevels.save(document, file);
        document.edit("Shrink", level -> Resizing.deleteColumn(level, 0));
        openLevels.save(document, file);
        assertThat(Files.readString(file)).isEqualTo(canonical);
    }

    @Test
    void unknownKeysAndPropertiesOutlastResizingUpdatingDuplicatingAndRenaming() throws IOException {
        BlockInit box = document.level().cells().get(0).block();
        PieceCopies copies = new PieceCopies(
                box, box.toBuilder().tags(List.of("chest")).hp(3).build());
        document.edit("Resize", level -> Resizing.resize(level, 9, 8, Anchor.values()[Anchor.values().length - 1]));
        document.edit("Update", copies::updateIn);
        openLevels.save(document, file);
        Path copy = levels.rename(project, levels.duplicate(project, file), "Other");
        assertThat(List.of(file, copy))
                .allSatisfy(
                        saved -> assertThat(saved).content().contains(FOREIGN).contains("chest"));
    }

    @Test
    void theProjectFilesCommentsGoOnlyByConsent() throws IOException {
        Path added = levels.add(project, Folders.level("Added"));
        assertThatThrownBy(() -> levels.arrange(project, List.of(file))).isInstanceOf(CommentsKept.class);
        assertThatThrownBy(() -> project.setSkin(null)).isInstanceOf(CommentsKept.class);
        levels.delete(project, levels.rename(project, added, "Zed"));
        levels.undelete();
        assertThat(project.file()).hasContent(PROJECT);

        agree = true;
        project.setSkin(Json.of("new"));
        assertThat(project.file()).content().contains("\"build\": 1.10", "new").doesNotContain("mine");
        assertThat(told).isEmpty();
    }

    @Test
    void aProjectOutlastsItsFileAndFollowsItBack() throws IOException {
        Files.writeString(project.file(), "<<<<<<< HEAD\n");
        project.refresh();
        project.refresh();
        Files.delete(project.file());
        project.refresh();
        assertThat(project.skinProperty().get()).isEqualTo(Optional.of(Json.of("old")));

        Files.writeString(project.file(), PROJECT.replace("old", "pulled"));
        project.refresh();
        assertThat(project.skinProperty().get()).isEqualTo(Optional.of(Json.of("pulled")));
        assertThat(told).containsExactly(Change.DAMAGED, Change.DELETED, Change.EDITED);
    }

    @Override
    public void renamedInPart(String what, String why) {}

    @Override
    public FileWorker saver() {
        return FileWorker.DIRECT;
    }
}
