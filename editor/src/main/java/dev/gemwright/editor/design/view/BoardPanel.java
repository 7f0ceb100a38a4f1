package dev.gemwright.editor.design.view;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Camera;
import dev.gemwright.editor.design.board.BoardPointer;
import dev.gemwright.editor.design.board.DesignBoard;
import dev.gemwright.editor.design.history.HistoryList;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.size.LineCommands;
import dev.gemwright.editor.design.size.ResizeBar;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Workspace.Gesture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The board with its switches above and its dock below. */
public final class BoardPanel extends VBox {
    /** What the mouse and keys do here that no menu shows. */
    public static final List<Gesture> GESTURES = List.of(
            new Gesture("Ctrl+wheel", "Zoom about the pointer"),
            new Gesture("Middle drag, wheel", "Pan"),
            new Gesture("Right-click a number", "Insert or delete its row or column"),
            new Gesture("Arrows", "Move the cursor"),
            new Gesture("Space, Enter", "Use the tool at the cursor"),
            new Gesture("Shift+arrows", "Drag a stroke"),
            new Gesture("Backspace", "Erase at the cursor"),
            new Gesture("Ctrl+Shift+arrows", "Drag an erasing stroke"));

    private static final PseudoClass TIGHT = PseudoClass.getPseudoClass("tight");
    /** The width from which the switches fit on one line without closing up. */
    private static final double ROOMY = 530;

    private final DesignModel model;
    private final BoardView view;
    private final PlaneSwitches planes;
    private final DealPreview deal;
    private final ResizeBar resize;
    private final Dock dock;
    private final StackPane stage;
    private final Map<MenuName, List<Command>> commands = new HashMap<>();

    /** How each level was zoomed and panned when the designer left it, unless it was shown whole. */
    private final Map<Object, Camera.Aim> aims = new HashMap<>();

    /** The hint goes beside the dock's tabs. */
    public BoardPanel(DesignModel model, DesignBoard board, BoardPointer pointer, Region hint) {
        this.model = model;
        view = board.view();
        planes = new PlaneSwitches(model);
        deal = new DealPreview(model);
        resize = new ResizeBar(model, view);
        FlowOverlay flow = new FlowOverlay(model, view);
        ZoomBar zoom = new ZoomBar(view);
        dock = new Dock(hint, zoom);

        getStylesheets().add(Theme.sheet(BoardPanel.class, "view.css"));
        setMinSize(0, 0);
        FlowPane switches = Nodes.styled(new FlowPane(), "board-strip", "switches");
        switches.getChildren().addAll(planes.chips());
        switches.getChildren().addAll(flow.chip(), deal.chip());
        widthProperty().subscribe(width -> switches.pseudoClassStateChanged(TIGHT, width.doubleValue() < ROOMY));
        stage = new StackPane(view, new BoardNotices(model.hand(), planes, deal.problem(), flow.problem()));
        stage.setMinSize(0, 0);
        stage.setPrefSize(0, 0);
        setVgrow(stage, Priority.ALWAYS);
        getChildren().addAll(switches, deal.strip(), flow.legend(), resize, stage, dock);

        add(MenuName.VIEW, zoom.commands());
        add(MenuName.VIEW, List.of(flow.command()));
        add(MenuName.VIEW, deal.commands());
        add(MenuName.VIEW, List.of(history(pointer), keyboard(board)));
        add(MenuName.VIEW, planes.commands());
        add(MenuName.LEVEL, List.of(resizeCommand(pointer)));
        add(MenuName.LEVEL, under("Rows and Columns", new LineCommands(model, board, pointer).commands()));
        add(MenuName.LEVEL, under("Piece in Hand", new PaletteKeys(model).commands()));

        model.watch(level -> show());
        planes.watch(this::show);
        deal.dealt().addListener((property, before, now) -> show());
        model.documentProperty().addListener((property, before, now) -> {
            aims.compute(identity(before), (level, old) -> view.camera().aim());
            view.camera().restore(aims.get(identity(now)));
        });
    }

    public Dock dock() {
        return dock;
    }

    /** Lays a node over the board, at the board view's size. */
    public void cover(Node node) {
        stage.getChildren().add(node);
    }

    /** What it adds to each menu. */
    public Map<MenuName, List<Command>> commands() {
        return commands;
    }

    /** Closes what belongs to the level that is being left. */
    public void leave() {
        resize.close();
    }

    // By its file, because a level that is a preview is opened anew each time.
    private static Object identity(LevelDocument document) {
        return document.file().<Object>map(file -> file).orElse(document);
    }

    private void add(MenuName menu, List<Command> more) {
        commands.computeIfAbsent(menu, unused -> new ArrayList<>()).addAll(more);
    }

    private static List<Command> under(String submenu, List<Command> commands) {
        return commands.stream().map(command -> command.under(submenu)).toList();
    }

    private Command history(BoardPointer pointer) {
        String tooltip = "Every step so far; click one to go back or forward to it";
        return dock.addTab("History", tooltip, MaterialDesignH.HISTORY, "F9", new HistoryList(model, pointer::release));
    }

    private static Command keyboard(DesignBoard board) {
        return new Command("paint-by-keys", "Go to the Board", MaterialDesignK.KEYBOARD_OUTLINE, board.cursor()::take)
                .tooltip("Paint with the keys: arrows move, Space paints, Backspace erases")
                .shortcut("F6");
    }

    private Command resizeCommand(BoardPointer pointer) {
        return new Command("resize", "Resize Board…", MaterialDesignR.RESIZE, () -> {
                    pointer.release();
                    view.camera().fit();
                    resize.open();
                })
                .tooltip("Change the size around an anchor")
                .shortcut("F12");
    }

    private void show() {
        Picture picture = Picture.of(model.level());
        deal.dealt().getValue().ifPresent(picture::deal);
        picture.hide(planes.hidden());
        view.setPicture(picture);
    }
}
