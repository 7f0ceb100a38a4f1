package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Levels that bots get through in no time, and their true win rates. */
final class QuickLevels {
    private QuickLevels() {}

    static Level level(int moves) {
        return Level.builder(BoardConfig.builder(5, 5)
                        .colors(4)
                        .moveLimit(moves)
                        .goals(List.of(GoalDef.clearColor(0, 7)))
                        .build())
                .build();
    }

    static Path write(Path folder, String stem, Level level) throws IOException {
        return Files.writeString(Folders.file(folder, stem), LevelFormat.write(level));
    }

    static Rate rate(Level level, Bot bot, long games) throws InterruptedException {
        return new Simulation(Trial.of(level, bot), 1).playTo(games).winRate();
    }
}
