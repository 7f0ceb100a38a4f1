package dev.gemwright.editor.campaign;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Works on all the levels of the project. Its view is made when it is first asked for. */
public final class CampaignWorkspace implements Workspace {
    private final OpenLevels openLevels;
    private final LevelIndex index;
    private final CampaignEdits edits;
    private final CampaignCommands commands;
    private final Supplier<CampaignView> makeView;
    private final ObservableValue<String> status;
    private @Nullable CampaignView view;

    /** {@code levelCommands} act on the current level, which is the one selected last. */
    public CampaignWorkspace(
            OpenLevels openLevels,
            ProjectLevels levels,
            LevelIndex index,
            Art art,
            Supplier<List<Command>> levelCommands,
            CampaignHost host) {
        this.openLevels = openLevels;
        this.index = index;
        edits = new CampaignEdits(openLevels, levels, index, host);
        commands = new CampaignCommands(index, edits, host);
        makeView = () -> new CampaignView(openLevels, index, art, edits, commands, levelCommands.get(), host);
        status = commands.selected.map(
                rows -> rows.size() > 1 ? Wording.counted(rows.size(), "level") + " selected" : "");
    }

    @Override
    public String name() {
        return "Campaign";
    }

    @Override
    public Node node() {
        return view();
    }

    @Override
    public Map<MenuName, List<Command>> commands() {
        return Map.of(MenuName.EDIT, commands.onText, MenuName.TOOLS, commands.onRows);
    }

    @Override
    public List<Gesture> gestures() {
        return List.of(
                new Gesture("Double-click a cell", "Edit it, or open its level; F2 edits and Enter opens"),
                new Gesture("Drag rows", "Change the order"),
                new Gesture("Enter in the search", "Select all that it finds"),
                new Gesture("Double-click a piece", "List its levels"));
    }

    @Override
    public History history() {
        return edits.history.commands;
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public Optional<Picture> picture() {
        return openLevels.current().map(open -> Picture.of(open.level()));
    }

    @Override
    public void enter(LevelDocument document) {
        view().setInView(true);
        document.file().flatMap(index::entry).ifPresent(view().table::reveal);
        view().focus();
    }

    @Override
    public void leave() {
        view().setInView(false);
    }

    private CampaignView view() {
        if (view == null) {
            view = makeView.get();
        }
        return view;
    }
}
