package dev.gemwright.editor.app.commands;

import dev.gemwright.editor.app.export.ExportAction;
import dev.gemwright.editor.app.export.ShareAction;
import dev.gemwright.editor.app.files.CampaignAction;
import dev.gemwright.editor.app.files.FileActions;
import dev.gemwright.editor.app.files.OpenActions;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Command;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that open, save, close and switch between levels and projects. */
public final class FileCommands {
    public final Command newLevel;
    public final Command open;
    public final Command newProject;
    public final Command openProject;
    public final Command openCampaign;
    public final Command importLevels;
    public final Command save;
    public final Command export;
    /** The File menu's groups. */
    final List<List<Command>> groups;

    public final List<Command> switching;

    public FileCommands(
            OpenLevels openLevels,
            OpenActions opener,
            CampaignAction campaign,
            FileActions files,
            Runnable importer,
            ExportAction exporter,
            ShareAction sharer,
            Runnable quit) {
        newLevel = new Command("new", "New Level…", MaterialDesignF.FILE_PLUS_OUTLINE, opener::newLevel)
                .tooltip("Start a level from a template or an empty board")
                .shortcut("Shortcut+N");
        newProject = new Command("new-project", "New Project…", MaterialDesignF.FOLDER_PLUS_OUTLINE, opener::newProject)
                .tooltip("Make a folder into a project")
                .shortcut("Shortcut+Shift+N");
        open = new Command("open", "Open…", MaterialDesignF.FOLDER_OPEN_OUTLINE, opener::askForLevel)
                .tooltip("Open a level file")
                .shortcut("Shortcut+O");
        openProject = new Command(
                        "open-project", "Open Project…", MaterialDesignF.FOLDER_MULTIPLE_OUTLINE, opener::askForProject)
                .tooltip("Browse a folder of levels")
                .shortcut("Shortcut+Shift+O");
        openCampaign = new Command("open-campaign", "Open Sample Campaign", MaterialDesignM.MAP_OUTLINE, campaign::run)
                .tooltip("Open your copy of the sample levels");
        importLevels = new Command("import", "Import…", MaterialDesignI.IMPORT, importer)
                .tooltip("Make a project of your game’s own level files")
                .shortcut("Shortcut+Shift+I");
        save = new Command("save", "Save", MaterialDesignC.CONTENT_SAVE_OUTLINE, files::save)
                .tooltip("Save the level")
                .shortcut("Shortcut+S")
                .enabledWhen(openLevels.hasLevel());
        Command saveAs = new Command("save-as", "Save As…", MaterialDesignC.CONTENT_SAVE_EDIT_OUTLINE, files::saveAs)
                .tooltip("Save the level to another file")
                .shortcut("Shortcut+Shift+S")
                .enabledWhen(openLevels.hasLevel());
        Command saveAll = new Command("save-all", "Save All", MaterialDesignC.CONTENT_SAVE_ALL_OUTLINE, files::saveAll)
                .tooltip("Save every open level that has changed")
                .shortcut("Shortcut+Alt+S")
                .enabledWhen(openLevels.hasLevel());
        export = new Command("export", "Export…", MaterialDesignE.EXPORT_VARIANT, exporter::run)
                .tooltip("Write the level or the project for your game to load")
                .shortcut("Shortcut+E")
                .enabledWhen(openLevels.hasLevel());
        Command share = new Command("share", "Share as Web Page…", MaterialDesignS.SHARE_VARIANT_OUTLINE, sharer::run)
                .tooltip("Write one file in which anyone can play the level or the project")
                .enabledWhen(openLevels.hasLevel());
        Command close = new Command("close", "Close Level", MaterialDesignC.CLOSE, files::close)
                .tooltip("Close the level that shows")
                .shortcut("Shortcut+W")
                .enabledWhen(openLevels.hasLevel());
        Command closeProject = new Command(
                        "close-project", "Close Project", MaterialDesignF.FOLDER_REMOVE_OUTLINE, files::closeProject)
                .tooltip("Close the project and its levels")
                .shortcut("Shortcut+Shift+W")
                .enabledWhen(openLevels.hasProject());
        Command leave = new Command("quit", "Quit", MaterialDesignE.EXIT_TO_APP, quit)
                .tooltip("Leave Gemwright")
                .shortcut("Shortcut+Q");
        groups = List.of(
                List.of(newLevel, newProject, open, openProject, openCampaign, importLevels),
                List.of(save, saveAs, saveAll, export, share),
                List.of(close, closeProject, leave));
        switching = switching(openLevels);
    }

    private static List<Command> switching(OpenLevels openLevels) {
        ObservableValue<Boolean> several = Bindings.size(openLevels.documents()).greaterThan(1);
        Runnable back = () -> openLevels.step(-1);
        return List.of(
                new Command("next-tab", "Next Open Level", MaterialDesignC.CHEVRON_RIGHT, () -> openLevels.step(1))
                        .tooltip("Go to the tab on the right")
                        .shortcut("Shortcut+Page Down")
                        .alternative("Ctrl+Tab")
                        .enabledWhen(several),
                new Command("previous-tab", "Previous Open Level", MaterialDesignC.CHEVRON_LEFT, back)
                        .tooltip("Go to the tab on the left")
                        .shortcut("Shortcut+Page Up")
                        .alternative("Ctrl+Shift+Tab")
                        .enabledWhen(several));
    }
}
