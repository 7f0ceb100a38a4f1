package dev.gemwright.editor.app.drafts;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.draft.Surroundings;
import dev.gemwright.editor.draft.Tweak;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.RateChange;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Offers small edits that make a level easier or harder, each with what it does to a bot's win rate. */
final class TweakDialog {
    private final LatestWork search = new LatestWork("tweaks");
    private @Nullable Tweak chosen;

    /** The edit that was clicked. */
    Optional<Tweak> ask(
            Window owner, Level level, boolean easier, Locks locks, Surroundings surroundings, Bot bot, Art art) {
        Gallery gallery = new Gallery(art);
        gallery.setPrefHeight(Math.min(500, owner.getHeight() - 130));
        Dialog<ButtonType> dialog = Gallery.dialog(owner, easier ? "Make Easier" : "Make Harder", 700, gallery);
        gallery.start("The " + bot.keyword() + " bot is trying small edits…");
        search.<Runnable>stream(
                publish -> {
                    try {
                        Tweak.offer(
                                level,
                                easier,
                                locks,
                                surroundings,
                                bot,
                                Runtime.getRuntime().availableProcessors(),
                                found -> publish.accept(() -> {
                                    RateChange change = found.change();
                                    gallery.add(
                                            found.tweak().level(),
                                            changedCells(level, found.tweak().level()),
                                            found.tweak().name(),
                                            figures(found),
                                            RateWords.change(change) + ", over the same "
                                                    + Wording.counted(
                                                            change.now().games(), "seed"),
                                            () -> {
                                                chosen = found.tweak();
                                                dialog.setResult(ButtonType.OK);
                                            });
                                }));
                        publish.accept(() -> gallery.say(
                                gallery.size() > 0
                                        ? "Click an edit to make it. The limit stays as it is."
                                        : "No small edit clearly makes it " + (easier ? "easier" : "harder")
                                                + " for the " + bot.keyword()
                                                + " bot. Change the limit in Balance first."));
                    } catch (BoardException e) {
                        publish.accept(() -> gallery.say("The level cannot be played: " + e.getMessage() + "."));
                    }
                },
                Runnable::run);
        dialog.showAndWait();
        search.cancel();
        return Optional.ofNullable(chosen);
    }

    private static String figures(Tweak.Measured found) {
        return "Bot " + RateWords.percent(found.change().before().value()) + " → "
                + RateWords.percent(found.change().now().value())
                + found.predicted()
                        .map(rate -> "\nPredicted: " + RateWords.percent(rate.value()))
                        .orElse("");
    }

    private static List<XY> changedCells(Level before, Level after) {
        return Lists.filtered(Box.of(before).cells(), at -> !before.cell(at).equals(after.cell(at)));
    }
}
