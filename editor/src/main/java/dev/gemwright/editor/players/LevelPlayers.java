package dev.gemwright.editor.players;

import dev.gemwright.engine.sim.Rate;
import java.util.List;
import java.util.Optional;

/**
 * What is known of the players of one level as it is now.
 *
 * @param rate of the attempts at this very version, without those won with help
 * @param older the attempts at its other versions
 * @param attempts the testers' games, of any version
 */
public record LevelPlayers(Rate rate, long helpedWins, long older, List<Attempt> attempts) {
    public static final LevelPlayers NONE = new LevelPlayers(new Rate(0, 0), 0, 0, List.of());

    public Optional<Rate> known() {
        return Optional.of(rate).filter(counted -> counted.games() > 0);
    }
}
