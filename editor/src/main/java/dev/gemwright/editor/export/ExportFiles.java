package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.mapping.BundleJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The files of an export, made in memory. */
final class ExportFiles {
    private static final String SCHEMA = "level.schema.json";
    private static final String BUNDLE = "levels.bundle.json";
    private static final String TOO_LARGE = "too-large";

    private final Path folder;
    private final Set<ExportOption> options;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final List<Manifest.Entry> entries = new ArrayList<>();
    private final List<JsonObject> bundled = new ArrayList<>();
    private final AtlasFrames frames = new AtlasFrames();
    private @Nullable JsonObject keptArt;

    ExportFiles(Path folder, Set<ExportOption> options) {
        this.folder = folder;
        this.options = options;
    }

    void add(CampaignPlace<ExportSource.Checked> place, Art art) throws ExportRefusal {
        List<Manifest.Entry> variants = new ArrayList<>();
        for (ExportSource.Checked variant : place.variants()) {
            variants.add(put(variant, List.of(), art));
        }
        entries.add(put(place.level(), variants, art));
    }

    private Manifest.Entry put(ExportSource.Checked source, List<Manifest.Entry> variants, Art art)
            throws ExportRefusal {
        String id = source.id();
        CampaignInfo info = CampaignInfo.of(source.level());
        String text = LevelText.exported(source.level());
        // The rest is made from what a game will read.
        Level level = reread(text, source.file());
        if (has(ExportOption.ATLAS)) {
            frames.add(level);
        }
        BoardSnapshot dealt = has(ExportOption.DEALT) ? level.createBoard().snapshot() : null;
        // A game plays a bundle's levels in order, so a variant is never among them.
        boolean apart = !has(ExportOption.BUNDLE) || info.isVariant();
        if (!apart) {
            bundled.add(BundleJson.entry(id, level, dealt));
        }
        return new Manifest.Entry(
                id,
                level.name(),
                info.isVariant() || info.episode().isEmpty() ? null : info.episode(),
                info.isVariant() ? info.variant() : null,
                apart ? put(id + LevelFormat.EXTENSION, text) : null,
                apart && dealt != null ? put("dealt/" + id + ".save.json", SavedGameFormat.write(dealt)) : null,
                has(ExportOption.THUMBNAILS) ? put("thumbnails/" + id + ".svg", LevelSvg.of(level, art)) : null,
                has(ExportOption.VECTORS) ? put("vectors/" + id + ".vectors.json", TestVectors.of(id, level)) : null,
                variants);
    }

    /** Takes over the folder's art, and the thumbnails of its levels other than these, as far as the options ask for them. */
    void keepLooks(ExportFolder earlier, Set<String> redrawn) {
        for (Manifest.Entry entry : Manifest.withVariants(entries)) {
            String path = entry.thumbnail();
            if (path != null && !redrawn.contains(entry.id())) {
                earlier.content(path).ifPresent(bytes -> files.put(path, bytes));
            }
        }
        if (has(ExportOption.ART)) {
            keptArt = earlier.art(files::put);
        }
    }

    /** Every file but the manifest by its path, and the manifest. */
    record Finished(Map<String, byte[]> files, Manifest manifest) {}

    Finished finish(ProjectLooks looks) throws ExportRefusal {
        String schema = put(SCHEMA, Schemas.level());
        String bundle = has(ExportOption.BUNDLE) ? put(BUNDLE, bundle()) : null;
        JsonObject art = has(ExportOption.ART) && keptArt == null ? looks.copy(files::put) : keptArt;
        if (has(ExportOption.ATLAS)) {
            Atlas.write(frames.drawnWith(looks.art()), looks.art(), files::put);
        }
        Map<String, String> checksums = new TreeMap<>();
        files.forEach((path, bytes) -> checksums.put(path, Checksums.sha256(bytes)));
        return new Finished(files, new Manifest(schema, bundle, entries, art, checksums));
    }

    // Spelling out the defaults can take a level past the reader's limits.
    private static Level reread(String text, @Nullable Path file) throws ExportRefusal {
        try {
            return LevelFormat.parse(text.getBytes(UTF_8), "export").value();
        } catch (FormatException e) {
            throw new ExportRefusal(Finding.error(file, TOO_LARGE, "A game could not read its export: " + e.reason()));
        }
    }

    private String bundle() throws ExportRefusal {
        String text = BundleJson.text(bundled);
        try {
            BundleFormat.parse(text.getBytes(UTF_8), BUNDLE);
            return text;
        } catch (FormatException e) {
            throw new ExportRefusal(Finding.error(
                    folder.resolve(BUNDLE),
                    TOO_LARGE,
                    "A game could not read it: " + e.reason() + ". Export the levels as separate files."));
        }
    }

    private boolean has(ExportOption option) {
        return options.contains(option);
    }

    private String put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
        return path;
    }
}
