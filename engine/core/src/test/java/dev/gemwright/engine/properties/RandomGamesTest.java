package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/**
 * Plays random levels that mix every mechanic. {@code -Dgemwright.games=100000} makes a long run, and {@code
 * -Dgemwright.firstGame=N} starts at the game that a failure names.
 */
class RandomGamesTest {
    private static final int USUAL_GAMES = 600;
    private static final int GAMES = Integer.getInteger("gemwright.games", USUAL_GAMES);
    private static final int FIRST = Integer.getInteger("gemwright.firstGame", 1);

    /** No measure of speed: it only turns a call that never ends into a failure that names its game. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Set<Object> seen = new HashSet<>();

    @Test
    void everyInvariantHoldsAndEveryStepOccurs() {
        AtomicInteger seed = new AtomicInteger(FIRST);
        while (seed.get() < FIRST + GAMES) {
            int end = Math.min(seed.get() + USUAL_GAMES, FIRST + GAMES);
            assertTimeoutPreemptively(
                    PATIENCE,
                    () -> {
                        for (; seed.get() < end; seed.incrementAndGet()) {
                            play(seed.get());
                        }
                    },
                    () -> "Game " + seed + " does not end");
        }
        if (GAMES >= USUAL_GAMES) {
            assertThat(seen)
                    .containsAll(List.of(Step.class.getPermittedSubclasses()))
                    .containsAll(List.of(MatchShape.values()))
                    .containsAll(List.of(DetonationKind.values()))
                    .containsAll(List.of(LossReason.BOMB, LossReason.NO_MOVES, LossReason.REACTION))
                    .containsAll(List.of(ReactionTrigger.values()))
                    .containsAll(List.of(ReactionArea.values()))
                    .containsAll(List.of(ReactionEffect.values()));
        }
    }

    private void play(int seed) {
        RandomGame game = null;
        try {
            game = new RandomGame(seed);
            game.play().forEach(result -> result.steps().forEach(this::note));
        } catch (AssertionError | FormatException | RuntimeException e) {
            throw new AssertionError("Game " + seed + " fails " + game, e);
        }
    }

    private void note(Step step) {
        seen.add(step.getClass());
        if (step instanceof Step.Match match) {
            match.matches().forEach(event -> seen.add(event.shape()));
        } else if (step instanceof Step.Detonate detonate) {
            seen.add(detonate.kind());
        } else if (step instanceof Step.React react) {
            seen.addAll(List.of(
                    react.reaction().when(),
                    react.reaction().where(),
                    react.reaction().effect()));
        } else if (step instanceof Step.GameOver over) {
            seen.add(over.reason());
        }
    }
}
