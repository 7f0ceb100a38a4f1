package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.report.ReportWords;
import dev.gemwright.editor.players.AnalyticsSheet;
import dev.gemwright.editor.players.AnalyticsTally;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibrated;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.KnownLevels;
import dev.gemwright.editor.players.PlayerCount;
import dev.gemwright.editor.players.PlayerData;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.players.SheetColumn;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright calibrate}: a model of the players' win rates, and what it predicts for every level. */
@Command(
        name = "calibrate",
        description = "Fits the bots' figures to your players' win rates, and predicts those of every level.",
        sortOptions = false)
final class CalibrateCommand extends Subcommand {
    private static final int MISSES_SHOWN = 5;

    @Parameters(paramLabel = "PATH", description = "A folder of levels.")
    private Path folder = Path.of("");

    @Option(
            names = "--players",
            paramLabel = "FILE.csv",
            description =
                    "Analytics, with columns such as level, attempts and wins (default: the results that the project has).")
    private @Nullable Path playersFile;

    @Option(
            names = "--write",
            description = "Store the sums and the model in the folder, whose targets are then for players.")
    private boolean write;

    @Option(names = "--threads", paramLabel = "N", description = "The threads to play on (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print the model's error and each level's prediction as JSON.")
    private boolean json;

    private final Map<Path, Optional<Map<BotMeasure, Rate>>> measured = new HashMap<>();
    private boolean failed;

    @Override
    public Integer call() {
        Inputs.requireRange("--threads", threads, 1, BatchOptions.MAX_THREADS);
        if (Files.isRegularFile(folder)) {
            throw Failure.wrongCall(folder + ": expected a folder of levels, since one level is too little data");
        }
        KnownLevels levels = new KnownLevels(new LevelPaths(folder).files(err()), this::read);
        PlayersFolder store = new PlayersFolder(folder);
        return LongWork.run(err(), work -> {
            try {
                List<PlayerCount> counts = playersFile == null ? List.of() : analytics(playersFile, levels);
                PlayerData data = playersFile == null ? store.read() : PlayerData.of(counts);
                data.troubles().forEach(trouble -> err().println("warning: " + trouble));
                Function<KnownLevels.Known, Rate> players =
                        level -> levels.playersOf(level, data).rate();
                Calibrated fitted = Calibrated.of(levels.all(), players, level -> measure(level, work));
                Map<KnownLevels.Known, Prediction> predictions = new LinkedHashMap<>();
                for (KnownLevels.Known level : levels.all()) {
                    // A level with no goals cannot be won.
                    (level.level().config().goals().isEmpty()
                                    ? Optional.of(new Prediction(0, 0, 0))
                                    : measure(level, work).map(fitted.calibration()::predict))
                            .ifPresent(prediction -> predictions.put(level, prediction));
                }
                work.hide();
                if (write) {
                    store.putCounts(counts, false);
                    store.putFit(fitted.calibration());
                }
                out().print(
                                json
                                        ? json(fitted, predictions, players)
                                        : text(fitted, predictions, players)
                                                + (write ? "Written to " + store.folder() + ".\n" : ""));
                return failed ? Failure.FILE_AT_FAULT : 0;
            } catch (IOException | Calibrated.TooLittleData e) {
                throw new Failure(Failure.FILE_AT_FAULT, String.valueOf(e.getMessage()));
            }
        });
    }

    private Optional<Level> read(Path file) {
        try {
            return Optional.of(Inputs.level(file, err()));
        } catch (Failure e) {
            return fail(String.valueOf(e.getMessage()));
        }
    }

    private List<PlayerCount> analytics(Path file, KnownLevels levels) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw Failure.wrongCall("--players: there is no file " + file);
        }
        AnalyticsSheet sheet = new AnalyticsSheet(file);
        AnalyticsTally.Matched matched =
                sheet.read(SheetColumn.guess(sheet.headings())).match(levels);
        matched.remarks().forEach(remark -> err().println("warning: " + file + ": " + remark));
        return matched.counts();
    }

    private Optional<Map<BotMeasure, Rate>> measure(KnownLevels.Known level, LongWork work)
            throws InterruptedException {
        Optional<Map<BotMeasure, Rate>> measures = measured.get(level.file());
        if (measures == null) {
            int number = measured.size() + 1;
            work.show(() -> "The bots are playing level " + Wording.number(number));
            try {
                measures = Optional.of(BotMeasure.of(level.level(), threads, () -> {}));
            } catch (BoardException e) {
                work.hide();
                measures = fail(level.file() + ": " + e.getMessage());
            }
            measured.put(level.file(), measures);
        }
        return measures;
    }

    private <T> Optional<T> fail(String why) {
        failed = true;
        err().println("gemwright: " + why);
        return Optional.empty();
    }

    private static String json(
            Calibrated fitted,
            Map<KnownLevels.Known, Prediction> predictions,
            Function<KnownLevels.Known, Rate> players) {
        Calibration model = fitted.calibration();

        return JsonPrinter.print(
                Members.brief()
                        .put("meanError", Json.of(model.meanError()))
                        .put("botError", Json.of(model.botError()))
                        .put("spearman", Json.of(model.spearman()))
                        .put("fitted", model.levels())
                        .objects(
                                "levels",
                                List.copyOf(predictions.entrySet()),
                                (entry, out) -> out.put("id", entry.getKey().id())
                                        .put(
                                                "predicted",
                                                Json.of(entry.getValue().value()))
                                        .put("low", Json.of(entry.getValue().low()))
                                        .put("high", Json.of(entry.getValue().high()))
                                        .put(
                                                "attempts",
                                                players.apply(entry.getKey()).games())
                                        .put(
                                                "wins",
                                                players.apply(entry.getKey()).hits()))
                        .texts(
                                "missedMost",
                                fitted.misses().stream()
                                        .limit(MISSES_SHOWN)
                                        .map(miss -> miss.level().id())
                                        .toList())
                        .build(),
                Map.of("levels", JsonPrinter.Lines.ROWS));
    }

    private static String text(
            Calibrated fitted,
            Map<KnownLevels.Known, Prediction> predictions,
            Function<KnownLevels.Known, Rate> players) {
        int width = predictions.keySet().stream()
                .mapToInt(level -> level.id().length())
                .reduce("Level".length(), Math::max);
        String row = "%-" + width + "s  %9s  %12s  %7s  %8s\n";
        StringBuilder text = new StringBuilder(
                String.format(Locale.ROOT, row, "Level", "Predicted", "95% interval", "Players", "Attempts"));
        predictions.forEach((level, prediction) -> {
            Rate known = players.apply(level);
            text.append(String.format(
                    Locale.ROOT,
                    row,
                    level.id(),
                    ReportWords.percent(prediction.value()),
                    ReportWords.interval(prediction),
                    known.games() == 0 ? "-" : ReportWords.percent(known.value()),
                    Wording.number(known.games())));
        });
        text.append("\nThe model's weights, on log odds:\n");
        fitted.calibration()
                .weights()
                .forEach((measure, weight) ->
                        text.append(String.format(Locale.ROOT, "  %.2f  %s\n", weight, measure.words)));
        text.append("Missed most:\n");
        fitted.misses().stream()
                .limit(MISSES_SHOWN)
                .forEach(miss -> text.append("  " + miss.level().id() + ": players win "
                        + ReportWords.percent(miss.players().value()) + ", predicted "
                        + ReportWords.percent(miss.heldOut()) + "\n"));
        return text + fitted.calibration().summary() + "\n";
    }
}
