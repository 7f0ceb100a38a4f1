package dev.gemwright.editor.playtest.animation;

/** Shows one animation at a time, at a speed. Time passes only when told to. */
public final class Projector {
    private Animation animation;
    private Speed speed = Speed.NORMAL;
    private double elapsed;

    public Projector(Animation first) {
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

    public Frame frame() {
        return animation.at(elapsed);
    }

    public boolean isRunning() {
        return elapsed < animation.duration();
    }

    /** Whether every block is in its place, though sparks may still fly. */
    public boolean isSettled() {
        return elapsed >= animation.settled();
    }
}
