package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StudioFilesTest {
    private static final XY CORNER = new XY(0, 0);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void savingTakesAHalfTypedValueAndAsksForAFileOnce() throws IOException {
        studio.click("welcome-new").type("level-name", "Deep Cave").willPick(folder.resolve("cave"));
        studio.press(KeyCode.SHORTCUT, KeyCode.S);
        Path file = folder.resolve("cave.level.json");
        assertThat(LevelFormat.read(file).name()).isEqualTo("Deep Cave");

        studio.paint("hole", CORNER).click("save");
        assertThat(LevelFormat.read(file).ground(CORNER)).isEqualTo(Ground.HOLE);
        assertThat(studio.suggestedNames()).containsExactly("deep-cave.level.json");
        assertThat(studio.text("status-saved")).isEqualTo("Saved");
    }

    @Test
    void unsavedWorkGoesOnlyWhenTheDesignerSaysSo() {
        studio.click("welcome-new").paint("hole", CORNER);
        studio.menu("file", "close").answer("Cancel");
        studio.closeWindow().answer("Save");
        assertThat(studio.isOpen()).as("after cancelling the file dialog").isTrue();

        studio.willPick(folder.resolve("gone/cave.level.json")).closeWindow().answer("Save");
        assertThat(studio.text("notice-detail")).contains("its folder does not exist");
        assertThat(studio.level().ground(CORNER)).isEqualTo(Ground.HOLE);

        studio.menu("file", "close").answer("Don't Save");
        assertThat(studio.shows("welcome")).isTrue();
    }

    @Test
    void quittingCanSaveFirst() throws IOException {
        Path file = write("cave.level.json", LevelFormat.write(Templates.blank()));
        studio.open(file).paint("hole", CORNER).menu("file", "quit").answer("Save");
        assertThat(studio.isOpen()).isFalse();
        assertThat(LevelFormat.read(file).ground(CORNER)).isEqualTo(Ground.HOLE);
    }

    @Test
    void aBadFileIsExplainedAndADoubtfulOneOpensWithAWarning() throws IOException {
        String level =
                "{\"format\": \"gemwright-level\", \"version\": 1,\n\"config\": {\"cols\": %s, \"rows\": 5, \"colours\": 4}}";
        studio.open(write("odd.level.json", level.formatted(5)));
        studio.click("tab-problems").node("problem-unknown-key");
        ListView<?> problems = (ListView<?>) studio.node("problems");
        assertThat(studio.<String>read(() -> problems.getItems().toString())).contains("colours", "colors");
        assertThat(studio.title()).isEqualTo("odd – Gemwright");

        studio.open(write("bad.level.json", level.formatted(500)));
        assertThat(studio.text("notice-headline")).isEqualTo("Could not open bad.level.json");
        assertThat(studio.text("notice-detail")).contains("config.cols", "500").doesNotContain("Exception");
        assertThat(studio.title()).isEqualTo("odd – Gemwright");
    }

    @Test
    void noFileIsReplacedSilently() throws IOException {
        String source = LevelFormat.write(Templates.blank());
        Path file = write("cave.level.json", source);
        studio.open(file).press(KeyCode.SHORTCUT, KeyCode.E);
        studio.willPick(folder).click("export-browse").click("export-go");
        assertThat(studio.text("export-fault")).contains("Your own level files are here");
        studio.answer("Cancel");
        assertThat(file).hasContent(source);

        Path other = write("other.level.json", "precious");
        studio.willPick(folder.resolve("other")).menu("file", "save-as").answer("Cancel");
        assertThat(other).hasContent("precious");
        studio.willPick(folder.resolve("other")).menu("file", "save-as").answer("Replace");
        assertThat(LevelFormat.read(other)).isEqualTo(LevelId.set(Templates.blank(), "other"));
    }

    @Test
    void aStaleCountIsTrueOnceOpenAndSavingMendsTheFile() throws IOException {
        Path file = write("cave.level.json", """
        {"format": "gemwright-level", "version": 1, "design": {"countAll": ["clearLayer:jelly"]},
         "config": {"cols": 6, "rows": 6, "goals": [{"type": "clearLayer", "kind": "jelly", "count": 7}]},
         "cells": [{"x": 3, "y": 3, "layers": [{"kind": "jelly"}]}]}""");
        studio.open(file).click("tab-problems").node("problem-stale-count");
        assertThat(studio.level().config().goals().get(0).count()).isEqualTo(1);

        studio.press(KeyCode.SHORTCUT, KeyCode.S).awaitText("status-problems", "No problems");

        assertThat(LevelFormat.read(file)).isEqualTo(studio.level());
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
