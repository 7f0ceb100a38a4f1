package dev.gemwright.editor.measure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.util.RecentMap;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Trial;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Win rates on disk, a line each with a checksum. A failure to read or write is ignored, since it can be measured
 * again. It uses streams, which an interrupt does not close. Keep it off the UI thread.
 */
final class RateCache {
    private static final Logger LOG = Logger.getLogger(RateCache.class.getName());
    private static final int KEPT = 50_000;
    private static final int MAX_BYTES = 16 << 20;
    private static final Pattern LINE = Pattern.compile("(\\S+) (\\d{1,9}) (\\d{1,9}) \\S+");

    private final RecentMap<String, Rate> rates = new RecentMap<>(KEPT, key -> 1);
    private final Path folder;
    private final Path file;
    private boolean loaded;

    RateCache(Path folder) {
        this.folder = folder;
        file = folder.resolve("win-rates.txt");
    }

    synchronized Optional<Rate> get(Trial trial) {
        load();
        return Optional.ofNullable(rates.get(keyOf(trial)));
    }

    /** Keeps the rate, unless one of as many games is known. */
    synchronized void put(Trial trial, Rate rate) {
        put(keyOf(trial), rate);
    }

    synchronized Optional<Map<BotMeasure, Rate>> measures(Trial trial) {
        load();
        String key = keyOf(trial);
        Map<BotMeasure, Rate> measures = new EnumMap<>(BotMeasure.class);
        for (BotMeasure measure : BotMeasure.values()) {
            Optional.ofNullable(rates.get(key + "/" + measure.keyword()))
                    .ifPresent(rate -> measures.put(measure, rate));
        }
        return Optional.of(measures).filter(all -> all.size() == BotMeasure.values().length);
    }

    synchronized void putMeasures(Trial trial, Map<BotMeasure, Rate> measures) {
        String key = keyOf(trial);
        measures.forEach((measure, rate) -> put(key + "/" + measure.keyword(), rate));
    }

    private void put(String key, Rate rate) {
        load();
        Rate known = rates.get(key);
        if (known != null && known.games() >= rate.games()) {
            return;
        }
        rates.put(key, rate);
        try {
            Files.createDirectories(folder);
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write((line(key, rate) + "\n").getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "A win rate was not cached", e);
        }
    }

    private void load() {
        if (loaded) {
            return;
        }
        loaded = true;
        try {
            String text = read();
            List<String> lines = text.lines().toList();
            long intact = lines.stream().filter(this::acceptLine).count();
            if (intact < lines.size() || lines.size() > 2 * KEPT || !text.endsWith("\n")) {
                AtomicFile.write(
                        file,
                        rates.entries().entrySet().stream()
                                .map(entry -> line(entry.getKey(), entry.getValue()) + "\n")
                                .collect(Collectors.joining()));
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "No cached win rates", e);
        }
    }

    private String read() throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new String(in.readNBytes(MAX_BYTES), ISO_8859_1);
        }
    }

    private boolean acceptLine(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            return false;
        }
        Rate rate = new Rate(Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3)));
        boolean intact = line.equals(line(parts.group(1), rate));
        if (intact) {
            rates.put(parts.group(1), rate);
        }
        return intact;
    }

    private static String line(String key, Rate rate) {
        String content = key + " " + rate.hits() + " " + rate.games();
        CRC32 sum = new CRC32();
        sum.update(content.getBytes(ISO_8859_1));
        return content + " " + Long.toHexString(sum.getValue());
    }

    private static String keyOf(Trial trial) {
        return LevelFormat.hash(trial.level()) + "/" + trial.seed() + "/"
                + trial.bot().keyword() + "/" + EngineFingerprint.CURRENT;
    }
}
