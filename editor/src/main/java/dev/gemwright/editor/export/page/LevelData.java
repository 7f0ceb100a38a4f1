package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Stamp;
import dev.gemwright.editor.picture.StampGrid;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the player is told about one level. */
record LevelData(Art art, Sprites sprites) {
    Json of(ExportSource.Checked source) {
        Level level = source.level();
        BoardConfig config = level.config();
        Legend legend = new Legend(level, art);
        // Notes, saved replays and the game's own properties stay with the designer.
        Level played = Level.builder(config)
                .cells(level.cells())
                .boosters(level.boosters())
                .stars(level.stars())
                .build();
        return Form.BRIEF
                .object()
                .put("name", LevelNames.title(level, Optional.ofNullable(source.file())))
                .put("stem", source.stem())
                .put("hash", LevelFormat.hash(level))
                .put("text", LevelFormat.write(played))
                .put("seed", config.seed())
                .put("endTurn", !config.autoTick())
                .list("stars", level.stars(), (score, unused) -> Json.of(score.longValue()))
                .list(
                        "goals",
                        config.goals(),
                        (goal, unused) -> named(Captions.of(goal, art.loadedSkin()), art.goal(goal)))
                .list(
                        "boosters",
                        level.boosters(),
                        (booster, unused) -> named(Captions.of(booster.action()), art.action(booster.action())))
                .list(
                        "colors",
                        config.dealtColors(),
                        (color, unused) -> named(GemColor.of(color).displayName(), art.gem(color)))
                .list(
                        "pieces",
                        legend.entries(),
                        (entry, form) -> form.object()
                                .put("name", entry.name())
                                .put("icon", sprites.of(entry.icon()))
                                .put("sentence", entry.sentence())
                                .build())
                .put("reactions", reactions(level, legend))
                .put("scenery", scenery(level))
                .build();
    }

    /** The words for each reaction, beside the form in which the presenter reports it. */
    private static Json reactions(Level level, Legend legend) {
        return Json.of(new LevelAnalysis(level)
                .possiblePieces
                .all()
                .flatMap(piece -> piece.reactions().stream()
                        .<Json>map(reaction -> Form.BRIEF
                                .object()
                                .put("piece", piece.name())
                                .put("reaction", ReactionFields.REACTION.write(reaction, Form.BRIEF))
                                .put("words", legend.reaction(piece, reaction))
                                .build()))
                .distinct()
                .toList());
    }

    private Json named(String name, Drawing icon) {
        return Form.BRIEF
                .object()
                .put("name", name)
                .put("icon", sprites.of(icon))
                .build();
    }

    /** What no move changes: the cells that are no holes, the stamps behind the pieces, and those in front. */
    private Json scenery(Level level) {
        Picture bare = Picture.of(level);
        bare.hide(Set.of(Plane.BLOCKS, Plane.LAYERS, Plane.OVERLAYS));
        StampGrid frame = StampGrid.overBoard(bare, art);
        List<Json> floor = new ArrayList<>();
        List<Json> back = new ArrayList<>();
        List<Json> front = new ArrayList<>();
        for (int y = -1; y <= bare.rows(); y++) {
            for (int x = -1; x <= bare.cols(); x++) {
                XY at = new XY(x, y);
                if (isOnBoard(level, at)) {
                    floor.add(Json.of(List.of(Json.of(x), Json.of(y))));
                }
                stamp(back, at, backdrop(level, at));
                List<Stamp> stamps = frame.at(x, y);
                // A belt's or a conduit's first stamp is its ground.
                int grounds = isOnBoard(level, at) && level.ground(at) != Ground.FLOOR ? 1 : 0;
                for (int i = 0; i < stamps.size(); i++) {
                    stamp(i < grounds ? back : front, at, stamps.get(i).drawing());
                }
            }
        }
        return Form.BRIEF
                .object()
                .put("cols", bare.cols())
                .put("rows", bare.rows())
                .put("floor", Json.of(floor))
                .put("back", Json.of(back))
                .put("front", Json.of(front))
                .build();
    }

    private void stamp(List<Json> stamps, XY at, Drawing drawing) {
        if (!drawing.isEmpty()) {
            stamps.add(Json.of(List.of(Json.of(at.x()), Json.of(at.y()), sprites.of(drawing))));
        }
    }

    private static Drawing backdrop(Level level, XY at) {
        int around = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                around |= isOnBoard(level, at.plus(dx, dy)) ? BoardArt.bit(dx, dy) : 0;
            }
        }
        return BoardArt.backdrop(around, isOnBoard(level, at) && (at.x() + at.y()) % 2 == 1);
    }

    private static boolean isOnBoard(Level level, XY at) {
        return level.contains(at) && level.ground(at) != Ground.HOLE;
    }
}
