package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.HeldPiece;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.ui.Command;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that change the piece in hand. */
final class HandCommands {
    private HandCommands() {}

    static List<Command> of(HeldPiece hand) {
        ObservableValue<Part> part = hand.pieceProperty().map(Piece::part);
        ObservableValue<Boolean> hasHp = part.map(held -> held.hp() > 0);
        return List.of(
                new Command("previous-piece", "Previous Piece", MaterialDesignS.SWAP_HORIZONTAL, hand::takePrevious)
                        .tooltip("Take the piece that you held before")
                        .shortcut("Q"),
                new Command("turn-piece", "Turn Piece", MaterialDesignR.ROTATE_RIGHT_VARIANT, hand::turn)
                        .tooltip("Turn the belt, flow, fence, shell or line special in hand")
                        .shortcut("T")
                        .enabledWhen(
                                part.map(held -> !Transform.CLOCKWISE.part(held).equals(held))),
                Command.toggle("stack-layers", "Stack Layers", MaterialDesignL.LAYERS_PLUS, hand.stackingProperty())
                        .tooltip("Put a layer on top of one of its own kind")
                        .shortcut("K"),
                new Command("hp-more", "More HP", MaterialDesignP.PLUS, () -> hand.addHp(1))
                        .tooltip("Raise the hp, " + NumberPart.Field.listed() + " in hand")
                        .shortcut("Close Bracket")
                        .enabledWhen(hasHp),
                new Command("hp-less", "Less HP", MaterialDesignM.MINUS, () -> hand.addHp(-1))
                        .tooltip("Lower the hp, " + NumberPart.Field.listed() + " in hand")
                        .shortcut("Open Bracket")
                        .enabledWhen(hasHp));
    }
}
