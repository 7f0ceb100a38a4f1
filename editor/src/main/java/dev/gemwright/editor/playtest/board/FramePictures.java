package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.PictureCell;
import dev.gemwright.editor.picture.Sprite;
import dev.gemwright.editor.playtest.animation.Frame;
import dev.gemwright.editor.playtest.animation.Pose;
import dev.gemwright.editor.playtest.animation.Tile;
import dev.gemwright.engine.model.XY;

/** Makes the canvas's picture show a frame. */
public final class FramePictures {
    private FramePictures() {}

    public static void show(Frame frame, Picture picture) {
        picture.sprites().stream().map(Sprite::id).toList().forEach(picture::remove);
        for (int i = 0; i < frame.tiles().size(); i++) {
            Tile tile = frame.tiles().get(i);
            XY at = new XY(i % picture.cols(), i / picture.cols());
            PictureCell cell = picture.cell(at);
            cell.setOverlay(tile.overlay());
            if (!cell.layers().equals(tile.layers())) {
                cell.setLayers(tile.layers());
            }
            if (tile.block() != null) {
                picture.add(tile.block(), at);
            }
        }
        for (Frame.Actor actor : frame.actors().values()) {
            Pose pose = actor.pose();
            Sprite sprite = picture.add(actor.block().id(), actor.block().init(), pose.x(), pose.y());
            sprite.setScale(pose.scale());
            sprite.setRotation(pose.turn());
            sprite.setOpacity(pose.opacity());
            sprite.setAloft(pose.aloft());
        }
    }
}
