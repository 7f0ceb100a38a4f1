package dev.gemwright.editor.art;

import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.BitmapCache;
import dev.gemwright.editor.document.pieces.ArtFolder;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a project's file says that its pieces look like, before the PNGs are read. */
public record SkinSpec(Skin skin, OwnPieces own) {
    public static SkinSpec of(Project project) {
        return new SkinSpec(
                new Skin(project.skinProperty().get().orElse(null)),
                new OwnPieces(project.piecesProperty().get().orElse(null)));
    }

    /** New art in a project's looks. It reads the PNGs now, and tells of each entry or PNG that it cannot use. */
    public static Art loadArt(Project project, Consumer<String> problems) {
        SkinSpec skinSpec = of(project);
        BitmapCache.Batch batch = BitmapCache.SHARED.read(new ArtFolder(project.folder()), skinSpec.pngs());
        skinSpec.problems(batch.failed()).forEach(problems);
        Art art = new Art();
        art.setLoadedSkin(skinSpec.loadedSkin(batch.read()));
        return art;
    }

    public List<Look.Png> pngs() {
        return looks().values().stream()
                .flatMap(look -> look.pngs().stream())
                .distinct()
                .toList();
    }

    public LoadedSkin loadedSkin(Map<Look.Png, Bitmap> bitmaps) {
        Map<ArtKey, OwnPiece> pieces = new HashMap<>();
        own.all().forEach(piece -> pieces.put(piece.key(), piece));
        return new LoadedSkin(looks(), pieces, bitmaps);
    }

    /** What is wrong with the entries, and then with the PNGs that could not be read for these reasons. */
    public List<String> problems(Map<Look.Png, String> failed) {
        List<String> problems = new ArrayList<>(own.problems());
        problems.addAll(skin.problems());
        failed.values().forEach(why -> problems.add(why + ", so its piece is drawn without it"));
        return problems;
    }

    private Map<ArtKey, Look> looks() {
        Map<ArtKey, Look> looks = new LinkedHashMap<>(skin.looks());
        for (OwnPiece piece : own.all()) {
            Optional.ofNullable(piece.look()).ifPresent(look -> looks.put(piece.key(), look));
        }
        return looks;
    }
}
