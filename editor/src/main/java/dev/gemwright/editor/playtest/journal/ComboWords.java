package dev.gemwright.editor.playtest.journal;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;

/** Words for two specials that were swapped or tapped together. The journal has a detonation for each strike, and no names. */
final class ComboWords {
    private ComboWords() {}

    static boolean isStrike(Step step) {
        return step instanceof Step.Detonate fired && fired.kind() == DetonationKind.COMBO;
    }

    /** A strike that follows these steps of its move. The first names the pair. */
    static String strike(Step.Detonate strike, List<Step> before) {
        if (before.stream().anyMatch(ComboWords::isStrike)) {
            return "the combo also hits " + target(strike.cells());
        }
        return pair(before) + " combine and hit " + target(strike.cells());
    }

    // A match that the swap made may have cleared one of the two before the other.
    private static String pair(List<Step> steps) {
        List<XY> swapped = steps.stream()
                .flatMap(step -> step instanceof Step.Swap swap
                        ? Stream.of(swap.a(), swap.b())
                        : step instanceof Step.Tap tap ? tap.group().stream() : Stream.empty())
                .toList();
        List<String> names = steps.stream()
                .flatMap(step -> step instanceof Step.Clear clear ? clear.blocks().stream() : Stream.empty())
                .filter(gone -> gone.block().special() != null && swapped.contains(gone.at()))
                .map(gone -> Phrases.block(gone.block().init()))
                .sorted()
                .toList();
        if (names.size() != 2) {
            return "two specials";
        }
        return names.get(0).equals(names.get(1))
                ? "two " + names.get(0) + "s"
                : "a " + names.get(0) + " and a " + names.get(1);
    }

    private static String target(List<XY> cells) {
        if (cells.size() == 1) {
            return cells.get(0).toString();
        }
        String where = "";
        if (cells.stream().map(XY::y).distinct().count() == 1) {
            where = " in row " + cells.get(0).y();
        } else if (cells.stream().map(XY::x).distinct().count() == 1) {
            where = " in column " + cells.get(0).x();
        }
        return Wording.counted(cells.size(), "cell") + where;
    }
}
