package dev.gemwright.editor.players;

import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that a project knows of its players. Immutable. */
public final class PlayerData {
    public static final PlayerData NONE = new PlayerData(List.of(), List.of());

    private final Map<String, Attempt> attemptsById = new LinkedHashMap<>();
    private final Map<String, List<Attempt>> attemptsByLevel = new HashMap<>();
    private final Map<String, List<PlayerCount>> countsByLevel = new HashMap<>();
    private final Map<String, String> levelsByHash = new HashMap<>();
    private final Optional<Calibration> calibration;
    private final List<String> troubles;

    PlayerData(List<PlayersFile> files, List<String> troubles) {
        this.troubles = troubles;
        calibration =
                files.stream().flatMap(file -> file.calibration().stream()).findFirst();
        // A game that was open when one file was saved may be further on in the next.
        files.forEach(file -> file.attempts()
                .forEach(attempt -> attemptsById.merge(
                        attempt.id(), attempt, (known, other) -> other.isNewsTo(known) ? other : known)));
        attemptsById
                .values()
                .forEach(attempt -> listOf(attemptsByLevel, attempt.level()).add(attempt));
        Stream.concat(
                        files.stream().flatMap(file -> file.counts().stream()),
                        attemptsById.values().stream().map(Attempt::count))
                .forEach(count -> {
                    listOf(countsByLevel, count.level()).add(count);
                    levelsByHash.putIfAbsent(count.levelHash(), count.level());
                });
    }

    /** These sums alone. */
    public static PlayerData of(List<PlayerCount> counts) {
        return new PlayerData(List.of(new PlayersFile(List.of(), counts, Optional.empty())), List.of());
    }

    public Optional<Calibration> calibration() {
        return calibration;
    }

    /** The calibration, if the project's targets are for its predictions and not for the bot. */
    public Optional<Calibration> forTargets() {
        return calibration.filter(Calibration::forTargets);
    }

    /** Why some of its files could not be read. */
    public List<String> troubles() {
        return troubles;
    }

    /** The players of a level. One whose id has changed since is found by its hash, unless another level has the old id. */
    public LevelPlayers of(String id, String hash, Predicate<String> isInUse) {
        String former = levelsByHash.get(hash);
        String key = LegalNames.folded(
                countsByLevel.containsKey(LegalNames.folded(id)) || former == null || isInUse.test(former)
                        ? id
                        : former);
        Rate rate = new Rate(0, 0);
        long helped = 0;
        long older = 0;
        for (PlayerCount count : countsByLevel.getOrDefault(key, List.of())) {
            if (count.levelHash().equals(hash)) {
                rate = rate.plus(count.unaided());
                helped += count.helpedWins();
            } else {
                older += count.attempts();
            }
        }
        return new LevelPlayers(rate, helped, older, attemptsByLevel.getOrDefault(key, List.of()));
    }

    Map<String, Attempt> attemptsById() {
        return Collections.unmodifiableMap(attemptsById);
    }

    private static <T> List<T> listOf(Map<String, List<T>> lists, String level) {
        return lists.computeIfAbsent(LegalNames.folded(level), unused -> new ArrayList<>());
    }

    public boolean hasResults() {
        return !countsByLevel.isEmpty();
    }
}
