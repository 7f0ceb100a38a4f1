package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What art is looked up by, as the project file writes it: {@code color:0}, {@code block:crate} and the like. */
public record ArtKey(String text) {
    public static final ArtKey INGREDIENT = new ArtKey("ingredient");
    public static final ArtKey WALL = new ArtKey("wall");

    /** Letter case makes no difference. */
    public ArtKey {
        text = text.toLowerCase(Locale.ROOT);
    }

    public static ArtKey color(int color) {
        return new ArtKey("color:" + color);
    }

    public static ArtKey special(SpecialKind kind) {
        return new ArtKey("special:" + kind.keyword());
    }

    public static ArtKey tag(String tag) {
        return new ArtKey("block:" + tag);
    }

    public static ArtKey overlay(String kind) {
        return new ArtKey("overlay:" + kind);
    }

    public static ArtKey layer(String kind) {
        return new ArtKey("layer:" + kind);
    }

    /** The keys of a block, an overlay and a layer of this kind. */
    public static Stream<ArtKey> ofAnyPlane(String kind) {
        return Stream.of(tag(kind), overlay(kind), layer(kind));
    }

    /** The key of a hidden item, or of a thing that reactions yield. */
    public static ArtKey item(String kind) {
        return new ArtKey("item:" + kind);
    }

    /** The key of a part that can be given a look; the board's own parts cannot. */
    public static Optional<ArtKey> of(Part part) {
        if (part instanceof OverlayPart) {
            return Optional.of(overlay(part.kind()));
        }
        if (part instanceof LayerPart) {
            return Optional.of(layer(part.kind()));
        }
        if (!(part instanceof BlockPart placed)) {
            return Optional.empty();
        }
        BlockInit block = placed.block();
        SpecialDef special = block.special();
        if (!block.tags().isEmpty()) {
            return Optional.of(tag(part.kind()));
        }
        return switch (block.kind()) {
            case INGREDIENT -> Optional.of(INGREDIENT);
            case BLOCKER -> Optional.empty();
            case SPECIAL -> Optional.ofNullable(special).map(fired -> special(fired.kind()));
            case NORMAL -> placed.color() < 0 ? Optional.empty() : Optional.of(color(placed.color()));
        };
    }

    /** The key under which a skin dresses a part, which may be a fence or a hidden item too. */
    public static Optional<ArtKey> inSkin(Part part) {
        return part instanceof WallPart
                ? Optional.of(WALL)
                : part instanceof ItemPart ? Optional.of(item(part.kind())) : of(part);
    }

    /** The lowest version of a project file that can hold it. */
    int version() {
        return equals(WALL) || text.startsWith("item:") ? 2 : 1;
    }

    boolean isWellFormed() {
        return equals(INGREDIENT)
                || equals(WALL)
                || text.matches("(?s)color:\\d|(block|overlay|layer|item):.+")
                || Stream.of(SpecialKind.values()).map(ArtKey::special).anyMatch(this::equals);
    }
}
