package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;

/** The steps of a journal. */
final class StepJson {
    private StepJson() {}

    static JsonObject write(Step step, Form form) {
        Members out = form.object().put("type", step.type());
        if (step instanceof Step.Swap swap) {
            swap(out, swap.a(), swap.b(), swap.aBlock(), swap.bBlock());
        } else if (step instanceof Step.SwapBack back) {
            swap(out, back.a(), back.b(), back.aBlock(), back.bBlock());
        } else if (step instanceof Step.Rotate rotate) {
            out.put("at", rotate.at()).put("dir", rotate.dir()).numbers("blocks", rotate.blocks());
        } else if (step instanceof Step.Shift shift) {
            out.put("axis", shift.axis())
                    .put("index", shift.index())
                    .put("by", shift.by())
                    .objects("moves", shift.moves(), EventJson::fall);
        } else if (step instanceof Step.Tap tap) {
            out.put("at", tap.at()).places("group", tap.group());
        } else if (step instanceof Step.Path path) {
            out.places("cells", path.cells()).put("loop", path.loop());
        } else if (step instanceof Step.CascadeStart round) {
            out.put("depth", round.depth());
        } else if (step instanceof Step.Match match) {
            out.objects("matches", match.matches(), EventJson::match);
        } else if (step instanceof Step.SpecialSpawn spawn) {
            MatchShape shape = spawn.fromShape();
            out.put("block", spawn.block(), PieceFields.LIVE_BLOCK::write)
                    .put("at", spawn.at())
                    .put("fromShape", shape == null ? "convert" : shape.keyword());
        } else if (step instanceof Step.Detonate blast) {
            out.put("sourceId", blast.sourceId())
                    .put("at", blast.at())
                    .put("kind", blast.kind())
                    .places("cells", blast.cells());
        } else if (step instanceof Step.OverlayDamage damage) {
            out.objects("hits", damage.hits(), EventJson::coverHit);
        } else if (step instanceof Step.CellLayerDamage damage) {
            out.objects("hits", damage.hits(), EventJson::coverHit);
        } else if (step instanceof Step.BlockDamage damage) {
            out.objects(
                    "hits",
                    damage.hits(),
                    (hit, json) -> located(json, hit.blockId(), hit.at()).put("remainingHp", hit.remainingHp()));
        } else if (step instanceof Step.Clear clear) {
            out.objects("blocks", clear.blocks(), EventJson::cleared);
        } else if (step instanceof Step.Paint paint) {
            located(out, paint.blockId(), paint.at()).put("color", paint.color());
        } else if (step instanceof Step.Fall fall) {
            out.objects("moves", fall.moves(), EventJson::fall).objects("spawns", fall.spawns(), EventJson::spawn);
        } else if (step instanceof Step.IngredientExit exit) {
            located(out, exit.blockId(), exit.at()).put("block", exit.block(), PieceFields.LIVE_BLOCK::write);
        } else if (step instanceof Step.Conveyor belts) {
            out.objects("shifts", belts.shifts(), EventJson::fall);
        } else if (step instanceof Step.Spread spread) {
            out.objects(
                    "growth",
                    spread.growth(),
                    (one, json) -> EventJson.cover(json, one.at(), one.kind(), "hp", one.hp()));
        } else if (step instanceof Step.BombTick fuses) {
            out.objects(
                    "ticks",
                    fuses.ticks(),
                    (tick, json) -> located(json, tick.blockId(), tick.at()).put("remaining", tick.remaining()));
        } else if (step instanceof Step.Merge merge) {
            located(out, merge.blockId(), merge.at())
                    .put("block", merge.block(), PieceFields.LIVE_BLOCK::write)
                    .put("tier", merge.tier())
                    .put("color", merge.color())
                    .objects("from", merge.from(), (source, json) -> located(json, source.blockId(), source.at()));
        } else if (step instanceof Step.TierUp raise) {
            out.objects(
                    "hits",
                    raise.hits(),
                    (hit, json) -> located(json, hit.blockId(), hit.at()).put("tier", hit.tier()));
        } else if (step instanceof Step.Explode explode) {
            located(out, explode.blockId(), explode.at());
        } else if (step instanceof Step.Shuffle shuffle) {
            out.objects(
                    "moves",
                    shuffle.moves(),
                    (move, json) -> EventJson.journey(json, move.blockId(), move.from(), move.to()));
        } else if (step instanceof Step.SecondBlast second) {
            out.put("at", second.at()).put("block", second.block(), PieceFields.LIVE_BLOCK::write);
        } else if (step instanceof Step.React react) {
            out.put("at", react.at())
                    .put("piece", react.piece().name())
                    .put("when", react.reaction().when())
                    .put("do", react.reaction().effect())
                    .places("cells", react.cells());
        } else if (step instanceof Step.TimerTick tick) {
            out.places("cells", tick.cells());
        } else if (step instanceof Step.WallDamage damage) {
            out.objects(
                    "hits",
                    damage.hits(),
                    (hit, json) ->
                            json.put("at", hit.at()).put("side", hit.side()).put("remainingHp", hit.remainingHp()));
        } else if (step instanceof Step.Uncover uncover) {
            out.put("at", uncover.at()).put("item", uncover.item(), CellFields.ITEM::write);
        } else if (step instanceof Step.WinBonus bonus) {
            out.put("movesLeft", bonus.movesLeft()).put("points", bonus.points());
        } else if (step instanceof Step.GameOver over) {
            out.put("reason", over.reason());
        } else {
            throw new AssertionError("no JSON form for the step " + step.type());
        }
        return out.build();
    }

    private static void swap(Members out, XY a, XY b, int aBlock, int bBlock) {
        out.put("a", a).put("b", b).put("aBlock", aBlock).put("bBlock", bBlock);
    }

    private static Members located(Members out, int blockId, XY at) {
        return out.put("blockId", blockId).put("at", at);
    }
}
