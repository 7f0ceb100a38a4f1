package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.presenter.drawing.Pose;

/** Shows one animation at a time, at a speed. Time passes only when told to. */
public final class AnimationPlayer {
    private static final double SKIP_SECONDS = 0.005;

    private Animation animation;
    private Speed speed = Speed.NORMAL;
    private double elapsed;

    public AnimationPlayer(Animation first) {
        animation = first;
    }

    public void show(Animation next) {
        animation = next;
        elapsed = 0;
        advance(0);
    }

    public Speed speed() {
        return speed;
    }

    public void setSpeed(Speed next) {
        speed = next;
        advance(0);
    }

    public void advance(double seconds) {
        elapsed = speed == Speed.INSTANT
                ? animation.duration()
                : Math.min(animation.duration(), elapsed + seconds * speed.factor());
    }

    public void finish() {
        elapsed = animation.duration();
    }

    /** Skips the start of the animation for as long as that brings a block nearer to where it has been dragged. */
    public void skipTo(int blockId, Pose dragged) {
        double nearest = Double.MAX_VALUE;
        for (; isRunning(); elapsed += SKIP_SECONDS) {
            Frame.PosedBlock block = frame().moving().get(blockId);
            double gap = block == null
                    ? nearest
                    : Math.hypot(block.pose().x() - dragged.x(), block.pose().y() - dragged.y());
            if (gap >= nearest) {
                return;
            }
            nearest = gap;
        }
    }

    public Frame frame() {
        return animation.at(elapsed);
    }

    public boolean isRunning() {
        return elapsed < animation.duration();
    }

    public boolean showsWinBonus() {
        return elapsed >= animation.bonusStart() && !isSettled();
    }

    /** Whether every block is in its place, though sparks may still fly. */
    public boolean isSettled() {
        return elapsed >= animation.settled();
    }
}
