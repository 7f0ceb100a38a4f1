package dev.gemwright.engine.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.Lookahead;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LookaheadTest {

    @Test
    void randomPicksAreNotGivenAway() {
        Lookahead lookahead = new PlaySession(
                        Level.builder(BoardConfig.builder(5, 4)
                                        .goals(List.of(GoalDef.score(999)))
                                        .build())
                                .build(),
                        3)
                .lookahead();

        for (Action action :
                List.of(new Action.RandomClear(3), new Action.Splat(new XY(3, 1), 1, 2), new Action.Shuffle())) {
            assertThat(lookahead.forecast(new Move.Apply(action)))
                    .isEqualTo(new Forecast(Set.of(), Set.of(), Set.of(), Map.of(), List.of(), List.of(0L), 0, true));
        }
    }

    @Test
    void aPickThatTakesNearlyEveryCellIsSureOfNone() {
        Level level = Level.builder(BoardConfig.builder(9, 9).build()).build();
        Lookahead lookahead = new PlaySession(level, 1).lookahead();

        Forecast most = lookahead.forecast(new Move.Apply(new Action.RandomClear(80)));
        assertThat(most).isEqualTo(new Forecast(Set.of(), Set.of(), Set.of(), Map.of(), List.of(), List.of(), 0, true));
        Forecast all = lookahead.forecast(new Move.Apply(new Action.RandomClear(81)));
        assertThat(all.cleared()).hasSize(81);
        assertThat(all.random()).isFalse();
    }

    @Test
    void aSeekerShowsOnlyItself() {
        XY at = new XY(2, 2);
        Level level = Level.builder(BoardConfig.builder(6, 6).build())
                .cells(List.of(PlacedCell.builder(at)
                        .block(BlockInit.builder()
                                .color(0)
                                .special(SpecialDef.of(SpecialKind.SEEKER))
                                .build())
                        .build()))
                .build();

        Forecast forecast = new PlaySession(level, 1).lookahead().forecast(new Move.Tap(at));

        assertThat(forecast.cleared()).containsExactly(at);
        assertThat(forecast.random()).isTrue();
    }

    @Test
    void aReactionOnRandomCellsIsNamedWithoutThem() throws FormatException {
        Level level =
                LevelFormat.parse("""
                {"format": "gemwright-level", "version": 2, "config": {"cols": 6, "rows": 6},
                 "cells": [{"x": 2, "y": 2, "block": {"kind": "blocker", "static": true, "hp": 3, "width": 2,
                   "reactions": [{"when": "hit", "where": "anywhere", "count": 3, "do": "damage"}]}}]}
                """.getBytes(StandardCharsets.UTF_8), "hat").value();
        XY at = new XY(2, 2);
        Forecast forecast = new PlaySession(level, 1).lookahead().forecast(new Move.Apply(new Action.Hammer(at)));
        assertThat(forecast.reactions())
                .singleElement()
                .satisfies(react -> assertThat(react.cells()).isEmpty());
        assertThat(forecast.reach()).containsExactlyInAnyOrder(at, new XY(3, 2));
        assertThat(forecast.random()).isTrue();
    }
}
