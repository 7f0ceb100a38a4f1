package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Switches;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Scoring;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How the level plays: its preset with that preset's options, above the folded sections. */
final class RulesPanel {
    private static final int USUAL_TIERS = 5;

    private RulesPanel() {}

    static void addTo(Sheet sheet, DesignModel model) {
        SettingSlots settings = new SettingSlots(model);
        sheet.row("Play style", "The family of rules that the level plays")
                .bare()
                .segments(
                        settings.option("preset", BoardConfig::preset, BoardConfig.Builder::preset),
                        Option.all(Preset.class, preset -> switch (preset) {
                            case MATCH3 -> "Match three";
                            case COLLAPSE -> "Tap groups";
                            case CHAIN -> "Draw chains";
                        }));
        sheet.when(() -> settings.is(Preset.MATCH3), part -> match3(part, settings));
        sheet.when(
                () -> settings.is(Preset.COLLAPSE),
                part -> part.row("Smallest group", "The fewest blocks that can be tapped")
                        .number(
                                settings.option("minGroup", BoardConfig::minGroup, BoardConfig.Builder::minGroup),
                                1,
                                Limits.MAX_CELLS));
        sheet.when(
                () -> settings.is(Preset.CHAIN),
                part -> chain(part, settings.option("chain", BoardConfig::chain, BoardConfig.Builder::chain)));
        sheet.row("Tap fires a special", "A special can be fired by itself, with no match")
                .flag(settings.option(
                        "tapActivatesSpecials",
                        BoardConfig::tapActivatesSpecials,
                        BoardConfig.Builder::tapActivatesSpecials));
        sheet.row("Shuffle when stuck", "A board with no move is shuffled; otherwise the game ends there")
                .flag(settings.option("autoShuffle", BoardConfig::autoShuffle, BoardConfig.Builder::autoShuffle));
        sheet.section(
                "refill",
                "Falling and refill",
                () -> settings.config().refill() == Refill.TOP ? "Refills" : "No refill",
                body -> refill(body, settings));
        SpawnSections.addTo(sheet, settings);
        SpecialSections.addTo(sheet, settings);
        Slot<Optional<MergeRules>> merge = settings.option(
                "merge",
                config -> Optional.ofNullable(config.merge()),
                (config, rules) -> config.merge(rules.orElse(null)));
        sheet.section(
                "merge",
                "Merging",
                () -> merge.get().map(rules -> "Up to tier " + rules.maxTier()).orElse("Off"),
                body -> merge(body, merge));
        Slot<Scoring> scoring = settings.rule("scoring", BoardConfig::scoring, BoardConfig.Builder::scoring);
        sheet.section(
                "scoring",
                "Scoring",
                () -> scoring.get().equals(Scoring.DEFAULT) ? "Usual" : "Changed",
                body -> scoring(body, settings, scoring));
    }

    private static void match3(Sheet sheet, SettingSlots settings) {
        Slot<Set<Control>> controls = settings.rule("controls", BoardConfig::controls, BoardConfig.Builder::controls);
        List<Option<Control>> moves = Option.all(Control.class, control -> switch (control) {
            case SWAP -> "Swap";
            case ROTATE -> "Rotate";
            case SHIFT -> "Slide";
        });
        sheet.row("Player can", "Swap two blocks, rotate four, or slide a row or column. At least one stays on")
                .hold(Switches.buttons(
                        sheet,
                        controls,
                        moves,
                        move -> controls.get().contains(move),
                        move -> controls.edit("Set moves allowed", old -> toggled(old, move))));
        // A game can still play a move that is not listed here, so an option that is on stays in sight.
        sheet.whenOrInUse(
                () -> controls.get().contains(Control.SWAP) || settings.config().swapAnywhere(),
                part -> part.row("Swap at any distance", "Any two blocks can be swapped, not only neighbours")
                        .flag(settings.option(
                                "swapAnywhere", BoardConfig::swapAnywhere, BoardConfig.Builder::swapAnywhere)));
        sheet.whenOrInUse(
                () -> !Set.of(Control.SWAP).containsAll(controls.get())
                        || settings.config().operatorFreeMove(),
                part -> part.row("Rotate and slide freely", "A rotation or a slide need not make a match")
                        .flag(settings.option(
                                "operatorFreeMove",
                                BoardConfig::operatorFreeMove,
                                BoardConfig.Builder::operatorFreeMove)));
        sheet.row("Squares match", "Four blocks in a 2 by 2 square are a match")
                .flag(settings.option("squareMatch", BoardConfig::squareMatch, BoardConfig.Builder::squareMatch));
    }

    private static Set<Control> toggled(Set<Control> old, Control move) {
        Set<Control> moves = new HashSet<>(old);
        if (!moves.remove(move)) {
            moves.add(move);
        }
        return moves.isEmpty() ? old : moves;
    }

    private static void chain(Sheet sheet, Slot<ChainRules> chain) {
        sheet.row("Shortest chain", "The fewest blocks that a chain needs")
                .number(chain.part("minLength", ChainRules::minLength, ChainRules::withMinLength), 1, Limits.MAX_CELLS);
        sheet.row("Diagonal steps", "A chain may also pass from corner to corner")
                .flag(chain.part("adjacency", old -> old.adjacency() == 8, (old, on) -> old.withAdjacency(on ? 8 : 4)));
        sheet.row("A loop clears its colour", "Closing a loop clears every block of that colour")
                .flag(chain.part("loopClearsColor", ChainRules::loopClearsColor, ChainRules::withLoopClearsColor));
    }

    private static void refill(Sheet sheet, SettingSlots settings) {
        sheet.row("New blocks fall in", "From the spawners, or from the top row if there are none")
                .flag(settings.option(
                        "refill",
                        config -> config.refill() == Refill.TOP,
                        (config, on) -> config.refill(on ? Refill.TOP : Refill.NONE)));
        sheet.row("Slide round corners", "Blocks slide diagonally into cells that nothing above can fill")
                .flag(settings.option("diagonalSlide", BoardConfig::diagonalSlide, BoardConfig.Builder::diagonalSlide));
        sheet.row("Close empty columns", "When a column is empty, those to its right move left")
                .flag(settings.option(
                        "horizontalCollapse",
                        BoardConfig::horizontalCollapse,
                        BoardConfig.Builder::horizontalCollapse));
        sheet.row(
                        "Each move ends the turn",
                        "Belts, vines and fuses advance after each move; otherwise the game says when")
                .flag(settings.option("autoTick", BoardConfig::autoTick, BoardConfig.Builder::autoTick));
    }

    private static void merge(Sheet sheet, Slot<Optional<MergeRules>> optional) {
        MergeRules usual = MergeRules.of(USUAL_TIERS);
        sheet.row("Matches merge", "A match raises the tier of its blocks instead of making specials")
                .presence(optional, () -> usual);
        Slot<MergeRules> merge = Slot.present(optional, usual);
        sheet.when(() -> optional.get().isPresent(), part -> {
            part.row("Merge style", "The blocks become one of the next tier, or each gains a tier where it is")
                    .segments(
                            merge.part("style", MergeRules::style, MergeRules::withStyle),
                            Option.all(MergeStyle.class, style -> style == MergeStyle.FUSE ? "Into one" : "Raise all"));
            part.row("Top tier", "The highest tier that a block can reach")
                    .number(merge.part("maxTier", MergeRules::maxTier, MergeRules::withMaxTier), 1, Limits.MAX_TIER);
            part.row("Top tier explodes", "Otherwise such a block stays, and no longer matches")
                    .flag(merge.part("explode", MergeRules::explode, MergeRules::withExplode));
        });
    }

    private static void scoring(Sheet sheet, SettingSlots settings, Slot<Scoring> scoring) {
        sheet.row("Each block", "The points for a cleared block. Cascades multiply all points")
                .number(scoring.part("perBlock", Scoring::perBlock, Scoring::withPerBlock), 0, Limits.MAX_POINTS);
        sheet.when(
                () -> !settings.is(Preset.MATCH3),
                part -> part.row("Group factor", "A group of n blocks earns this times (n − 2)²")
                        .number(
                                scoring.part("groupFactor", Scoring::groupFactor, Scoring::withGroupFactor),
                                0,
                                Limits.MAX_POINTS));
        Slot<Scoring> bonuses = scoring.under("shapes");
        sheet.each(
                () -> SpecialSections.shapes(settings),
                (part, shape) -> part.row(Terms.shape(shape), "The bonus for a match of this shape")
                        .number(
                                bonuses.part(
                                        shape.keyword(),
                                        old -> old.shapes().getOrDefault(shape, 0),
                                        (old, bonus) -> old.withShape(shape, bonus)),
                                0,
                                Limits.MAX_POINTS));
    }
}
