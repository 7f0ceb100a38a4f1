package dev.gemwright.editor.cli;

import dev.gemwright.engine.tree.MessageParts;
import java.io.PrintWriter;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The top command, which opens the studio unless it is given another command. */
@Command(
        name = "gemwright",
        description = "Opens the match-3 level studio, or runs a command, which needs no display.",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "| COMMAND",
        subcommands = {
            ValidateCommand.class,
            PlayCommand.class,
            FormatCommand.class,
            DiffCommand.class,
            EditCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            RenderCommand.class,
            SimulateCommand.class,
            TuneCommand.class,
            GenerateCommand.class,
            CalibrateCommand.class,
            SolveCommand.class
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:Fine.",
            "1:A file is at fault or cannot be written, or a level misses its target.",
            "2:The call is wrong.",
            "70:Gemwright itself failed.",
            "130:Ctrl+C stopped it."
        })
public final class Gemwright implements Runnable {
    private final Consumer<List<Path>> studio;

    @Parameters(paramLabel = "PATH", description = "A level or a folder of levels to open.")
    private List<Path> paths = new ArrayList<>();

    private Gemwright(Consumer<List<Path>> studio) {
        this.studio = studio;
    }

    /** Runs one call, with no log, and returns its exit code. */
    public static int execute(String[] args, PrintWriter out, PrintWriter err, Consumer<List<Path>> studio) {
        return execute(args, out, err, studio, error -> Optional.empty());
    }

    /** As above; {@code log} takes an unexpected error, and returns the file that it wrote it to. */
    public static int execute(
            String[] args,
            PrintWriter out,
            PrintWriter err,
            Consumer<List<Path>> studio,
            Function<Throwable, Optional<Path>> log) {
        // Java puts this character for each byte of an argument that the locale has no letter for.
        Optional<String> garbled =
                Stream.of(args).filter(arg -> arg.contains("\uFFFD")).findFirst();
        if (garbled.isPresent()) {
            err.println("gemwright: the terminal's locale cannot spell " + garbled.get()
                    + "; set a UTF-8 one, as with LC_ALL=C.UTF-8");
            err.flush();
            return Failure.WRONG_CALL;
        }
        CommandLine line = commandLine(studio)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Gemwright::wrongCall)
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err, log));
        line.getCommandSpec().version("gemwright " + version());
        int exitCode;
        try {
            exitCode = line.execute(args);
        } catch (Error e) {
            // Such as a full heap, which picocli hands to no handler.
            exitCode = failed(e, err, log);
        }
        out.flush();
        err.flush();
        return exitCode;
    }

    static CommandLine commandLine(Consumer<List<Path>> studio) {
        return new CommandLine(new Gemwright(studio));
    }

    @Override
    public void run() {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                String meant = meantCommand(path.toString());
                throw Failure.wrongCall(meant != null ? meant : path + ": no such command, file or folder");
            }
        }
        studio.accept(List.copyOf(paths));
    }

    private static @Nullable String meantCommand(String word) {
        String nearest = MessageParts.nearest(
                word, commandLine(unused -> {}).getSubcommands().keySet());
        return nearest == null || nearest.equals(word) || !MessageParts.isSlip(word, nearest)
                ? null
                : "unknown command " + MessageParts.quote(word) + "; did you mean " + MessageParts.quote(nearest) + "?";
    }

    private static int wrongCall(ParameterException e, String[] args) {
        PrintWriter err = e.getCommandLine().getErr();
        String meant = args.length == 0 ? null : meantCommand(args[0]);
        err.println("gemwright: " + (meant != null ? meant : e.getMessage()));
        err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Failure.WRONG_CALL;
    }

    private static int failed(Throwable e, PrintWriter err, Function<Throwable, Optional<Path>> log) {
        if (e instanceof Failure failure) {
            err.println("gemwright: " + failure.getMessage());
            return failure.exitCode();
        }
        err.println("gemwright: stopped by an unexpected error: "
                + e.toString().lines().findFirst().orElse("")
                + log.apply(e).map(file -> "; the details are in " + file).orElse(""));
        return Failure.UNEXPECTED;
    }

    /** The version of this build. */
    public static String version() {
        // The build stamps the module for the module path, and the jar's manifest for the class path.
        return Optional.ofNullable(Gemwright.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .or(() -> Optional.ofNullable(Gemwright.class.getPackage().getImplementationVersion()))
                .orElse("(unpackaged build)");
    }
}
