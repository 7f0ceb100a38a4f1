package dev.gemwright.editor.cli;

import dev.gemwright.editor.promises.Promises;
import dev.gemwright.engine.model.Keyword;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The calls that scripts make, and the exit codes that they test. */
class CommandPromisesTest {
    private final Set<String> lines = new TreeSet<>();

    @Test
    void areAsRecorded() throws IOException {
        CommandSpec top = Gemwright.commandLine(paths -> {}).getCommandSpec();
        top.usageMessage().exitCodeList().keySet().forEach(code -> lines.add("exit " + code));
        lines.addAll(List.of(
                "exit " + Failure.FILE_AT_FAULT + " is for a file at fault",
                "exit " + Failure.WRONG_CALL + " is for a wrong call",
                "exit " + Failure.UNEXPECTED + " is for an unexpected error",
                "exit " + LongWork.STOPPED + " is for Ctrl+C"));
        add(top);
        Promises.hold("commands.txt", lines);
    }

    private void add(CommandSpec command) {
        String name = command.qualifiedName();
        // One line, since a call of today would fail if there were more.
        lines.add(name + " requires "
                + command.args().stream()
                        .filter(ArgSpec::required)
                        .map(arg -> arg instanceof OptionSpec option ? option.longestName() : arg.paramLabel())
                        .toList());
        command.positionalParameters()
                .forEach(arg -> lines.add(name + " takes " + arg.arity() + " " + arg.paramLabel()));
        for (OptionSpec option : command.options()) {
            for (String flag : option.names()) {
                lines.add(name + " " + flag + (option.arity().max() == 0 ? "" : " " + value(option)));
            }
            if (option.type().isEnum()) {
                Stream.of(option.type().getEnumConstants())
                        .forEach(word -> lines.add(name + " " + option.longestName() + " " + spell(word)));
            }
        }
        command.subcommands().values().forEach(subcommand -> add(subcommand.getCommandSpec()));
    }

    private static String value(OptionSpec option) {
        Object usual = option.longestName().equals("--threads") ? "the cores" : option.initialValue();
        return option.paramLabel() + (usual == null || option.required() ? "" : ", by default " + spell(usual));
    }

    private static String spell(Object value) {
        return value instanceof Keyword word ? word.keyword() : value.toString();
    }
}
