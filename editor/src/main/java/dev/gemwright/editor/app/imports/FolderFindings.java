package dev.gemwright.editor.app.imports;

import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.GameFiles;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.GridDescription;
import dev.gemwright.editor.gamefiles.GridSurvey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a first look at a game's folder finds.
 *
 * @param formats those on offer, with their titles
 * @param recognised the one that knows the most of its files, if any does
 * @param description what that one was made from, if the dialog made it
 * @param survey its grids and numbers, or null with the reason in {@code noSurvey}
 */
record FolderFindings(
        Path folder,
        List<GameFiles.Source> files,
        Map<GameFormat, String> formats,
        Optional<GameFormat> recognised,
        Optional<GridDescription> description,
        @Nullable GridSurvey survey,
        String noSurvey) {
    private static final int SAMPLE = 12;

    /** Takes a while. Of two formats that know as many files, the earlier is recognised. */
    static FolderFindings of(Path folder, List<GameFormat> offered) throws IOException {
        List<GameFiles.Source> files =
                GameFiles.in(List.of(folder), file -> !file.extension().equals("meta"));
        if (files.isEmpty()) {
            throw new IOException("There are no files in " + folder + ", other than Gemwright's own.");
        }
        Map<GameFormat, String> formats = new LinkedHashMap<>();
        GameFormat best = null;
        long most = 0;
        for (GameFormat format : offered) {
            try {
                Adapter adapter = format.adapter();
                // With the name by which Export and the command line know it.
                formats.put(
                        format,
                        adapter.title().equals(format.name())
                                ? format.name()
                                : adapter.title() + " (" + format.name() + ")");
                long known = GameFiles.sample(adapter.filesAmong(files), SAMPLE).stream()
                        .filter(adapter::recognises)
                        .count();
                best = known > most ? format : best;
                most = Math.max(most, known);
            } catch (IOException e) {
                // Choosing it shows why it does not load.
                formats.put(format, format.name());
            }
        }
        Optional<GridDescription> description = best == null ? Optional.empty() : GridDescription.of(best.adapter());
        try {
            return new FolderFindings(
                    folder, files, formats, Optional.ofNullable(best), description, GridSurvey.of(files), "");
        } catch (IOException e) {
            return new FolderFindings(
                    folder,
                    files,
                    formats,
                    Optional.ofNullable(best),
                    description,
                    null,
                    String.valueOf(e.getMessage()));
        }
    }
}
