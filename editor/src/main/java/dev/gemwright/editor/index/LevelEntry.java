package dev.gemwright.editor.index;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.ui.ProblemCount;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;

/** One level of the project. {@link RowLoader} fills it in. */
public final class LevelEntry {
    public final Path file;
    public final ObjectProperty<LevelSummary> summary;
    public final ObjectProperty<Image> thumbnail = new SimpleObjectProperty<>();

    /** Holds null until it has been checked. */
    public final ObjectProperty<ProblemCount> problems = new SimpleObjectProperty<>();

    /** Its number in the campaign, from 1, which its variants share. */
    public final IntegerProperty number = new SimpleIntegerProperty();

    public final BooleanProperty dirty = new SimpleBooleanProperty();

    String id = "";
    CampaignPlace<LevelEntry> place = new CampaignPlace<>(this, List.of());

    LevelEntry(Path file) {
        this.file = file;
        summary = new SimpleObjectProperty<>(LevelSummary.pending(file));
    }

    /** The id under which it would be exported. */
    public String id() {
        return id;
    }

    public CampaignPlace<LevelEntry> place() {
        return place;
    }

    public CampaignInfo info() {
        return summary.get().info();
    }

    public String title() {
        return summary.get().title();
    }

    /** Such as "12", or "12 B" for a variant. */
    public String numberText() {
        return number.get() + (info().isVariant() ? " " + info().variant() : "");
    }
}
