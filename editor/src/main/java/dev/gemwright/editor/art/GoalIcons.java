package dev.gemwright.editor.art;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pictures of what goals count. */
record GoalIcons(PieceComposer pieces) {
    Drawing of(GoalDef goal) {
        String kind = goal.label();
        return switch (goal.type()) {
            case SCORE -> IconArt.trophy();
            case CLEAR_COLOR -> pieces.block(BlockInit.ofColor(goal.color()));
            case CLEAR_TAGGED -> tagged(kind, BlockKind.BLOCKER);
            case CLEAR_LAYER -> layer(kind);
            case CLEAR_OVERLAY -> overlay(kind);
            case CLEAR_ALL -> IconArt.noneLeft(anyPlane(kind));
            case COVER_CELLS -> IconArt.spreading(layer(kind));
            case INGREDIENTS ->
                pieces.block(BlockInit.builder().kind(BlockKind.INGREDIENT).build());
            case EXIT_TAGGED -> IconArt.leaving(tagged(kind, BlockKind.INGREDIENT));
            case COLLECT, UNCOVER_ITEMS -> pieces.item(HiddenItem.of(kind, 1, 1));
            case FIRE_SPECIALS -> IconArt.pair(special(SpecialFamily.LINE, 1), special(SpecialFamily.BLAST, 0));
            case FIRE_SPECIAL, FIRE_COMBO -> specials(goal.families());
        };
    }

    private Drawing specials(List<SpecialFamily> families) {
        List<Drawing> each = families.stream()
                .map(family -> special(family, BlockInit.COLORLESS))
                .toList();
        return switch (each.size()) {
            case 1 -> each.get(0);
            case 2 -> IconArt.combo(each.get(0), each.get(1));
            default -> special(SpecialFamily.CUSTOM, BlockInit.COLORLESS);
        };
    }

    private Drawing special(SpecialFamily family, int color) {
        SpecialKind kind = Stream.of(SpecialKind.values())
                .filter(any -> SpecialFamily.of(any) == family)
                .findFirst()
                .orElseThrow();
        return pieces.block(
                BlockInit.builder().special(SpecialDef.of(kind)).color(color).build());
    }

    /** The block whole, as it is defined. Of one that is not, only the tag is known. */
    private Drawing tagged(String tag, BlockKind likely) {
        BlockInit block = definition(ArtKey.tag(tag)).orElse(null) instanceof BlockPart defined
                ? defined.block()
                : BlockInit.builder().kind(likely).tags(List.of(tag)).build();
        return pieces.block(block).body();
    }

    private Drawing anyPlane(String kind) {
        Part part = ArtKey.ofAnyPlane(kind)
                .flatMap(key -> definition(key).stream())
                .findFirst()
                .orElse(null);
        return part instanceof OverlayPart
                ? overlay(kind)
                : part instanceof LayerPart ? layer(kind) : tagged(kind, BlockKind.BLOCKER);
    }

    private Drawing layer(String kind) {
        return IconArt.onTile(pieces.layers(List.of(CellLayer.of(kind, 1))));
    }

    private Drawing overlay(String kind) {
        return IconArt.onTile(pieces.overlay(kind, 1));
    }

    private Optional<Part> definition(ArtKey key) {
        return Optional.ofNullable(pieces.loadedSkin().own().get(key))
                .map(OwnPiece::part)
                .or(() -> PieceCatalogue.BUILT_IN.pieces().stream()
                        .map(Piece::part)
                        .filter(part -> ArtKey.of(part).equals(Optional.of(key)))
                        .findFirst());
    }
}
