package dev.gemwright.editor.app.drafts;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.draft.Brief;
import dev.gemwright.editor.draft.Draft;
import dev.gemwright.editor.draft.Drafter;
import dev.gemwright.editor.draft.Site;
import dev.gemwright.editor.draft.Surroundings;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.level.Level;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** A brief beside the gallery of its drafts. It gives the draft that is clicked, or all those of an episode. */
final class DraftDialog {
    private static final int GALLERY_COUNT = 12;

    private final LatestWork search = new LatestWork("drafts");
    private final Dialog<ButtonType> dialog;
    private final BriefForm form;
    private final Gallery gallery;
    private final BriefForm.Purpose purpose;
    private final Optional<Site> within;
    private final Supplier<Surroundings> surroundings;
    private final List<Draft> drafts = new ArrayList<>();
    private final ButtonType addAll = new ButtonType("Add to Project", ButtonData.OK_DONE);
    private List<Level> chosen = List.of();

    /** @param surroundings is asked off the UI thread */
    DraftDialog(
            Window owner,
            BriefForm.Purpose purpose,
            BriefForm form,
            Optional<Site> within,
            Supplier<Surroundings> surroundings,
            Art art) {
        this.purpose = purpose;
        this.form = form;
        this.within = within;
        this.surroundings = surroundings;
        gallery = Nodes.growing(new Gallery(art));
        Button draft = Nodes.growing(Nodes.button("brief-draft", "Draft", this::start));
        draft.setDefaultButton(true);
        ScrollPane fields = new ScrollPane(form);
        fields.setFitToWidth(true);
        form.setPadding(new Insets(2, 10, 2, 2));
        VBox.setVgrow(fields, Priority.ALWAYS);
        VBox left = Nodes.whole(new VBox(8, fields, draft));
        left.setPrefWidth(340);
        HBox content = new HBox(14, left, gallery);
        content.setPrefHeight(Math.min(600, owner.getHeight() - 130));
        dialog = Gallery.dialog(
                owner,
                switch (purpose) {
                    case LEVEL -> "New Level from a Brief";
                    case SELECTION -> "Fill the Selection";
                    case EPISODE -> "Draft an Episode";
                },
                1030,
                content);
        // Otherwise Cancel has the focus, and Enter closes the dialog.
        dialog.setOnShown(event -> draft.requestFocus());
        if (purpose == BriefForm.Purpose.EPISODE) {
            dialog.getDialogPane().getButtonTypes().add(addAll);
            Button add = Nodes.named(
                    "brief-add", Nodes.styled((Button) dialog.getDialogPane().lookupButton(addAll), Styles.ACCENT));
            // Adding is the main button, but Enter in a field drafts again.
            add.setDefaultButton(false);
            draft.setDefaultButton(false);
            form.addEventHandler(ActionEvent.ACTION, event -> {
                if (event.getTarget() instanceof TextField) {
                    start();
                }
            });
            add.setDisable(true);
            ButtonBar.setButtonUniformSize(add, false);
        }
    }

    /** The levels that were chosen; none if it was cancelled. */
    List<Level> ask() {
        start();
        boolean all = dialog.showAndWait().equals(Optional.of(addAll));
        search.cancel();
        String episode = form.episodeName.getText().isBlank() ? "New episode" : form.episodeName.getText();
        // Nobody has played them yet, so they must not ship with the next export.
        return all
                ? Lists.mapped(
                        drafts,
                        draft -> CampaignInfo.change(
                                draft.level(), info -> info.withEpisode(episode).withStatus(CampaignInfo.Status.DRAFT)))
                : chosen;
    }

    private void start() {
        try {
            run(form.orders(within, GALLERY_COUNT), List.of());
        } catch (ParseException e) {
            search.cancel();
            gallery.say(Wording.stopped(String.valueOf(e.getMessage())));
        }
    }

    /** Searches for drafts that look like none of the project's levels, and like none of these. */
    private void run(Supplier<List<List<Brief>>> orders, List<Level> unlike) {
        drafts.clear();
        gallery.start("Drafting…");
        offerAll(false);
        long seed = ThreadLocalRandom.current().nextLong();
        search.<Runnable>stream(
                publish -> {
                    List<List<Brief>> all = orders.get();
                    try {
                        new Drafter(
                                        surroundings.get().with(unlike),
                                        seed,
                                        Runtime.getRuntime().availableProcessors())
                                .run(all, draft -> publish.accept(() -> show(draft, all.size())));
                        publish.accept(() -> finish(""));
                    } catch (Drafter.Unmet e) {
                        publish.accept(() -> finish(String.valueOf(e.getMessage())));
                    }
                },
                Runnable::run);
    }

    private void show(Draft draft, int of) {
        drafts.add(draft);
        Level level = draft.level();
        String limit = LimitUnit.of(level).counted(Objects.requireNonNull(LimitUnit.limitOf(level)));
        String figures = limit
                + (draft.predicted().isPresent() ? "\nPredicted: " : "\nBot wins ")
                + RateWords.percent(draft.judged().value());
        String about = "Goals: " + String.join(", ", Lists.mapped(level.config().goals(), GoalPieces::asked))
                + ".\nThe casual bot wins " + RateWords.rate(draft.bot()) + ", the expert "
                + RateWords.percent(draft.expert().value()) + " and the random bot "
                + RateWords.percent(draft.random().value()) + "."
                + draft.predicted()
                        .map(rate -> "\n" + RateWords.PREDICTED + ": " + RateWords.rate(rate) + ".")
                        .orElse("");
        int index = gallery.size();
        if (purpose == BriefForm.Purpose.EPISODE) {
            gallery.add(
                    level,
                    List.of(),
                    (index + 1) + ". " + level.name(),
                    figures,
                    about + "\nClick to draft this one again.",
                    () -> again(index));
        } else {
            Button more = Nodes.styled(
                    Nodes.button(
                            "gallery-more-" + index,
                            "More like this",
                            () -> run(() -> Collections.nCopies(GALLERY_COUNT, List.of(draft.more())), List.of(level))),
                    Styles.FLAT,
                    Styles.SMALL,
                    Styles.ACCENT);
            gallery.add(
                    level,
                    List.of(),
                    purpose == BriefForm.Purpose.LEVEL
                            ? level.name()
                            : draft.motif().title(),
                    figures,
                    about,
                    () -> {
                        chosen = List.of(level);
                        dialog.setResult(ButtonType.OK);
                    },
                    more);
        }
        gallery.say("Drafting… " + drafts.size() + " of " + of
                + (purpose == BriefForm.Purpose.EPISODE ? "" : ". " + advice()));
    }

    /** Drafts one level of a finished episode anew, and keeps the others. */
    private void again(int index) {
        if (!dialog.getDialogPane().lookupButton(addAll).isDisabled()) {
            List<Draft> kept = List.copyOf(drafts);
            offerAll(false);
            gallery.say("Drafting level " + (index + 1) + " again…");
            long seed = ThreadLocalRandom.current().nextLong();
            search.<Runnable>stream(
                    publish -> {
                        try {
                            new Drafter(surroundings.get().with(Lists.mapped(kept, Draft::level)), seed, 1)
                                    .run(
                                            List.of(List.of(kept.get(index).brief())),
                                            draft -> publish.accept(() -> {
                                                drafts.clear();
                                                gallery.start("");
                                                Lists.replaced(kept, index, draft)
                                                        .forEach(each -> show(each, kept.size()));
                                                finish("");
                                            }));
                        } catch (Drafter.Unmet e) {
                            publish.accept(() -> finish(String.valueOf(e.getMessage())));
                        }
                    },
                    Runnable::run);
        }
    }

    private void finish(String trouble) {
        offerAll(!drafts.isEmpty());

        gallery.say(trouble.isEmpty() ? advice() : drafts.isEmpty() ? trouble : "No more were found. " + trouble);
    }

    private String advice() {
        return switch (purpose) {
            case LEVEL -> "Click a draft to open it.";
            case SELECTION -> "Click a draft to take it, with its goals, limit, target and stars.";
            case EPISODE -> "Click a level to draft it again. They are added with the status Draft.";
        };
    }

    private void offerAll(boolean ready) {
        Optional.ofNullable(dialog.getDialogPane().lookupButton(addAll)).ifPresent(button -> button.setDisable(!ready));
    }
}
