package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What is on show while the cues of a {@link Script} are played in order. */
final class Stage {
    private final List<Tile> tiles;
    private final Map<Integer, Act> acts = new LinkedHashMap<>();
    private final List<Show> shows = new ArrayList<>();
    private final List<Show> captions = new ArrayList<>();
    private Tally tally;

    Stage(BoardSnapshot board) {
        tiles = new ArrayList<>(Tile.allOf(board));
        tally = Tally.of(board);
    }

    void set(int index, Tile tile) {
        tiles.set(index, tile);
    }

    /** Replaces whatever the block was doing, and brings it to the front. */
    void act(Block block, double start, double length, Motion motion) {
        acts.remove(block.id());
        acts.put(block.id(), new Act(block, start, length, motion));
    }

    void show(double start, double length, Effect effect) {
        shows.add(new Show(start, length, effect));
    }

    void caption(double start, double length, Effect effect) {
        captions.add(new Show(start, length, effect));
    }

    void count(UnaryOperator<Tally> change) {
        tally = change.apply(tally);
    }

    Frame frame(double time) {
        acts.values().removeIf(act -> act.start + act.length <= time);

        Map<Integer, Frame.Actor> actors = new LinkedHashMap<>();
        acts.forEach((id, act) ->
                actors.put(id, new Frame.Actor(act.block, act.motion.at((time - act.start) / act.length))));
        List<Consumer<Pen>> effects = new ArrayList<>();
        for (List<Show> layer : List.of(shows, captions)) {
            layer.removeIf(show -> show.start + show.length <= time);
            layer.forEach(show -> effects.add(pen -> show.effect.draw(pen, (time - show.start) / show.length)));
        }
        return new Frame(List.copyOf(tiles), actors, effects, tally);
    }

    private record Act(Block block, double start, double length, Motion motion) {}

    private record Show(double start, double length, Effect effect) {}
}
