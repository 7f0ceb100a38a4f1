package dev.gemwright.editor.app.drafts;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.DesignWorkspace;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.draft.Brief;
import dev.gemwright.editor.draft.Site;
import dev.gemwright.editor.draft.Surroundings;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The commands that draft levels, and what becomes of the drafts that are chosen. */
public record DraftActions(
        Stage stage,
        OpenLevels openLevels,
        ProjectLevels levels,
        LevelIndex index,
        LiveResults live,
        DesignWorkspace design,
        Art art,
        Notices notices) {
    private static final int USUAL_TARGET = 60;

    public Command newLevel() {
        return new Command("new-from-brief", "New Level from a Brief…", MaterialDesignA.AUTO_FIX, this::draftLevel)
                .tooltip("Say what you want, and choose from drafts that a bot has measured")
                .shortcut("Shortcut+Shift+D");
    }

    /** For the Level menu. They work on the level that Design shows. */
    public List<Command> onLevel(ObservableValue<Boolean> designing) {
        return List.of(
                new Command("fill-selection", "Fill the Selection…", MaterialDesignS.SELECTION_DRAG, this::fill)
                        .tooltip(
                                "Draft pieces into the selected cells, or the whole board, around what you have painted")
                        .enabledWhen(designing),
                new Command("make-easier", "Make Easier…", MaterialDesignT.TRENDING_DOWN, () -> tweak(true))
                        .tooltip("Choose from small edits that raise the win rate")
                        .enabledWhen(designing),
                new Command("make-harder", "Make Harder…", MaterialDesignT.TRENDING_UP, () -> tweak(false))
                        .tooltip("Choose from small edits that lower the win rate")
                        .enabledWhen(designing),
                new Command("draft-episode", "Draft an Episode…", MaterialDesignP.PLAYLIST_PLUS, this::draftEpisode)
                        .tooltip("Draft a run of levels along a curve of win rates")
                        .enabledWhen(openLevels.hasProject()));
    }

    private void draftLevel() {
        for (Level level : ask(BriefForm.Purpose.LEVEL, Optional.empty())) {
            if (openLevels.project().isPresent()) {
                addAll(List.of(level));
            } else {
                openLevels.show(new LevelDocument(level, null));
            }
        }
    }

    private void draftEpisode() {
        List<Level> episode = ask(BriefForm.Purpose.EPISODE, Optional.empty());
        if (!episode.isEmpty() && addAll(episode)) {
            notices.done(
                    Wording.counted(episode.size(), "level") + " added",
                    "They have the status Draft, so no export has them until you change that in Campaign.");
        }
    }

    private void fill() {
        openLevels
                .commitInput()
                .ifPresent(document -> ask(
                                BriefForm.Purpose.SELECTION,
                                Optional.of(Site.within(document.level(), design.selection(), design.locks())))
                        .forEach(filled -> document.edit("Fill the selection", level -> filled)));
    }

    private void tweak(boolean easier) {
        openLevels.commitInput().ifPresent(document -> {
            if (document.level().config().goals().isEmpty()) {
                notices.warn("The level has no goal", "Add one first, so that it has a win rate to change.");
                return;
            }
            new TweakDialog()
                    .ask(
                            stage,
                            document.level(),
                            easier,
                            design.locks(),
                            surroundings(document.project()),
                            live.botProperty().getValue(),
                            art)
                    .ifPresent(tweak -> document.edit(tweak.name(), level -> tweak.level()));
        });
    }

    private List<Level> ask(BriefForm.Purpose purpose, Optional<Site> within) {
        Optional<LevelDocument> current = openLevels.commitInput();
        Optional<Project> project = within.isPresent() ? current.flatMap(LevelDocument::project) : openLevels.project();
        Surroundings surroundings = surroundings(project);
        RuleSets sets = RuleSets.of(project);
        Target usual = new Target(USUAL_TARGET);
        Brief.Aim aim = within.map(site ->
                        Brief.Aim.near(site.level(), Target.of(site.level()).orElse(usual)))
                .orElse(new Brief.Aim(usual, Brief.Aim.USUAL_FEWEST, Brief.Aim.USUAL_MOST));
        RuleSet rules = current.flatMap(
                        document -> sets.matching(document.level().config()))
                .orElse(sets.all().get(0));
        BriefForm form = new BriefForm(purpose, sources(current), sets, rules, aim, surroundings.catalogue(), art);
        List<Path> files =
                within.isPresent() ? List.of() : project.map(Project::levels).orElse(List.of());
        CompletableFuture<Surroundings> known =
                CompletableFuture.supplyAsync(() -> surroundings.with(LevelFile.readable(files)));
        // The bots that measure the project's levels would take half of the processor from the search.
        BooleanProperty stopped = index.rates.stoppedProperty();
        boolean before = stopped.get();
        stopped.set(true);
        try {
            return new DraftDialog(stage, purpose, form, within, known::join, art).ask();
        } finally {
            stopped.set(before);
        }
    }

    private List<BriefForm.Source> sources(Optional<LevelDocument> current) {
        List<BriefForm.Source> sources = new ArrayList<>(List.of(new BriefForm.Source("The choices below", null)));
        current.map(LevelDocument::level)
                .ifPresent(level -> sources.add(new BriefForm.Source("Like the open level", () -> List.of(level))));
        List<Path> listed = Lists.mapped(index.rows.get(), entry -> entry.file);
        if (!listed.isEmpty()) {
            sources.add(new BriefForm.Source(
                    "Like the " + Wording.counted(listed.size(), "listed level"), () -> LevelFile.readable(listed)));
        }
        return sources;
    }

    private Surroundings surroundings(Optional<Project> project) {
        PieceCatalogue catalogue =
                PieceCatalogue.of(project.flatMap(it -> it.piecesProperty().get()));
        Optional<Calibration> calibration = live.players
                .data()
                .calibration()
                .filter(fitted -> fitted.forTargets() && project.isPresent() && project.equals(openLevels.project()));
        return new Surroundings(
                catalogue,
                List.of(),
                calibration,
                project.flatMap(GameFormat::of).filter(format -> !format.needsConsent()));
    }

    /** Returns whether all were added. */
    private boolean addAll(List<Level> drafts) {
        Project project = openLevels.project().orElseThrow();
        notices.clear();
        try {
            levels.addAll(project, drafts);
            return true;
        } catch (IOException e) {
            notices.fail("Could not add the drafts to " + project.name(), String.valueOf(e.getMessage()));
            return false;
        }
    }
}
