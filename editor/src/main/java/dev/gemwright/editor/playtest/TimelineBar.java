package dev.gemwright.editor.playtest;

import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.presenter.animation.Speed;
import dev.gemwright.engine.sim.Bot;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The bar under the board: watch or pause, scrub to any move, and set the speed. */
final class TimelineBar extends HBox {
    private final PlayModel model;
    private final Slider slider = Nodes.named("play-timeline", Nodes.styled(new Slider(0, 0, 0), "small"));
    private final Label position = Nodes.named("play-position", Nodes.label("", "text-muted", "position"));
    private final MenuButton speed = new MenuButton("", new FontIcon(MaterialDesignS.SPEEDOMETER));
    private final Consumer<Speed> tickSpeed;
    private boolean refreshing;

    TimelineBar(PlayModel model, TimeCommands commands, Runnable focusBoard) {
        this.model = model;
        ButtonBase watch = commands.watch.labelledButton("");
        watch.setFocusTraversable(false);
        watch.textProperty().bind(Bindings.when(commands.watching).then("Pause").otherwise("Watch"));
        watch.graphicProperty()
                .bind(commands.watching.map(on -> new FontIcon(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY)));
        watch.getStyleClass().add("watch");
        slider.setAccessibleText("Timeline");
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setBlockIncrement(1);
        slider.setSnapToTicks(true);
        slider.setMinWidth(40);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!refreshing) {
                model.update(game -> game.goTo((int) Math.round(now.doubleValue())));
            }
        });
        slider.setOnMouseReleased(event -> focusBoard.run());
        setHgrow(slider, Priority.ALWAYS);
        speed.setId("play-speed");
        speed.setFocusTraversable(false);
        speed.getStyleClass().addAll("flat", "speed");
        Tooltips.add(speed, "How fast moves are shown (+ and -)");
        tickSpeed = Nodes.choices(speed, Speed.values(), Speed::label, choice -> {
            model.setSpeed(choice);
            focusBoard.run();
        });
        getStyleClass().add("timeline");
        getChildren().addAll(watch, botChoice(focusBoard), commands.first.button(), commands.back.button(), slider);
        getChildren().addAll(commands.forward.button(), commands.last.button(), position, speed);
        model.onChange(this::refresh);
    }

    private MenuButton botChoice(Runnable focusBoard) {
        ObjectProperty<Bot> chosen = model.playOptions().bot;
        MenuButton menu = Nodes.named("play-bot", Nodes.styled(new MenuButton(), "flat"));
        menu.setFocusTraversable(false);
        menu.setMinWidth(USE_PREF_SIZE);
        menu.textProperty().bind(chosen.map(RateWords::botName));
        Tooltips.add(menu, "The bot that plays while you watch");
        chosen.subscribe(Nodes.choices(menu, Bot.values(), RateWords::botDescribed, bot -> {
            chosen.set(bot);
            focusBoard.run();
        }));
        return menu;
    }

    private void refresh() {
        PlayedGame game = model.game();
        setVisible(game != null);
        speed.setText(model.speed().label());
        tickSpeed.accept(model.speed());
        if (game != null) {
            int moves = game.session().moves().size();
            refreshing = true;
            slider.setMax(Math.max(1, moves));
            if (!slider.isValueChanging()) {
                slider.setValue(game.session().position());
            }
            refreshing = false;
            slider.setDisable(moves == 0);
            position.setText(game.session().position() + " / " + moves);
        }
    }
}
