package dev.gemwright.editor.ui;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.check.Problem;
import java.util.List;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** How many problems a level has. */
public record ProblemCount(int errors, int warnings) {
    public static final ProblemCount NONE = new ProblemCount(0, 0);

    public static ProblemCount of(List<Problem> problems) {
        int errors = (int) problems.stream().filter(Problem::isError).count();
        return new ProblemCount(errors, problems.size() - errors);
    }

    public int total() {
        return errors + warnings;
    }

    /** Such as "1 error, 2 warnings". */
    public String words() {
        String comma = errors > 0 && warnings > 0 ? ", " : "";
        return total() == 0 ? "No problems" : counted(errors, "error") + comma + counted(warnings, "warning");
    }

    /** The sign of the worst of them, in its colour. The three signs differ in shape too. */
    public FontIcon icon() {
        FontIcon icon = new FontIcon(
                errors > 0
                        ? MaterialDesignA.ALERT_CIRCLE
                        : warnings > 0 ? MaterialDesignA.ALERT : MaterialDesignC.CHECK_CIRCLE_OUTLINE);
        icon.getStyleClass().addAll("problem-sign", errors > 0 ? "error" : warnings > 0 ? "doubt" : "sound");
        return icon;
    }

    private static String counted(int count, String noun) {
        return count == 0 ? "" : Wording.counted(count, noun);
    }
}
