package dev.gemwright.web;

import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.ReplayJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.presenter.GamePresenter;
import dev.gemwright.engine.presenter.KeyCursor;
import dev.gemwright.engine.presenter.animation.Counters;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.gesture.BoosterGesture;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A {@link GamePresenter}, as a game or the shared page holds it. {@code gemwright.d.ts} describes the methods. */
public final class PresenterHandle {

    private final GamePresenter game;
    private final PlaySession session;
    private final Gestures gestures;
    private final KeyCursor cursor;

    private PresenterHandle(PlaySession session) {
        this.session = session;
        game = new GamePresenter(session, InputDevice.TOUCH);
        gestures = game.gestures();
        cursor = new KeyCursor(game);
    }

    @JSExport
    public static PresenterHandle deal(String level, JSObject seed) {
        return Calls.run(
                seed,
                node -> new PresenterHandle(new PlaySession(
                        LevelJson.read(Node.root(JsonText.parse(level))), node.whole(0, Limits.MAX_SEED))));
    }

    @JSExport
    public static PresenterHandle resume(String level, JSObject replay) {
        return Calls.run(replay, node -> {
            Replay stored = ReplayJson.read(node);
            PlaySession session = new PlaySession(
                    LevelJson.read(Node.root(JsonText.parse(level))), Objects.requireNonNull(stored.seed()));
            stored.moves().forEach(session::play);
            return new PresenterHandle(session);
        });
    }

    @JSExport
    public void stepCursor(int dx, int dy) {
        cursor.step(dx, dy);
    }

    @JSExport
    public boolean advance(double seconds) {
        List<@Nullable Object> before = timedStatus();
        game.advance(Math.min(GamePresenter.LONGEST_FRAME_SECONDS, seconds));
        return !timedStatus().equals(before);
    }

    @JSExport
    public boolean needsClock() {
        return game.needsClock();
    }

    @JSExport
    public void drawPieces(ScriptPieces.Target target) {
        ScriptPieces.send(game.frame(), target);
    }

    @JSExport
    public void drawOver(ScriptPen.Target target) {
        Pen pen = new ScriptPen(target);
        game.drawMarks(pen);
        cursor.draw(pen);
        game.frame().effects().forEach(effect -> effect.accept(pen));
    }

    @JSExport
    public void pointer(String event, double x, double y, boolean reversed) {
        Pointer at = new Pointer(x, y, reversed);
        if (event.startsWith("press")) {
            cursor.hide();
        }
        switch (event) {
            case "press" -> game.press(at);
            case "pressSecondary" -> game.pressSecondary(at);
            case "drag" -> game.drag(at);
            case "release" -> game.release(at);
            case "hover" -> gestures.hover(at);
            case "leave" -> gestures.hover(null);
            default -> throw new IllegalArgumentException(event);
        }
    }

    @JSExport
    public void play(JSObject move) {
        game.play(Calls.run(move, MoveFields.MOVE::read));
    }

    @JSExport
    public void command(String name) {
        switch (name) {
            case "cancel" -> game.cancel();
            case "undo" -> game.undo();
            case "hint" -> game.toggleHint();
            case "confirm" -> cursor.confirm();
            default -> throw new IllegalArgumentException(name);
        }
    }

    @JSExport
    public void choose(String list, int index) {
        switch (list) {
            case "mode" -> {
                game.cancel();
                gestures.use(gestures.modes().get(index));
            }
            case "booster" -> game.pickBooster(session.state().boosters(), index);
            case "color" -> gestures.setPaintColor(colors().get(index));
            default -> throw new IllegalArgumentException(list);
        }
    }

    @JSExport
    public JSObject status() {
        Counters counters = game.frame().counters();
        BoosterGesture booster = gestures.booster();
        TutorialStep step = session.tutorialStep();
        return JsValues.toJs(Members.brief()
                .put("score", counters.score())
                .put("moveCount", counters.moveCount())
                .put("movesLeft", counters.movesLeft())
                .put("secondsLeft", game.secondsLeft())
                .put("skippable", game.showsWinBonus())
                .objects(
                        "reactions",
                        game.reactions(),
                        (react, json) -> json.put("piece", react.piece().name())
                                .put("reaction", react.reaction(), ReactionFields.REACTION::write))
                .list("goals", counters.goals(), (goal, form) -> Json.of(goal.remaining()))
                .put("stars", session.level().starsEarned(counters.score(), game.shownOutcome()))
                .put(
                        "end",
                        game.isOpen() ? null : session.state(),
                        (board, form) -> form.object()
                                .put("outcome", board.outcome())
                                .put("score", board.score())
                                .put("lossReason", board.lossReason())
                                .put("winBonus", session.winBonus())
                                .build())
                .put("animating", game.isAnimating())
                .put("canUndo", session.canUndo())
                .put("played", session.position())
                .put("hinted", game.hint() != null)
                .put("tutorial", step == null ? null : step.text())
                .put("cursor", cursor.cell())
                .list("modes", gestures.modes(), (mode, form) -> Json.of(mode.label(InputDevice.TOUCH)))
                .put("mode", gestures.modes().indexOf(gestures.mode()))
                .list("boosters", session.state().boosters(), (offered, form) -> Json.of(offered.count()))
                .put("booster", booster == null ? -1 : booster.slot())
                .put("color", booster != null && booster.takesColor() ? colors().indexOf(gestures.paintColor()) : -1)
                .put("instructions", gestures.instructions())
                .build());
    }

    @JSExport
    public String replay() {
        return ReplayFormat.write(Replay.of(session.replayMoves())
                .withSeed(session.seed())
                .withLevelHash(LevelFormat.hash(session.level())));
    }

    private List<Integer> colors() {
        return session.level().config().dealtColors();
    }

    /** The parts of the status that time changes. */
    private List<@Nullable Object> timedStatus() {
        return Arrays.asList(
                game.frame().counters(),
                game.secondsLeft(),
                game.shownOutcome(),
                game.isAnimating(),
                game.showsWinBonus());
    }
}
