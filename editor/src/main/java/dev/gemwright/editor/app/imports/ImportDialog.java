package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.files.TypedPath;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.GridDescription;
import dev.gemwright.editor.gamefiles.GridSurvey;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Asks in which format a game's files are and where their project goes, beside a picture of how they read. */
final class ImportDialog {
    /** The designer's answer. */
    record Choice(GameFormat format, Path project) {}

    private static final Option<Optional<GameFormat>> DESCRIBED =
            new Option<>(Optional.empty(), "Another: describe it here");

    private final FolderFindings found;
    private final GameFormat home;
    private final Function<Path, String> refusal;
    private final Dialog<ButtonType> dialog;
    private final ComboBox<Option<Optional<GameFormat>>> format;
    private final TextField name = Nodes.named("import-name", new TextField());
    private final TextField folder = Nodes.named("import-folder", new TextField());
    private final Label fault = Nodes.named("import-fault", Nodes.label("", Styles.DANGER));
    private final Label about = Nodes.named("import-about", Nodes.wrapped(new Label()));
    private final ScrollPane left = Nodes.styled(new ScrollPane(), "import-choices");
    private final ImportPreview preview;
    private final LatestWork counting = new LatestWork("import-codes");
    private final @Nullable DescriptionPane described;

    /**
     * Starts on the format that was recognised.
     *
     * @param home the project that is offered, with its pieces
     * @param refusal says why a folder will not do as the project's, or nothing
     */
    ImportDialog(
            Stage owner,
            FilePicker picker,
            FolderFindings found,
            GameFormat home,
            Art art,
            Function<Path, String> refusal) {
        this.found = found;
        this.home = home;
        this.refusal = refusal;
        preview = new ImportPreview(found.files(), art);
        GridSurvey survey = found.survey();
        described = survey == null
                ? null
                : new DescriptionPane(
                        survey,
                        found.description().orElse(survey.guess()),
                        PieceCatalogue.BUILT_IN.withOwn(
                                new OwnPieces(home.pieces().orElse(null)).all()),
                        new RuleSets(home.ruleSets().orElse(null)),
                        art,
                        this::showPreview,
                        this::countCodes);
        List<Option<Optional<GameFormat>>> options = new ArrayList<>();
        found.formats().forEach((one, title) -> options.add(new Option<>(Optional.of(one), title)));
        options.add(DESCRIBED);
        format = Pickers.of(
                "import-format",
                options,
                found.description().isPresent() ? Optional.empty() : found.recognised(),
                this::showFormat);
        format.getStyleClass().remove(Styles.SMALL);
        format.setPrefWidth(250);
        name.setText(
                found.description().isPresent()
                        ? found.recognised().orElseThrow().name()
                        : LevelNames.stemFor(PortableNames.of(found.folder())));
        Tooltips.add(name, "What to call this format. Its adapter is saved in the project under this name.");
        folder.setText(home.project().toString());
        folder.textProperty().subscribe(() -> fault.setText(""));
        left.setFitToWidth(true);
        HBox middle = new HBox(16, Nodes.growing(left), preview);
        middle.setPrefHeight(Math.max(400, Math.min(640, owner.getHeight() - 320)));
        middle.setMinHeight(middle.getPrefHeight());
        VBox content = new VBox(10, top(picker), middle, fault);
        String heading = "Import " + "“" + PortableNames.of(found.folder()) + "”";
        dialog = Dialogs.create(owner, heading, 1000, content);
        dialog.getDialogPane().getStylesheets().add(Theme.sheet(ImportDialog.class, "import.css"));
        showFormat();
    }

    /** Hands over the choice once the dialog has closed, unless it was cancelled. */
    void show(Consumer<Choice> then) {
        ButtonType go = new ButtonType("Import", ButtonData.OK_DONE);
        DialogPane pane = dialog.getDialogPane();
        pane.getButtonTypes().addAll(go, ButtonType.CANCEL);
        pane.lookupButton(go).setId("import-go");
        pane.lookupButton(go).addEventFilter(ActionEvent.ACTION, event -> {
            fault.setText(whyNot());
            if (!fault.getText().isEmpty()) {
                event.consume();
            }
        });
        dialog.setOnHidden(event -> {
            counting.cancel();
            if (go.equals(dialog.getResult())) {
                Choice choice = new Choice(
                        chosen().orElseThrow(), Objects.requireNonNull(TypedPath.of(folder.getText(), null)));
                Platform.runLater(() -> then.accept(choice));
            }
        });
        dialog.show();
    }

    private Node top(FilePicker picker) {
        Supplier<FilePicker> over =
                () -> picker.over(dialog.getDialogPane().getScene().getWindow());
        Button adapter = Nodes.button(
                "import-adapter",
                "Adapter File…",
                () -> over.get()
                        .open("Choose an Adapter", found.folder(), new FilePicker.FileType("Adapters", List.of("*.js")))
                        .ifPresent(this::useAdapter));
        Tooltips.add(adapter, "Use a programmer's script for your game's format");
        Button browse = Nodes.button(
                "import-browse",
                "Choose…",
                () -> over.get()
                        .folder(
                                "Choose or Make the Project's Folder",
                                found.folder().getParent())
                        .ifPresent(picked -> folder.setText(picked.toString())));
        HBox named =
                Nodes.shownWhen(format.valueProperty().map(DESCRIBED::equals), new HBox(8, new Label("called"), name));
        named.setAlignment(Pos.CENTER_LEFT);
        GridPane grid = Nodes.styled(new GridPane(), "import-table");
        grid.addRow(0, Nodes.label("Format", Styles.TEXT_BOLD), new HBox(8, format, named, Nodes.gap(), adapter));
        HBox place = new HBox(8, Nodes.growing(folder), browse);
        GridPane.setHgrow(place, Priority.ALWAYS);
        grid.addRow(1, Nodes.label("Project", Styles.TEXT_BOLD), place);
        return grid;
    }

    private void useAdapter(Path file) {
        try {
            Option<Optional<GameFormat>> option =
                    new Option<>(Optional.of(home.with(AdapterSource.load(file))), PortableNames.of(file));
            format.getItems().add(0, option);
            format.setValue(option);
        } catch (IOException e) {
            fault.setText(e.getMessage());
        }
    }

    private Optional<GameFormat> chosen() {
        return format.getValue()
                .value()
                .or(() -> Optional.ofNullable(described)
                        .map(pane -> home.with(pane.description().toAdapter(LevelNames.stemFor(name.getText())))));
    }

    private void showFormat() {
        fault.setText("");
        Optional<GameFormat> known = format.getValue().value();
        if (known.isEmpty() && described != null) {
            left.setContent(described);
            countCodes();
            return;
        }
        left.setContent(about);
        about.setText(
                known.isEmpty()
                        ? "These files cannot be described here. A programmer can write an adapter for them: see “A game’s own files” in the manual."
                        : (known.equals(found.recognised())
                                        ? "Gemwright knows these files as "
                                                + format.getValue().name() + ".\n\n"
                                        : "")
                                + "Each level becomes a level of the project. Your game’s files stay as they are.\n\n"
                                + "The project keeps a copy of each file, so that Export can write your edits back under the same name and leave everything else in it alone.\n\n"
                                + "Anything that Gemwright cannot play is kept and listed. Importing again never overwrites a level that you have edited.");
        showPreview();
    }

    private void showPreview() {
        chosen().ifPresentOrElse(one -> preview.show(one::adapter), () -> preview.showTrouble(found.noSurvey()));
    }

    private void countCodes() {
        GameFormat draft = chosen().orElseThrow();
        showPreview();
        counting.start(() -> codesOf(draft), counts -> {
            Objects.requireNonNull(described).showCodes(counts);
            showPreview();
        });
    }

    private List<Map<String, Long>> codesOf(GameFormat draft) {
        try {
            Adapter adapter = draft.adapter();
            return GridDescription.countCodes(adapter, adapter.filesAmong(found.files()));
        } catch (IOException e) {
            // The picture says why.
            return List.of();
        }
    }

    private String whyNot() {
        if (chosen().isEmpty()) {
            return "Choose a format, or an adapter file.";
        }
        if (format.getValue().equals(DESCRIBED)
                && AdapterSource.BUILT_IN.contains(chosen().orElseThrow().name())) {
            return "A built-in format has this name. Call yours something else.";
        }
        Path path = TypedPath.of(folder.getText(), null);
        return path == null || Files.isRegularFile(path)
                ? "Choose a folder for the project, or type its whole path."
                : refusal.apply(path);
    }
}
