package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.tools.bulk.BulkEdits;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What can be done to the table's selection. */
final class CampaignCommands {
    final Command editMany;
    final Command compare;
    final Command copy;
    final Command paste;
    final List<Command> onRows;
    final List<Command> onText;

    /** Holds null until the table has been made. */
    final ObjectProperty<CampaignTable> table = new SimpleObjectProperty<>();

    /** The table's selected rows, while it shows. */
    final ObjectProperty<List<LevelEntry>> selected = new SimpleObjectProperty<>(List.of());

    private final SpreadsheetText sheet;
    private final CampaignEdits edits;
    private final CampaignHost host;

    CampaignCommands(LevelIndex index, CampaignEdits edits, CampaignHost host) {
        this.edits = edits;
        this.host = host;
        sheet = new SpreadsheetText(index);
        ObservableValue<Boolean> some = selected.map(rows -> !rows.isEmpty());
        ObservableValue<Boolean> variant =
                selected.map(rows -> rows.size() == 1 && rows.get(0).info().isVariant());
        editMany = new Command(
                        "edit-many",
                        "Edit Levels…",
                        "Change the moves, targets, stars, pieces, rules, episode, status or tags of the selected levels",
                        MaterialDesignP.PLAYLIST_EDIT,
                        () -> edits.editMany(selected.get()))
                .shortcut("Shortcut+Shift+B")
                .enabledWhen(some);
        compare = new Command(
                        "compare-levels",
                        "Compare",
                        "Compare two selected levels, or a variant with its level",
                        MaterialDesignC.COMPARE,
                        () -> host.compare()
                                .accept(
                                        pair(selected.get()).get(0).file,
                                        pair(selected.get()).get(1).file))
                .enabledWhen(selected.map(rows -> pair(rows).size() == 2));
        onRows = List.of(
                new Command(
                                "design-level",
                                "Open in Design",
                                "Paint the selected level",
                                MaterialDesignB.BRUSH,
                                () -> host.design().accept(selected.get().get(0).file))
                        .enabledWhen(some),
                editMany,
                compare,
                new Command(
                                "adopt-variant",
                                "Adopt Variant…",
                                "Give the level this variant's board and settings",
                                MaterialDesignS.SOURCE_MERGE,
                                () -> edits.adopt(selected.get().get(0)))
                        .enabledWhen(selected.map(rows -> rows.size() == 1
                                && rows.get(0).place().variants().contains(rows.get(0)))),
                new Command(
                                "detach-variant",
                                "Detach Variant…",
                                "Make the variant a level with a number of its own",
                                MaterialDesignL.LINK_OFF,
                                () -> edits.propose(
                                        "Detach variant",
                                        Map.of(selected.get().get(0), BulkEdits.campaign(CampaignInfo::detached))))
                        .enabledWhen(variant));
        copy = new Command(
                        "copy-rows",
                        "Copy Rows",
                        "Copy the selected levels for a spreadsheet",
                        MaterialDesignC.CONTENT_COPY,
                        this::copy)
                .shortcut("Shortcut+C")
                .enabledWhen(some);
        paste = new Command(
                        "paste-rows",
                        "Paste Cells…",
                        "Take names, episodes, statuses, tags, limits and targets from a spreadsheet",
                        MaterialDesignC.CONTENT_PASTE,
                        this::paste)
                .shortcut("Shortcut+V");
        onText = List.of(copy, paste);
    }

    /** The two levels to compare; a lone row stands for its level and one variant. */
    private static List<LevelEntry> pair(List<LevelEntry> rows) {
        if (rows.size() != 1 || rows.get(0).place().variants().isEmpty()) {
            return rows;
        }
        CampaignPlace<LevelEntry> place = rows.get(0).place();
        return List.of(
                place.level(),
                rows.get(0).equals(place.level()) ? place.variants().get(0) : rows.get(0));
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, sheet.copy(selected.get())));
        host.notices()
                .done("Copied " + Wording.counted(selected.get().size(), "level"), "Paste them into a spreadsheet.");
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        try {
            Map<LevelEntry, BulkEdit> pasted = text.isEmpty()
                    ? Map.of()
                    : sheet.paste(
                            text,
                            selected.get(),
                            table.get().fromSelected(),
                            table.get().fromClicked());
            if (pasted.isEmpty()) {
                host.notices()
                        .done(
                                "Nothing to paste",
                                text.isEmpty()
                                        ? "The clipboard holds no text."
                                        : "The levels have these values already.");
            } else {
                edits.propose("Paste", pasted);
            }
        } catch (IllegalArgumentException bad) {
            host.notices().fail("Nothing was pasted", String.valueOf(bad.getMessage()));
        }
    }
}
