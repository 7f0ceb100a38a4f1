package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Sprite;
import dev.gemwright.editor.playtest.animation.Frame;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;

/** Keeps dragged blocks under the pointer, and hands them to the animation without a jump. */
final class DraggedBlocks {
    private static final double STRIDE_SECONDS = 0.005;

    private DraggedBlocks() {}

    static void show(PlayedGame game, Picture picture) {
        XY held = game.gestures().held();
        game.gestures().pulled().forEach((cell, place) -> {
            Sprite sprite = picture.sprite(idAt(game, cell));
            if (sprite != null) {
                sprite.moveTo(place.x(), place.y());
                if (cell.equals(held)) {
                    sprite.setScale(1.1);
                    picture.toFront(sprite);
                }
            }
        });
    }

    /** Lets go, and skips as much of the move's animation as the drag has already shown. */
    static void release(PlayedGame game, Pointer at) {
        XY held = game.gestures().held();
        Pointer place = held == null ? null : game.gestures().pulled().get(held);
        int id = held == null ? 0 : idAt(game, held);
        game.release(at);
        double nearest = Double.MAX_VALUE;
        while (place != null && game.isAnimating()) {
            game.advance(STRIDE_SECONDS);
            Frame.Actor actor = game.frame().actors().get(id);
            if (actor == null) {
                return;
            }
            double gap = Math.hypot(actor.pose().x() - place.x(), actor.pose().y() - place.y());
            if (gap >= nearest) {
                return;
            }
            nearest = gap;
        }
    }

    /** No block has id 0. */
    private static int idAt(PlayedGame game, XY cell) {
        BoardSnapshot board = game.session().state();
        Block block = board.grid().get(cell.y() * board.cols() + cell.x());
        return block == null ? 0 : block.id();
    }
}
