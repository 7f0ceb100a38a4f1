package dev.gemwright.engine.properties;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Applies a journal to a picture, knowing no rules, and refuses a step that contradicts the picture. */
final class Presenter {
    /** The ids of the blocks that the steps brought in. */
    final List<Integer> newIds = new ArrayList<>();

    private final Picture picture;

    Presenter(Picture picture) {
        this.picture = picture;
    }

    void apply(Step step) {
        if (step instanceof Step.Swap swap) {
            turn(List.of(swap.a(), swap.b()), List.of(swap.aBlock(), swap.bBlock()), 1);
        } else if (step instanceof Step.SwapBack back) {
            turn(List.of(back.a(), back.b()), List.of(back.bBlock(), back.aBlock()), 1);
        } else if (step instanceof Step.Rotate rotate) {
            turn(square(rotate.at()), rotate.blocks(), rotate.dir() == Rotation.CW ? 1 : 3);
        } else if (step instanceof Step.Shift shift) {
            travel(shift.moves());
        } else if (step instanceof Step.Conveyor belts) {
            travel(belts.shifts());
        } else if (step instanceof Step.Shuffle shuffle) {
            travel(shuffle.moves().stream()
                    .map(move -> new FallMove(move.blockId(), move.from(), move.to(), List.of(move.from(), move.to())))
                    .toList());
        } else if (step instanceof Step.Fall fall) {
            fall(fall);
        } else if (step instanceof Step.Clear clear) {
            clear.blocks().forEach(gone -> Require.equal(gone.block(), picture.take(gone.at(), gone.id()), "cleared"));
        } else if (step instanceof Step.IngredientExit exit) {
            Require.equal(exit.block(), picture.take(exit.at(), exit.blockId()), "the ingredient");
        } else if (step instanceof Step.SpecialSpawn spawn && spawn.fromShape() == null) {
            picture.take(spawn.at(), spawn.block().id());
            picture.put(spawn.at(), spawn.block());
        } else if (step instanceof Step.SpecialSpawn spawn) {
            create(spawn.at(), spawn.block());
        } else if (step instanceof Step.SecondBlast second) {
            create(second.at(), second.block());
        } else if (step instanceof Step.Merge merge) {
            create(merge.at(), merge.block());
        } else {
            alter(step);
        }
    }

    /** Takes over a whole piece, for a step that leaves it to its changes. */
    void take(Change change) {
        if (change instanceof Change.BlockSet set) {
            Block old = picture.blocks[picture.index(set.at())];
            if (old == null || old.id() != set.block().id()) {
                newIds.add(set.block().id());
            }
        }
        picture.set(change);
    }

    /** The 2x2 square at a place, clockwise from there. */
    static List<XY> square(XY at) {
        return List.of(at, at.plus(1, 0), at.plus(1, 1), at.plus(0, 1));
    }

    private void alter(Step step) {
        if (step instanceof Step.Paint paint) {
            picture.change(paint.at(), paint.blockId(), block -> block.color(paint.color()));
        } else if (step instanceof Step.BlockDamage damage) {
            damage.hits().forEach(hit -> picture.change(hit.at(), hit.blockId(), b -> b.hp(hit.remainingHp())));
        } else if (step instanceof Step.TierUp raise) {
            raise.hits().forEach(hit -> picture.change(hit.at(), hit.blockId(), block -> block.tier(hit.tier())));
        } else if (step instanceof Step.BombTick fuses) {
            fuses.ticks()
                    .forEach(tick -> picture.change(tick.at(), tick.blockId(), b -> b.bombTimer(tick.remaining())));
        } else if (step instanceof Step.OverlayDamage damage) {
            damage.hits().forEach(this::damageOverlay);
        } else if (step instanceof Step.CellLayerDamage damage) {
            damage.hits().forEach(this::damageLayer);
        } else if (step instanceof Step.Spread spread) {
            spread.growth().forEach(this::grow);
        }
    }

    private void turn(List<XY> ring, List<Integer> ids, int by) {
        List<Block> lifted = IntStream.range(0, ring.size())
                .mapToObj(i -> picture.take(ring.get(i), ids.get(i)))
                .toList();
        for (int i = 0; i < ring.size(); i++) {
            picture.put(ring.get((i + by) % ring.size()), lifted.get(i));
        }
    }

    private void travel(List<FallMove> moves) {
        List<Block> lifted = new ArrayList<>();
        moves.forEach(move -> lifted.add(picture.take(move.from(), move.blockId())));
        for (int i = 0; i < moves.size(); i++) {
            FallMove move = moves.get(i);
            Require.equal(move.path().get(0), move.from(), "the start of a path");
            Require.equal(move.path().get(move.path().size() - 1), move.to(), "the end of a path");
            picture.put(move.to(), lifted.get(i));
        }
    }

    private void fall(Step.Fall fall) {
        travel(fall.moves());
        fall.moves().forEach(move -> requireContiguous(move.path()));
        for (RefillSpawn spawn : fall.spawns()) {
            requireContiguous(spawn.path());
            create(spawn.to(), spawn.block());
        }
    }

    private void requireContiguous(List<XY> path) {
        for (int i = 1; i < path.size(); i++) {
            XY from = path.get(i - 1);
            XY to = path.get(i);
            boolean next = Math.max(Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y())) == 1;
            Require.that(next || to.equals(picture.cell(from).portal()), "a path jumps only by a portal", path);
        }
    }

    private void create(XY at, Block block) {
        newIds.add(block.id());
        picture.put(at, block);
    }

    private void damageOverlay(Step.CoverHit hit) {
        OverlayEntry overlay = picture.overlays[picture.index(hit.at())];
        Require.equal(hit, new Step.CoverHit(hit.at(), overlay.kind(), overlay.hp() - 1), "a hit on an overlay");
        picture.overlays[picture.index(hit.at())] = hit.remainingHp() == 0 ? null : overlay.withHp(hit.remainingHp());
    }

    private void damageLayer(Step.CoverHit hit) {
        List<CellLayer> stack = new ArrayList<>(picture.layers.get(picture.index(hit.at())));
        CellLayer top = stack.remove(stack.size() - 1);
        Require.equal(hit, new Step.CoverHit(hit.at(), top.kind(), top.hp() - 1), "a hit on a layer");
        if (hit.remainingHp() > 0) {
            stack.add(top.withHp(hit.remainingHp()));
        }
        picture.layers.set(picture.index(hit.at()), stack);
    }

    /** The step carries kind and hp; the flags are those of the first such neighbour. */
    private void grow(Step.Growth growth) {
        OverlayEntry source = Stream.of(Dir.UP, Dir.LEFT, Dir.RIGHT, Dir.DOWN)
                .map(growth.at()::plus)
                .filter(picture::contains)
                .map(at -> picture.overlays[picture.index(at)])
                .filter(overlay ->
                        overlay != null && overlay.spreads() && overlay.kind().equals(growth.kind()))
                .findFirst()
                .orElseThrow();
        Require.equal(picture.overlays[picture.index(growth.at())], null, "what an overlay grows onto");
        picture.overlays[picture.index(growth.at())] = source.withHp(growth.hp());
    }
}
