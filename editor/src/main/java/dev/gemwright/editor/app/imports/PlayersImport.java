package dev.gemwright.editor.app.imports;

import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.measure.ProjectPlayers;
import dev.gemwright.editor.players.AnalyticsSheet;
import dev.gemwright.editor.players.Attempt;
import dev.gemwright.editor.players.KnownLevels;
import dev.gemwright.editor.players.PlayersFile;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.WaitingDialog;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/**
 * Takes testers' files and analytics into the project.
 *
 * @param showPlayers goes to where the results show
 */
public record PlayersImport(
        Window owner,
        FilePicker picker,
        OpenLevels openLevels,
        ProjectPlayers players,
        Notices notices,
        Runnable showPlayers) {
    private static final FilePicker.FileType RESULTS =
            new FilePicker.FileType("Testers’ files and analytics", List.of("*.json", "*.csv", "*.tsv", "*.txt"));

    public Command command() {
        return new Command(
                        "import-players",
                        "Import Players’ Results…",
                        MaterialDesignA.ACCOUNT_ARROW_DOWN_OUTLINE,
                        () -> picker.open("Import Players’ Results", null, RESULTS, FilePicker.FileType.ANY)
                                .ifPresent(file -> take(List.of(file))))
                .tooltip("Read a file that a tester sent back, or your game’s analytics as CSV")
                .enabledWhen(openLevels.hasProject());
    }

    /** Imports those of these files that hold results, and has the others opened. */
    public void takeOrOpen(List<Path> files, Consumer<List<Path>> open) {
        Map<Boolean, List<Path>> parted = files.stream()
                .collect(Collectors.partitioningBy(
                        file -> Files.isRegularFile(file) && (isSheet(file) || PlayersFile.isOne(file))));
        Optional.ofNullable(parted.get(false))
                .filter(others -> !others.isEmpty())
                .ifPresent(open);
        Optional.ofNullable(parted.get(true))
                .filter(results -> !results.isEmpty())
                .ifPresent(this::take);
    }

    private void take(List<Path> files) {
        PlayersFolder folder = players.folder().orElse(null);
        if (folder == null) {
            notices.fail(
                    "Results belong to a project", "Open the folder of the levels as a project, and then import them.");
            return;
        }
        openLevels.commitInput();
        Supplier<KnownLevels> reader = players.levelReader();
        FileWorker worker = new WaitingDialog(owner, "Reading the results…");
        try {
            KnownLevels levels = worker.await(reader::get);
            List<Path> sent = Lists.filtered(
                    files,
                    file -> String.valueOf(file.getFileName())
                                    .toLowerCase(Locale.ROOT)
                                    .endsWith(".json")
                            || PlayersFile.isOne(file));
            if (!sent.isEmpty()) {
                tell(worker.await(() -> addAttempts(sent, folder, levels)));
            }
            for (Path sheet : Lists.filtered(files, file -> !sent.contains(file))) {
                AnalyticsDialog.Choice choice = new AnalyticsDialog(
                                owner, String.valueOf(sheet.getFileName()), new AnalyticsSheet(sheet), levels)
                        .ask()
                        .orElse(null);
                if (choice != null) {
                    openLevels
                            .saver()
                            .perform(() -> folder.putCounts(choice.matched().counts(), choice.add()));
                    notices.done("Imported " + choice.matched().summary(), "");
                    notices.offer("Show Players", showPlayers);
                }
            }
        } catch (IOException e) {
            notices.fail("The results were not imported", String.valueOf(e.getMessage()));
        }
        players.refresh();
    }

    /** All the files are read before any is kept. */
    private static List<PlayersFolder.Added> addAttempts(List<Path> files, PlayersFolder folder, KnownLevels levels)
            throws IOException {
        List<List<Attempt>> sent = new ArrayList<>();
        for (Path file : files) {
            sent.add(PlayersFile.load(file).attempts());
        }
        return folder.addAttempts(sent, levels);
    }

    private void tell(List<PlayersFolder.Added> added) {
        int known = added.stream().mapToInt(PlayersFolder.Added::known).sum();
        int older = added.stream().mapToInt(PlayersFolder.Added::older).sum();
        List<String> unknown = added.stream()
                .flatMap(file -> file.unknown().stream())
                .distinct()
                .map(MessageParts::quote)
                .toList();
        String headline = "Imported "
                + Wording.counted(
                        added.stream().mapToInt(PlayersFolder.Added::attempts).sum(), "attempt");
        String detail = (known == 0 ? "" : Wording.number(known) + " had been imported before. ")
                + (older == 0 ? "" : "Kept apart, as their levels have changed since: " + Wording.number(older) + ". ");
        if (unknown.isEmpty()) {
            notices.done(headline, detail.strip());
        } else {
            notices.warn(
                    headline,
                    detail + "Left out, as the project has no such level: " + Wording.firstFew(unknown, ", ") + ".");
        }
        notices.offer("Show Players", showPlayers);
    }

    private static boolean isSheet(Path file) {
        return String.valueOf(file.getFileName()).matches("(?is).*\\.(csv|tsv)");
    }
}
