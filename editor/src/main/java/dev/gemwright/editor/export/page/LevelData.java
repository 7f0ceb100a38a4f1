package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.picture.BoardScene;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Placement;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the player is told about one level. */
record LevelData(Art art, Sprites sprites) {
    Json of(ExportSource.Checked source) {
        Level level = source.level();
        BoardConfig config = level.config();
        Legend legend = new Legend(level, art);
        // Notes, saved replays and the game's own properties stay with the designer.
        Level played = LevelSettings.played(level);
        return Members.brief()
                .put("name", LevelNames.title(level, Optional.ofNullable(source.file())))
                .put("id", source.id())
                .put("hash", LevelFormat.hash(level))
                .put("text", LevelFormat.write(played))
                .put("seed", config.seed())
                .put("endTurn", !config.autoTick())
                .numbers("stars", level.stars())
                .each("goals", config.goals(), goal -> named(Captions.of(goal, art.loadedSkin()), art.goal(goal)))
                .each(
                        "boosters",
                        level.boosters(),
                        booster -> named(Captions.of(booster.action()), art.action(booster.action())))
                .each(
                        "colors",
                        config.dealtColors(),
                        color -> named(GemColor.of(color).displayName(), art.gem(color)))
                .objects(
                        "lessons",
                        Lessons.of(level, legend, art),
                        (entry, json) -> json.put("name", entry.name())
                                .put("icon", sprites.of(entry.icon()))
                                .put("sentence", entry.sentence()))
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
                        .<Json>map(reaction -> Members.brief()
                                .put("piece", piece.name())
                                .put("reaction", ReactionFields.REACTION.write(reaction, Form.BRIEF))
                                .put("words", legend.reaction(piece, reaction))
                                .build()))
                .distinct()
                .toList());
    }

    private Json named(String name, Drawing icon) {
        return Members.brief().put("name", name).put("icon", sprites.of(icon)).build();
    }

    /** The cells that are no holes, the stamps that no move changes, and the looks that the cannons can have. */
    private Json scenery(Level level) {
        Picture picture = Picture.of(level.createBoard().snapshot(), level);
        List<Json> floor = new ArrayList<>();
        for (int y = 0; y < picture.rows(); y++) {
            for (int x = 0; x < picture.cols(); x++) {
                if (picture.isOnBoard(x, y)) {
                    floor.add(Json.of(List.of(Json.of(x), Json.of(y))));
                }
            }
        }
        Stream<Placement> back =
                Stream.concat(BoardScene.tiles(picture).stream(), BoardScene.ground(picture, art).stream());
        return Members.brief()
                .put("cols", picture.cols())
                .put("rows", picture.rows())
                .put("floor", Json.of(floor))
                .put("back", stamps(back))
                .put("front", stamps(BoardScene.signs(picture, art).stream()))
                .put("cannons", cannons(level))
                .build();
    }

    private Json stamps(Stream<Placement> placements) {
        return Json.of(placements
                .map(placed -> Json.of(List.of(
                        Json.of(Math.round(placed.x())),
                        Json.of(Math.round(placed.y())),
                        sprites.of(placed.drawing()))))
                .toList());
    }

    /** By its place, a cannon's sprite for each length that its queue can have. */
    private Json cannons(Level level) {
        Map<String, Json> cannons = new LinkedHashMap<>();
        for (PlacedCell cell : level.cells()) {
            Cannon cannon = cell.cannon();
            if (cannon != null) {
                List<BlockInit> queue = cannon.queue();
                List<Json> looks = new ArrayList<>();
                for (int given = queue.size(); given >= 0; given--) {
                    List<BlockInit> left = queue.subList(given, queue.size());
                    looks.add(sprites.of(art.cannon(
                            cannon.toBuilder().queue(left).build(),
                            level.config().drops())));
                }
                cannons.put(cell.at().toString(), Json.of(looks));
            }
        }
        return Json.of(cannons);
    }
}
