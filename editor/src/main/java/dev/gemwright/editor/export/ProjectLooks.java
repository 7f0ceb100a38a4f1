package dev.gemwright.editor.export;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.SkinSpec;
import dev.gemwright.editor.art.vector.BitmapCache;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.pieces.ArtFolder;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The looks of a project's own pieces and skin, as they are on disk. */
final class ProjectLooks {
    static final String CODE = "art";
    /** Where an export has the PNGs. */
    static final String FOLDER = "art/";

    private final Map<ArtKey, Look> looks = new TreeMap<>(Comparator.comparing(ArtKey::text));
    private final Map<Look.Png, byte[]> pngs = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final Art art = new Art();

    /** Those of a level that has no project. */
    ProjectLooks() {}

    ProjectLooks(Path folder) {
        try {
            read(Project.open(folder));
        } catch (IOException e) {
            failures.add(String.valueOf(e.getMessage()));
        }
    }

    private void read(Project project) throws IOException {
        project.damageProperty().get().ifPresent(failures::add);
        SkinSpec skinSpec = SkinSpec.of(project);
        ArtFolder folder = new ArtFolder(project.folder());
        BitmapCache.Batch batch = BitmapCache.SHARED.read(folder, skinSpec.pngs());
        warnings.addAll(skinSpec.problems(Map.of()));
        failures.addAll(batch.failed().values());
        art.setLoadedSkin(skinSpec.loadedSkin(batch.read()));
        looks.putAll(art.loadedSkin().looks());
        looks.values().removeIf(look -> look.tint() == null && look.pngs().isEmpty());
        for (Look.Png png : looks.values().stream()
                .flatMap(look -> look.pngs().stream())
                .distinct()
                .toList()) {
            if (batch.read().containsKey(png)) {
                pngs.put(png, Files.readAllBytes(folder.locate(png)));
            }
        }
    }

    /** Art with the looks that could be read. */
    Art art() {
        return art;
    }

    boolean isEmpty() {
        return looks.isEmpty();
    }

    /** What is wrong with them. Art that cannot be read is an error only if it is to be copied. */
    List<Finding> findings(Path projectFile, boolean copied) {
        return Stream.concat(
                        failures.stream()
                                .map(loss -> copied
                                        ? Finding.error(projectFile, CODE, loss)
                                        : Finding.warning(projectFile, CODE, loss)),
                        warnings.stream().map(doubt -> Finding.warning(projectFile, CODE, doubt)))
                .toList();
    }

    /** Hands over each PNG with its path in the export, and returns the manifest's table of looks. */
    JsonObject copy(BiConsumer<String, byte[]> files) {
        List<Look.Png> images = List.copyOf(pngs.keySet());
        List<String> paths = LegalNames.apart(images.stream()
                        .map(png -> LegalNames.legal(png.path().replaceAll("(?is)^.*/|\\.png$", "")))
                        .toList())
                .stream()
                .map(stem -> FOLDER + stem + ".png")
                .toList();
        pngs.forEach((png, bytes) -> files.accept(paths.get(images.indexOf(png)), bytes));
        Map<String, Json> table = new LinkedHashMap<>();
        looks.forEach((key, look) ->
                table.put(key.text(), entry(look, png -> Json.of(paths.get(images.indexOf(png))))));
        return Json.of(table);
    }

    /** A piece with a picture for each hp has the last as its image too, for games that show only one. */
    private static JsonObject entry(Look look, Function<Look.Png, Json> path) {
        Look.Tint tint = look.tint();
        if (tint != null) {
            return JsonObject.EMPTY.with("color", Json.of(tint.web()));
        }
        List<Json> paths = look.pngs().stream().map(path).toList();
        return JsonObject.EMPTY
                .with("image", paths.get(paths.size() - 1))
                .with(Manifest.IMAGES, look instanceof Look.Stages ? Json.of(paths) : null);
    }
}
