package dev.gemwright.editor.app.export;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.files.TypedPath;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Asks what to export, where and how. */
final class ExportDialog {
    /**
     * What there is to export.
     *
     * @param isNew whether the level's id still follows its name
     * @param home the folder of the level's file, if it has one
     * @param projectLevels how many levels its project has; 0 for a lone level
     * @param unsaved how many of the project's levels have unsaved edits
     */
    record Subject(
            String title,
            String id,
            boolean isNew,
            boolean isDraft,
            @Nullable Path home,
            boolean edited,
            int projectLevels,
            int unsaved) {}

    /**
     * The designer's answer.
     *
     * @param format the name of a game's own format; empty for Gemwright's
     */
    record Choice(boolean wholeProject, ExportSettings settings, Optional<String> format) {}

    private static final String DRAFT = "It is a draft. To export it, change its status in Campaign.";

    private final Subject subject;
    private final Dialog<ButtonType> dialog;
    private final ScopeChoice scope;
    private final TextField folder = new TextField();
    private final ComboBox<Option<Optional<String>>> format = Nodes.named("export-format", new ComboBox<>());
    private final Label fault = line("export-fault", Styles.DANGER);
    private final Map<ExportOption, CheckBox> options = new EnumMap<>(ExportOption.class);
    private final CheckBox onSave = new CheckBox("Export the project on every save");

    /** Starts on these choices; an empty path leaves the folder blank. */
    ExportDialog(Stage owner, FilePicker picker, Subject subject, Choice last) {
        this.subject = subject;
        boolean inProject = subject.projectLevels() > 0;
        scope = new ScopeChoice("export", subject.title(), subject.projectLevels());
        scope.wholeProject().set(inProject && last.wholeProject());

        onSave.setId("export-on-save");
        onSave.setSelected(inProject && last.settings().onSave());
        Node formats = formats(last.format());
        VBox content = new VBox(16, explainedScope(), place(picker), options(last, inProject));
        if (inProject) {
            content.getChildren().add(1, formats);
            content.getChildren().add(onSave);
        }
        folder.setText(last.settings().folder().toString());
        dialog = Dialogs.create(owner, "Export for your game", 560, content);
    }

    /** Hands over the choice once the dialog has closed, unless it was cancelled. */
    void show(Consumer<Choice> then) {
        ButtonType export = new ButtonType("Export", ButtonData.OK_DONE);
        DialogPane pane = dialog.getDialogPane();
        pane.getButtonTypes().addAll(export, ButtonType.CANCEL);
        pane.lookupButton(export).setId("export-go");
        pane.lookupButton(export)
                .disableProperty()
                .bind(scope.wholeProject().map(whole -> !whole && subject.isDraft()));
        pane.lookupButton(export).addEventFilter(ActionEvent.ACTION, event -> {
            fault.setText(refusal());
            if (!fault.getText().isEmpty()) {
                event.consume();
                folder.requestFocus();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(() -> {
            folder.end();
            (folder.getText().isEmpty() ? folder : pane.lookupButton(export)).requestFocus();
        }));
        dialog.setOnHidden(event -> {
            if (export.equals(dialog.getResult())) {
                // The dialog is off the screen by then, in case there is another to show.
                Platform.runLater(() -> then.accept(choice()));
            }
        });
        dialog.show();
    }

    private Node explainedScope() {
        Label effect = line("export-effect", Styles.TEXT_MUTED);
        effect.textProperty()
                .bind(format.valueProperty()
                        .flatMap(unused -> scope.wholeProject().map(this::effect)));
        Label edits = line("export-edits", Styles.TEXT_MUTED);
        edits.textProperty().bind(scope.wholeProject().map(this::edits));
        Label ids = line("export-id", Styles.TEXT_MUTED);
        ids.textProperty().bind(scope.wholeProject().map(this::ids));
        return new VBox(8, scope, new VBox(2, ids, effect, edits));
    }

    private String ids(boolean wholeProject) {
        if (wholeProject) {
            return "Drafts are left out. From this export on, a new level's id stays.";
        } else if (subject.isDraft()) {
            return DRAFT;
        }
        return "Your game knows it as “" + subject.id() + "”."
                + (subject.isNew() ? " From this export on, that id stays." : "");
    }

    private String effect(boolean wholeProject) {
        if (format.getValue().value().isPresent()) {
            return "Writes your game’s own files under their names, and removes none.";
        }
        return wholeProject
                ? "Replaces the earlier export in the folder. Other files there stay."
                : "Other levels that were exported to the folder stay there.";
    }

    private String edits(boolean wholeProject) {
        if (wholeProject ? subject.unsaved() == 0 : !subject.edited()) {
            return "There are no unsaved edits.";
        }
        String where = " in " + Wording.counted(subject.unsaved(), "level");
        return "Your unsaved edits" + (wholeProject ? where : "") + " are exported too, and stay unsaved.";
    }

    private Node formats(Optional<String> last) {
        Path home = subject.home();
        List<String> names = Stream.of(
                        AdapterSource.BUILT_IN,
                        home == null ? List.<String>of() : AdapterSource.namesIn(home),
                        last.stream().toList())
                .flatMap(List::stream)
                .distinct()
                .toList();
        format.getItems().addAll(Option.orNone("Gemwright’s JSON", Option.of(names, name -> name)));
        format.getSelectionModel().select(last.map(names::indexOf).orElse(-1) + 1);
        Tooltips.add(format, "The project keeps this choice, and Problems shows what a game’s format cannot hold");
        Label label = Nodes.label("Format", Styles.TEXT_BOLD);
        label.setLabelFor(format);
        HBox row = new HBox(12, label, format);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private Node place(FilePicker picker) {
        folder.setId("export-folder");
        folder.setPromptText("Where your game loads its levels from");
        folder.textProperty().subscribe(() -> fault.setText(""));
        HBox.setHgrow(folder, Priority.ALWAYS);
        Button browse = Nodes.whole(new Button("Choose…"));
        browse.setId("export-browse");
        browse.setOnAction(
                event -> picker.over(dialog.getDialogPane().getScene().getWindow())
                        .folder("Export To", start())
                        .ifPresent(picked -> {
                            folder.setText(picked.toString());
                            folder.end();
                        }));
        Label label = Nodes.label("Folder", Styles.TEXT_BOLD);
        label.setLabelFor(folder);
        return new VBox(6, label, new HBox(8, folder, browse), fault);
    }

    private Node options(Choice last, boolean inProject) {
        GridPane grid = new GridPane();
        grid.setHgap(20);
        grid.setVgap(10);
        for (ExportOption option : ExportOption.values()) {
            List<String> words = words(option);
            CheckBox tick = new CheckBox(words.get(0));
            tick.setId("export-" + option.keyword());
            tick.setAccessibleHelp(words.get(1));
            tick.setMinWidth(Region.USE_PREF_SIZE);
            tick.setDisable(option == ExportOption.ART && !inProject);
            tick.setSelected(!tick.isDisable() && last.settings().options().contains(option));
            Label about = new Label(tick.isDisable() ? "Only a project has its own art" : words.get(1));
            about.getStyleClass().add(Styles.TEXT_MUTED);
            grid.addRow(options.size(), tick, about);
            options.put(option, tick);
        }
        grid.disableProperty()
                .bind(format.valueProperty().map(chosen -> chosen.value().isPresent()));
        VBox.setMargin(grid, new Insets(-8, 0, 6, 0));
        return grid;
    }

    private static List<String> words(ExportOption option) {
        return switch (option) {
            case BUNDLE -> List.of("One bundled file", "In place of a file for each level");
            case DEALT -> List.of("Dealt start boards", "For a game with another engine");
            case THUMBNAILS -> List.of("SVG thumbnails", "For a level map or menu");
            case ART -> List.of("Your piece art", "The project's pictures and colours");
            case ATLAS -> List.of("Sprite atlas", "Every piece in one PNG, for Phaser, Pixi or Unity");
            case VECTORS -> List.of("Test vectors", "For checking a port of the rules");
        };
    }

    /** Why the folder will not do, or nothing. */
    private String refusal() {
        Path path = typed();
        if (path == null) {
            return folder.getText().isBlank() ? "Choose a folder." : "Choose a folder, or type its whole path.";
        }
        if (Files.exists(path) && !Files.isDirectory(path)) {
            return "This is a file. Choose a folder.";
        }
        return path.equals(subject.home()) ? "Your own level files are here. Choose another folder." : "";
    }

    /** The folder in the field; a relative one leads from the level's. */
    private @Nullable Path typed() {
        return TypedPath.of(folder.getText(), subject.home());
    }

    private @Nullable Path start() {
        Path path = typed();
        while (path != null && !Files.isDirectory(path)) {
            path = path.getParent();
        }
        return path != null ? path : subject.home();
    }

    private Choice choice() {
        return new Choice(
                scope.wholeProject().get(),
                new ExportSettings(
                        Objects.requireNonNull(typed()),
                        options.entrySet().stream()
                                .filter(option -> option.getValue().isSelected())
                                .map(Map.Entry::getKey)
                                .collect(Collectors.toSet()),
                        onSave.isSelected()),
                format.getValue().value());
    }

    private static Label line(String id, String style) {
        return Nodes.named(id, Nodes.label("", style));
    }
}
