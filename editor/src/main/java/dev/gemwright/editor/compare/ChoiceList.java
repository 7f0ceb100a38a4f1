package dev.gemwright.editor.compare;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.history.Commit;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list whose rows have two lines, under a heading and above a note. It can be filled in the background. */
final class ChoiceList<T> extends VBox {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    /** Finds the rows one by one. The message of a failure is fit to show. */
    interface Source<T> {
        void read(Consumer<T> found) throws IOException;
    }

    final ListView<T> list = new ListView<>();

    private final Label note = Nodes.wrapped(Nodes.label("", Styles.TEXT_MUTED));
    private final LatestWork work;

    ChoiceList(String id, String heading, Function<T, String> first, Function<T, String> second) {
        work = new LatestWork(id);
        list.setId(id);
        list.setCellFactory(unused -> new Row<>(first, second));
        note.setId(id + "-note");
        VBox.setVgrow(list, Priority.ALWAYS);
        VBox.setVgrow(this, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Nodes.label(heading, Styles.TEXT_BOLD),
                        list,
                        Nodes.shownWhen(note.textProperty().isNotEmpty(), note));
        getStyleClass().add("compare-list");
    }

    /** Such as "3 May 2026, 14:05 · Ada". */
    static String byline(Commit commit) {
        return WHEN.format(commit.time().atZone(ZoneId.systemDefault())) + " · " + commit.author();
    }

    void onChoice(Consumer<T> action) {
        list.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null) {
                action.accept(now);
            }
        });
    }

    /** Chooses a row, unless one is chosen already. */
    void suggest(T row) {
        if (list.getSelectionModel().isEmpty()) {
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
        }
    }

    void setNote(String text) {
        note.setText(text);
    }

    /**
     * Adds rows as they are found, in place of any earlier search.
     *
     * @param ended is told why the search failed, or nothing
     */
    void fill(Source<T> source, Consumer<T> added, Consumer<Optional<String>> ended) {
        note.setText("Reading…");
        work.<Runnable>stream(
                publish -> {
                    Optional<String> failure = search(
                            source,
                            row -> publish.accept(() -> {
                                list.getItems().add(row);
                                added.accept(row);
                            }));
                    publish.accept(() -> {
                        note.setText("");
                        ended.accept(failure);
                    });
                },
                Runnable::run);
    }

    void stop() {
        work.cancel();
    }

    private Optional<String> search(Source<T> source, Consumer<T> found) {
        try {
            source.read(found);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static final class Row<T> extends ListCell<T> {
        private final Label top = new Label();
        private final Label bottom = Nodes.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final VBox lines = new VBox(top, bottom);
        private final Function<T, String> first;
        private final Function<T, String> second;

        Row(Function<T, String> first, Function<T, String> second) {
            this.first = first;
            this.second = second;
            lines.setAlignment(Pos.CENTER_LEFT);
            // A long line is cut short, and does not widen the list.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : lines);
            if (item != null) {
                top.setText(first.apply(item));
                bottom.setText(second.apply(item));
            }
        }
    }
}
