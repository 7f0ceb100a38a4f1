package dev.gemwright.editor.players;

import dev.gemwright.engine.sim.Rate;

/**
 * The attempts at one version of a level, summed.
 *
 * @param wins those won with help included
 */
public record PlayerCount(String level, String levelHash, long attempts, long wins, long helpedWins) {
    /** The hash of a version of which only that much is known. */
    static final String OLDER = "older";

    /** Wins with help are left out altogether, as nobody knows how those games would have ended without it. */
    Rate unaided() {
        return new Rate(wins - helpedWins, attempts - helpedWins);
    }

    PlayerCount plus(PlayerCount more) {
        return new PlayerCount(
                level, levelHash, attempts + more.attempts, wins + more.wins, helpedWins + more.helpedWins);
    }
}
