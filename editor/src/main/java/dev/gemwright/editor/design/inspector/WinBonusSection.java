package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.editors.SpecialEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import java.util.List;

/** What the moves that are left at a win are worth: points, a finale of specials, or both. */
final class WinBonusSection {
    private static final List<SpecialDef> LINES =
            List.of(SpecialDef.of(SpecialKind.ROW_CLEAR), SpecialDef.of(SpecialKind.COL_CLEAR));

    private WinBonusSection() {}

    static void addTo(Sheet sheet, SettingSlots settings) {
        Slot<WinBonus> bonus = settings.rule("winBonus");
        sheet.section("bonus", "Win bonus", () -> summary(bonus.get()), body -> {
            FieldRows.add(body, bonus, RulesFields.WIN_BONUS, "");
            finale(body, FieldRows.slot(bonus, RulesFields.WIN_BONUS, "specials"));
            body.remark("note", () -> remark(settings.config()));
        });
    }

    private static void finale(Sheet sheet, Slot<List<SpecialDef>> specials) {
        sheet.row("Finale of specials", "Each move left turns a block into a special, and then all specials fire")
                .flag(specials.part("", list -> !list.isEmpty(), (old, on) -> on ? LINES : List.of()));
        sheet.when(() -> !specials.get().isEmpty(), part -> {
            ListControls<SpecialDef> list = new ListControls<>(part, specials, "special");
            list.items(LINES.get(0), (line, special, index) -> {
                Row row =
                        line.row(index == 0 ? "Makes a" : "or a", "Each special of the list is as likely as the next");
                SpecialEditor.addTo(line, row, special);
                row.then(list.remover(index));
            });
            list.adder(old -> SpecialDef.blast(1));
        });
    }

    private static String summary(WinBonus bonus) {
        String points = Wording.number(bonus.pointsPerMove()) + " a move";
        if (bonus.specials().isEmpty()) {
            return bonus.pointsPerMove() == 0 ? "None" : points;
        }
        return bonus.pointsPerMove() == 0 ? "Finale" : points + ", finale";
    }

    private static String remark(BoardConfig config) {
        if (config.timeLimit() != null) {
            return "Every " + BoardConfig.SECONDS_PER_MOVE + " seconds left count as a move.";
        }
        return config.moveLimit() == null ? "No effect: the level has no limit." : "";
    }
}
