package dev.gemwright.editor.gamefiles.script;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.JavaScriptException;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.ScriptStackElement;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** One adapter's scripts, loaded and ready to be called. They reach no Java, file or network. For one thread at a time. */
public final class Sandbox {
    /** What a string or a comment hides, or else the word {@code const}. */
    private static final Pattern CONST = Pattern.compile(
            "//[^\\n]*+|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`"
                    + "|(?<![.\\w$])(const)(?=\\s*[\\[{]|\\s+[\\w$])");

    private static final int STEPS_BETWEEN_LOOKS = 20_000;

    /** Compiled once, since the import dialog loads a new adapter at every change. */
    private static final Map<Script, org.mozilla.javascript.Script> HELPERS = new ConcurrentHashMap<>();

    /** A script, and the name of its file in messages. */
    public record Script(String file, String text) {}

    /** A call ran past its time. */
    public static final class TimeUp extends IOException {
        private static final long serialVersionUID = 1;

        TimeUp(String message) {
            super(message);
        }
    }

    /** Not an exception, since a script could catch that. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        private final transient RhinoException where = Context.reportRuntimeError("");
    }

    private final Script adapter;
    private final Duration limit;
    private final ScriptableObject scope;
    private final Scriptable entries;
    private long deadline;

    private final ContextFactory factory = new ContextFactory() {
        @Override
        protected Context makeContext() {
            Context context = super.makeContext();
            context.setLanguageVersion(Context.VERSION_ECMASCRIPT);
            // The interpreter would do, but gives wrong arguments to a function with a rest parameter that is called by
            // apply.
            context.setInterpretedMode(false);
            context.setInstructionObserverThreshold(STEPS_BETWEEN_LOOKS);
            context.setClassShutter(name -> false);
            return context;
        }

        @Override
        protected void observeInstructionCount(Context context, int count) {
            if (processorTime() > deadline) {
                throw new Stop();
            }
        }
    };

    /**
     * Runs the helpers and then the adapter.
     *
     * @param texts global constants
     * @param host the methods of the global {@code host}. One that throws an {@link IllegalArgumentException} fails the
     *     script with that message.
     * @param limit how long this, and each later call, may take
     */
    public Sandbox(
            List<Script> helpers,
            Script adapter,
            Map<String, String> texts,
            Map<String, UnaryOperator<String>> host,
            Duration limit)
            throws IOException {
        this.adapter = adapter;
        this.limit = limit;
        scope = run(Context::initSafeStandardObjects);
        entries = run(context -> {
            Scriptable methods = context.newObject(scope);
            host.forEach((name, method) -> methods.put(name, methods, function(name, method)));
            Scriptable table = context.newObject(scope);
            scope.put("host", scope, methods);
            scope.put("entries", scope, table);
            texts.forEach((name, text) -> scope.put(name, scope, text));
            for (Script helper : helpers) {
                HELPERS.computeIfAbsent(helper, unused -> compile(helper, context))
                        .exec(context, scope, scope);
            }
            compile(adapter, context).exec(context, scope, scope);
            return table;
        });
    }

    /** Calls one of the scripts' {@code entries}. The message of a failure names the adapter's line. */
    public Json call(String entry, Json... arguments) throws IOException {
        return run(context -> {
            Object[] values = Stream.of(arguments)
                    .map(json -> ScriptValues.toScript(json, context, scope))
                    .toArray();
            return ScriptValues.fromScript(
                    ((Callable) entries.get(entry, entries)).call(context, scope, scope, values));
        });
    }

    private LambdaFunction function(String name, UnaryOperator<String> method) {
        return new LambdaFunction(scope, name, 1, (context, global, self, values) -> {
            try {
                return method.apply(ScriptRuntime.toString(values, 0));
            } catch (IllegalArgumentException e) {
                throw Context.reportRuntimeError(e.getMessage());
            }
        });
    }

    // In a loop Rhino refuses a const, or silently keeps its first value. Its let works, and the lines stay as they
    // are.
    private static org.mozilla.javascript.Script compile(Script script, Context context) {
        String text = CONST.matcher(script.text())
                .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(found.group()) : "let");
        return context.compileString("(function () { \"use strict\"; " + text + "\n})();", script.file(), 1, null);
    }

    private <T> T run(Function<Context, T> work) throws IOException {
        deadline = processorTime() + limit.toNanos();
        try (Context context = factory.enterContext()) {
            return work.apply(context);
        } catch (RhinoException e) {
            String reason = e instanceof JavaScriptException ? e.details().replaceFirst("^Error: ", "") : e.details();
            throw new IOException(reason + placeOf(e), e);
        } catch (Stop stop) {
            throw new TimeUp("the adapter was stopped after " + Wording.counted(limit.toSeconds(), "second")
                    + placeOf(stop.where));
        } catch (StackOverflowError | OutOfMemoryError e) {
            throw new IOException(
                    "the adapter calls itself without end, or needs too much memory (" + adapter.file() + ")", e);
        }
    }

    // Not the clock's time, or a busy or sleeping computer would fail a sound adapter.
    private static long processorTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** The adapter's line, even if it was a helper that failed. */
    private String placeOf(RhinoException e) {
        int line = adapter.file().equals(e.sourceName())
                ? e.lineNumber()
                : Stream.of(e.getScriptStack())
                        .filter(frame -> adapter.file().equals(frame.fileName))
                        .mapToInt((ScriptStackElement frame) -> frame.lineNumber)
                        .findFirst()
                        .orElse(0);
        return " (" + adapter.file() + (line > 0 ? ", line " + line : "") + ")";
    }
}
