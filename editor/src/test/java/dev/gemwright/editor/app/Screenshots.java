package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.players.SimulatedPlayers;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Poses the studio for the manual's pictures, but for the tutorial's. Only {@code docs/screenshots} runs it. */
@EnabledIfSystemProperty(named = "screenshots", matches = ".+")
class Screenshots {
    private static final String SHOWN_LEVEL = "butterfly-vault.level.json";

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private ScreenshotTaker taker;

    @Test
    void takeThem() throws Exception {
        // The first start makes the copy; the second has one tab.
        Path campaign = ScratchHome.campaign(studio.restart().home());
        taker = new ScreenshotTaker(studio.restart(campaign.resolve(SHOWN_LEVEL)));
        taker.awaitRates();
        studio.paint("jelly");
        taker.awaitMeter();
        taker.shoot("design");
        play();
        balance();
        campaign();
        drafts();
        export();
        share();
        players(campaign);
        problems();
    }

    @Test
    void takeTheImportDialog() throws Exception {
        Path game = Files.createDirectories(studio.restart().home().resolve("moonberry"));
        Files.writeString(game.resolve("stage_12.json"), """
                {"turns": 24, "colors": 5, "targets": [{"what": "jelly", "need": 12}, {"what": "crate", "need": 6}],
                 "cells": ["x......x", "........", "........", ".e.jj.e.", "..jjjj..", "b.jjjj.b", "bB.jj.Bb", "xbx..xbx"]}
                """);
        taker = new ScreenshotTaker(studio);
        taker.awaitRates();
        studio.willPick(game).menu("file", "import").awaitThat("the codes", () -> studio.shows("import-code-0-x"));
        studio.type("import-folder", "~/moonberry-gemwright");
        Map.of("x", "Hole", "j", "Jelly", "b", "Crate", "B", "Stone", "e", "Egg")
                .forEach((code, piece) -> studio.choose("import-code-0-" + code, piece));
        studio.awaitText("import-trouble", "");
        taker.shoot("import");
        studio.answer("Cancel");
    }

    private void play() throws IOException {
        Board board = studio.level().createBoard();
        studio.press(KeyCode.F5).awaitBoard(board);
        for (int move = 0; move < 2; move++) {
            board.play(board.hint().move());
            studio.press(KeyCode.SHIFT, KeyCode.H).awaitBoard(board);
        }
        studio.press(KeyCode.H);
        taker.shoot("play");
    }

    private void balance() throws IOException {
        studio.click("switch-balance");
        taker.awaitMeter();
        taker.shoot("balance");
        studio.click("balance-tab-project").node("curve-plot");
        taker.shoot("curve");
        studio.click("switch-design");
    }

    private void campaign() throws IOException {
        studio.click("switch-campaign");
        taker.shoot("campaign");
        studio.click("switch-design");
    }

    private void drafts() throws IOException {
        studio.menu("file", "new-from-brief").node("gallery-7");
        taker.shoot("drafts");
        studio.answer("Cancel");
    }

    private void export() throws IOException {
        studio.click("export").click("export-project").type("export-folder", "~/my-game/assets/levels");
        taker.shoot("export");
        studio.answer("Cancel");
    }

    /** Leaves the page, and its address for the browser. */
    private void share() throws IOException {
        Path page = Path.of(ScreenshotTaker.FOLDER, "share.html");
        studio.willPick(page).menu("file", "share").answer("Share");
        studio.awaitText("notice-headline", "share.html is ready to send");
        Files.writeString(Path.of(ScreenshotTaker.FOLDER, "share.url"), page.toUri() + "#level-1");
    }

    /** The results are those of simulated players. */
    private void players(Path campaign) throws IOException {
        StringBuilder csv = new StringBuilder("level,attempts,wins\n");
        for (Path file : LevelListing.of(campaign, unused -> {}).subList(0, 20)) {
            csv.append(LevelId.read(file).text() + ",200,"
                    + SimulatedPlayers.play(LevelFile.read(file), 0.4, 200).hits() + "\n");
        }
        studio.willPick(Files.writeString(studio.home().resolve("simulated.csv"), csv))
                .menu("file", "import-players")
                .awaitText("analytics-summary", "4,000 attempts at 20 levels");
        studio.answer("Import")
                .click("notice-remedy")
                .click("notice-close")
                .click("balance-tab-calibration")
                .click("calibrate");
        studio.awaitText("balance-rate-caption", "PREDICTED PLAYER WIN RATE");
        studio.node("balance-verdict");
        taker.shoot("players");
        studio.click("calibration-for-targets").awaitText("balance-rate-caption", "BOT’S WIN RATE");
        studio.click("switch-design");
    }

    private void problems() throws IOException {
        studio.paint("ingredient", new XY(3, 4)).click("goal-add").click("goal-choice-stone");
        studio.click("tab-problems").awaitThat("the problems", () -> !studio.shows("problems-empty"));
        taker.awaitMeter();
        taker.shoot("problems");
    }
}
