package dev.gemwright.editor.design.palette;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.model.HeldPiece;
import dev.gemwright.editor.design.tool.Tool;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.DropWords;
import dev.gemwright.editor.document.sentences.Sentences;
import dev.gemwright.editor.tools.CannonEdits;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.model.Limits;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** What is in hand: a piece with how it plays, its hp and its colour or size, or a tool that paints none. */
public final class HandBar extends HBox {
    private final DesignModel model;
    private final HeldPiece hand;
    private final ObservableValue<Tool> tool;
    private final Art art;
    private final StackPane picture = Nodes.styled(new StackPane(), "picture");
    private final PieceIcon icon = new PieceIcon(Drawing.EMPTY, 34);
    private final Label name = Nodes.named("brush-name", Nodes.label("", "name"));
    private final Label about = Nodes.named("brush-about", Nodes.label("", "note"));
    private final Label caption = Nodes.label("", "field-caption");
    private final CheckBox stack = Nodes.named("brush-stack", new CheckBox("Stack"));
    private final ValueField<Long> hp;
    private final HBox hpBox;
    private final Label variantCaption = Nodes.label("", "field-caption");
    private final MenuButton variant = Nodes.named("brush-variant", new MenuButton());
    private final HBox variantBox = Nodes.whole(Nodes.styled(new HBox(variantCaption, variant), "hp"));

    public HandBar(DesignModel model, ObservableValue<Tool> tool, Art art) {
        this.tool = tool;
        this.model = model;
        hand = model.hand();
        this.art = art;
        getStyleClass().add("hand-bar");
        Slot<Long> number = Slot.of(() -> (long) hand.part().hp(), value -> hand.setHp(value.intValue()));
        Syntax<Long> range = Syntax.of(() -> new WholeNumber(hand.part().numberName(), 1, Limits.MAX_HP));
        hp = new ValueField<>("brush-hp", number, range);
        Tooltips.add(hp, "The number that it is painted with (Shift+wheel over the board)");
        Tooltips.add(stack, "Put the layer on top of one of its own kind, rather than in its place (K)");
        stack.setFocusTraversable(false);
        stack.selectedProperty().bindBidirectional(hand.stackingProperty());
        stack.managedProperty().bind(stack.visibleProperty());
        caption.setLabelFor(hp);
        hpBox = Nodes.whole(Nodes.styled(new HBox(stack, caption, hp), "hp"));
        variant.setMnemonicParsing(false);
        variant.setFocusTraversable(false);
        variant.setOnShowing(event -> variant.getItems()
                .setAll(variants().stream()
                        .flatMap(choice -> choice.all().stream())
                        .map(this::item)
                        .toList()));
        variantCaption.setLabelFor(variant);

        about.setWrapText(true);
        Label reason = hp.reasonLabel();
        Nodes.shownWhen(reason.visibleProperty().not(), about);
        VBox words = Nodes.styled(new VBox(name, about, reason), "words");
        setHgrow(words, Priority.ALWAYS);
        getChildren().addAll(picture, words, variantBox, hpBox);
        Changes.on(this::refresh, tool, hand.pieceProperty());
        model.levelProperty().map(level -> level.config().drops()).addListener((property, before, now) -> refresh());
        refresh();
    }

    private void refresh() {
        icon.setDrawing(PieceArt.icon(hand.part(), art));
        boolean paints = tool.getValue().paints();
        Tool.Info info = tool.getValue().info();
        picture.getChildren().setAll(paints ? icon : new FontIcon(info.icon()));
        name.setText(paints ? hand.piece().name() : info.label());
        about.setText(paints ? sentence() : info.tooltip() + ".");
        // Beside the browser a small window cuts it short.
        Tooltips.add(about, about.getText());
        Nodes.setShown(hpBox, paints && hand.part().hp() > 0);
        Optional<Variants> choice = variants().filter(any -> paints);
        Nodes.setShown(variantBox, choice.isPresent());
        variantCaption.setText(choice.map(Variants::caption).orElse(""));
        variant.setText(choice.map(Variants::summary).orElse(""));
        caption.setText(hand.part().numberName());
        stack.setVisible(hand.part() instanceof LayerPart);
        hp.refresh();
    }

    private String sentence() {
        Part part = hand.part();
        if (part instanceof CannonPart cannon) {
            return DropWords.cannon(
                    cannon.cannon(), CannonEdits.asIn(model.level(), cannon).rules(), model.catalogue());
        }
        return new Sentences(model.catalogue()).about(hand.piece());
    }

    private Optional<Variants> variants() {
        return Variants.of(hand.part(), model.level(), model.catalogue());
    }

    private MenuItem item(Variants.Variant choice) {
        CheckMenuItem item = new CheckMenuItem(choice.name(), new PieceIcon(PieceArt.icon(choice.pictured(), art), 20));
        item.setId("brush-variant-" + choice.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"));
        item.setMnemonicParsing(false);
        item.setSelected(choice.chosen());
        item.setOnAction(event -> hand.vary(choice.result()));
        return item;
    }
}
