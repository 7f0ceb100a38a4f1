package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.rules.Catalogue;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReactionChecksTest {
    private static CheckedLevel with(CheckedLevel level, String name, int x, int y) {
        return with(level, Catalogue.piece(name), x, y);
    }

    private static CheckedLevel with(CheckedLevel level, PieceDef piece, int x, int y) {
        return level.at(
                x,
                y,
                cell -> piece instanceof BlockInit block
                        ? cell.block(block)
                        : piece instanceof OverlayEntry overlay
                                ? cell.overlay(overlay)
                                : cell.layers(List.of((CellLayer) piece)));
    }

    private static CheckedLevel with(String name, int x, int y) {
        return with(CheckedLevel.plain(), name, x, y);
    }

    @Test
    void aChestNeedsEnoughKeysAndAKeyAChest() {
        with("Chest", 0, 3).hasWarning("no-key", "0,3");
        with("Key", 0, 0).hasWarning("idle-reaction", "0,0");
        with(with("Chest", 0, 3), "Key", 4, 0)
                .goal(GoalDef.clearOverlay("chest", 1))
                .isClean();
        assertThat(with(with("Key", 4, 0), ((OverlayEntry) Catalogue.piece("Chest")).withHp(3), 0, 3)
                        .hasWarning("no-key", "0,3")
                        .message())
                .endsWith("that takes 3 keys, and the level has 1.");
    }

    @Test
    void noneLeftOfWhatComesLaterNeedsAnotherGoalToKeepTheLevelOpen() {
        GoalDef noGrass = GoalDef.clearAll("grass");
        with("Bush", 0, 2).goal(noGrass).hasWarning("empty-goal", "");
        with("Bush", 0, 2)
                .with(config -> config.goals(List.of(GoalDef.clearTagged("bush", 1), noGrass)))
                .isClean();
    }

    @Test
    void whatReactionsPlaceCountsAsSupply() {
        with("Mould well", 0, 3).goal(GoalDef.clearTagged("mould", 30)).isClean();
        with("Bush", 0, 2).goal(GoalDef.clearLayer("grass", 6)).isClean();
        with("Honey", 0, 3).goal(GoalDef.coverCells("honey", 19)).isClean();
        with("Honey", 0, 3)
                .goal(GoalDef.coverCells("honey", 20))
                .fixed("goal-supply")
                .isClean();
        CheckedLevel.plain().goal(GoalDef.coverCells("honey", 1)).hasError("goal-supply", "");
    }

    @Test
    void whatAPieceThrowsIsBoundedByItsHits() throws FormatException {
        String hat = """
                {"format": "gemwright-level", "version": 2,
                 "config": {"cols": 6, "rows": 6, "moveLimit": 20, "goals": [{"type": "clearTagged", "tag": "egg", "count": %d}]},
                 "cells": [{"x": 2, "y": 5, "block": {"kind": "blocker", "static": true, "hp": 2, "reactions": [
                   {"when": "hit", "where": "anywhere", "count": 3, "do": "place",
                    "pieces": [{"block": {"kind": "blocker", "tags": ["egg"]}}]}]}}]}""";
        assertThat(problemsOf(hat.replace("%d", "6"))).isEmpty();
        assertThat(problemsOf(hat.replace("%d", "7")))
                .extracting(Problem::message)
                .containsExactly(
                        "A goal asks for 7 \"egg\" blocks, but the level has 0 and its pieces can give only 6.");
    }

    private static List<Problem> problemsOf(String level) throws FormatException {
        return LevelChecks.run(LevelFormat.parse(level.getBytes(StandardCharsets.UTF_8), "level")
                .value());
    }

    @Test
    void aYieldIsBoundedByThePiecesThatGiveIt() {
        with("Mailbox", 0, 3).goal(GoalDef.collect("letter", 500)).isClean();
        with("Cupboard", 0, 2).goal(GoalDef.collect("plate", 10)).isClean();
        with("Cupboard", 0, 2).goal(GoalDef.collect("plate", 11)).hasError("goal-supply", "");
    }

    @Test
    void largePiecesNeedRoom() {
        with("Pie", 3, 2).isClean();
        with("Pie", 4, 2).hasError("no-room", "4,2");
        with(with("Pie", 0, 2), "Pie", 1, 1).hasError("no-room", "0,2");
    }

    @Test
    void anItemNeedsACoverAndCellsOfItsOwn() {
        HiddenItem shell = HiddenItem.of("shell", 3, 1);
        with("Sand", 2, 3)
                .at(0, 3, cell -> cell.item(shell))
                .goal(GoalDef.uncoverItems("shell", 1))
                .isClean();
        CheckedLevel.plain().at(0, 3, cell -> cell.item(shell)).hasWarning("bare-item", "0,3");
        with("Sand", 4, 3).at(3, 3, cell -> cell.item(shell)).hasWarning("misplaced-item", "3,3");
    }

    @Test
    void onlyAWallThatLastsCutsOffAnIngredient() {
        CheckedLevel shaft = CheckedLevel.of("I#...", ".#...", "E#...").goal(GoalDef.ingredients(1));
        shaft.at(0, 1, cell -> cell.wallBelow(Wall.of(2))).lacks("ingredient-stuck");
        shaft.at(0, 1, cell -> cell.wallBelow(Wall.LASTING)).hasError("ingredient-stuck", "0,0");
    }
}
