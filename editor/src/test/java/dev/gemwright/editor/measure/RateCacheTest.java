package dev.gemwright.editor.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.util.RecentMap;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RateCacheTest {
    private static final Trial TRIAL = Trials.of(QuickLevels.level(2), Bot.GREEDY);
    private static final Trial OTHER = Trials.of(QuickLevels.level(3), Bot.GREEDY);
    private static final Rate RATE = new Rate(620, 1_000);

    @TempDir
    Path folder;

    @Test
    void theBestRateIsKeptByContentSeedBotAndEngine() throws IOException {
        RateCache cache = new RateCache(folder);
        cache.put(TRIAL, new Rate(1, 20));
        cache.put(TRIAL, RATE);
        cache.put(TRIAL, new Rate(100, 200));

        RateCache later = new RateCache(folder);
        assertThat(later.get(
                        Trials.of(QuickLevels.level(2).toBuilder().name("New").build(), Bot.GREEDY)))
                .contains(RATE);
        assertThat(later.get(OTHER)).isEmpty();
        assertThat(later.get(TRIAL.withSeed(77))).isEmpty();
        assertThat(later.get(Trials.of(QuickLevels.level(2), Bot.RANDOM))).isEmpty();
        assertThat(Files.readString(folder.resolve("win-rates.txt")))
                .contains("/greedy/" + EngineFingerprint.CURRENT + " 620 1000 ");
    }

    @Test
    void anyChangeToTheEnginesCodeChangesItsFingerprint() throws IOException {
        String first = EngineFingerprint.of(jar("first.jar", 1));

        assertThat(EngineFingerprint.of(jar("same.jar", 1))).isEqualTo(first);
        assertThat(EngineFingerprint.of(jar("changed.jar", 2))).isNotEqualTo(first);
    }

    @Test
    void noDamageGivesAWrongRateOrSpoilsLaterOnes() throws IOException {
        new RateCache(folder).put(TRIAL, RATE);
        Path file = folder.resolve("win-rates.txt");
        byte[] intact = Files.readAllBytes(file);
        for (int i = 0; i < intact.length; i++) {
            byte[] flipped = intact.clone();
            flipped[i] ^= 1;
            for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(intact, i)}) {
                Files.write(file, damaged);
                RateCache cache = new RateCache(folder);
                assertThat(cache.get(TRIAL)).isIn(Optional.empty(), Optional.of(RATE));
                cache.put(OTHER, RATE);
                assertThat(new RateCache(folder).get(OTHER)).contains(RATE);
            }
        }
    }

    @Test
    void worksInMemoryWhereNothingCanBeWritten() throws IOException {
        RateCache cache = new RateCache(Files.createFile(folder.resolve("not-a-folder")));
        cache.put(TRIAL, RATE);

        assertThat(cache.get(TRIAL)).contains(RATE);
    }

    @Test
    void whatWasUsedLongestAgoIsForgottenFirst() {
        RecentMap<String, Integer> map = new RecentMap<>(6, String::length);
        map.put("aa", 1);
        map.put("bb", 2);
        map.put("c", 3);
        assertThat(map.get("aa")).isOne();
        map.put("ddd", 4);

        assertThat(map.entries()).containsOnlyKeys("c", "aa", "ddd");
    }

    private Path jar(String name, int code) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("rules/Gravity.class"));
            out.write(code);
        }
        return jar;
    }
}
