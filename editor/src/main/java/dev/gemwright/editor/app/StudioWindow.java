package dev.gemwright.editor.app;

import dev.gemwright.editor.app.commands.FileCommands;
import dev.gemwright.editor.app.commands.KeyBindings;
import dev.gemwright.editor.app.commands.ManualAction;
import dev.gemwright.editor.app.commands.Menus;
import dev.gemwright.editor.app.commands.ShortcutSheet;
import dev.gemwright.editor.app.commands.StudioCommands;
import dev.gemwright.editor.app.drafts.DraftActions;
import dev.gemwright.editor.app.export.ExportAction;
import dev.gemwright.editor.app.export.ExportNotices;
import dev.gemwright.editor.app.export.PictureAction;
import dev.gemwright.editor.app.export.ShareAction;
import dev.gemwright.editor.app.files.CampaignAction;
import dev.gemwright.editor.app.files.FileActions;
import dev.gemwright.editor.app.files.FileBar;
import dev.gemwright.editor.app.files.FileDrop;
import dev.gemwright.editor.app.files.FileLocations;
import dev.gemwright.editor.app.files.FolderScanner;
import dev.gemwright.editor.app.files.OpenActions;
import dev.gemwright.editor.app.files.OpenWorkKeeper;
import dev.gemwright.editor.app.files.OutsideChanges;
import dev.gemwright.editor.app.files.PieceServices;
import dev.gemwright.editor.app.files.ProjectServices;
import dev.gemwright.editor.app.files.RecentFiles;
import dev.gemwright.editor.app.files.RecoveryActions;
import dev.gemwright.editor.app.files.ReplayServices;
import dev.gemwright.editor.app.imports.AdapterConsent;
import dev.gemwright.editor.app.imports.ImportAction;
import dev.gemwright.editor.app.imports.PlayersImport;
import dev.gemwright.editor.app.log.UnexpectedErrors;
import dev.gemwright.editor.app.settings.OpenWork;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.Appearance;
import dev.gemwright.editor.app.shell.BotSchedule;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.ErrorDialog;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.app.shell.HostEnvironment;
import dev.gemwright.editor.app.shell.PendingInput;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.app.window.LevelTabs;
import dev.gemwright.editor.app.window.StatusLine;
import dev.gemwright.editor.app.window.TemplateDialog;
import dev.gemwright.editor.app.window.TopBar;
import dev.gemwright.editor.app.window.WelcomePage;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.balance.BalanceWorkspace;
import dev.gemwright.editor.balance.ProjectCurve;
import dev.gemwright.editor.browser.Browser;
import dev.gemwright.editor.campaign.CampaignHost;
import dev.gemwright.editor.campaign.CampaignWorkspace;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.compare.Comparisons;
import dev.gemwright.editor.design.DesignWorkspace;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.playtest.PlayWorkspace;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.WaitingDialog;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.engine.model.Move;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Makes the window's parts and wires them together. */
final class StudioWindow {
    private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, 128);

    private final OpenLevels openLevels;
    private final OpenActions opener;
    private final CampaignAction campaign;
    private final boolean firstStart;
    private final OpenWork lastOpen;
    private final WorkspaceHost host;
    private final PlayWorkspace play;
    private final BotSchedule measuring;
    private final RecoveryActions recovery;
    private final UnexpectedErrors errors;

    /** Fills the stage, which the caller sizes and shows. */
    StudioWindow(Stage stage, FilePicker picker, SettingsStore settings, HostEnvironment environment) {
        Art art = new Art();
        BorderPane root = new BorderPane();
        // A scene is laid out at its preferred size before it has the window's; with no room, that draws no board.
        root.setPrefSize(0, 0);
        Scene scene = new Scene(root);
        // Before the first control, which would otherwise load JavaFX's own theme.
        settings.get().theme().apply(scene);
        Notices notices = new Notices();
        Appearance appearance = new Appearance(scene, settings, notices);
        settings.trouble().subscribe(trouble -> {
            if (!trouble.isEmpty()) {
                notices.warn("Trouble with your settings", trouble);
            }
        });
        scene.getStylesheets().add(Theme.sheet(StudioWindow.class, "app.css"));

        DesignWorkspace design = new DesignWorkspace(art);
        Dialogs dialogs = new Dialogs(stage);
        openLevels = new OpenLevels(() -> PendingInput.commit(scene));
        openLevels.setProjectHost(new ProjectServices(dialogs, notices, new WaitingDialog(stage, "Saving…")));
        measuring = new BotSchedule(openLevels, settings, environment.cache());
        recovery = new RecoveryActions(stage, openLevels, environment, notices);
        ErrorDialog errorDialog = new ErrorDialog(stage, environment, notices);
        errors = new UnexpectedErrors(environment.log(), recovery::flush, errorDialog::report, System::nanoTime);
        play = new PlayWorkspace(art, new ReplayServices(openLevels, picker, notices));
        play.watchWith(measuring.live.botProperty());
        BalanceWorkspace balance = new BalanceWorkspace(art, measuring.live, this::watch);
        FileLocations locations = new FileLocations(picker, dialogs);
        ProjectLevels levels = new ProjectLevels(openLevels);
        opener = new OpenActions(
                openLevels, levels, locations, () -> TemplateDialog.ask(stage, art, openLevels), notices, settings);
        campaign = new CampaignAction(opener, openLevels.saver(), notices, environment);
        firstStart = settings.isNew();
        lastOpen = settings.get().open();
        OpenWorkKeeper openWork = new OpenWorkKeeper(openLevels, settings);
        FolderScanner scanner = new FolderScanner(openLevels);
        FileActions files = new FileActions(openLevels, locations, dialogs, notices, settings);
        // A lone level can be open beside a project, whose thumbnails keep its skin.
        Art browsed = new Art();
        LevelIndex index = new LevelIndex(openLevels, measuring.rates, browsed);
        Browser browser = new Browser(openLevels, levels, index, opener, this::focusWorkspace);
        Consumer<Set<Path>> reread = changed -> {
            index.reread(changed);
            scanner.update();
            measuring.rates.reread(changed);
        };
        Consumer<Set<Path>> written =
                reread.andThen(changed -> openLevels.current().ifPresent(files::tellSaved));
        Comparisons comparisons = new Comparisons(stage, openLevels, art, measuring.live.botProperty(), opener::open);
        CampaignWorkspace table = new CampaignWorkspace(
                openLevels,
                levels,
                index,
                browsed,
                browser::levelCommands,
                new CampaignHost(
                        this::select, file -> open(file, design), comparisons::compare, written, stage, notices));
        host = new WorkspaceHost(openLevels, List.of(design, play, balance, table), measuring::pauseForSwitch);
        measuring.follow(
                stage,
                host.activeProperty()
                        .map(active -> !active.equals(design) && !active.equals(play))
                        .orElse(false));
        browser.giveWayIn(scene);
        browser.stepAsideWhile(host.activeProperty().map(table::equals).orElse(false));
        openLevels.projectProperty().addListener((property, before, now) -> {
            if (now != null && EditJournal.isIn(now.folder())) {
                Platform.runLater(() -> host.show(table));
            }
        });
        PieceServices pieces = new PieceServices(openLevels, files, picker, notices, browser::find);
        pieces.followProject(browsed, openLevels.projectProperty(), stage);
        design.addPieces(pieces.followProject(art, pieces.currentProject(), stage));
        design.addRuleSets(pieces.currentProject(), pieces);
        design.addMeter(measuring.live, measuring.meterOn, () -> host.show(balance));
        balance.addTab("project", "Project", inView -> new ProjectCurve(index, inView, opener::preview));
        PlayersImport results = new PlayersImport(stage, picker, openLevels, measuring.live.players, notices, () -> {
            host.show(balance);
            // The curve shows every level's players, where this one has none to show.
            boolean played = openLevels
                    .current()
                    .filter(open -> !measuring.live.players.of(open).equals(LevelPlayers.NONE))
                    .isPresent();
            balance.showTab(played ? "players" : "project");
        });
        balance.addPlayers(measuring.rates, results.command(), opener::preview);
        RecentFiles recents = new RecentFiles(settings, opener::openAll);
        Runnable showProblems = () -> {
            host.show(design);
            design.showProblems();
        };
        ExportNotices exportNotices =
                new ExportNotices(stage, openLevels, notices, environment.browse(), opener::open, showProblems);
        AdapterConsent consent = new AdapterConsent(openLevels, dialogs, settings);
        ImportAction importer = new ImportAction(stage, picker, openLevels, opener, consent, notices);
        ExportAction export = new ExportAction(stage, picker, openLevels, settings, exportNotices, consent::ask);
        files.onSaved(document -> {
            scanner.update();
            export.saved(document);
        });
        ShareAction share =
                new ShareAction(openLevels, locations, dialogs, notices, exportNotices, environment.browse());
        Runnable quit = () -> {
            if (files.closeAll(openWork::finish)) {
                stage.close();
            }
        };
        StudioCommands commands = new StudioCommands(
                openLevels,
                host,
                new FileCommands(openLevels, opener, campaign, files, importer::run, export, share, quit));
        commands.addExport(new PictureAction(openLevels, host, art, locations, notices).command());
        commands.addImport(results.command());
        commands.addBrowser(browser);
        commands.addComparisons(comparisons);
        DraftActions drafts = new DraftActions(stage, openLevels, levels, index, measuring.live, design, art, notices);
        commands.addDrafts(
                drafts.newLevel(),
                drafts.onLevel(host.activeProperty().map(design::equals).orElse(false)));
        commands.addSwitches(design, play, balance, table);
        commands.addAppearance(appearance);
        KeyBindings keys = new KeyBindings(commands, host, settings);
        commands.addHelp(
                new ManualAction(environment, notices),
                new ShortcutSheet(stage, keys, host)::show,
                errorDialog::openLogFolder,
                () -> dialogs.about(art));
        keys.follow();

        StackPane pages = new StackPane(host.node());
        // Made only when it is wanted, which a start on a level may never come to.
        Runnable greet = () -> {
            if (openLevels.current().isEmpty() && pages.getChildren().size() == 1) {
                Node welcome = new WelcomePage(art, commands.file, recents, opener::openCopy);
                welcome.visibleProperty().bind(openLevels.hasLevel().not());
                pages.getChildren().add(welcome);
            }
        };
        stage.addEventHandler(WindowEvent.WINDOW_SHOWING, event -> greet.run());
        openLevels.currentProperty().addListener((property, before, now) -> greet.run());
        Node toolbar = Nodes.shownWhen(openLevels.hasLevel(), new TopBar(commands, host));
        Node status = Nodes.shownWhen(openLevels.hasLevel(), new StatusLine(openLevels, host, showProblems));

        // Panels that outlast a change of workspace go on the sides of this pane.
        BorderPane work = new BorderPane(pages);
        work.setTop(new VBox(new LevelTabs(openLevels, files::close), new FileBar(openLevels, files)));
        work.setMinSize(0, 0);
        BorderPane body = new BorderPane(work);
        body.setLeft(browser.node());
        StackPane center = new StackPane(body, export.progress(), importer.progress(), notices);
        center.setMinSize(0, 0);
        root.setCenter(center);
        Menus menus = new Menus(commands, host, recents.menu());
        InputEvents.leaveAltGrToTextFields(scene);
        menus.listenForAlternatives(scene);
        // Lists, tab panes and fields would take these keys for paging.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> Command.claim(event, commands.file.switching));
        FileDrop.install(scene, dropped -> results.takeOrOpen(dropped, opener::openAll), notices);
        root.setTop(new VBox(menus, toolbar));
        root.setBottom(status);

        stage.setScene(scene);
        stage.titleProperty().bind(title(openLevels));
        ICON_SIZES.forEach(size -> stage.getIcons().add(Images.of(art.appIcon(), size)));
        stage.focusedProperty().addListener((property, before, now) -> {
            if (now) {
                browser.refresh();
                scanner.update();
                measuring.live.players.refresh();
            }
        });
        BooleanSupplier playing = () -> play.equals(host.activeProperty().getValue());
        new OutsideChanges(openLevels, notices, playing, reread).follow(stage);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            openWork.finish();
            play.cancelWarmUp();
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit.run();
        });
    }

    /**
     * Offers unsaved work from a crash, opens these paths, and gets Play ready. With no paths, it opens what was open last
     * time, or at a first start the campaign.
     */
    void open(List<Path> paths) {
        recovery.offer();
        if (!paths.isEmpty()) {
            opener.openAll(paths);
        } else if (firstStart) {
            campaign.run();
        } else {
            opener.reopen(lastOpen);
        }
        play.warmUp(host.node(), openLevels.currentProperty().flatMap(LevelDocument::levelProperty));
        measuring.startSoon();
    }

    /** Handles the errors that nothing caught. */
    Thread.UncaughtExceptionHandler errors() {
        return errors;
    }

    /** Brings the recovery copies up to date at once, from any thread. */
    void saveRecoveryCopies() {
        recovery.flush();
    }

    /** Opens what the system sends to a studio that is running. */
    void openMore(List<Path> paths) {
        opener.openAll(paths);
    }

    BotSchedule measuring() {
        return measuring;
    }

    PlayWorkspace play() {
        return play;
    }

    OpenLevels openLevels() {
        return openLevels;
    }

    private void focusWorkspace() {
        host.focus();
    }

    private void select(Path file) {
        host.keepingWorkspace(() -> opener.preview(file));
    }

    private void open(Path file, Workspace workspace) {
        opener.open(file);
        if (openLevels.findByPath(file).isPresent()) {
            host.show(workspace);
        }
    }

    private void watch(long seed, List<Move> moves) {
        host.show(play);
        play.watch(seed, moves);
    }

    private static ObservableValue<String> title(OpenLevels openLevels) {
        Function<LevelDocument, ObservableValue<String>> marked = document -> document.dirtyProperty()
                .flatMap(dirty -> document.title().map(title -> (dirty ? "*" : "") + title + " – Gemwright"));
        return openLevels.currentProperty().flatMap(marked).orElse("Gemwright");
    }
}
