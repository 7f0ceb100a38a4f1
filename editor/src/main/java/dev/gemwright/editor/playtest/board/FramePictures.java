package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.PictureCell;
import dev.gemwright.editor.picture.Sprite;
import dev.gemwright.engine.presenter.animation.CellPieces;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.drawing.Pose;

/** Makes the canvas's picture show a frame. */
public final class FramePictures {
    private FramePictures() {}

    public static void show(Frame frame, Picture picture) {
        picture.sprites().stream().map(Sprite::id).toList().forEach(picture::remove);
        for (int i = 0; i < frame.cells().size(); i++) {
            CellPieces pieces = frame.cells().get(i);
            PictureCell cell = picture.cell(frame.place(i));
            cell.setOverlay(pieces.overlay());
            cell.setState(pieces.state());
        }
        for (Frame.PosedBlock posed : frame.blocks()) {
            Pose pose = posed.pose();
            Sprite sprite = picture.add(posed.block().id(), posed.block().init(), pose.x(), pose.y());
            sprite.setScale(pose.scale());
            sprite.setRotation(pose.turn());
            sprite.setOpacity(pose.opacity());
            sprite.setAloft(pose.aloft());
        }
    }
}
