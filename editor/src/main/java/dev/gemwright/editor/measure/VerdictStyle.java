package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.Target.Verdict;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** How a verdict looks wherever it shows: a colour, and a sign for those who cannot tell the colours apart. */
public final class VerdictStyle {
    private VerdictStyle() {}

    /** Sets the colour {@code -verdict-color} for this node and those within it. */
    public static void tint(Node node, Optional<Verdict> verdict) {
        if (!node.getStyleClass().contains("judged")) {
            node.getStyleClass().add("judged");
        }
        for (Verdict each : Verdict.values()) {
            node.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(each.words().replace(' ', '-')), verdict.equals(Optional.of(each)));
        }
    }

    /** An arrow says on which side of the target the win rate is. */
    public static Node sign(Verdict verdict) {
        FontIcon icon = new FontIcon(
                switch (verdict) {
                    case TOO_HARD -> MaterialDesignA.ARROW_DOWN_BOLD;
                    case ON_TARGET -> MaterialDesignC.CHECK_BOLD;
                    case TOO_EASY -> MaterialDesignA.ARROW_UP_BOLD;
                });
        icon.getStyleClass().add("verdict-sign");
        return icon;
    }
}
