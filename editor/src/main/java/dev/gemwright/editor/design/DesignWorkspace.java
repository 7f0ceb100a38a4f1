package dev.gemwright.editor.design;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.board.BoardPointer;
import dev.gemwright.editor.design.board.DesignBoard;
import dev.gemwright.editor.design.inspector.Inspector;
import dev.gemwright.editor.design.inspector.LevelPanel;
import dev.gemwright.editor.design.inspector.RuleSetActions;
import dev.gemwright.editor.design.inspector.goals.GoalList;
import dev.gemwright.editor.design.meter.LiveMeter;
import dev.gemwright.editor.design.model.CellWords;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.palette.HandBar;
import dev.gemwright.editor.design.palette.Palette;
import dev.gemwright.editor.design.pieces.PieceCommands;
import dev.gemwright.editor.design.pieces.PieceHost;
import dev.gemwright.editor.design.pieces.ProjectPieces;
import dev.gemwright.editor.design.problems.ProblemsPanel;
import dev.gemwright.editor.design.tool.BoardTools;
import dev.gemwright.editor.design.tool.ToolButtons;
import dev.gemwright.editor.design.tool.Toolbox;
import dev.gemwright.editor.design.view.BoardPanel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Paints the open level and sets its size, colours, moves and goals. */
public final class DesignWorkspace implements Workspace {
    private final DesignModel model = new DesignModel();
    private final RuleSetActions ruleSets = new RuleSetActions(model);
    private final Toolbox toolbox = new Toolbox(model);
    private final ToolButtons toolButtons = new ToolButtons(toolbox);
    private final BoardPointer pointer = new BoardPointer(model, toolbox);
    private final ObservableValue<String> status =
            Bindings.createStringBinding(this::describe, model.levelProperty(), pointer.hoverProperty());
    private final DesignBoard board;
    private final BoardPanel boardPanel;
    private final ProblemsPanel problems;
    private final Palette palette;
    private final GoalList goals;
    private final DesignView view;
    private final Tab levelTab;
    private final Map<MenuName, List<Command>> commands = new EnumMap<>(MenuName.class);

    public DesignWorkspace(Art art) {
        board = new DesignBoard(model, toolbox, pointer, art);
        palette = new Palette(model, art, board.view());
        BoardTools.attach(toolbox, board.view(), pointer::cell, pointer::release);
        boardPanel = new BoardPanel(model, board, pointer, DesignView.gestures());
        problems = new ProblemsPanel(model, boardPanel, board.view(), pointer);
        goals = new GoalList(model, art);
        view = new DesignView(palette, new HandBar(model, toolbox.currentProperty(), art), boardPanel);
        BoardTools.attachKeys(toolbox, view);
        levelTab = view.addTab("Level", new LevelPanel(model, goals, art));
        Inspector.addTabs(model, art, ruleSets, view::addTab);
        addCommands(MenuName.EDIT, toolButtons.edits());
        addCommands(MenuName.VIEW, problems.commands());
        addCommands(MenuName.TOOLS, toolButtons.commands());
        addCommands(MenuName.LEVEL, levelCommands());
        boardPanel.commands().forEach(this::addCommands);
        addCommands(MenuName.TOOLS, List.of(palette.findCommand()));
    }

    /** Lets the designer define and skin pieces. Call it before the workspace is shown. */
    public void addPieces(ProjectPieces pieces) {
        PieceCommands added = new PieceCommands(model, pieces, view);
        palette.extend(added.buttons(), added::showMenu);
        addCommands(MenuName.LEVEL, Lists.mapped(added.commands(), command -> command.under("Your Own Pieces")));
    }

    /** Lets the designer choose and save the rule sets of a project, which is null while there is none. */
    public void addRuleSets(ObservableValue<Project> project, PieceHost host) {
        ruleSets.follow(project, host);
    }

    /** Puts the live meter under the inspector. Call it before the workspace is shown. */
    public void addMeter(LiveResults live, BooleanProperty on, Runnable openBalance) {
        LiveMeter meter = new LiveMeter(live, model.levelProperty(), on, openBalance);
        view.addBelowInspector(meter);
        addCommands(MenuName.VIEW, List.of(meter.command()));
    }

    @Override
    public String name() {
        return "Design";
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public List<Node> toolbarItems() {
        return toolButtons.buttons();
    }

    @Override
    public Map<MenuName, List<Command>> commands() {
        return commands;
    }

    @Override
    public List<Gesture> gestures() {
        return Lists.joined(BoardTools.GESTURES, BoardPanel.GESTURES);
    }

    @Override
    public History history() {
        return new History(model.canUndo(), model.canRedo(), afterStroke(model::undo), afterStroke(model::redo));
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public List<Node> statusItems() {
        return List.of(problems.summary());
    }

    /** Opens the Problems panel. The workspace must be showing. */
    public void showProblems() {
        problems.showFirst();
    }

    @Override
    public Optional<Picture> picture() {
        return Optional.of(board.view().picture());
    }

    @Override
    public void enter(LevelDocument document) {
        leave();
        board.view().requestFocus();
        model.open(document);
        problems.start();
    }

    @Override
    public void leave() {
        pointer.release();
        problems.stop();
        boardPanel.leave();
        goals.closePicker();
        model.close();
    }

    public Set<XY> selection() {
        return model.selection();
    }

    public Locks locks() {
        return new Locks(model.lockedPlanes());
    }

    DesignModel model() {
        return model;
    }

    private void addCommands(MenuName menu, List<Command> more) {
        commands.computeIfAbsent(menu, unused -> new ArrayList<>()).addAll(more);
    }

    private Runnable afterStroke(Runnable action) {
        return () -> {
            pointer.release();
            action.run();
        };
    }

    private String describe() {
        return pointer.cell()
                .map(at -> CellWords.cell(model.level(), at, model.catalogue()))
                .orElseGet(() -> CellWords.board(model.level()));
    }

    private List<Command> levelCommands() {
        Runnable addGoal = () -> {
            view.select(levelTab);
            goals.choose();
        };
        return List.of(new Command("add-goal", "Add Goal…", MaterialDesignF.FLAG_OUTLINE, addGoal)
                .tooltip("Choose what the player must do")
                .shortcut("Shortcut+G")
                .enabledWhen(goals.canAdd()));
    }
}
